"""A class with every kind of trouble, as a course site's zip."""

import csv
import json

import pytest

from gamekit import cli, marking, snake, tournament
from tests.notebooks import cell, lesson, notebook
from tests.teacher.submissions.test_students import zipped

pytestmark = pytest.mark.slow

NAMES = [exercise.name for exercise in snake.exercises.ALL]
SLITHER = "def slither(body, head):\n    return [head] + body[:-1]"
LATE = (
    "def advance(body, head, food):  # <script>\n"
    "    return [head, *body] if body[0] == food else [head, *body[:-1]]"
)
ROOM = """def room(state, cell):
    found, edge = {cell}, [cell]
    for row, col in edge:
        for near in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
            if state.holds(near) and near not in state.body and near not in found:
                found.add(near)
                edge.append(near)
    return len(found)"""
FORGED = json.loads(lesson("snake"))
for one in FORGED["cells"]:
    one["outputs"] = [{"output_type": "execute_result", "data": {"text/plain": "✓ Passed."}}]
    one["source"] += "\n"
CLASS = {
    "solved": lesson("snake", solved=True, exit="Two <cells>."),
    "forged": json.dumps(FORGED),
    "=1+1 小明&": lesson("snake", slither=SLITHER, advance=LATE, room=ROOM),
    "borrower": lesson(
        "snake",
        advance=LATE,
        room=ROOM,
        player="def player(state):\n    return snake.players.expert(state)",
    ),
    "helpers": lesson(
        "snake",
        "%matplotlib inline\n!exit\n%time SHORTER = -1",
        "%%time\ndef front(body):\n    display(body)\n    return list(body[:SHORTER])",
        "%%writefile tools.py\ndef joined(a, b): return a + b",
        slither="import tools\ndef slither(b, head):\n    return tools.joined([head], front(b))",
        player="def player(s):\n    front(s.body)\n    return s.moves()[-1]",
    ),
    "trouble": lesson(
        "snake",
        "while True: pass",
        "N = 1 / 0",
        "import os\nN = os._exit(1)",
        "N = 1",
        slither=SLITHER.replace("-1", "-N"),
        steer="def steer(heading, planned, key)\n    return key",
        advance="def advance(body, head, food):\n    while True: pass",
        crashes="def crashes(body, head, rows, cols):\n    sum(iter(int, 1))",
        room=ROOM.replace("found", "seen"),
        player="def player(state):\n    return 1 / 0",
    ),
    "released": lesson("snake", released=True, slither=SLITHER, advance=LATE),
    "renamed": notebook(
        "from gamekit import snake",
        "def slither(body, head):\n    ...",
        "import asyncio\nENDS = await asyncio.sleep(0, [])",
        cell("ENDS.append(-1)\nsnake.play()", tags=["demo"]),
        "if ENDS: exit()",
        "def mine(body, head):\n    return [head] + body[: ENDS[0]]",
        "snake.exercises.slither.check(mine)",
        "snake.exercises.steer.check(snake.exercises.steer.answer)",
    ),
    "damaged": lesson("snake")[:999],
    "wrong lesson": lesson("cat", solved=True),
}
MARKS = {
    "solved": dict.fromkeys(NAMES, "passed"),
    "=1+1 小明&": {"slither": "passed", "advance": "failed", "room": "passed"},
    "borrower": {"advance": "failed", "room": "passed"},
    "helpers": {"slither": "passed"},
    "trouble": dict.fromkeys(["steer", "advance", "crashes"], "failed")
    | {"slither": "passed", "room": "passed"},
    "released": {"slither": "passed", "advance": "failed"},
    "renamed": {"slither": "passed", "steer": "passed"},
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    files = {
        f"{name}_{700 + i}_assignsubmission_file/work 2.ipynb": content
        for i, (name, content) in enumerate(CLASS.items())
    }
    files["solved_700_assignsubmission_file/work 1.ipynb"] = CLASS["borrower"]
    (folder / "class.zip").write_bytes(zipped(files | {"__MACOSX/._x.ipynb": ""}))
    return folder


@pytest.fixture(scope="module")
def rows(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("gamekit.teacher.marking.examining.SECONDS", 6)
        cli.main(["grade", "snake", str(folder / "class.zip"), "--out", str(folder)])
    lines = (folder / "snake" / "marks.csv").read_text("utf-8-sig").splitlines()
    assert lines[0].split(",") == [
        "student",
        *NAMES,
        "score",
        "notes",
        "id",
        "points",
        "out_of",
        "level",
    ]
    return {row["student"].removeprefix("'"): row for row in csv.DictReader(lines)}


def test_everyone_gets_the_right_marks(rows):
    assert set(rows) == set(CLASS)
    assert rows["=1+1 小明&"]["student"].startswith("'=")
    for student, row in rows.items():
        marks = MARKS.get(student, {})
        assert {name: row[name] for name in NAMES if row[name] in ("passed", "failed")} == marks, (
            row["notes"]
        )
        assert int(row["score"] or 0) == list(marks.values()).count("passed")


@pytest.mark.parametrize(
    ("student", "words"),
    [
        ("solved", "takes its best: class.zip/solved_700_assignsubmission_file/work 1.ipynb"),
        ("renamed", "`steer` calls the kit's `steer`, and earns no points."),
        ("forged", "shows a tick that its saved code does not earn"),
        ("borrower", "`player` asks the kit's `expert` for its own move"),
        ("trouble", "ZeroDivisionError"),
        ("renamed", "exit() would end all of Python"),
        ("damaged", "cannot be read"),
        ("wrong lesson", "No snake notebook"),
    ],
)
def test_the_notes(student, words, rows):
    assert words in rows[student]["notes"]


def test_no_note_is_made_without_cause(rows):
    assert rows["helpers"]["notes"] == ""
    assert rows["solved"]["notes"].startswith("Of 2 files")


def test_the_pages(rows, folder):
    def page(pattern):
        (file,) = (folder / "snake").glob(pattern)
        return file.read_text(encoding="utf-8")

    theirs, summary = page("feedback/*小明*"), page("class.html")
    assert "# &lt;script&gt;" in theirs
    assert "data:image/png" in theirs
    assert "borrower" not in theirs
    assert "Two &lt;cells&gt;." in page("feedback/*solved*")
    assert "def front(body)" in page("feedback/*helpers*")
    mistake = snake.exercises.advance.check(
        lambda b, h, f: [h, *(b if b[0] == f else b[:-1])]
    ).message.replace("`", "")
    assert (
        summary.index("(advance): 4 failed")
        < summary.index(mistake[:30])
        < summary.index("(steer)")
    )
    assert "did not finish" in summary.partition("Students by")[0]
    assert "**" not in theirs
    assert "小明&amp;" in summary
    assert "<script" not in theirs + summary


def test_the_tournament_takes_the_same_zip(folder, rows):
    results = tournament.run("snake", folder / "class.zip", games=2, seed=1, marks=folder)
    entries = {entry.name: entry for entry in results.ranked() if entry.number}
    playing = [name for name in entries if not entries[name].forfeit]
    assert set(entries) - set(playing) == set(CLASS) - {"helpers"}
    assert "still the starter" in entries["forged"].forfeit
    assert "asks the kit's expert" in entries["borrower"].forfeit
    assert [row[0] for row in results.table().rows if row[2] == "helpers"] == [1]
    page = next((folder / "snake").glob("feedback/*helpers*")).read_text(encoding="utf-8")
    assert f"you are student {entries['helpers'].number}." in page
    assert "Exited" in entries["trouble"].forfeit  # one of its cells ends Python


def test_a_starter_is_not_remarked_on_and_a_forfeit_names_the_line_that_failed_first(tmp_path):
    player = "import absent\ndef player(m):\n    return absent.search(m)"
    (tmp_path / "mei.ipynb").write_text(lesson("maze", player=player))
    entries = tournament.run("maze", tmp_path, games=2).ranked()
    assert "No module named 'absent'" in next(one.forfeit for one in entries if one.number)
    (tmp_path / "mei.ipynb").write_text(lesson("maze"))
    assert marking.grade("maze", tmp_path, out=tmp_path / "marks").rows[0].notes == []


def test_an_unusable_place_is_found_before_anything_runs(folder, monkeypatch):
    monkeypatch.setattr("gamekit.teacher.marking.examining.Marker.examine", None)
    for places in ({"out": folder / "class.zip"}, {"out": folder, "csv": folder}):
        with pytest.raises(OSError, match="Cannot write"):
            marking.grade("snake", folder / "class.zip", **places)
