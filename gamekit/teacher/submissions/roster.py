"""The teacher's list of the class: Moodle's worksheet, Canvas's gradebook, or a plain sheet."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from gamekit.game import FormatError
from gamekit.teacher.submissions.sites import spellings, words_of
from gamekit.teacher.tables import Sheet, read_csv

NAME = re.compile(
    r"((student|pupil|full|first|given|last|family|sur|fore|vor|nach)[\W_]*)?names?|students?|"
    r"pupils?|(学生)?(姓名|名字)|学生|姓|名|(pré)?nom|nombre|apellidos?",
    re.IGNORECASE,
)
ID = re.compile(
    r"((student|pupil|user|sis|login)[\W_]*)*(id([\W_]*number)?|number|no\.?)|user[\W_]*name|"
    r"e-?mail.*|学号|学籍号",
    re.IGNORECASE,
)
CANVAS_HEADER = re.compile(r"(student|lastname,firstname),id,(.*,)?section(,|$)", re.IGNORECASE)
MOODLE_ID = re.compile(r"\D{3,}(\d+)")  # "Participant 4711", in the site's language
SHORTEST_ID = 3  # a shorter one, such as a seat's number, could be any number in a file's name


@dataclass(frozen=True)
class Person:
    row: int  # of the sheet
    name: str
    ids: tuple[str, ...]

    @property
    def id(self) -> str:
        return self.ids[0] if self.ids else ""


@dataclass(frozen=True)
class Roster:
    sheet: Sheet
    site: str  # "Moodle", "Canvas", or "" for a plain sheet
    people: list[Person]

    @cached_property
    def known_as(self) -> dict[str, Person]:
        """Each spelling of a name or an id that fits one person only."""
        pairs = {(key, one) for one in self.people for key in spellings(one.name)}
        for one in self.people:
            pairs |= {("".join(words_of(i)), one) for i in one.ids if len(i) >= SHORTEST_ID}
        counts = Counter(key for key, _ in pairs)
        return {key: one for key, one in pairs if counts[key] == 1}

    def with_id(self, id: str) -> Person | None:
        return next((one for one in self.people if id and id in one.ids), None)

    def named_in(self, text: str) -> Person | None:
        """The one person whose name or id is in `text`. "Ann Lee" is not also "Ann"."""
        words = words_of(text)
        runs = {"".join(words[i:end]) for end in range(len(words) + 1) for i in range(end)}
        keys = runs & self.known_as.keys()
        people = {self.known_as[key] for key in keys if sum(key in other for other in keys) == 1}
        return people.pop() if len(people) == 1 else self.with_id(text)


NOBODY = Roster(Sheet([], ","), "", [])


def read_roster(path: str | Path | None) -> Roster:
    """Read the class list. With no `path`, the roster lists nobody."""
    if not path:
        return NOBODY
    file = Path(path).expanduser()
    sheet = read_csv(file)
    rows = {n: [cell.strip() for cell in row] for n, row in enumerate(sheet.rows)}
    # Only a header may stand first in what a course site takes back, so a title is dropped.
    if (top := next((n for n, row in rows.items() if is_canvas_header(row)), None)) is not None:
        site, people = "Canvas", canvas_people(list(rows.values())[top:])
    elif top := first_moodle_row(rows):
        top -= 1
        site, people = "Moodle", moodle_people(list(rows.values())[top:])
    else:
        top, site, people = 0, "", plain_people(rows)
    if not people:
        raise FormatError("This lists nobody. Give each student a row.", file=str(file))
    return Roster(Sheet(sheet.rows[top:], sheet.delimiter), site, people)


def is_canvas_header(row: list[str]) -> bool:
    return bool(CANVAS_HEADER.match(",".join(row)))


def canvas_people(rows: list[list[str]]) -> list[Person]:
    """The names stand before the column ID. A row such as Points Possible has no ID."""
    first, end = map([title.lower() for title in rows[0]].index, ["id", "section"])
    return [
        Person(n, " ".join(row[:first]), tuple(filter(None, map(whole, row[first:end]))))
        for n, row in enumerate(rows)
        if whole(row[first]).isdigit()
    ]


def first_moodle_row(rows: dict[int, list[str]]) -> int:
    """The first student's row in Moodle's worksheet, or 0. Its headers vary by language."""
    full = [n for n, row in rows.items() if sum(map(bool, row)) > 3 and len(row) > 5]
    return full[1] if full[1:] and all(MOODLE_ID.fullmatch(rows[n][0]) for n in full[1:]) else 0


def moodle_people(rows: list[list[str]]) -> list[Person]:
    """The id and the name always come first."""
    found = {n: MOODLE_ID.fullmatch(row[0]) for n, row in enumerate(rows) if n and row[1]}
    return [Person(n, rows[n][1], (id[1],)) for n, id in found.items() if id]


def whole(id: str) -> str:
    """A spreadsheet can save the id 301 as 301.0."""
    return re.sub(r"^(\d+)[.,]0+$", r"\1", id)


def plain_people(rows: dict[int, list[str]]) -> list[Person]:
    """A header says which columns to read. Without one, only an id has a digit or an @."""
    top = next((n for n, row in rows.items() if any(map(is_heading, row))), -1)
    below = {n: row for n, row in rows.items() if n > top and row != rows.get(top)}
    counts = Counter(cell for row in below.values() for cell in set(row))
    people = []
    for n, row in below.items():
        if top >= 0:
            names = [cell for title, cell in zip(rows[top], row) if NAME.fullmatch(title)]
            ids = [cell for title, cell in zip(rows[top], row) if ID.fullmatch(title)]
        else:
            names = [cell for cell in row if not re.search(r"[\d@]", cell)]
            ids = sorted((cell for cell in row if cell not in names), key=len, reverse=True)
        ids = [whole(id) for id in ids if id and counts[id] == 1]  # a class's name is no id
        if any(names) or ids:
            people.append(Person(n, " ".join(filter(None, names)) or ids[0], tuple(ids)))
    return people


def is_heading(cell: str) -> bool:
    return bool(NAME.fullmatch(cell) or ID.fullmatch(cell))
