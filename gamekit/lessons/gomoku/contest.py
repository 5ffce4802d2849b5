"""The gomoku contest: random openings, each played with both colours."""

from gamekit.game import Cell, Player
from gamekit.gomoku import players
from gamekit.gomoku.reading import parse
from gamekit.gomoku.rules import SIDES, Board, new
from gamekit.picture.markup import DataTable
from gamekit.teach.contest import Contest
from gamekit.teach.result import Result

NODES = 1500  # for each of the expert's moves: a twentieth of a second or so


def expert(board: Board) -> Cell:
    """The expert in a hurry, with moves that are the same on any machine."""
    return players.expert(board, nodes=NODES)


CONTEST = Contest(
    "gomoku",
    start=lambda seed: new(opening=2, seed=seed),
    sides=SIDES,
    players=[players.random, players.greedy, players.minimax, expert],
    seeds=4,
    parse=parse,
)


def ladder(player: Player[Board], games: int = 6, seed: int = 0) -> DataTable | Result:
    """Play each of the kit's players in turn, until one of them is not beaten."""
    return CONTEST.ladder(player, games, seed)


def match(
    player: Player[Board], rival: Player[Board], games: int = 6, seed: int = 0
) -> list[float]:
    """`player`'s points: 1, 0.5 or 0 a game."""
    return [one.points / 100 for one in CONTEST.outcomes(player, rival, games, seed)]


hand_in = CONTEST.hand_in
