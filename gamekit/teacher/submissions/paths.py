"""Whose a file is, told from its path.

In doubt, two files are two students: a row too many is noticed, and a lost one is not.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import PurePosixPath

Parts = tuple[str, ...]

MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_.*")  # a folder, or a file
DATE = r"(\d\d?|20\d\d)_\d\d?_|\d\d?_20\d\d_"  # or part of one, as in "9A_25_12_mei"
CANVAS = re.compile(rf"(?P<name>.+?)_(?:late_)?(?!{DATE})(?P<id>\d+)_(?P<upload>\d+)_.+", re.I)
GAME = r"maze|trap.?the.?cat|cat|snake|gomoku|zha.?jin.?hua|start.?here"
LESSON = re.compile(rf"(^|[ _-]+)0\d[ _-]?({GAME})(?![a-z])|^({GAME})[_-]|[_-]({GAME})$", re.I)
VERSION = r"(copy|new|version|final|fixed)[ _]?\d*|v[ _]?\d+"  # a V alone is an initial
COPY = re.compile(rf"^(copy of )+|( ?\(\d+\)|[ _-]+({VERSION}))+$", re.IGNORECASE)
# Words that say nothing of who someone is. A number may follow, as in "week 3".
COMMON = (
    rf"{GAME}|my|me|the|of|for|lessons?|notebooks?|players?|maps|files|work|homework|hw|week|part|"
    r"assignment|gamekit|python|untitled|solutions?|answers|(re)?submissions?|resubmit(ted)?|"
    r"attempt|try|draft|first|second|final|fixed|old|new|latest|late|copy|version|v|downloads?|"
    r"documents|desktop|handed|in|backup|scratch|practice|tests?|experiments?"
)
NO_NAME = re.compile(rf"(0\d)?([\W_]*({COMMON})(?![a-z])[\W_]*\d*)*[\W_]*", re.IGNORECASE)


def site_name(parts: Parts) -> re.Match[str] | None:
    """The part of a path that Moodle or Canvas made."""
    found = (site.fullmatch(part) for site in (MOODLE, CANVAS) for part in parts)
    return next(filter(None, found), None)


def stem_of(file: str) -> str:
    return re.sub(r"\.ipynb\..*", ".ipynb", file, flags=re.I).rsplit(".", 1)[0]


def name_in(text: str) -> str:
    """What is left of "03_snake_mei (2)" without the lesson and the marks of a copy: "mei"."""
    name = LESSON.sub("", COPY.sub("", text)).strip(" _-")
    return "" if NO_NAME.fullmatch(name) else name


def version_of(parts: Parts) -> list[int]:
    """Of two files that were saved together, the later has the higher numbers in its name."""
    return [int(n) for n in re.findall(r"\d+", LESSON.sub("", str(PurePosixPath(*parts))))]


def named_folders(parts: Parts) -> Parts:
    return tuple(filter(None, map(name_in, parts[:-1])))


def owners(paths: Iterable[Parts]) -> dict[Parts, Parts]:
    """For each path, the names that lead to its student, such as ("7B", "mei")."""
    paths = list(paths)
    names: dict[Parts, set[str]] = defaultdict(set)  # of the files in each folder
    for parts in paths:
        names[named_folders(parts)].add(name_in(stem_of(parts[-1])).casefold())

    def owner(parts: Parts) -> Parts:
        if site := site_name(parts):
            return (f"{site['name']} #{site['id']}",)
        folders, name = named_folders(parts), name_in(stem_of(parts[-1]))
        here = names[folders] - {folder.casefold() for folder in folders}
        holds_everyone = len(names) == 1
        is_one_students = len(here if holds_everyone else here - {""}) <= 1
        if folders and is_one_students:
            return folders
        return (*folders, name) if name else (*parts[:-1], stem_of(parts[-1]))

    return {parts: owner(parts) for parts in paths}


def labels(students: Iterable[Parts]) -> dict[Parts, str]:
    """The shortest name for each student that is theirs alone."""
    students = list(students)
    shared = Counter(s[:end] for s in students for end in range(1, len(s) + 1))

    def short(student: Parts) -> str:
        own = next((i for i in range(len(student)) if shared[student[: i + 1]] == 1), -1)
        return re.sub(r" #\d+$", "", "/".join(student[own:]))

    taken = Counter(short(student).casefold() for student in students)
    return {s: short(s) if taken[short(s).casefold()] == 1 else "/".join(s) for s in students}
