"""Whole games without a screen: growth curves, and the ladder."""

from functools import partial

from gamekit.snake import players
from gamekit.snake.players import Pilot
from gamekit.snake.rules import Snake, new
from gamekit.teach import mean_interval
from gamekit.teach.exercise import Result
from gamekit.teach.guard import next_state
from gamekit.teach.handing_in import Saved, save_player
from gamekit.teach.ladder import Score, climb
from gamekit.teach.markup import Table

PATIENCE = 4  # times the cells of the field: so many steps without food end the game


def growth(pilot: Pilot, state: Snake) -> list[int]:
    """The snake's length at each step, until it crashes, fills the field or stops eating."""
    lengths, limit = [len(state.body)], PATIENCE * state.shape[0] * state.shape[1]
    while not state.over and (len(lengths) <= limit or lengths[-limit] < lengths[-1]):
        state = next_state(pilot, state)
        lengths.append(len(state.body))
    return lengths


def ladder(player: Pilot, games: int = 10, seed: int = 0) -> Table | Result:
    """Rank an autopilot among the kit's on 8×8 fields: by final length, then by fewest steps."""

    def score(pilot: Pilot) -> Score:
        curves = [growth(pilot, new(8, 8, seed=seed + i)) for i in range(games)]
        length = mean_interval(curve[-1] for curve in curves)
        steps = mean_interval(len(curve) - 1 for curve in curves)
        filled = sum(curve[-1] == 64 for curve in curves)
        return Score(
            (length.value, -steps.value), [f"{length:.1f}", f"{filled} of {games}", f"{steps:.0f}"]
        )

    rungs = {pilot.__name__: pilot for pilot in players.LADDER}
    return climb(player, rungs, score, ["Final length", "Filled", "Steps"], (games, seed))


def hand_in(player: Pilot, name: str = "me") -> Saved | Result:
    """Save the cell that defines an autopilot as a file, and offer it for download."""
    return save_player(player, name, "snake", partial(next_state, state=new(8, 8, seed=0)))
