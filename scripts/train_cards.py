"""Work out the card expert's strategy and store it: python -m scripts.train_cards

It finds a strategy that nobody can exploit, by counterfactual regret minimisation (CFR+).
Play the game against yourself, over and over. At each decision, note how much better each move
would have done than your mix of moves: that is its *regret*. Next time, mix the moves in
proportion to their regrets. The average of all those mixes closes in on an equilibrium.

Every array has a column for each hand, so that one pass over the betting covers all the deals.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from gamekit.games.zhajinhua.cards import census
from gamekit.games.zhajinhua.expert.equilibrium import FILE, word
from gamekit.games.zhajinhua.hands import HOUSE
from gamekit.zhajinhua import Rules, Table, new

ITERATIONS = 600
STEPS = 255  # a chance is stored in one byte, from 0 to this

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


# --- The short table, as the solver sees it ---


def betting_tree() -> Tree:
    """Every way that a hand can go, found by playing the real rules on a win, a tie and a loss."""
    tree = Tree()

    def grow(history: History, tables: list[Table]) -> None:
        table = tables[0]
        if table.over:
            tree.endings[history] = [one.chips[0] - one.before[0] for one in tables]
            return
        player, moves = table.sides.index(table.turn), table.moves()
        blind = table.turn not in table.looked
        tree.decisions[history] = Decision(player, list(map(word, moves)), blind)
        for move in moves:
            grow((*history, word(move)), [one.after(move) for one in tables])

    rivals = ["Qh 9d 4c", "Kh 9d 4c", "Ah 9d 4c"]
    grow((), [new(rules=Rules.SHORT, hands=["Ks 9c 4d", rival], seed=0) for rival in rivals])
    return tree


def deal_chances(by_level: bool) -> Deals:
    """The chances of each deal, allowing for the cards that my hand takes out of the deck.

    Their hand is one of the 741 levels. So is mine if `by_level`, and otherwise one of 22,100.
    """
    every = census(HOUSE)
    counts = np.array([every.opponents(tuple(cards)) for cards in every.hands.tolist()], float)
    levels = every.levels
    if by_level:
        levels = np.arange(len(every.kinds))
        counts = np.array([counts[every.levels == level].sum(axis=0) for level in levels])
    signs = np.array([every.outcomes(level) for level in range(len(every.kinds))], np.int8)[levels]
    return np.array([np.where(signs == sign, counts, 0) / counts.sum() for sign in (1, 0, -1)])


def store(strategy: Strategy) -> None:
    packed = {
        " ".join(("ante", *history)): np.rint(STEPS * strategy[history]).astype(np.uint8)
        for history in strategy
    }
    np.savez_compressed(FILE, **packed)  # type: ignore[arg-type]


def main() -> None:
    began, tree = time.perf_counter(), betting_tree()
    store(solve(tree, deal_chances(by_level=True), ITERATIONS))
    print(f"Solved {len(tree.decisions)} decisions in {time.perf_counter() - began:.0f} s: {FILE}")


if __name__ == "__main__":
    main()
