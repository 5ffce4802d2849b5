"""What a file's path says of its student: a course site's id, or else perhaps a name."""

import os
import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from gamekit.teacher import catalog
from gamekit.text.files import bundled

Parts = tuple[str, ...]

DATE = r"(\d\d?|20\d\d)_\d\d?_|\d\d?_20\d\d_"  # or part of one, as in "9a_25_12_mei"
# Each finds the part of a path that a course site wrote. What follows it is the student's.
SITES = {
    "Moodle": r"(^|/)(?P<name>[^/]+?)_(?P<id>\d+)_assignsubmission_[a-z]+(_?/|_)",
    "Blackboard": r"(^|/)(?P<id>[^/]+)_attempt_(?P<order>\d{4}(-\d\d){5})(_|(?=\.txt$))",
    "Teams": r"(^|/)Submitted files/(?P<name>[^/]+)/",
    # Canvas writes names in lower case, and names files, never folders.
    "Canvas": rf"(^|/)(?P<name>[^\WA-Z]+?)_(?i:late_)?(?!{DATE})(?P<id>[1-9]\d*)_"
    r"((?P<order>[1-9]\d*)_(?=[^/]+(\.zip/|$))|(?=(text|link)\.html$))",
}
TITLES = [file.stem[3:].replace("_", ".?") for file in bundled("notebooks").glob("*.ipynb")]
GAME = "|".join([*TITLES, *catalog.names()])
LESSON = re.compile(rf"(^|[ _-]+)0\d[ _-]?({GAME})(?![a-z])|^({GAME})[_-]|[_-]({GAME})$", re.I)
VERSION = r"(copy|new|version|final|fixed)[ _]?\d*|v[ _]?\d+"  # a V alone is an initial
COPY = re.compile(rf"^(copy of )+|( ?\(\d+\)|[ _-]+({VERSION})|-\d)+$", re.IGNORECASE)
# Words that say nothing of who someone is. A number may follow, as in "week 3".
COMMON = (
    rf"{GAME}|my|me|the|of|for|lessons?|notebooks?|players?|maps|files|work|homework|hw|week|part|"
    r"assignment|gamekit|python|untitled|solutions?|answers|(re)?submissions?|resubmit(ted)?|"
    r"attempt|try|draft|first|second|final|fixed|old|new|latest|late|copy|version|v|downloads?|"
    r"documents|desktop|handed|in|backup|scratch|practice|tests?|experiments?"
)
NO_NAME = re.compile(rf"(0\d)?([\W_]*({COMMON})(?![a-z])[\W_]*\d*)*[\W_]*", re.IGNORECASE)


class Site(NamedTuple):
    """What a course site says of one file."""

    kind: str
    id: str
    name: str
    order: str  # it sorts a student's later uploads last
    prefix: str  # the part of the path that the site wrote
    rest: str  # the path that the student gave

    @property
    def student(self) -> tuple[str, str]:
        return self.kind, self.id or self.name


def site_of(path: str) -> Site | None:
    for kind, pattern in SITES.items():
        if found := re.search(pattern, path):
            facts = {key: value or "" for key, value in found.groupdict().items()}
            rest = path[found.end() :]
            if kind == "Canvas":  # it numbers a name that comes again, which breaks an import
                rest = re.sub(r"-\d+(?=\.py$)", "", rest)
            known = facts.get("id", ""), facts.get("name", ""), facts.get("order", "").zfill(20)
            return Site(kind, *known, found[0].lstrip("/"), rest)
    return None


def username(prefix: str, everyones: Iterable[str]) -> str:
    """The username in Blackboard's TITLE_USERNAME. The title is what everyone's prefix shares."""
    shared = os.path.commonprefix(list(everyones))  # noqa: RUF071 (they are no paths)
    return prefix[shared.rfind("_") + 1 :]


def stem_of(file: str) -> str:
    return re.sub(r"\.ipynb\..*", ".ipynb", file, flags=re.I).rsplit(".", 1)[0]


def name_in(text: str, lesson: str = "") -> str:
    """What is left of "03_title_mei (2)" without the `lesson` and the marks of a copy: "mei"."""
    name = re.sub(re.escape(lesson), "", text, flags=re.I) if lesson else text
    name = LESSON.sub("", COPY.sub("", name.removesuffix(".zip"))).strip(" _-")
    return "" if NO_NAME.fullmatch(name) else name


def words_of(name: str) -> list[str]:
    """The words and numbers in a name, without capitals or accents."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return re.findall(r"\d+|[^\W\d_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def spellings(name: str) -> set[str]:
    """Keys for a name, which "Ann Lee", "Lee, Ann" and "leeann" all share."""
    words = words_of(name)
    return {"".join(words[i:] + words[:i]) for i in range(len(words))}


def version_of(path: str) -> list[int]:
    """Of two files that were saved together, the later has the higher numbers in its name."""
    return [int(number) for number in re.findall(r"\d+", LESSON.sub("", path))]
