"""The expert's stored strategy for the short table. scripts/train_cards.py works it out."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gamekit.games.zhajinhua.cards import census, strength
from gamekit.games.zhajinhua.formats import new
from gamekit.games.zhajinhua.hands import HOUSE, Rules
from gamekit.games.zhajinhua.rules import Move, Public, Seat
from gamekit.validation import Count, checked

FILE = Path(__file__).with_name("strategy.npz")
MIN_CHIPS = 13  # enough for the ante, and for three calls of a raised stake after looking


def word(move: Move) -> str:
    return move if isinstance(move, str) else move[0]


def applies(table: Public) -> bool:
    """Is this the game that the strategy was made for?"""
    return table.rules == Rules.SHORT and len(table.sides) == 2 and min(table.before) >= MIN_CHIPS


@cache
def stored() -> dict[tuple[str, ...], NDArray[np.float64]]:
    """After each history of moves, the chances of the next: [move, level of the hand]."""
    with np.load(FILE) as file:
        weights = {tuple(name.split()[1:]): file[name] for name in file}
    return {history: one / one.sum(axis=0) for history, one in weights.items()}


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
    if tuple(map(str, history)) not in stored():
        raise ValueError(f"Nobody is to move after {history}. Try by_strength('call', 'look').")
    table = new(rules=Rules.SHORT, seed=0)
    for made in history:
        table = table.after(next(move for move in table.moves() if word(move) == made))
    parts = np.array_split(np.sort(census(HOUSE).levels), groups)
    return {
        move: {
            100 * (i + 0.5) / groups: 100 * float(chances[part].mean())
            for i, part in enumerate(parts)
        }
        for move, chances in zip(map(word, table.moves()), stored()[history])
    }
