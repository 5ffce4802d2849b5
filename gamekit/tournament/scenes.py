"""A recorded game as an audience sees it: its frames, and a few words under each."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from gamekit.cat.rules import Board
from gamekit.maze.contest import Hunt
from gamekit.slips import counted
from gamekit.snake.rules import Snake
from gamekit.teach.contest import Contest, Game
from gamekit.tournament.records import Record, states_of


def frames_of(contest: Contest, record: Record) -> Game:
    states = states_of(contest, record)
    if isinstance(states[-1], Hunt):
        return unfolded(states[-1])
    return [contest.projected(state) for state in states]


def unfolded(hunt: Hunt) -> list[Hunt]:
    """A search is a single move. Show it a cell at a time, and then its path."""
    spreading = [Hunt(hunt.maze, None, hunt.asked[:n]) for n in range(len(hunt.asked) + 1)]
    path = hunt.path or ()
    walking = [replace(hunt, path=path[:n]) for n in range(2, len(path))]
    return [*spreading, *walking, hunt] if hunt.over else spreading


def maze_caption(hunt: Hunt, moves: int, is_last: bool) -> str:
    cells = counted(len(hunt.asked), "cell")
    if not is_last:
        return cells
    if not hunt.path:
        return f"{cells}, no path"
    return f"{cells}, cost {hunt.maze.path_cost(hunt.path):g}{', cheapest' if hunt.winner else ''}"


def cat_caption(board: Board, moves: int, is_last: bool) -> str:
    return {"cat": "escaped", "blocker": "trapped"}.get(board.winner or "", "")


def snake_caption(snake: Snake, moves: int, is_last: bool) -> str:
    ending = "crashed" if snake.crash else "full" if snake.food is None else "starved"
    length = f"length {len(snake.body)}"
    return f"{length}, {ending} at move {moves}" if is_last else length


CAPTIONS: dict[str, Callable[[Any, int, bool], str]] = {
    "maze": maze_caption,
    "cat": cat_caption,
    "snake": snake_caption,
}
