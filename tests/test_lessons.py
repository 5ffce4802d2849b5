"""nbval runs each lesson as it is handed out. These tests run it with the solutions filled in."""

import ast

import nbformat
import pytest
from nbclient import NotebookClient

from gamekit import gomoku
from gamekit.picture.markup import DataTable
from gamekit.text.files import bundled
from tests.games import LESSONS


def read(name):
    return nbformat.read(bundled("notebooks") / name, as_version=4)


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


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
def test_the_lesson_runs_with_its_solutions(name, tmp_path):
    notebook = read(name)
    cells = [fill_in(notebook, exercise) for exercise in LESSONS[name].exercises.ALL]
    assert cells == [cell for cell in code_cells(notebook) if ".check(" in cell.source]
    client = NotebookClient(notebook)
    client.execute(cwd=str(tmp_path))
    for cell in cells:
        assert cell.outputs[-1].data["text/plain"].startswith("✓ Passed")
    beside_the_boards = str(notebook.metadata.widgets)
    assert "Not written yet" not in beside_the_boards and "Error: " not in beside_the_boards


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
