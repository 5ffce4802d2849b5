"""The gomoku ladder: a match against each of the kit's players."""

from functools import partial

from gamekit.game import Player
from gamekit.gomoku import players
from gamekit.gomoku.rules import Board, new
from gamekit.picture.markup import DataTable
from gamekit.running.guard import next_state
from gamekit.teach.handing_in import Saved, save_player
from gamekit.teach.ladder import attempt, named
from gamekit.teach.result import Result

NODES = 1500  # for each of the expert's moves: a twentieth of a second or so
RIVALS = named(players.LADDER) | {"expert": partial(players.expert, nodes=NODES)}


def match(
    player: Player[Board], rival: Player[Board], games: int = 6, seed: int = 0
) -> list[float]:
    """`player`'s points: 1, 0.5 or 0 a game. Each random opening is played with both colours."""
    points = []
    for i in range(games):
        board, side = new(opening=2, seed=seed + i // 2), "white" if i % 2 else "black"
        while not board.over:
            board = next_state(player, board) if board.turn == side else board.after(rival(board))
        points.append(float(board.winner == side) if board.winner else 0.5)
    return points


def ladder(player: Player[Board], games: int = 6, seed: int = 0) -> DataTable | Result:
    """Play each of the kit's players in turn, until one of them is not beaten."""
    rows = []
    for name, rival in RIVALS.items():
        points = attempt(partial(match, player, rival, games, seed))
        if isinstance(points, Result):
            return points
        rows.append((name, points.count(1), points.count(0.5), points.count(0)))
        if 2 * sum(points) <= games:
            note = f"Next to beat: `{name}`. Take more than half of the points to go on."
            break
    else:
        note = "You beat them all! Now try the expert with a full second, in `gomoku.play`."
    return DataTable(["Against", "You won", "Drew", "Lost"], rows, note)


def hand_in(player: Player[Board], name: str = "me") -> Saved | Result:
    """Save the cell that defines a bot as a file, and offer it for download."""
    return save_player(player, name, "gomoku", partial(next_state, state=new(opening=2, seed=0)))
