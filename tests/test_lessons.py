"""nbval runs each lesson as it is handed out. These tests run it with the solutions filled in."""

import ast
import re

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell

from gamekit import gomoku
from gamekit.picture.markup import DataTable
from gamekit.text.files import bundled
from tests.games import LESSONS


def read(name):
    return nbformat.read(bundled("notebooks") / name, as_version=4)


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def tagged(notebook, tag):
    return [cell for cell in notebook.cells if cell.metadata.get("tags") == [tag]]


def start_of_part_two(notebook):
    (index,) = (i for i, cell in enumerate(notebook.cells) if cell.source.startswith("# Part 2"))
    return index


def fill_in(notebook, exercise):
    name = exercise.answer.__name__
    (cell,) = (cell for cell in code_cells(notebook) if f".check({name})" in cell.source)
    (stub,) = (node for node in ast.parse(cell.source).body if getattr(node, "name", "") == name)
    assert ast.unparse(stub.body[-1]) == "..."
    cell.source = cell.source.replace(
        ast.get_source_segment(cell.source, stub), exercise.solution().code
    )
    return cell


@pytest.mark.parametrize("name", LESSONS)
def test_each_part_runs_on_its_own_with_its_solutions(name, tmp_path):
    notebook = read(name)
    cells = [fill_in(notebook, exercise) for exercise in LESSONS[name].exercises.ALL]
    assert cells == [cell for cell in code_cells(notebook) if ".check(" in cell.source]
    notebook.cells.insert(start_of_part_two(notebook), new_code_cell("%reset -f"))
    client = NotebookClient(notebook)
    client.execute(cwd=str(tmp_path))
    for cell in cells:
        assert cell.outputs[-1].data["text/plain"].startswith("✓ Passed")
    beside_the_boards = str(notebook.metadata.widgets)
    for trouble in ("Not written yet", "Error: ", "until you write"):
        assert trouble not in beside_the_boards


@pytest.mark.parametrize("name", LESSONS)
def test_the_cells_say_what_they_are_for(name):
    notebook = read(name)
    for cell in code_cells(notebook):
        assert cell.metadata.get("tags") in (["setup"], ["exercise"], ["player"], ["demo"])
        assert (cell in tagged(notebook, "exercise")) == (".check(" in cell.source)
        assert (cell in tagged(notebook, "player")) == ("def player(" in cell.source)
    questions = tagged(notebook, "question")
    below = [notebook.cells[notebook.cells.index(cell) + 1] for cell in questions]
    assert len(questions) >= 2 and below == tagged(notebook, "answer")


@pytest.mark.parametrize("name", LESSONS)
def test_part_one_ends_with_the_students_own_game(name):
    notebook = read(name)
    part_one = notebook.cells[: start_of_part_two(notebook)]
    assert any(".build(" in cell.source for cell in part_one[-5:] if cell.cell_type == "code")


@pytest.mark.parametrize("name", LESSONS)
def test_no_wrapped_number_begins_a_list(name):
    """Markdown shows an indented line that begins "134. " as item "ED." of a new list."""
    for cell in read(name).cells:
        if cell.cell_type == "markdown":
            assert not re.search(r"^ +\d+\.( |$)", cell.source, re.MULTILINE)


@pytest.mark.parametrize("name", LESSONS)
def test_every_prediction_is_asked(name):
    code = [cell.source for cell in code_cells(read(name))]
    asked = [source.removeprefix("predictions.") for source in code if "predictions." in source]
    assert asked and sorted(asked) == sorted(LESSONS[name].predictions.__all__)


@pytest.mark.parametrize("name", LESSONS)
def test_the_compete_cell_stands_alone(name):
    (cell,) = (cell for cell in code_cells(read(name)) if "def player(" in cell.source)
    names = {}
    exec(cell.source, names)
    assert isinstance(LESSONS[name].ladder(names["player"], games=2), DataTable)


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


def test_the_chain_of_fours_is_one():
    names = {"gomoku": gomoku, "players": gomoku.players}
    exec(code_cells(read("04_gomoku.ipynb"))[-1].source, names)
    game = names["game"]
    before_white = (game.at_move(len(game.history) - back) for back in (2, 4, 6))
    assert game.winner == "black"
    assert all(gomoku.judgement.winning_cells(board, "black") for board in before_white)
