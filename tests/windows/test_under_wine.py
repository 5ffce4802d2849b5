"""A teacher's first day on Windows: install the kit, mark a class, and run its tournament."""

import csv
import platform
import shutil

import pytest

from tests.notebooks import notebook
from tests.windows import wine

IS_POSSIBLE = platform.system() == "Linux" and platform.machine() == "x86_64"
pytestmark = [
    pytest.mark.skipif(not IS_POSSIBLE, reason="Wine needs Linux on x86-64."),
    pytest.mark.skipif(not shutil.which("micromamba"), reason="Install micromamba."),
    pytest.mark.skipif(not shutil.which("wine"), reason="Install wine: apt-get install wine"),
]
if not (IS_POSSIBLE and shutil.which("micromamba")):  # .ci/run can install only wine
    pytestmark.append(pytest.mark.may_skip)

KIT = ["gamekit", "maps", "notebooks", "LICENSE", "README.md", "pyproject.toml", "start.py"]
SETUP = "from gamekit.snake import exercises"
RIGHT = "def slither(body, head):\n    print('→')\n    return [head] + body[:-1]"
WRONG = "def slither(body, head):\n    return [head] + body"
CHECK = "exercises.slither.check(slither)"
BOTS = {
    "Zoë": "def player(state):\n    print('→')\n    return state.moves()[0]",
    "小明": "def player(state):\n    hoard = b'x' * 2200 * 2**20\n    sum(iter(int, 1))",
    "Cy": "def player(state):\n    while True: pass",
}


def write(file, text):
    file.parent.mkdir(exist_ok=True)
    file.write_text(text, encoding="utf-8")


def table(file, key):
    with file.open(encoding="utf-8-sig", newline="") as lines:
        return {row[key]: row for row in csv.DictReader(lines)}


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my kit")
    for name in KIT:
        copy = shutil.copytree if (wine.ROOT / name).is_dir() else shutil.copy
        copy(wine.ROOT / name, folder / name)
    return folder


@pytest.fixture(scope="module")
def run(kit, tmp_path_factory):
    """Run a program of the environment that start.py has made."""
    with wine.windows(tmp_path_factory.mktemp("wine"), kit) as run:
        run(wine.CACHE / "python" / "python.exe", "start.py", "--version")
        yield lambda program, *words, **how: run(
            kit / f".venv/Scripts/{program}.exe", *words, **how
        )


@pytest.fixture(scope="module")
def marking(kit, run):
    """What is printed when the class is marked again, after one student has mended her answer."""
    write(kit / "roster.csv", "Name\nZoë\n小明\nCy\n")
    write(kit / "class" / "小明.ipynb", notebook(SETUP, f"{WRONG}\n{CHECK}"))
    for answer in (WRONG, RIGHT):
        write(kit / "class" / "Zoë.ipynb", notebook(SETUP, "print('→')", f"{answer}\n{CHECK}"))
        printed = run("gamekit", "grade", "snake", "class", "--roster", "roster.csv")
    return printed


@pytest.fixture(scope="module")
def marks(kit, marking):
    return table(kit / "marks" / "snake" / "marks.csv", "student")


@pytest.fixture(scope="module")
def results(kit, run):
    for name, code in BOTS.items():
        write(kit / "bots" / f"{name}.py", code)
    run("gamekit", "tournament", "snake", "bots", "--games", "2", "--csv", "results.csv")
    return table(kit / "results.csv", "Player")


def test_start_installs_the_kit_and_copies_the_lessons(kit, run):
    assert list(kit.glob("my_lessons/*snake.ipynb"))


@pytest.mark.parametrize(
    ("answer", "status"), [(RIGHT, "passed"), (WRONG, "failed")], ids=["right", "wrong"]
)
def test_a_check_tells_right_from_wrong(kit, run, answer, status):
    write(kit / "check.py", f"{SETUP}\n{answer}\nprint({CHECK}.status)")
    assert status in run("python", "check.py").splitlines()


def test_each_student_on_the_roster_is_marked(marks):
    statuses = {name: row["slither"] for name, row in marks.items()}
    assert statuses == {"Zoë": "passed", "小明": "failed", "Cy": ""}


def test_printing_an_arrow_earns_no_note(marks):
    assert marks["Zoë"]["notes"].endswith(marks["小明"]["notes"])
    assert "failed" not in marks["Zoë"]["notes"]


def test_the_roster_comes_back_with_points(kit, marking):
    assert float(table(kit / "marks" / "snake" / "gradebook.csv", "Name")["Zoë"]["points"]) > 0


def test_the_term_has_a_workbook(kit, marking):
    assert (kit / "marks" / "marks.xlsx").exists()


def test_the_run_says_that_it_has_only_pythons_checks(marking):
    assert "only Python's own checks" in marking


def test_piped_output_has_real_ticks(marking):
    assert "✓" in marking


def test_a_piped_error_keeps_a_name_whole(run):
    assert "一班" in run("gamekit", "grade", "snake", "一班", status=1)


def test_a_bot_may_print_an_arrow(results):
    assert results["Zoë"]["Place"] == "1"


def test_the_watch_sees_the_memory_of_the_worker_behind_the_launcher(results):
    assert "MB of memory" in results["小明"]["Forfeit"]


def test_the_guard_stops_an_endless_loop(results):
    assert "Stopped after" in results["Cy"]["Forfeit"]
