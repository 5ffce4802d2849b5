"""The card contest tells skill from luck: the same deals are played from both seats."""

from dataclasses import replace

from gamekit.games.zhajinhua import players
from gamekit.games.zhajinhua.expert import equilibrium
from gamekit.games.zhajinhua.formats import new, parse
from gamekit.games.zhajinhua.hands import Rules
from gamekit.games.zhajinhua.players import Gambler
from gamekit.games.zhajinhua.rules import Move, Seat
from gamekit.teach.contest import Contest
from gamekit.teach.data_table import DataTable
from gamekit.teach.result import Result
from gamekit.teach.scoring import Level
from gamekit.validation import checked

ANTES = 100  # that each player can afford


@checked
def careful(seat: Seat) -> Move:
    """Looks, and folds the weaker half of its hands. At a raised stake it needs a 90% chance."""
    moves, chance = players.choices(seat), players.winning_chance(seat)
    if "look" in moves:
        return "look"
    if chance > 0.9:
        return "raise" if "raise" in moves else "call"
    return "call" if chance > 0.5 and seat.stake == seat.rules.ante else "fold"


CONTEST = Contest(
    "zhajinhua",
    start=lambda seed: new(chips=ANTES, rules=Rules.SHORT, seed=seed),
    sides=["P1", "P2"],
    players=players.LADDER,
    games=1000,  # chips are noisy, so the levels need more deals than the ladder's table
    fewest_games=300,
    seeds=1500,
    measure="Chips a hand",
    points=lambda last, side: last.chips_of(side) - last.before[last.sides.index(side)],
    is_rate=False,
    shown=lambda table: table.seen_by(table.turn),
    projected=lambda table: replace(table.seen_by(None), hands=tuple(table.hands.values())),
    parse=parse,
    levels=[
        Level("Win 0.3 chips a hand from `always_call`.", 0.3, rival=players.always_call),
        Level("Also win 0.25 chips a hand from `pot_odds`.", 0.25, rival=players.pot_odds),
        Level("Also win 0.9 chips a hand from `careful`.", 0.9, rival=careful),
    ],
    solvers=[careful, equilibrium.mix, equilibrium.by_strength],
)


def ladder(player: Gambler, games: int = 300, seed: int = 0) -> DataTable | Result:
    """Play `games` deals from both seats of the short table against each of the kit's players."""
    return CONTEST.ladder(player, games, seed)


@checked
def duel(
    player: Gambler, rival: Gambler, deals: int = 300, seed: int = 0, rules: Rules = Rules.SHORT
) -> list[float]:
    """For each deal, the chips that `player` gains a hand, averaged over the two seats."""
    chips = ANTES * rules.ante
    contest = replace(CONTEST, start=lambda seed: new(chips=chips, rules=rules, seed=seed))
    return [one.points for one in contest.outcomes(player, rival, deals, seed)]
