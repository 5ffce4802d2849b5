import io
import os
import zipfile

import pytest

from gamekit import FormatError, snake
from gamekit.teacher.assignment import Assignment
from gamekit.teacher.submissions.roster import NOBODY, read_roster
from gamekit.teacher.submissions.students import find_students
from tests.notebooks import lesson, notebook, signed

WORK = notebook("from gamekit import snake", "def room(state, cell): return 1")
MAZE = notebook("from gamekit import maze", "def glide(): pass\ndef center(): pass")
SNAKE = Assignment(snake.LESSON)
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

    def found(files, scripts=False, roster=None):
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
        (tmp_path / "roster.csv").write_text(roster or "", encoding="utf-8")
        listed = read_roster(tmp_path / "roster.csv") if roster else NOBODY
        found.students, found.strays = find_students([place], SNAKE, listed)
        best = {one.name: one.best(scripts) for one in found.students}
        return {name: work and work.upload.path for name, work in best.items()}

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
        {"mei": "9/mei/my_lessons/anything.ipynb", "omar/wriggle": "9/omar/wriggle.ipynb"},
        {f"9A/03_snake{n}": f"9A/03_snake{n}.ipynb" for n in ("", " (1)", " (2)")},
        {name: f"{name}.ipynb" for name in ("CS_101_20240001_Mei", "CS_101_20240002_Tom")},
        {name: f"{name}.ipynb" for name in ("cs_101_20240001_mei", "cs_101_20240002_tom")},
        {name: f"{name}.ipynb" for name in ("高一_301_05_张三", "高一_301_06_李四")},
        {name: f"{name}.ipynb" for name in ("高一_301_15_张三", "高一_301_16_李四")},
        {name: f"cs_2026_2027_term1/{name}.ipynb" for name in ("mei", "tom")},
        {f"a_1_b/submission_{n}/03_snake": f"a_1_b/submission_{n}/03_snake.ipynb" for n in (1, 2)},
        {"mei": "9A/mei.ipynb", "tom": "9B/tom.ipynb", "ann": "9B/ann.ipynb"},
        {"9A/mei": "9A/mei.ipynb", "9B/mei": "9B/mei.ipynb"},
        {who: f"HW_1_{who}_attempt_2026-10-01-10-52-33_a.ipynb" for who in ("ann_lee", "tom_lee")},
        {"Ann Lee": "Submitted files/Ann Lee/Snake game/Version 2/03_snake.ipynb"},
        {"tom": "tom.json"},
        {"mei": "9A/mei.ipynb", "cy": "9A/cy.ipynb", "ana": "9B/ana.ipynb", "bo": "9B/bo.ipynb"},
        {"9A/mei": "9A/mei/03_snake.ipynb", "9A/bo": "9A/bo/03_snake.ipynb",
         "9B/mei": "9B/mei/03_snake.ipynb", "9B/bo": "9B/bo/03_snake.ipynb"},
        {"group1": "group1/week 3/03_snake.ipynb", "group2": "group2/week 3/03_snake.ipynb"},
        {"mei": "9A/mei.ipynb", "9A/03_snake": "9A/03_snake.ipynb"},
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
        ("attempt 10/mei.ipynb", "attempt 9/mei.ipynb"),
        ("T_u_attempt_2026-10-02-09-00-00_a.ipynb", "T_u_attempt_2026-10-01-10-52-33_a_9.ipynb"),
        ("Submitted files/A/S/Version 2/a.ipynb", "Submitted files/A/S/Version 1/a.ipynb"),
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
    assert find_students([tmp_path], SNAKE)[0][0].best().path == "mei.ipynb"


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
        "Cy": "Cy_4711_assignsubmission_file/work.zip/my_lessons/03_snake.ipynb",
    } | dict.fromkeys(["omar", "ana", "bo", "di"])
    assert all(one.notes for one in find.students if not one.best())
    assert find.strays == ["register.csv"]


def test_a_helper_is_no_entrant_and_a_notebook_comes_before_its_saved_player(find):
    files = {"mei/me.py": BOT, "mei/tools.py": "N = 1", "bo/my_players/snake/me.py": BOT}
    files |= {"bo/03_snake.ipynb": WORK, "cy/my_players/cat/me.py": BOT, "di.py": ""}
    assert find(files, scripts=True) == {
        "mei": "mei/me.py", "bo": "bo/03_snake.ipynb", "cy": None, "di": "di.py",
    }  # fmt: skip


def test_a_zip_writes_nothing_outside_its_folder(tmp_path):
    files = {
        "../../mei/03_snake.ipynb": WORK,
        "../../mei/n.txt": "1",
        "..\\bo\\03_snake.ipynb": WORK,
    }
    (tmp_path / "in.zip").write_bytes(zipped(files))
    (scratch := tmp_path / "a" / "b").mkdir(parents=True)
    bo, mei = find_students([tmp_path / "in.zip"], SNAKE)[0]
    mei.move_into(scratch, mei.best(), {})
    written = {file.relative_to(tmp_path).as_posix() for file in tmp_path.rglob("*.*")}
    assert written == {"in.zip", "a/b/handed_in.ipynb", "a/b/n.txt"}
    assert bo.name == "bo"


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
@pytest.mark.parametrize("names", [["王小明"], ["郑伟", "魏强", "张三"]])
def test_names_from_a_chinese_computer_are_read(names, encoding, tmp_path):
    raw = {chr(65 + i) * len(name.encode(encoding)): name for i, name in enumerate(names)}
    packed = zipped({f"{stand_in}.ipynb": WORK for stand_in in raw})
    for stand_in, name in raw.items():
        packed = packed.replace(f"{stand_in}.ipynb".encode(), f"{name}.ipynb".encode(encoding))
    (tmp_path / "in.zip").write_bytes(packed)
    assert {one.name for one in find_students([tmp_path / "in.zip"], SNAKE)[0]} == set(names)


def test_a_zip_that_is_too_big_or_damaged_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("gamekit.teacher.submissions.uploads.MOST_UNPACKED", 2**20)
    for content, words in [(zipped({"a": bytes(2**21)}), "over 1 MB"), (b"PK", "damaged")]:
        (tmp_path / "in.zip").write_bytes(content)
        with pytest.raises(FormatError, match=words):
            find_students([tmp_path / "in.zip"], SNAKE)


def notes_of(find, name):
    return " ".join(next(one.notes for one in find.students if one.name == name))


def test_the_name_in_a_notebook_says_whose_it_is(find):
    names = ["Mei Li", "li, mei", "Tom"]
    files = {f"9A/03_snake ({n}).ipynb": signed(WORK, name) for n, name in enumerate(names)}
    assert find(files) == {"Mei Li": "9A/03_snake (1).ipynb", "Tom": "9A/03_snake (2).ipynb"}


def test_a_sites_id_outranks_a_typed_name_and_the_row_says_so(find):
    files = {
        f"{who}_assignsubmission_file/a.ipynb": signed(WORK, "Mei") for who in ("Mei_1", "Tom_2")
    }
    assert list(find(files)) == ["Mei", "Tom"]
    assert notes_of(find, "Mei") == ""
    assert "The facts disagree" in notes_of(find, "Tom")


@pytest.mark.parametrize(
    "later", [notebook("from gamekit import snake\nsnake.play()"), lesson("snake", released=True)]
)
def test_a_later_notebook_with_no_work_in_it_does_not_count(later, find):
    files = {"mei/03_snake.ipynb": lesson("snake", solved=True), "mei/Untitled9.ipynb": later}
    assert find(files) == {"mei": "mei/03_snake.ipynb"}


def test_whoever_handed_in_something_else_gets_a_row_that_says_what(find):
    files = {"mei.ipynb": WORK, "bob.py": "x = 1", "eve.html": "", "leeann_301_text.html": ""}
    assert find(files) == {"mei": "mei.ipynb", "bob": None, "eve": None, "leeann": None}
    assert "eve.html" in notes_of(find, "eve")


def test_zips_inside_zips(find):
    inner = zipped({"mei.zip": zipped({"03_snake.ipynb": WORK})})
    assert find({"9A.zip": inner}) == {"mei": "9A.zip/mei.zip/03_snake.ipynb"}


def test_a_file_that_the_notebook_imports_goes_with_it(find, tmp_path):
    uses = notebook("from gamekit import snake\nimport tools", "def room(state, cell): return 1")
    files = {"leeann_301_9001_03_snake.ipynb": uses, "leeann_301_9002_tools-1.py": "N = 1"}
    find(files | {"tom.ipynb": uses, "tools.py": "N = 2"})
    for student, text in zip(find.students, ["N = 1", "N = 2"], strict=True):
        (scratch := tmp_path / student.name).mkdir()
        student.move_into(scratch, student.best(), {})
        assert (scratch / "tools.py").read_text() == text


def test_several_paths_are_one_class(tmp_path):
    (tmp_path / "first.zip").write_bytes(zipped({"9A/mei.ipynb": WORK, "9A/tom.ipynb": WORK}))
    (tmp_path / "late.zip").write_bytes(zipped({"mei.ipynb": WORK, "ann.ipynb": WORK}))
    students = find_students([tmp_path / "first.zip", tmp_path / "late.zip"], SNAKE)[0]
    assert {one.name: one.best().upload.source for one in students} == {
        "ann": 1,
        "mei": 1,
        "tom": 0,
    }


@pytest.mark.parametrize(
    "roster",
    [
        "Mei Li\nTom Ng\nAnn Lee\n",
        "Class 9A\n\nName;Student ID;Class\r\nMei Li;20240001;9A\r\nTom Ng;2;9A\r\nAnn Lee;3;9A",
        "\ufeffFirst name,Last name,Email\nMei,Li,m@x.org\nTom,Ng,t@x.org\n,,\nAnn,Lee,a@x.org",
        "sep=;\n学号;姓名\n20240001;Mei Li\n20240002;Tom Ng\n20240003;Ann Lee",
        "1\t20240001\tMei Li\n2\t20240002\tTom Ng\n3\t20240003\tAnn Lee",
    ],
)
def test_everyone_on_the_roster_gets_a_row_and_so_does_a_stranger(roster, find):
    files = {"li_mei.ipynb": WORK, "x/03_snake.ipynb": signed(WORK, "tom ng"), "zoe.ipynb": WORK}
    assert find(files, roster=roster) == {
        "Ann Lee": None, "Mei Li": "li_mei.ipynb", "Tom Ng": "x/03_snake.ipynb", "zoe": "zoe.ipynb",
    }  # fmt: skip
    assert notes_of(find, "Ann Lee") == "Nothing was handed in."
    assert notes_of(find, "zoe") == "Not found on the roster."


def test_a_roster_of_ids_alone(find):
    found = find(["CS_101_20240001_Mei.ipynb"], roster="20240001\n20240002")
    assert found == {"20240001": "CS_101_20240001_Mei.ipynb", "20240002": None}


def test_a_copied_notebook_does_not_take_its_authors_place(find):
    files = {f"{who}.ipynb": signed(WORK, "Mei Li") for who in ("Mei Li", "Tom Ng")}
    assert find(files, roster="Mei Li\nTom Ng") == {name[:-6]: name for name in files}
    assert "is signed Mei Li" in notes_of(find, "Tom Ng")
