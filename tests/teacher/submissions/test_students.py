import io
import os
import zipfile

import pytest

from gamekit import FormatError
from gamekit.submissions.students import find_students
from tests.notebooks import lesson, notebook

WORK = notebook("from gamekit import snake", "def room(state, cell): return 1")
MAZE = notebook("from gamekit import maze", "def glide(): pass\ndef center(): pass")
BOT = "def player(state): pass"


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


@pytest.fixture(params=["folder", "zip"])
def find(request, tmp_path):
    """Each student's name, with the file that counts."""

    def found(files, scripts=False):
        if not isinstance(files, dict):
            files = {name: BOT if name.endswith(".py") else WORK for name in files}
        place = tmp_path / "in.zip"
        if request.param == "zip":
            place.write_bytes(zipped(files))
        else:
            for name, content in files.items():
                (place / name).parent.mkdir(parents=True, exist_ok=True)
                (place / name).write_bytes(
                    content.encode() if isinstance(content, str) else content
                )
        found.students, found.strays = find_students(place, "snake", scripts)
        return {one.name: one.file and one.file.path for one in found.students}

    return found


@pytest.mark.parametrize(
    "files",
    [
        {"mei": "mei.ipynb", "Cat Li": "Cat Li.ipynb", "小明": "03_snake_小明.ipynb"},
        {"Kim": "Copy of Kim.ipynb", "Kim V": "Kim V.ipynb", "Kim B": "Kim B v2.ipynb"},
        {f"9A_{day}_{who}": f"9A_{day}_{who}.ipynb"
         for day in ("01_12", "25_12_2026", "2026_12_25") for who in ("mei", "bo")},
        {"mei": "mei_snake.ipynb", "omar": "omar - 03_snake (1).ipynb.json"},
        {"s1": "s1.ipynb", "s2": "s2.ipynb", "2026": "2026.ipynb", "student 3": "student 3.ipynb"},
        {"03_snake": "03_snake.ipynb", "03_snake (1)": "03_snake (1).ipynb"},
        {"mei": "year 9/mei/my_lessons/03_snake.ipynb", "omar": "year 9/omar/wriggle.ipynb"},
        {"mei": "9A/mei.ipynb", "cy": "9A/cy.ipynb", "ana": "9B/ana.ipynb", "bo": "9B/bo.ipynb"},
        {"9A/mei": "9A/mei/a.ipynb", "9A/bo": "9A/bo/a.ipynb", "9B/mei": "9B/mei/a.ipynb",
         "9B/bo": "9B/bo/a.ipynb"},
        {"group1": "group1/week 3/03_snake.ipynb", "group2": "group2/week 3/03_snake.ipynb"},
        {"mei": "9A/mei.ipynb", "03_snake": "9A/03_snake.ipynb"},
        {"Mei Li": "Mei Li_4711_assignsubmission_file_/03_snake.ipynb",
         "Omar K": "Omar K_12_assignsubmission_file/a/b.ipynb",
         "Ana": "Ana_4713_assignsubmission_file_03_snake.ipynb"},
        {"Li #4711": "Li_4711_assignsubmission_file/a.ipynb",
         "Li #4712": "Li_4712_assignsubmission_file/a.ipynb"},
        {"limei": "limei_340934_2084_03_snake.ipynb", "komar": "komar_LATE_3342_3948_x-1.ipynb"},
    ],
)  # fmt: skip
def test_whose_each_file_is(files, find):
    assert find(files.values()) == files


@pytest.mark.parametrize(
    ("later", "earlier"),
    [
        ("mei (2).ipynb", "Mei.ipynb"),
        ("mei/03_snake-Copy1.ipynb", "mei/03_snake.ipynb"),
        ("mei/attempt 10/snake.ipynb", "mei/attempt 9/snake.ipynb"),
        ("mei_340_2090_a.ipynb", "mei_340_2084_03_snake-1.ipynb"),
    ],
)
def test_of_files_saved_together_the_name_tells_the_latest(later, earlier, find):
    assert list(find([later, earlier]).values()) == [later]
    assert f"the latest counts: {later}. Not used: {earlier}" in find.students[0].notes[0]


def test_otherwise_the_time_does(tmp_path):
    for name, time in {"mei.ipynb": 5e8 + 900, "mei (1).ipynb": 5e8}.items():
        (tmp_path / name).write_text(WORK)
        os.utime(tmp_path / name, (time, time))
    assert find_students(tmp_path, "snake")[0][0].file.path == "mei.ipynb"


def test_everyone_is_found_and_nobody_is_invented(find):
    found = find(
        {
            "mei/03_snake.ipynb": WORK,
            "mei/03_snake_new.ipynb": lesson("snake"),
            "mei/01_maze.ipynb": MAZE,
            "mei/backup.ipynb": lesson("snake"),
            "mei/scratch.ipynb": lesson("snake"),
            "mei/00_start_here.ipynb": lesson("maze"),
            "mei/pictures/me.png": "",
            "mei/.ipynb_checkpoints/03_snake-checkpoint.ipynb": WORK,
            "__MACOSX/mei/._03_snake.ipynb": "",
            "omar/03_snake.ipynb": WORK[:50],
            "ana/03_snake.ipynb": MAZE,
            "bo/essay.pdf": "",
            "Cy_4711_assignsubmission_file/work.zip": zipped({"my_lessons/03_snake.ipynb": WORK}),
            "di.zip": "no zip",
            "register.csv": "",
        }
    )
    assert found == {
        "mei": "mei/03_snake.ipynb",
        "Cy": "Cy_4711_assignsubmission_file/work/my_lessons/03_snake.ipynb",
    } | dict.fromkeys(["omar", "ana", "bo", "di"])
    assert all(one.notes for one in find.students if not one.file)
    assert find.strays == ["register.csv"]


def test_a_helper_is_no_entrant_and_a_notebook_comes_before_its_saved_player(find):
    files = {"mei/me.py": BOT, "mei/tools.py": "N = 1", "bo/my_players/snake/me.py": BOT}
    files |= {"bo/03_snake.ipynb": WORK, "cy/my_players/cat/me.py": BOT, "di.py": ""}
    assert find(files, scripts=True) == {
        "mei": "mei/me.py", "bo": "bo/03_snake.ipynb", "cy": None, "di": "di.py",
    }  # fmt: skip


def test_a_zip_writes_nothing_outside_its_folder(tmp_path):
    files = {"../../mei/03_snake.ipynb": WORK, "../../mei/n.txt": "1", "..\\bo\\a.ipynb": WORK}
    (tmp_path / "in.zip").write_bytes(zipped(files))
    (scratch := tmp_path / "a" / "b").mkdir(parents=True)
    bo, mei = find_students(tmp_path / "in.zip", "snake")[0]
    mei.move_into(scratch)
    written = {file.relative_to(tmp_path).as_posix() for file in tmp_path.rglob("*.*")}
    assert written == {"in.zip", "a/b/handed_in.ipynb", "a/b/n.txt"} and bo.name == "bo"


def test_names_from_a_chinese_windows_are_read(tmp_path):
    packed = zipped({"ABCDEF.ipynb": WORK}).replace(b"ABCDEF", "王小明".encode("gbk"))
    (tmp_path / "in.zip").write_bytes(packed)
    assert find_students(tmp_path / "in.zip", "snake")[0][0].name == "王小明"


def test_a_zip_that_is_too_big_or_damaged_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("gamekit.submissions.uploads.MOST_UNPACKED", 2**20)
    for content, words in [(zipped({"a": bytes(2**21)}), "over 1 MB"), (b"PK", "damaged")]:
        (tmp_path / "in.zip").write_bytes(content)
        with pytest.raises(FormatError, match=words):
            find_students(tmp_path / "in.zip", "snake")
