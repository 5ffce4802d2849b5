"""Checking a student's `draw` by what it shows, whatever its colours, sizes and margins.

Draw the empty board, and then the board with one thing on it. The pixels that differ are where
that thing is. Three corners give the picture's scale, and so where every other thing belongs.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gamekit.game import Cell
from gamekit.picture import Picture, Point, Text, side_by_side
from gamekit.picture.core import check_picture
from gamekit.teach.cases import Case
from gamekit.teach.judging import fresh

Draw = Callable[[Any], Picture]
Image = NDArray[np.int16]
Mask = NDArray[np.bool_]
VISIBLE = 8  # the least difference in red, green or blue that counts, out of 255
TOLERANCE = 0.25  # of the distance from one square to the next


class Thing(NamedTuple):
    """One thing on a board that is otherwise as the empty one."""

    name: str  # such as "a black stone"
    cell: Cell
    state: Any
    shift: float = 0  # how far its row is moved to the right, in squares

    def __str__(self) -> str:
        return f"{self.name} at {self.cell}"


@dataclass(frozen=True)
class Verdict:
    picture: Picture = field(compare=False)
    problem: str | None


def drawing_cases(
    answer: Draw, empty: Any, things: Sequence[Thing], crowds: Sequence[tuple[Any, Sequence[Thing]]]
) -> Iterator[Case]:
    """The cases for a `draw` that should show what `answer` does.

    The first three `things` are alike, and lie at (0, 0), further along the top row, and further
    down the left column, in rows that are not shifted. Every kind of thing needs two cells or
    more. Each of the `crowds` is a state, and the things that it holds.
    """
    inspections: dict[Draw, Inspection] = {}  # so that one check draws each state only once

    def case(state: Any, judge: Callable[[Inspection], str | None]) -> Case:
        def trial(draw: Draw, state: Any) -> Verdict:
            picture = check_picture(draw(state), draw)
            if judge is Inspection.judge_empty or draw not in inspections:  # a check begins
                inspections[draw] = Inspection(draw, empty, things)
            return Verdict(picture, judge(inspections[draw]))

        def beside_ours(verdict: Verdict | None) -> Picture:
            yours = {"yours": verdict.picture} if verdict else {}
            return side_by_side(yours | {"one right picture": answer(*fresh([state]))})

        return Case(
            (state,), None, lambda got: got.problem, beside_ours, trial=trial, shows_values=False
        )

    yield case(empty, Inspection.judge_empty)
    for number, thing in enumerate(things):
        yield case(thing.state, partial(Inspection.judge_thing, number=number))
    for state, members in crowds:
        yield case(state, partial(Inspection.judge_crowd, state=state, members=members))


class Inspection:
    """Looks at one student's `draw`. Each judge gives the first problem that it sees, or None."""

    def __init__(self, draw: Draw, empty: Any, things: Sequence[Thing]) -> None:
        self.draw, self.empty, self.things = draw, empty, things
        self.images: dict[tuple[int, bool], Image] = {}
        self.masks: dict[tuple[int, int], Mask] = {}

    def image(self, state: Any, with_text: bool = True) -> Image:
        if (key := (id(state), with_text)) not in self.images:
            picture = check_picture(self.draw(*fresh([state])), self.draw)
            shapes = [one for one in picture.shapes if with_text or not isinstance(one, Text)]
            self.images[key] = np.asarray(replace(picture, shapes=shapes).image(1), np.int16)
        return self.images[key]

    def changes(self, state: Any, before: Any) -> Mask:
        """Where two states look different. Text, such as a score, counts only if alone."""
        if (key := (id(state), id(before))) not in self.masks:
            for with_text in (False, True):
                gap = abs(self.image(state, with_text) - self.image(before, with_text))
                self.masks[key] = gap.max(axis=2) >= VISIBLE
                if self.masks[key].any():
                    break
        return self.masks[key]

    def patch(self, thing: Thing) -> Mask:
        """The pixels of `thing`, without those that change wherever such a thing is put."""
        alike = [one for one in self.things if one.name == thing.name]
        farthest = max(alike, key=lambda one: math.dist(one.cell, thing.cell))
        return self.changes(thing.state, self.empty) & ~self.changes(farthest.state, self.empty)

    def judge_empty(self) -> str | None:
        image = self.image(self.empty)
        if (image == image[0, 0]).all():
            return "Your picture is all one colour, so it shows no board."
        return None

    def judge_thing(self, number: int) -> str | None:
        thing = self.things[number]
        if self.image(thing.state, False).shape != self.image(self.empty).shape:
            return "Your picture changes its size during the game. Keep it the same."
        if not self.changes(thing.state, self.empty).any():
            return f"Your picture does not show {thing}: it looks the same without it."
        for other in self.things[:number]:
            if not self.changes(thing.state, other.state).any():
                return f"In your picture, {thing} looks the same as {other}."
        if not self.patch(thing).any():
            return f"Your picture has no place of its own for {thing}."
        return self.judge_corner(number) if number < 3 else self.judge_place(thing)

    def judge_corner(self, number: int) -> str | None:
        first, thing = self.things[0], self.things[number]
        (x0, y0), (x, y) = middle(self.patch(first)), middle(self.patch(thing))
        along, across = (x - x0, y - y0) if number == 1 else (y - y0, x - x0)
        if number and not abs(across) < along * TOLERANCE / max(thing.cell):
            way = "straight to the right of" if number == 1 else "straight below"
            return (
                f"Your picture has {first} near x = {x0:.0f}, y = {y0:.0f}. {thing.cell} belongs "
                f"{way} that, but you draw it near x = {x:.0f}, y = {y:.0f}."
            )
        return self.judge_whole(thing)

    def judge_place(self, thing: Thing) -> str | None:
        origin, right, below = (middle(self.patch(one)) for one in self.things[:3])
        across = (right[0] - origin[0]) / self.things[1].cell[1]
        down = (below[1] - origin[1]) / self.things[2].cell[0]
        row, col = thing.cell
        x, y = origin[0] + (col + thing.shift) * across, origin[1] + row * down
        found = middle(self.patch(thing))
        if abs(found[0] - x) > TOLERANCE * across or abs(found[1] - y) > TOLERANCE * down:
            return (
                f"Going by your corners, {thing} should be near x = {x:.0f}, y = {y:.0f}. "
                f"Yours is near x = {found[0]:.0f}, y = {found[1]:.0f}."
            )
        return self.judge_whole(thing)

    def judge_whole(self, thing: Thing) -> str | None:
        alike = [one for one in self.things if one.name == thing.name]
        patch, largest = self.patch(thing), max(self.patch(one).sum() for one in alike)
        is_at_an_edge = patch[[0, -1]].any() or patch[:, [0, -1]].any()
        if is_at_an_edge and patch.sum() < 0.8 * largest:
            return f"The edge of your picture cuts off part of {thing}."
        return None

    def judge_crowd(self, state: Any, members: Sequence[Thing]) -> str | None:
        changed = abs(self.image(state) - self.image(self.empty)).max(axis=2) >= VISIBLE
        for thing in members:
            if changed[self.patch(thing)].mean() < 0.5:
                return f"With several things on the board, your picture does not show {thing}."
        return None


def middle(mask: Mask) -> Point:
    """The centre of the box around the marked pixels."""
    rows, cols = np.nonzero(mask)
    return float(cols.min() + cols.max() + 1) / 2, float(rows.min() + rows.max() + 1) / 2
