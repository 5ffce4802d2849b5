"""The mechanism behind `build`, on a game of one rule. Each real game tests its own parts."""

import pytest

from gamekit.live import Stage
from gamekit.picture import Picture
from gamekit.teach import Exercise, Prediction, value_case
from gamekit.teach.built import CELL, CELLS, POINT, TRUTH, Part, Parts, position, usable
from tests.user import click, keys, page_text, ticks


def grow(cells):
    return [*cells, (0, len(cells))]


GROW = Part(Exercise("Grow", grow, [value_case(([],), [(0, 0)])], []), "adds a cell", CELLS)


class Worm(Stage):
    def __init__(self, **functions):
        super().__init__()
        self.parts, self.cells = Parts([GROW], functions), [(0, 0)]
        self.lay_out(help="")
        self.parts.shown_on(self).start(1)

    def on_tick(self):
        self.cells = self.parts.grow(self.cells)

    def picture(self):
        return Picture(10, 10, [])

    def status(self):
        return "Running." if self.running else "Paused."


def played(**functions):
    worm = Worm(**functions)
    ticks(worm)
    return worm


def stub(cells):
    """Not written yet."""
    ...


def on_a_stub(cells):
    return stub(cells)


def test_a_wrong_function_is_not_corrected():
    worm = played(grow=lambda cells: [[-3, 9]])
    assert worm.cells == [(-3, 9)]
    assert worm.running
    assert "adds a cell: yours" in page_text(worm)


@pytest.mark.parametrize("functions", [{}, {"grow": stub}, {"grow": on_a_stub}])
def test_what_is_missing_or_unwritten_is_the_kits(functions):
    worm = played(**functions)
    assert worm.cells == [(0, 0), (0, 1)]
    assert worm.running
    assert "adds a cell: the kit" in page_text(worm)
    assert "failed" not in page_text(worm)


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda cells: cells[5], "IndexError"),
        (lambda cells: cells.clear(), "Did you forget return?"),
        (lambda cells: "<b>", "&lt;b&gt;&#x27;, and the game needs a list of cells"),
        (lambda cells: [(10**5000, 0)], "needs a list of cells"),
    ],
)
def test_a_failure_is_named_stops_the_clock_and_stays_until_dismissed(function, words):
    worm = played(grow=function)
    assert worm.cells == [(0, 0), (0, 1)]
    assert worm.link.status == "Paused."
    keys(worm, "x")
    assert "Your grow" in page_text(worm)
    assert words in page_text(worm)
    click(worm, "Dismiss")
    assert words not in page_text(worm)


def test_an_endless_function_is_tried_only_once(monkeypatch):
    monkeypatch.setattr("gamekit.running.guard.SECONDS", 0.05)
    calls = []

    def endless(cells):
        calls.append(cells)
        while True:
            pass

    worm = played(grow=endless)
    worm.act(worm.on_tick)
    assert len(calls) == 1
    assert len(worm.cells) == 3
    assert "endless did not finish" in page_text(worm)


@pytest.mark.parametrize(
    ("kind", "value"),
    [(TRUTH, None), (TRUTH, "no"), (POINT, (1, float("nan"))), (POINT, 3), (CELL, (0.5, 1))],
)
def test_nonsense_is_refused(kind, value):
    with pytest.raises(ValueError, match="the game needs"):
        usable(value, kind)


def test_slips_in_the_call_are_explained():
    with pytest.raises(TypeError, match=r"no part called grwo\. It has grow"):
        Worm(grwo=grow)
    with pytest.raises(TypeError, match="no brackets"):
        Worm(grow=grow([]))
    with pytest.raises(TypeError, match=r"build\(grow=grow\)"):
        position(grow)


def test_a_check_names_the_stub_that_a_function_builds_on():
    result = GROW.exercise.check(on_a_stub)
    assert result.status == "untried"
    assert "in stub with" in repr(result)


def test_a_prediction_is_text_and_keeps_its_answer_folded():
    prediction = Prediction("Is 1 < 2?", ["<yes>", "no"], "<yes>", "By counting.")
    page = prediction._repr_html_()
    assert "<yes>" not in page
    assert page.index("<details>") < page.index("By counting")
    assert "counting" not in repr(prediction)
    with pytest.raises(ValueError, match="one of them"):
        Prediction("?", ["a"], "b", "")
