"""Students' copies of the first release's lessons keep running, blank and solved.

`lessons/` holds those notebooks without their outputs, and the solutions that they gave.
"""

import json
import re
from pathlib import Path

import matplotlib.pyplot as plt
import pytest
from IPython.core.interactiveshell import InteractiveShell

from tests.games import GAMES

LESSONS = Path(__file__).with_name("lessons")
SOLUTIONS = json.loads((LESSONS / "solutions.json").read_text(encoding="utf-8"))


def code_of(name):
    notebook = json.loads((LESSONS / f"{name}.json").read_text(encoding="utf-8"))
    return [cell["source"] for cell in notebook["cells"] if cell["cell_type"] == "code"]


def solved(cell, solutions):
    """The cell with its solution in place of its stub, if it has one."""
    found = re.match(r"def (\w+)\(.*?    \.\.\.\n", cell, re.DOTALL)
    return solutions[found[1]] + "\n" + cell[found.end() :] if found else cell


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run a cell, and give the text of its value and of any notice beside its board."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(plt, "show", plt.close)
    for exercise in (exercise for game in GAMES for exercise in game.exercises.ALL):
        exercise.status, exercise.checked = "untried", False  # as in a new kernel
    shell = InteractiveShell.instance(ipython_dir=str(tmp_path))

    def run_cell(cell):
        result = shell.run_cell(cell, store_history=True)
        result.raise_error()
        return repr(result.result) + getattr(getattr(result.result, "notice", None), "value", "")

    yield run_cell
    shell.cleanup()
    InteractiveShell.clear_instance()


@pytest.mark.parametrize("name", ["00_start_here", *SOLUTIONS])
def test_a_released_lesson_runs_blank_and_solved(name, run, capsys):
    solutions = SOLUTIONS.get(name, {})
    for cell in code_of(name):
        shown = run(cell)
        assert shown.startswith("○ Not tried") == (".check(" in cell)
        assert "Error" not in shown and "✗" not in shown
    for cell in code_of(name):
        if ".check(" in cell:
            assert run(solved(cell, solutions)).startswith("✓ Passed")
        elif "animate(" in cell:
            assert "Not written" not in run(cell)
    assert "Traceback" not in capsys.readouterr().out  # a display that fails only prints
