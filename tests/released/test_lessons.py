"""Students' copies of each release's lessons keep running, blank and solved.

A `lessons/` folder holds those notebooks without their outputs, and the solutions that they gave.
"""

import json
import re
from pathlib import Path

import matplotlib.pyplot as plt
import pytest
from IPython.core.interactiveshell import InteractiveShell

from gamekit.teacher.lesson_checks import with_answer
from tests.games import GAMES

HERE = Path(__file__).parent
NOTEBOOKS = sorted(HERE.glob("**/lessons/0*.json"))
# The upgrade steps of CHANGELOG.md: a pattern in an older lesson, and what to put in its place.
UPGRADES = {
    r"import exercises, original": "import exercises",
    r"original\.optimize\(m, rough\)": "maze.players.optimized(m)",
    r"original\.search\(field, worst_last\)": "maze.players.dfs(field)",
    r"original\.search": "maze.players.original",
    r"draw\.cards\(": "draw.fan(",
    r"\w+\.hand_in\(.*": "",
    r"from gamekit\.gomoku\.rules import": "from gamekit.gomoku import",
    r"from gamekit\.gomoku\.exercises\.stones import count_line": "",
    r"side_by_side\(draw\.stages\(board\)\)": "board",
    r', "makes a four": draw\.threats\(board\)': "",
    r", gomoku\.Board\.winning_run": "",
    r"\{shape\.width\} wide, \{shape\.height\} tall": "{shape[2]} wide, {shape[3]} tall",
    r"draw\.sketch\(b, \(2, 5\), \(0, 2\)\)": "snake.Snake((2, 5), tuple(b), 'right', (0, 2), 0)",
}


def upgraded(code, file):
    """The latest release's lessons must run as they are."""
    if "b6aa94a" not in file.parts:
        for pattern, replacement in UPGRADES.items():
            code = re.sub(pattern, replacement, code)
    return code


def code_of(file):
    notebook = json.loads(file.read_text(encoding="utf-8"))
    return [
        upgraded(cell["source"], file) for cell in notebook["cells"] if cell["cell_type"] == "code"
    ]


def solved(cell, file):
    """The cell with its solution in place of its stub."""
    solutions = json.loads(file.with_stem("solutions").read_text(encoding="utf-8"))[file.stem]
    (name,) = (name for name in solutions if f".{name}.check(" in cell)
    return with_answer(cell, name, upgraded(solutions[name], file))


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


@pytest.mark.slow
@pytest.mark.parametrize("file", NOTEBOOKS, ids=lambda file: str(file.relative_to(HERE)))
def test_a_released_lesson_runs_blank_and_solved(file, run, capsys):
    for cell in code_of(file):
        shown = run(cell)
        assert shown.startswith("○ Not tried") == (".check(" in cell)
        assert "Error" not in shown
        assert "✗" not in shown
    for cell in code_of(file):
        if ".check(" in cell:
            assert run(solved(cell, file)).startswith("✓ Passed")
        elif "animate(" in cell or ".build(" in cell:
            assert "Not written" not in run(cell)
    assert "Traceback" not in capsys.readouterr().out  # a display that fails only prints
