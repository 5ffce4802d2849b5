"""Whole games without a screen: growth curves, and the ladder."""

from collections.abc import Sequence
from functools import partial

from gamekit.picture.markup import DataTable
from gamekit.running.guard import next_state
from gamekit.snake import players
from gamekit.snake.players import Pilot
from gamekit.snake.rules import Snake, new
from gamekit.teach import mean_interval
from gamekit.teach.handing_in import Saved, save_player
from gamekit.teach.ladder import Score, climb
from gamekit.teach.result import Result

FIELD = (8, 8)  # of the ladder and the tournament
PATIENCE = 4  # times the cells of the field: so many steps without food end the game


def starving(lengths: Sequence[int], shape: tuple[int, int]) -> bool:
    """Has the snake gone so long without food that it may never eat again?"""
    limit = PATIENCE * shape[0] * shape[1]
    return len(lengths) > limit and lengths[-limit] == lengths[-1]


def growth(pilot: Pilot, state: Snake) -> list[int]:
    """The snake's length at each step, until it crashes, fills the field or stops eating."""
    lengths = [len(state.body)]
    while not state.over and not starving(lengths, state.shape):
        state = next_state(pilot, state)
        lengths.append(len(state.body))
    return lengths


def ladder(player: Pilot, games: int = 10, seed: int = 0) -> DataTable | Result:
    """Rank an autopilot among the kit's on 8×8 fields: by final length, then by fewest steps."""

    def score(pilot: Pilot) -> Score:
        curves = [growth(pilot, new(*FIELD, seed=seed + i)) for i in range(games)]
        length = mean_interval(curve[-1] for curve in curves)
        steps = mean_interval(len(curve) - 1 for curve in curves)
        filled = sum(curve[-1] == 64 for curve in curves)
        starved = sum(starving(curve, FIELD) for curve in curves)
        shown = [f"{length:.1f}", f"{filled} of {games}", str(starved), f"{steps:.0f}"]
        return Score((length.value, -steps.value), shown)

    return climb(
        player, players.LADDER, score, ["Final length", "Filled", "Starved", "Steps"], (games, seed)
    )


def hand_in(player: Pilot, name: str = "me") -> Saved | Result:
    """Save the cell that defines an autopilot as a file, and offer it for download."""
    return save_player(player, name, "snake", partial(next_state, state=new(*FIELD, seed=0)))
