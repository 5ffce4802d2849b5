"""The shape of our lessons. nbval runs each as it is handed out, and these tests run it solved."""

import ast
import json
import re
import runpy

import nbformat
import pytest
from nbformat.v4 import new_code_cell

from gamekit.teach.data_table import DataTable
from gamekit.teacher import lesson_checks
from gamekit.text.files import bundled
from tests.games import LESSONS

each_lesson = pytest.mark.parametrize("name", LESSONS)
TAGS = ["setup", "exercise", "check", "player", "demo"]


def read(name):
    return nbformat.read(bundled("notebooks") / name, as_version=4)


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def tagged(cells, tag):
    return [cell for cell in cells if tag in cell.metadata.get("tags", [])]


def parts(notebook):
    """The cells of each part, from its heading to the next top-level one."""
    sections = []
    for cell in notebook.cells:
        if cell.cell_type == "markdown" and cell.source.startswith("# "):
            sections.append([])
        sections[-1].append(cell)
    return [cells for cells in sections if cells[0].source.startswith("# Part")]


@pytest.mark.slow
@each_lesson
def test_each_part_runs_in_a_new_kernel_after_only_the_earlier_answers(name):
    lesson = LESSONS[name].LESSON
    notebook = nbformat.reads(json.dumps(lesson_checks.solved_copy(lesson)), 4)
    game = tagged(notebook.cells, "game")
    forget = "for _name in %r: globals().pop(_name, None)"
    for before, part in zip(parts(notebook), parts(notebook)[1:]):
        shown = ast.parse(
            "\n".join(cell.source for cell in tagged(before, "demo") if cell not in game)
        )
        names = [node.id for node in ast.walk(shown) if isinstance(node, ast.Name) and is_set(node)]
        notebook.cells.insert(notebook.cells.index(part[0]), new_code_cell(forget % names))
    ran = lesson_checks.executed(lesson, notebook)
    checked = [(cell, shown) for cell, shown in ran if cell.is_code and ".check(" in cell.source]
    assert len(checked) == len(lesson.exercises)
    for exercise, (cell, shown) in zip(lesson.exercises, checked):
        assert cell.checks(exercise.name)
        assert re.fullmatch(r"✓ Passed\. [^.]*\.", shown)


@pytest.mark.slow
@each_lesson
def test_our_lessons_pass_the_checks_of_gamekit_doctor(name):
    checks = lesson_checks.checks(LESSONS[name].LESSON)
    del checks["the notebook runs solved"]  # the test above asks more of the same run
    for check in checks.values():
        check()  # it raises Problem


def is_set(name):
    return isinstance(name.ctx, ast.Store)


@each_lesson
def test_the_cells_say_what_they_are_for(name):
    notebook = read(name)
    for cell in code_cells(notebook):
        (tag,) = set(cell.metadata.tags) - {"solution", "game", "nbval-ignore-output"}
        assert tag in TAGS
        assert (tag == "exercise") == bool(re.search(r"^ +\.\.\.$", cell.source, re.MULTILINE))
        assert (tag in ("exercise", "check")) >= (".check(" in cell.source)
        assert (tag == "player") == ("def player(" in cell.source)
    below = [
        notebook.cells[notebook.cells.index(q) + 1] for q in tagged(notebook.cells, "question")
    ]
    assert below == tagged(notebook.cells, "answer")


@each_lesson
def test_the_first_screen_asks_for_a_name_and_has_a_game(name):
    top = read(name).cells[:4]
    assert [cell.source for cell in tagged(top, "name")] == ["Your name: "]
    assert ".play(" in tagged(top, "demo")[0].source


@each_lesson
def test_a_part_fits_a_period(name):
    every = parts(read(name))
    assert len(every) in (4, 5)
    for number, cells in enumerate(every, 1):
        prose = " ".join(cell.source for cell in cells if cell.cell_type == "markdown")
        assert cells[0].source.startswith(f"# Part {number} of {len(every)}")
        assert cells[0].metadata.get("jp-MarkdownHeadingCollapsed", False) == (number > 1)
        assert len(re.sub(r"<details>.*?</details>", "", prose, flags=re.DOTALL).split()) <= 790
        assert len(tagged(cells, "exercise")) <= 4
        assert tagged(cells, "question")


@each_lesson
def test_the_building_ends_with_the_students_own_game(name):
    cells = code_cells(read(name))
    last = tagged(cells, "game")[-1]
    assert "live.run(" in last.source
    assert cells[cells.index(last) + 1].source == "whole_game()"


@each_lesson
def test_no_wrapped_number_begins_a_list(name):
    """Markdown shows an indented line that begins "134. " as item "ED." of a new list."""
    for cell in read(name).cells:
        if cell.cell_type == "markdown":
            assert not re.search(r"^ +\d+\.( |$)", cell.source, re.MULTILINE)


@each_lesson
def test_a_prediction_has_a_cell_to_itself(name):
    asked = [cell.source for cell in code_cells(read(name)) if "predictions." in cell.source]
    assert asked
    assert {*asked} <= {f"predictions.{one}" for one in LESSONS[name].predictions.__all__}


@each_lesson
def test_the_starter_stands_alone(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (cell,) = tagged(read(name).cells, "player")
    (tmp_path / "starter.py").write_text(cell.source, encoding="utf-8")
    player = runpy.run_path("starter.py")["player"]
    assert isinstance(LESSONS[name].ladder(player, games=2), DataTable)


@pytest.mark.parametrize("file", sorted(bundled("notebooks").glob("*.ipynb")), ids=lambda f: f.name)
def test_stored_outputs_need_no_kernel(file):
    notebook = read(file.name)
    assert "widgets" not in notebook.metadata
    for cell in code_cells(notebook):
        assert cell.execution_count
        for output in cell.outputs:
            assert output.get("name") != "stderr"
            data = output.get("data", {})
            assert not any("widget" in kind for kind in data)
            assert "image/png" in data or "run this cell" not in data.get("text/plain", "")
