"""The snake lesson's exercises, in order."""

from gamekit.lessons.snake.exercises import moving, piloting, space, ticking, touring
from gamekit.teach import Exercise

slither = moving.SLITHER
piece = space.PIECE
advance = moving.ADVANCE
crashes = moving.CRASHES
free_cells = space.FREE_CELLS
steer = moving.STEER
on_tick = ticking.ON_TICK
score_of = ticking.SCORE_OF
safe_moves = piloting.SAFE_MOVES
toward_food = piloting.TOWARD_FOOD
room = space.ROOM
roomiest = space.ROOMIEST
ahead = touring.AHEAD
turns = moving.TURNS
make_tour = touring.MAKE_TOUR

ALL = [value for value in globals().values() if isinstance(value, Exercise)]
