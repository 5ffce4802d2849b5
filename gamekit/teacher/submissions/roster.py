"""The teacher's list of the class: Moodle's worksheet, Canvas's gradebook, or a plain sheet."""

import re
from collections import Counter
from dataclasses import dataclass, field

from gamekit.game import FormatError
from gamekit.teacher.submissions.names import words_of
from gamekit.teacher.tables import Sheet, number_in, read_sheet
from gamekit.text.files import naming

NAME = re.compile(
    r"((student|pupil|full|first|given|last|family|sur|fore|vor|nach)(['’]?s)?[\W_]*)*names?|"
    r"first|last|students?|pupils?|(学生)?(姓名|名字)|学生|姓|名|氏名|(pré)?nom|nombre|apellidos?|"
    r"imię( i nazwisko)?|nazwisko( i imię)?|имя|фамилия|фио",
    re.IGNORECASE,
)
ID = re.compile(
    r"((student|pupil|user|sis|login)(['’]?s)?[\W_]*)*(id([\W_]*number)?|number|no\.?)|"
    r"user[\W_]*name|login|e-?mail.*|学号|學號|学籍号|学籍番号",
    re.IGNORECASE,
)
GROUP = re.compile(r"group|gruppe|groupe|grupo|小组|组", re.IGNORECASE)
STATUS = re.compile(r"status|statut|estado|stato|状态", re.IGNORECASE)
NO_STUDENT = re.compile(
    r"date|points( possible)?|(class )?(average|mean)|totals?|sum", re.IGNORECASE
)
CANVAS_HEADER = re.compile(r"(student|lastname,firstname),id,(.*,)?section(,|$)", re.IGNORECASE)
MOODLE_ID = re.compile(r"(\D{3,})(\d+)")  # "Participant 4711", in the site's language
PARTICIPANT = re.compile(r"participant|partecipante|teilnehmer|deelnemer|参与者", re.IGNORECASE)
Rows = list[list[str]]


@dataclass(frozen=True)
class Person:
    row: int  # of the sheet
    name: str
    ids: tuple[str, ...]
    group: str = ""


@dataclass(frozen=True, eq=False)
class Roster:
    sheet: Sheet
    site: str  # "Moodle", "Canvas", or "" for a plain sheet
    top: int  # the header's row, or -1 if it has none
    people: list[Person]
    given_for: set[str] = field(default_factory=set)  # such as "maze" and "snake part 1"


def read_roster(content: bytes, file: str) -> Roster:
    with naming(file):
        sheet = read_sheet(content)
        rows = [[cell.strip() for cell in row] for row in sheet.rows]
        if (top := next((n for n, r in enumerate(rows) if is_canvas_header(r)), None)) is not None:
            site, people = "Canvas", canvas_people(rows, top)
        elif (top := moodle_header(rows)) is not None:
            site, people = "Moodle", moodle_people(rows, top)
        else:
            top = next((n for n, row in enumerate(rows) if any(map(is_heading, row))), -1)
            site, people = "", plain_people(rows, top)
        if not people:
            raise FormatError("This lists nobody. Give each student a row, under the header Name.")
    return Roster(sheet, site, top, people)


def is_canvas_header(row: list[str]) -> bool:
    return bool(CANVAS_HEADER.match(",".join(row)))


def canvas_people(rows: Rows, top: int) -> list[Person]:
    """The names stand before the column ID. A row such as Points Possible has no ID."""
    first, end = map([title.lower() for title in rows[top]].index, ["id", "section"])
    return [
        Person(n, " ".join(row[:first]), tuple(filter(None, map(whole, row[first:end]))))
        for n, row in enumerate(rows)
        if n > top and whole(row[first]).isdigit()
    ]


def moodle_header(rows: Rows) -> int | None:
    """The header's row, if this is certainly Moodle's worksheet. Its words vary by language."""
    full = [n for n, row in enumerate(rows) if sum(map(bool, row)) > 3 and len(row) > 4]
    ids = [MOODLE_ID.fullmatch(rows[n][0]) for n in full[1:]]
    if len(prefixes := {id[1] if id else "" for id in ids}) != 1 or not (prefix := prefixes.pop()):
        return None
    column = moodle_grade_column([rows[n] for n in full[1:]])
    has_maximum = column and re.fullmatch(r"\d+[.,]00", rows[full[1]][column + 1])
    return full[0] if PARTICIPANT.match(prefix) or (has_maximum and not prefix.isascii()) else None


def moodle_grade_column(rows: Rows) -> int | None:
    """The grade stands just before its maximum, which is the same for everyone."""
    for index in range(len(rows[0]) - 1, 1, -1):
        maximums = {row[index] for row in rows}
        if len(maximums) == 1 and number_in(maximums.pop()) > 0:
            return index - 1
    return None


def moodle_people(rows: Rows, top: int) -> list[Person]:
    """The id comes first, and then the name, unless the marking is anonymous."""
    name = 0 if STATUS.fullmatch(rows[top][1]) or GROUP.fullmatch(rows[top][1]) else 1
    found = {n: MOODLE_ID.fullmatch(row[0]) for n, row in enumerate(rows) if n > top and row[1]}
    # Each assignment has ids of its own, so only the address says who is who from week to week.
    addresses = {n: [cell for cell in rows[n][2:4] if "@" in cell] for n in found}
    return [
        Person(n, rows[n][name], (id[2], *addresses[n]), group_in(rows[n], rows[top]))
        for n, id in found.items()
        if id
    ]


def group_in(row: list[str], header: list[str]) -> str:
    return next((cell for title, cell in zip(header, row) if GROUP.fullmatch(title)), "")


def whole(id: str) -> str:
    """A spreadsheet can save the id 301 as 301.0."""
    return re.sub(r"^(\d+)[.,]0+$", r"\1", id)


def plain_people(rows: Rows, top: int) -> list[Person]:
    header = rows[top] if top >= 0 else []
    below = {n: row for n, row in enumerate(rows) if n > top and any(row) and row != header}
    below = {
        n: row for n, row in below.items() if not NO_STUDENT.fullmatch(next(filter(None, row)))
    }
    columns = [list(filter(None, column)) for column in zip(*below.values())]
    ids = [i for i, title in enumerate(header) if ID.fullmatch(title)]
    names = [i for i, title in enumerate(header) if NAME.fullmatch(title)]
    names = names or [i for i in name_columns(columns) if i not in ids]
    if not header:  # then only an id has a digit or an @, and the longest is the likeliest
        ids = [i for i, cells in enumerate(columns) if cells and all(map(is_code, cells))]
        ids.sort(key=lambda i: -len(columns[i][0]))
    counts = [Counter(column) for column in columns]
    people = []
    for n, row in below.items():
        own = tuple(whole(row[i]) for i in ids if counts[i][row[i]] == 1)  # a class's name is no id
        name = " ".join(" ".join(row[i] for i in names).split()) or (own[0] if own else "")
        people += [Person(n, name, own, group_in(row, header))] if words_of(name) else []
    return people


def name_columns(columns: list[list[str]]) -> list[int]:
    """With no title to go by: the first column of words, and the next if those are given names."""
    worded = [
        i for i, cells in enumerate(columns) if any(len(c) > 1 and not is_code(c) for c in cells)
    ]
    is_whole = worded and any(" " in cell or max(cell) > "\u3000" for cell in columns[worded[0]])
    return worded[: 1 if is_whole else 2]


def is_code(cell: str) -> bool:
    return bool(re.search(r"[\d@]", cell))


def is_heading(cell: str) -> bool:
    return bool(NAME.fullmatch(cell) or ID.fullmatch(cell))
