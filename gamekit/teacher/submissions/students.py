"""Whose each hand-in is: by the teacher's word, a course site's id, or the class list.

Nothing else joins two files. A row too many is noticed and mended, but a lost one is not.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from gamekit.teacher.submissions.hand_ins import HandIn
from gamekit.teacher.submissions.names import could_be, names_in, phrases_in, spellings, words_of
from gamekit.teacher.submissions.roster import Person, Roster
from gamekit.teacher.submissions.sites import Site
from gamekit.teacher.tasks import title_of

SHORTEST_ID = 3  # a shorter one, such as a seat's number, could be any number in a file's name


@dataclass(eq=False)
class Student:
    key: str
    name: str  # in the end, one that no other student has
    ids: list[str] = field(default_factory=list)
    rows: dict[Roster, Person] = field(default_factory=dict)  # their place on each class list
    hand_ins: list[HandIn] = field(default_factory=list)
    number: int = 0  # in a tournament

    @property
    def id(self) -> str:
        return self.ids[0] if self.ids else ""

    @property
    def is_unclaimed(self) -> bool:
        """Is this the row of one file, of which nobody has said whose it is?"""
        return self.key.startswith("file ")


class Register:
    """The students, and the owners of each hand-in.

    `told` has the teacher's words, by a file's key. No name there sets the file aside.
    """

    def __init__(
        self, rosters: Sequence[Roster], hand_ins: Iterable[HandIn], told: Mapping[str, str]
    ) -> None:
        self.told = told
        self.by_key: dict[str, Student] = {}
        self.known_as: dict[str, set[Student]] = defaultdict(set)  # by each spelling and long id
        self.with_id: dict[str, set[Student]] = defaultdict(set)
        self.with_word: dict[str, set[Student]] = defaultdict(set)  # in their name
        self.groups: dict[str, dict[Roster, set[Student]]] = defaultdict(lambda: defaultdict(set))
        self.doubts: dict[HandIn, str] = {}  # why the teacher should say whose it is
        self.has_list = any(roster.sheet.rows for roster in rosters)
        for roster in rosters:
            self.enrol(roster)
        files = sorted(hand_ins, key=lambda one: (one.file.casefold(), one.id))
        self.namesakes = namesakes_in(files)
        self.owners = {one: self.by_facts(one) for one in files}
        for one in files:
            self.settle(one, told.get(one.key))
        latest = set(rosters[-1:])
        listed = [s for s in self.by_key.values() if s.hand_ins or latest & s.rows.keys()]
        give_names(listed)
        self.students = sorted(listed, key=lambda student: student.name.casefold())
        self.by_name = {student.name.casefold(): student for student in listed}
        self.by_label: dict[str, set[Student]] = defaultdict(set)  # the names that rows once had
        for one in files:
            if len(owners := self.owners[one]) == 1:
                self.by_label[one.name.casefold()].add(owners[0])
                self.by_key[self.own_key(one)] = owners[0]

    def student(self, key: str, name: str, *ids: str) -> Student:
        student = self.by_key.setdefault(key, Student(key, name))
        student.ids += [id for id in ids if id and id not in student.ids]
        for word in words_of(name):
            self.with_word[word].add(student)
        return student

    def enrol(self, roster: Roster) -> None:
        """Add a class list. A later one is mostly the same people, perhaps with other ids."""
        earlier = {person: self.listed_before(person, roster) for person in roster.people}
        claims = Counter(earlier.values())
        for person, before in earlier.items():
            key = f"list {person.name} {person.ids[:1]}"
            while not (before and claims[before] == 1) and key in self.by_key:
                key += "+"
            student = self.student(
                before.key if before and claims[before] == 1 else key, person.name
            )
            student.name, student.rows[roster] = person.name, person
            student.ids = list(dict.fromkeys([*person.ids, *student.ids]))
            long_ids = ["".join(words_of(id)) for id in person.ids if len(id) >= SHORTEST_ID]
            for spelling in [*spellings(person.name), *long_ids]:
                self.known_as[spelling].add(student)
            for id in person.ids:
                self.with_id[id.lstrip("0")].add(student)
            self.groups[" ".join(words_of(person.group))][roster].add(student)
        self.groups.pop("", None)

    def listed_before(self, person: Person, roster: Roster) -> Student | None:
        by_id = {student for id in person.ids for student in self.with_id[id.lstrip("0")]}
        same = {s for s in by_id if could_be(person.name, f"{s.name} {s.id}") or s.name == s.id}
        for student in self.spelt(person.name) if not same else []:
            # Moodle gives each assignment ids of its own, so there a new id tells nothing.
            is_comparable = any(r.site == roster.site != "Moodle" for r in student.rows)
            if not (is_comparable and person.ids and student.ids):
                same.add(student)
        return same.pop() if len(same) == 1 else None

    def spelt(self, name: str) -> set[Student]:
        return {student for spelling in spellings(name) for student in self.known_as[spelling]}

    def named_in(self, text: str) -> list[Student]:
        """Everyone whose whole name or id is in `text`, and fits nobody else."""
        keys = {key for key in phrases_in(text) if self.known_as.get(key)}
        longest = [
            key for key in keys if sum(key in other for other in keys) == 1
        ]  # "Ann Lee", not "Ann"
        found = {s for key in longest if len(self.known_as[key]) == 1 for s in self.known_as[key]}
        return sorted(found, key=lambda student: student.key)

    def by_facts(self, one: HandIn) -> list[Student]:
        signed = self.named_in(one.typed)
        if one.site:
            owners = self.on_list(one.site, one) or ([] if one.site.name else signed)
            owners = owners or [
                self.student(
                    self.own_key(one), one.site.name or one.typed or one.site.id, one.site.id
                )
            ]
        else:
            clues = (self.named_in(part) for part in reversed(one.file.split("/")))
            owners = next(filter(None, clues), signed)
        return signed if set(signed) > set(owners) else owners  # a pair, of whom one handed it in

    def members(self, group: str, one: HandIn) -> list[Student]:
        """Groups change. So take this assignment's own sheet, or else one on which all agree."""
        titles = {title_of(one.lesson, part) for part in one.parts}
        sheets = self.groups[group]
        own = [members for roster, members in sheets.items() if roster.given_for & titles]
        found = {frozenset(members) for members in own or sheets.values()}
        return sorted(found.pop(), key=lambda student: student.key) if len(found) == 1 else []

    def on_list(self, site: Site, one: HandIn) -> list[Student]:
        if site.kind == "Moodle" and (group := " ".join(words_of(site.name))) in self.groups:
            return self.members(group, one)  # the id is then the group's
        by_id = self.with_id[site.id.lstrip("0")] if site.id else set()
        same = [s for s in by_id if not site.name or could_be(s.name, site.name) or s.name == s.id]
        if not same and (site.kind, site.name) not in self.namesakes:
            same = [
                s for s in self.spelt(site.name) if site.kind == "Moodle" or not has_id_of(site, s)
            ]
        return same if len(same) == 1 else []

    def own_key(self, one: HandIn) -> str:
        """The key of the row that it has, if nothing says that it is a listed student's."""
        if not (site := one.site):
            return f"file {one.key}"
        by_name = site.kind == "Moodle" and (site.kind, site.name) not in self.namesakes
        return f"{site.kind} {site.name if by_name else site.id or site.name}"

    def settle(self, one: HandIn, word: str | None) -> None:
        owners = self.owners[one]
        if word is not None:
            names = [] if word.casefold() == "none" else self.names_told(word)
            owners = list(dict.fromkeys(map(self.called, names)))
        elif not owners and not one.is_extra:
            owners = [self.student(self.own_key(one), one.name)]
        if self.has_list and not all(s.rows for s in owners):
            self.doubts[one] = "Not found on the roster."
        elif word is None and not owners and one.kind == "other" and one.path.suffix != ".ipynb":
            self.doubts[one] = "It is no notebook."
        elif word is None and len(names_in(one.typed)) > max(1, len(owners)):
            self.doubts[one] = f"It is signed {one.typed}."
        self.owners[one] = owners
        for student in owners:
            student.hand_ins.append(one)

    def names_told(self, word: str) -> list[str]:
        """A comma parts two names, unless it is that of "Lee, Ann"."""
        names = []
        for name in names_in(word):
            pieces = [piece.strip() for piece in name.replace("，", ",").split(",")]
            is_several = not self.spelt(name) and all(" " in p or self.spelt(p) for p in pieces)
            names += pieces if is_several else [name]
        return names

    def called(self, name: str) -> Student:
        """Whom the teacher means: a listed student, one of a course site's, or else a new one."""
        listed = self.spelt(name) or self.with_id[name.rpartition("#")[2].lstrip("0")]
        near = self.with_word[words_of(name)[0]]
        same = listed or {
            s for s in near if name in (s.name, f"{s.name} #{s.id}") and not s.is_unclaimed
        }
        return (
            next(iter(same))
            if len(same) == 1
            else self.student(f"told {min(spellings(name))}", name)
        )

    def find(self, name: str) -> set[Student]:
        """Whom a typed name or id could mean, even if it was the name of their row only earlier."""
        if student := self.by_name.get(name.casefold()):
            return {student}
        return self.spelt(name) or self.with_id[name.lstrip("0")] or self.by_label[name.casefold()]

    def suggestion(self, one: HandIn) -> str:
        """The likeliest owners of a file that nothing settles. They count only if typed in."""
        owners = self.owners[one]
        if one not in self.doubts and all(not s.is_unclaimed for s in owners):
            return ""
        words = set(words_of(f"{one.name} {one.path} {one.site.name if one.site else ''}"))
        votes = Counter(
            s for word in words if not word.isdigit() for s in self.with_word.get(word, ())
        )
        likely = [s for s in votes if (s.rows if self.has_list else s.hand_ins and s not in owners)]
        most = max((votes[student] for student in likely), default=0)
        return " or ".join(sorted(s.name for s in likely if votes[s] == most)[:3])

    def give_numbers(self, known: dict[str, int]) -> None:
        """Everyone keeps the number that they have had. New ones are added to `known`."""
        for student in self.students:
            student.number = known.setdefault(student.key, len(known) + 1)


def has_id_of(site: Site, student: Student) -> bool:
    """Does that site's own list give them an id? Then a file with another id is not theirs."""
    return any(roster.site == site.kind for roster in student.rows)


def namesakes_in(files: list[HandIn]) -> set[tuple[str, str]]:
    """The names that a course site gives to two ids in one assignment."""
    ids = defaultdict(set)
    for one in files:
        if one.site:
            for part in one.parts or [0]:
                ids[one.site.kind, one.site.name, one.lesson, part].add(one.site.id)
    return {(kind, name) for (kind, name, *_), found in ids.items() if len(found) > 1}


def give_names(students: list[Student]) -> None:
    """Tell namesakes apart by their ids, or else their files. One who has a fact keeps the name."""
    for attempt in ("id", "file", "key"):
        counts = Counter(student.name.casefold() for student in students)
        sure = Counter(s.name.casefold() for s in students if not s.is_unclaimed)
        for student in students:
            name, is_sure = student.name.casefold(), not student.is_unclaimed
            if counts[name] == 1 or (is_sure and sure[name] == 1):
                continue
            if attempt == "id" and student.id:
                student.name += f" #{student.id}"
            elif attempt == "file" and not is_sure:
                student.name += f" ({student.hand_ins[0].file})"
            elif attempt == "key":
                student.name += f" #{students.index(student) + 1}"
