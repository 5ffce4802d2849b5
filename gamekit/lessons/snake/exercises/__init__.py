"""The snake lesson's exercises."""

from gamekit.snake.exercises import keyboard, moving, piloting, space, touring

slither = moving.SLITHER
steer = keyboard.STEER
advance = moving.ADVANCE
crashes = moving.CRASHES
free_cells = space.FREE_CELLS
safe_moves = piloting.SAFE_MOVES
toward_food = piloting.TOWARD_FOOD
room = space.ROOM
roomiest = space.ROOMIEST
ahead = touring.AHEAD
turns = keyboard.TURNS
make_tour = touring.MAKE_TOUR

ALL = [
    slither, steer, advance, crashes, free_cells,
    safe_moves, toward_food, room, roomiest, ahead,
    turns, make_tour,
]  # fmt: skip

__all__ = ["ALL", *(exercise.name for exercise in ALL)]
