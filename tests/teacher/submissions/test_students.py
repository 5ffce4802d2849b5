"""Whose each file is: by facts, and never by a guess."""

import io
import zipfile

import pytest

from gamekit import FormatError, snake
from gamekit.teacher.assignment import Assignment
from gamekit.teacher.submissions.hand_ins import hand_ins_in
from gamekit.teacher.submissions.roster import read_roster
from gamekit.teacher.submissions.students import Register
from gamekit.teacher.tournament.entrants import entrants
from gamekit.text.files import digest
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


CONTENTS = {}


def keep(content):
    CONTENTS[digest(content)] = content
    return digest(content)


def found_in(place):
    return hand_ins_in([place], SNAKE, keep)


@pytest.fixture(params=["folder", "zip"])
def find(request, tmp_path):
    """Each student's name, with their files."""

    def found(files, *rosters):
        files = files if isinstance(files, dict) else dict.fromkeys(files, WORK)
        found.place = place = tmp_path / "in.zip"
        if request.param == "zip":
            place.write_bytes(zipped(files))
        for name, content in files.items() if request.param == "folder" else []:
            (place / name).parent.mkdir(parents=True, exist_ok=True)
            (place / name).write_bytes(content.encode() if isinstance(content, str) else content)
        lists = [read_roster(text.encode(), "list.csv") for text in rosters]
        found.register = Register(lists, found_in(place), {})
        return {
            student.name: [one.file.removeprefix("in.zip/") for one in student.hand_ins]
            for student in found.register.students
        }

    return found


@pytest.mark.parametrize(
    "files",
    [
        {"mei": "mei.ipynb", "Cat Li": "Cat Li.ipynb", "小明": "03_snake_小明.ipynb"},
        {"Kim": "Kim.ipynb", "Kim (2)": "Kim (2).ipynb", "tom": "tom.json"},
        {"03_snake": "03_snake.ipynb", "03_snake (1)": "03_snake (1).ipynb"},
        {"mei": "9/mei/my_lessons/03_snake.ipynb", "omar": "9/omar/03_snake.ipynb"},
        {"mei (in.zip/9A/mei.ipynb)": "9A/mei.ipynb", "mei (in.zip/9B/mei.ipynb)": "9B/mei.ipynb"},
        {name: f"{name}.ipynb" for name in ("9a_25_12_mei", "9a_25_12_bo")},
        {name: f"{name}.ipynb" for name in ("cs_101_20240001_mei", "cs_101_20240002_tom")},
        {n: f"{n}.ipynb" for n in ("高一_301_15_张三", "高一_301_16_李四", "高一_302_17_王五")},
        {who: f"HW_1_{who}_attempt_2026-10-01-10-52-33_a.ipynb" for who in ("ann_lee", "tom_lee")},
        {"Ann Lee": "Submitted files/Ann Lee/Snake game/Version 2/03_snake.ipynb"},
        {"Mei Li": "Mei Li_4711_assignsubmission_file_/03_snake.ipynb",
         "Omar K": "Omar K_12_assignsubmission_file/a/b.ipynb",
         "Ana": "Ana_4713_assignsubmission_file_03_snake.ipynb"},
        {"Li #4711": "Li_4711_assignsubmission_file/a.ipynb",
         "Li #4712": "Li_4712_assignsubmission_file/a.ipynb"},
        {"limei": "limei_340934_2084_03_snake.ipynb", "komar": "komar_LATE_3342_3948_x-1.ipynb"},
        {"aB3x9": "anon_aB3x9_9001_03_snake.ipynb", "Zk2p1": "LATE_anon_Zk2p1_9002_03_snake.ipynb"},
    ],
)  # fmt: skip
def test_each_of_these_files_has_its_own_row(files, find):
    assert find(files.values()) == {name: [file] for name, file in files.items()}


@pytest.mark.parametrize(
    "files",
    [
        ["T_u_attempt_2026-10-01-10-52-33_a_9.ipynb", "T_u_attempt_2026-10-02-09-00-00_a.ipynb"],
        ["Submitted files/A/S/Version 1/a.ipynb", "Submitted files/A/S/Version 2/a.ipynb"],
        ["mei_340_2084_03_snake.ipynb", "mei_340_2090_03_snake-1.ipynb"],
    ],
)
def test_a_course_sites_id_joins_files(files, find):
    assert list(find([*files, "Working files/A/S/draft.ipynb"]).values()) == [files]


def test_a_shared_first_name_joins_nothing(find):
    assert len(find({f"alex_{x}.ipynb": signed(WORK, "Alex") for x in ("brown", "wong")})) == 2


def test_a_part_of_a_name_is_only_a_suggestion(find):
    found = find({"a.ipynb": signed(WORK, "Tom")}, 'Name\n"Baker,Tom"\nMei Li')
    assert found == {"Baker,Tom": [], "Mei Li": [], "Tom": ["a.ipynb"]}
    assert list(map(find.register.suggestion, find.register.doubts)) == ["Baker,Tom"]


def test_an_absent_student_and_a_stranger(find):
    found = find(["Ida Brandt/03_snake.ipynb", "joey/03_snake.ipynb"], "Ida Brandt\nJoel Park")
    assert [len(found[name]) for name in ("Ida Brandt", "Joel Park", "joey")] == [1, 0, 1]


def test_namesakes_are_told_apart_by_their_ids(find):
    files = ["wei_li_101.ipynb", "wei_li_202.ipynb", "wei li.ipynb"]
    found = find(files, "Name,ID\nWei Li,101\nWei Li,202")
    assert list(found.values()) == [files[2:], files[:1], files[1:2]]


WORKSHEET = """Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed
Participant 21,Ana Ruiz,Submitted,Otters,,10.00,Yes
Participant 22,Bo Chen,Submitted,Otters,,10.00,Yes
Participant 23,Cy Dunn,Submitted,Foxes,,10.00,Yes
"""


def test_a_groups_work_goes_to_its_members(find):
    found = find([file := "Otters_23_assignsubmission_file/a.ipynb"], WORKSHEET)
    assert found == {"Ana Ruiz": [file], "Bo Chen": [file], "Cy Dunn": []}


def test_next_weeks_worksheet_has_other_ids_for_the_same_people(find):
    files = [f"Bo Chen_{id}_assignsubmission_file/a.ipynb" for id in (22, 92)]
    found = find(files, WORKSHEET, WORKSHEET.replace("Participant 2", "Participant 9"))
    assert found == {"Ana Ruiz": [], "Bo Chen": files, "Cy Dunn": []}


def test_moodles_anonymous_marking(find):
    sheet = "Identifier,Status,Grade,Maximum Grade,Grade can be changed\n"
    sheet += "".join(f"Participant {id},Submitted,,10.00,Yes\n" for id in (7, 8))
    found = find([file := "Participant_8_assignsubmission_file/a.ipynb"], sheet)
    assert found == {"Participant 7": [], "Participant 8": [file]}


def test_a_pair_signs_one_notebook(find):
    files = {"emma wilson.ipynb": signed(WORK, "Emma Wilson and Finn O'Brien")}
    assert list(find(files, "Emma Wilson\nFinn O'Brien").values()) == [list(files)] * 2


def test_a_copied_notebook_does_not_take_its_authors_place(find):
    files = {f"{who}.ipynb": signed(WORK, "Mei Li") for who in ("Mei Li", "Tom Ng")}
    assert find(files, "Mei Li\nTom Ng") == {name[:-6]: [name] for name in files}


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
    assert find(files, roster) == {
        "Ann Lee": [], "Mei Li": ["li_mei.ipynb"], "Tom Ng": ["x/03_snake.ipynb"],
        "zoe": ["zoe.ipynb"],
    }  # fmt: skip


def test_a_roster_of_ids_alone(find):
    found = find(["CS_101_20240001_Mei.ipynb"], "20240001\n20240002")
    assert found == {"20240001": ["CS_101_20240001_Mei.ipynb"], "20240002": []}


def test_everyone_is_found_and_nobody_is_invented(find):
    files = {
        "mei/03_snake.ipynb": WORK,
        "mei/03_snake_new.ipynb": lesson("snake"),
        "mei/01_maze.ipynb": MAZE,
        "mei/00_start_here.ipynb": lesson("maze"),
        "mei/pictures/me.png": "",
        "mei/.ipynb_checkpoints/03_snake-checkpoint.ipynb": WORK,
        "__MACOSX/mei/._03_snake.ipynb": "",
        "omar/03_snake.ipynb": WORK[:50],
        "ana/03_snake.ipynb": MAZE,
        "bo.pdf": "",
        "Cy_4711_assignsubmission_file/work.zip": zipped({"my_lessons/03_snake.ipynb": WORK}),
        "9A.zip": zipped({"eve.zip": zipped({"03_snake.ipynb": WORK})}),
        "di.zip": "no zip",
        "register.csv": "",
    }
    assert list(find(files)) == ["ana", "bo", "Cy", "di", "eve", "mei", "omar"]


def test_a_helper_is_no_entrant_and_a_pair_enters_once(find, tmp_path):
    work = signed(notebook("from gamekit import snake", BOT), "Bo Chen & Cy Dunn")
    files = {"mei/me.py": f"import tools\n{BOT}", "mei/tools.py": "N = 1", "x/03_snake.ipynb": work}
    find(files | {"di/my_players/cat/me.py": BOT})
    (roster := tmp_path / "list.csv").write_text("Bo Chen\nCy Dunn")
    found = entrants([find.place], snake.LESSON, roster, tmp_path / "marks")
    playing = {one.name: str(one.file.path) for one in found if one.file}
    assert playing == {"Bo Chen and Cy Dunn": "x/03_snake.ipynb", "mei/me.py": "mei/me.py"}


def test_a_file_that_the_notebook_imports_goes_with_it_and_a_classmates_does_not(find, tmp_path):
    uses = notebook(
        "from gamekit import snake\nimport tools, eve", "def room(state, cell): return 1"
    )
    files = {"leeann_301_9001_03_snake.ipynb": uses, "leeann_301_9002_tools-1.py": "N = 1"}
    find(files | {"tom.ipynb": uses, "tools.py": "N = 2", "eve.py": BOT})
    for name, text in [("leeann", "N = 1"), ("tom", "N = 2")]:
        (scratch := tmp_path / name).mkdir()
        (one,) = find.register.by_name[name].hand_ins
        one.move_into(scratch, CONTENTS.get, snake.LESSON)
        assert {file.name: file.read_text() for file in scratch.glob("*.py")} == {"tools.py": text}


def test_a_zip_writes_nothing_outside_its_folder(tmp_path):
    work = notebook("from gamekit import snake\nopen('n.txt')", "def room(state, cell): return 1")
    files = {
        "../../mei/03_snake.ipynb": work,
        "../../mei/n.txt": "1",
        "..\\bo\\03_snake.ipynb": WORK,
    }
    (tmp_path / "in.zip").write_bytes(zipped(files))
    (scratch := tmp_path / "a" / "b").mkdir(parents=True)
    mei, bo = found_in(tmp_path / "in.zip")
    mei.move_into(scratch, CONTENTS.get, snake.LESSON)
    written = {file.relative_to(tmp_path).as_posix() for file in tmp_path.rglob("*.*")}
    assert (written, bo.name) == ({"in.zip", "a/b/handed_in.ipynb", "a/b/n.txt"}, "bo")


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
@pytest.mark.parametrize("names", [["王小明"], ["郑伟", "魏强", "张三"]])
def test_names_from_a_chinese_computer_are_read(names, encoding, tmp_path):
    raw = {chr(65 + i) * len(name.encode(encoding)): name for i, name in enumerate(names)}
    packed = zipped({f"{stand_in}.ipynb": WORK for stand_in in raw})
    for stand_in, name in raw.items():
        packed = packed.replace(f"{stand_in}.ipynb".encode(), f"{name}.ipynb".encode(encoding))
    (tmp_path / "in.zip").write_bytes(packed)
    assert {one.name for one in found_in(tmp_path / "in.zip")} == set(names)


def test_a_zip_that_is_too_big_or_damaged_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("gamekit.teacher.submissions.uploads.MOST_UNPACKED", 2**20)
    for content, words in [(zipped({"a": bytes(2**21)}), "over 1 MB"), (b"PK", "damaged")]:
        (tmp_path / "in.zip").write_bytes(content)
        with pytest.raises(FormatError, match=words):
            found_in(tmp_path / "in.zip")
