"""Exercises on a sense of direction: how far a goal is."""

import math

from gamekit.game import Cell
from gamekit.maze.exercises.mazes import random_mazes, sketches
from gamekit.maze.rules import Maze
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, by_size, value_case

# --- An estimate for A* ---


def steps_left(cell: Cell, goals: list[Cell]) -> int:
    """The steps from `cell` to the nearest goal, if there were no walls."""
    row, col = cell
    return min(abs(row - r) + abs(col - c) for r, c in goals)


def steps_cases() -> list[Case]:
    small = sketches(["S.G", "G.S", "S../..G", ".G/../S.", "G.../..#S", "G...S.G", "G.S...G"])
    small += [*sketches(["S..G/..../G..."]), small[0].between(goal=small[0].hero)]
    return [steps_case(m) for m in small] + by_size(map(steps_case, random_mazes()))


def steps_case(m: Maze) -> Case:
    goals = list(m.goals)
    return value_case((m.hero, goals), steps_left(m.hero, goals), board=m)


def first_goal_only(cell: Cell, goals: list[Cell]) -> int:
    """You measure to the first goal, and another may be nearer. Try them all."""
    return steps_left(cell, goals[:1])


def last_goal_only(cell: Cell, goals: list[Cell]) -> int:
    """You measure to the last goal, and another may be nearer. Keep the smallest."""
    return steps_left(cell, goals[-1:])


def forgets_abs(cell: Cell, goals: list[Cell]) -> int:
    """A difference can be negative, and a number of steps cannot. Use `abs` on each."""
    row, col = cell
    return min((r - row) + (c - col) for r, c in goals)


def measures_a_straight_line(cell: Cell, goals: list[Cell]) -> float:
    """That is as the crow flies. The hero cannot cut across: add the rows and the columns."""
    return min(math.dist(cell, goal) for goal in goals)


STEPS_LEFT = Exercise(
    "An estimate for A*",
    steps_left,
    steps_cases,
    [
        "With no walls, the steps to one goal are the rows between plus the columns between.",
        "Take the `min`, over the goals `(r, c)`, of `abs(row - r) + abs(col - c)`.",
    ],
    mistakes=[first_goal_only, last_goal_only, forgets_abs, measures_a_straight_line],
)
