"""Finding a strategy that nobody can exploit, by counterfactual regret minimisation (CFR+).

Play the game against yourself, over and over. At each decision, note how much better each move
would have done than your mix of moves: that is its *regret*. Next time, mix the moves in
proportion to their regrets. The average of all those mixes closes in on an equilibrium.

Every array has a column for each hand, so that one pass over the betting covers all the deals.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
History = tuple[str, ...]
Strategy = dict[History, Array]  # for each decision, chances[move, hand]
Deals = Array  # chances[outcome, my hand, their hand], for the outcomes win, tie and lose


@dataclass(frozen=True)
class Decision:
    player: int  # 0 or 1
    moves: list[str]
    blind: bool = False  # then the player must act alike with every hand


@dataclass
class Tree:
    decisions: dict[History, Decision] = field(default_factory=dict)  # parents before children
    endings: dict[History, list[float]] = field(default_factory=dict)  # player 0's gain by outcome


def reaches(tree: Tree, player: int, strategy: Strategy, hands: int) -> dict[History, Array]:
    """For each history and hand, the chance that `player` makes its share of those moves."""
    reach: dict[History, Array] = {(): np.ones(hands)}
    for history, decision in tree.decisions.items():
        for i, move in enumerate(decision.moves):
            chance = strategy[history][i] if decision.player == player else 1
            reach[*history, move] = reach[history] * chance
    return reach


def back_up(
    tree: Tree,
    deals: Deals,
    me: int,
    theirs: dict[History, Array],
    choose: Callable[[History, Array], Array],
) -> float:
    """My gain per hand. `choose` turns the values of my moves into the value of a decision."""
    gains = np.array(list(tree.endings.values()))
    gains = gains if me == 0 else -gains[:, ::-1]
    reach = np.array([theirs[history] for history in tree.endings])
    worth = np.sum([gains[:, [k]] * (reach @ deals[k].T) for k in range(3)], axis=0)
    value = dict(zip(tree.endings, worth))
    for history, decision in reversed(tree.decisions.items()):
        options = np.array([value[*history, move] for move in decision.moves])
        value[history] = choose(history, options) if decision.player == me else options.sum(axis=0)
    return float(value[()].sum())


def in_proportion(weights: Array) -> Array:
    """Each column as chances; an even mix where it is all zero."""
    totals = weights.sum(axis=0)
    chances = np.full(weights.shape, 1 / len(weights))
    np.divide(weights, totals, out=chances, where=totals > 0)
    return chances


def solve(tree: Tree, deals: Deals, iterations: int) -> Strategy:
    hands = deals.shape[1]
    regrets = {h: np.zeros((len(d.moves), hands)) for h, d in tree.decisions.items()}
    totals = {history: regret.copy() for history, regret in regrets.items()}
    mix = {history: in_proportion(regret) for history, regret in regrets.items()}

    def learn(history: History, options: Array) -> Array:
        value: Array = (mix[history] * options).sum(axis=0)
        regret = options - value
        if tree.decisions[history].blind:
            regret = regret.sum(axis=1, keepdims=True)
        regrets[history] = np.maximum(regrets[history] + regret, 0)  # the + of CFR+
        mix[history] = in_proportion(regrets[history])
        return value

    for iteration in range(1, iterations + 1):
        for me in (0, 1):
            theirs = reaches(tree, 1 - me, mix, hands)
            for history, decision in tree.decisions.items():
                if decision.player != me:  # later mixes are better, so they count for more
                    totals[history] += iteration**2 * theirs[history] * mix[history]
            back_up(tree, deals, me, theirs, learn)
    return {history: in_proportion(total) for history, total in totals.items()}


def best_response(tree: Tree, deals: Deals, me: int, strategy: Strategy) -> float:
    """The most that player `me` can gain per hand, knowing that the other plays `strategy`."""

    def best(history: History, options: Array) -> Array:
        blind = tree.decisions[history].blind
        chosen: Array = options[options.sum(axis=1).argmax()] if blind else options.max(axis=0)
        return chosen

    return back_up(tree, deals, me, reaches(tree, 1 - me, strategy, deals.shape[2]), best)
