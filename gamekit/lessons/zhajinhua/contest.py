"""The card contest tells skill from luck: the same deals are played from both seats."""

from dataclasses import replace

from gamekit.picture.markup import DataTable
from gamekit.teach.contest import Contest
from gamekit.teach.result import Result
from gamekit.zhajinhua import players
from gamekit.zhajinhua.cards import Rules
from gamekit.zhajinhua.players import Gambler
from gamekit.zhajinhua.reading import parse
from gamekit.zhajinhua.rules import new

ANTES = 100  # that each player can afford
CONTEST = Contest(
    "zhajinhua",
    start=lambda seed: new(chips=ANTES, rules=Rules.SHORT, seed=seed),
    sides=["P1", "P2"],
    players=players.LADDER,
    seeds=1500,
    measure="Chips a hand",
    points=lambda last, side: last.chips_of(side) - last.before[last.sides.index(side)],
    is_rate=False,
    shown=lambda table: table.seen_by(table.turn),
    projected=lambda table: replace(table.seen_by(None), hands=tuple(table.hands.values())),
    parse=parse,
)


def ladder(player: Gambler, games: int = 300, seed: int = 0) -> DataTable | Result:
    """Play `games` deals from both seats of the short table against each of the kit's players."""
    return CONTEST.ladder(player, games, seed)


def duel(
    player: Gambler, rival: Gambler, deals: int = 300, seed: int = 0, rules: Rules = Rules.SHORT
) -> list[float]:
    """For each deal, the chips that `player` gains a hand, averaged over the two seats."""
    if not isinstance(rules, Rules):
        raise TypeError(f"rules is a zhajinhua.Rules(...), not {rules!r:.60}.")
    chips = ANTES * rules.ante
    contest = replace(CONTEST, start=lambda seed: new(chips=chips, rules=rules, seed=seed))
    return [one.points for one in contest.outcomes(player, rival, deals, seed)]


hand_in = CONTEST.hand_in
