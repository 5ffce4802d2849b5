"""A ladder of players. Each is handed a `Seat`, unless it is marked `peeks`, and returns a move."""

import warnings
from collections.abc import Callable
from itertools import accumulate
from typing import Any

from gamekit.game import IllegalMove, require_a_move
from gamekit.games.zhajinhua.cards import compare, odds
from gamekit.games.zhajinhua.expert import equilibrium
from gamekit.games.zhajinhua.hands import Hand, best
from gamekit.games.zhajinhua.rules import Move, Seat, Table
from gamekit.running.guard import next_state, peeks
from gamekit.validation import checked

Gambler = Callable[[Any], Move]

STAY_AHEAD, STAY_BEHIND = 0.95, 0.2  # how often `original` stays in. The article gives no numbers
FALLBACK = (
    "The expert knows only Rules.SHORT for two, with 13 chips each. Here it plays by the odds."
)


def chance(mine: Hand, rivals: list[Hand]) -> float:
    """The share of `rivals` that `mine` beats, with a tie as half."""
    wins = 0.0
    for rival in rivals:
        result = compare(mine, rival)
        if result == 1:
            wins += 1
        elif result == 0:
            wins += 0.5
    return wins / len(rivals)


def bluff_share(pot: int, bet: int) -> float:
    """The share of bets that are bluffs, at which a call gains nothing and loses nothing."""
    return bet / (pot + 2 * bet)


def call_gain(chance: float, pot: int, price: int) -> float:
    """The chips that a last call gains on average, compared with folding."""
    return chance * pot - (1 - chance) * price


def take_turn(player: Gambler, table: Table) -> Table:
    """The table after one move of `player`, who is shown no more than it may see."""
    return next_state(player, table, table if peeks(player) else table.seen_by(table.turn))


def choices(seat: Seat) -> list[Move]:
    """The legal moves, for a player that must choose one."""
    if not seat.moves():
        raise IllegalMove("It is not this side's turn, so there is no move to choose.")
    return seat.moves()


@checked
def always_call(seat: Seat) -> Move:
    """Never looks, and never folds."""
    choices(seat)  # raises if it is another side's turn
    return "call"


@checked
def original(table: Table) -> Move:
    """PEEKS at every hand. It nearly always stays when it is ahead, and seldom when behind."""
    require_a_move(table)
    mine, *rivals = (table.hands[side].strength for side in table.playing)
    ahead = all(best([mine, theirs]) != theirs for theirs in rivals)
    if table.seen_by(table.turn).luck > (STAY_AHEAD if ahead else STAY_BEHIND):
        return "fold"
    return "raise" if ahead and "raise" in table.moves() else "call"


original.peeks = True  # type: ignore[attr-defined]


def has_repeats(seat: Seat) -> bool:
    """A built game may deal one card twice. There are no odds for such a hand."""
    return seat.hand is not None and len(set(seat.hand)) < len(seat.hand)


def winning_chance(seat: Seat) -> float:
    """The chance of beating random hands. Exact for one rival, and an estimate for more."""
    if seat.hand is None or has_repeats(seat):
        return 1 / len(seat.playing)
    return float(odds(seat.hand, seat.rules).chance ** (len(seat.playing) - 1))


@checked
def pot_odds(seat: Seat) -> Move:
    """Looks, and stays if its chance of the pot is worth the price. It never bluffs."""
    moves = choices(seat)
    if "look" in moves:
        return "look"
    chance = winning_chance(seat)
    if chance * (seat.pot + seat.price) < seat.price:  # `call_gain` is below 0
        return "fold"
    if chance > 0.8:  # far ahead, so make the pot grow
        return "raise" if "raise" in moves else "call"
    comparisons = [move for move in moves if isinstance(move, tuple)]
    return comparisons[0] if comparisons else "call"


@checked
def expert(seat: Seat) -> Move:
    """On `Rules.SHORT`, a mix of moves that nobody can exploit; elsewhere `pot_odds`."""
    moves = choices(seat)
    if not equilibrium.applies(seat):
        warnings.warn(FALLBACK, stacklevel=1)
    elif not has_repeats(seat):
        limits = accumulate(equilibrium.mix(seat).values())
        return next((move for move, limit in zip(moves, limits) if seat.luck < limit), "call")
    return pot_odds(seat)


LADDER: list[Gambler] = [always_call, pot_odds, expert, original]
