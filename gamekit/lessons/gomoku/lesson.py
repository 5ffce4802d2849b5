"""The gomoku lesson, and its contest: random openings, each played with both colours."""

from gamekit.game import Cell, Player
from gamekit.games.gomoku import players
from gamekit.games.gomoku.expert.engine import analyze
from gamekit.games.gomoku.formats import new, parse
from gamekit.games.gomoku.judgement import best_cells, scores, trees
from gamekit.games.gomoku.players import look_ahead, quiet_move, reply
from gamekit.games.gomoku.rules import SIDES, Board
from gamekit.lessons.gomoku import exercises
from gamekit.teach import Contest, Lesson
from gamekit.teach.data_table import DataTable
from gamekit.teach.result import Result
from gamekit.teach.scoring import Level
from gamekit.text.files import bundled

NODES = 1500  # for each of the expert's moves: a twentieth of a second or so
GAMES = 30  # for the levels. In the ladder's six, luck would decide


def expert(board: Board) -> Cell:
    """The expert with a small node budget, so that its moves are the same on any machine."""
    return players.expert(board, nodes=NODES)


def level(points: int) -> Level:
    goal = f"Score {points} points in {GAMES} games against `greedy`."
    return Level(goal, 100 * points / GAMES, rival=players.greedy)


CONTEST = Contest(
    "gomoku",
    start=lambda seed: new(opening=2, seed=seed),
    sides=SIDES,
    players=[players.random, players.greedy, players.minimax, expert],
    games=GAMES,
    seeds=4,
    parse=parse,
    levels=[level(8), level(20), level(29)],
    solvers=[players.expert, look_ahead, reply, quiet_move, analyze, best_cells, scores],
    tools=[trees],
    fewest_games=6,
)
LESSON = Lesson("gomoku", bundled("notebooks") / "04_gomoku.ipynb", exercises, contest=CONTEST)


def ladder(player: Player[Board], games: int = 6, seed: int = 0) -> DataTable | Result:
    """Play the built-in players from the weakest up, until `player` fails to beat one."""
    return CONTEST.ladder(player, games, seed)


def match(
    player: Player[Board], rival: Player[Board], games: int = 6, seed: int = 0
) -> list[float]:
    """`player`'s points: 1, 0.5 or 0 a game."""
    return [one.points / 100 for one in CONTEST.outcomes(player, rival, games, seed)]
