"""The snake lesson's exercises."""

from gamekit.snake.exercises import keyboard, moving, space, touring

slither = moving.SLITHER
steer = keyboard.STEER
advance = moving.ADVANCE
crashes = moving.CRASHES
free_cells = space.FREE_CELLS
room = space.ROOM
turns = keyboard.TURNS
make_tour = touring.MAKE_TOUR

ALL = [slither, steer, advance, crashes, free_cells, room, turns, make_tour]

__all__ = ["ALL", *(exercise.name for exercise in ALL)]
