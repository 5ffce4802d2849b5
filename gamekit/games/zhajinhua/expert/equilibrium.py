"""The expert's strategy for the short table: the game as CFR sees it, and the stored result.

`python -m benchmarks.zhajinhua_strategy --solve` works it out again.
"""

from functools import cache
from pathlib import Path

import numpy as np

from gamekit.games.zhajinhua.cards import HOUSE, Rules, strength
from gamekit.games.zhajinhua.chances import census
from gamekit.games.zhajinhua.expert import cfr
from gamekit.games.zhajinhua.rules import Move, Public, Seat, Table, new
from gamekit.validation import Count, checked

__all__ = ["by_strength", "mix"]

FILE = Path(__file__).with_name("strategy.npz")
MIN_CHIPS = 13  # enough for the ante, and for three calls of a raised stake after looking
STEPS = 255  # a chance is stored in one byte, from 0 to this


def word(move: Move) -> str:
    return move if isinstance(move, str) else move[0]


def applies(table: Public) -> bool:
    """Is this the game that the strategy was made for?"""
    return table.rules == Rules.SHORT and len(table.sides) == 2 and min(table.before) >= MIN_CHIPS


def betting_tree() -> cfr.Tree:
    """Every way that a hand can go, found by playing the real rules on a win, a tie and a loss."""
    tree = cfr.Tree()

    def grow(history: cfr.History, tables: list[Table]) -> None:
        table = tables[0]
        if table.over:
            tree.endings[history] = [one.chips[0] - one.before[0] for one in tables]
            return
        player, moves = table.sides.index(table.turn), table.moves()
        blind = table.turn not in table.looked
        tree.decisions[history] = cfr.Decision(player, list(map(word, moves)), blind)
        for move in moves:
            grow((*history, word(move)), [one.after(move) for one in tables])

    rivals = ["Qh 9d 4c", "Kh 9d 4c", "Ah 9d 4c"]
    grow((), [new(rules=Rules.SHORT, hands=["Ks 9c 4d", rival], seed=0) for rival in rivals])
    return tree


def deals(by_level: bool) -> cfr.Deals:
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


def store(strategy: cfr.Strategy) -> None:
    packed = {
        " ".join(("ante", *history)): np.rint(STEPS * strategy[history]).astype(np.uint8)
        for history in strategy
    }
    np.savez_compressed(FILE, **packed)  # type: ignore[arg-type]


@cache
def stored() -> cfr.Strategy:
    with np.load(FILE) as file:
        return {
            tuple(name.split()[1:]): cfr.in_proportion(file[name].astype(float)) for name in file
        }


@checked
def mix(seat: Seat) -> dict[Move, float]:
    """How often the expert makes each of its moves here."""
    if not applies(seat) or not seat.moves():
        raise ValueError(
            f"The mix is known only for the side to move, at Rules.SHORT for two, with "
            f"{MIN_CHIPS} chips each."
        )
    level = census(HOUSE).level[strength(seat.hand)] if seat.hand else 0
    chances = stored()[tuple(word(move) for _, move in seat.log)][:, level]
    return dict(zip(seat.moves(), chances.tolist()))


@checked
def by_strength(*history: str, groups: Count = 20) -> dict[str, dict[float, float]]:
    """After these moves: for each move, the percent of the time that the expert makes it.

    The hands are lined up by strength and cut into equal `groups`, each named by the percent
    of hands that are weaker than its middle.
    """
    decision = betting_tree().decisions.get(tuple(map(str, history)))
    if decision is None:
        raise ValueError(f"Nobody is to move after {history}. Try by_strength('call', 'look').")
    parts = np.array_split(np.sort(census(HOUSE).levels), groups)
    return {
        move: {
            100 * (i + 0.5) / groups: 100 * float(chances[part].mean())
            for i, part in enumerate(parts)
        }
        for move, chances in zip(decision.moves, stored()[history])
    }
