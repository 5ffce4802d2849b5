"""What a course site has written into a file's path: whose upload it is."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

DATE = r"(\d\d?|20\d\d)_\d\d?_|\d\d?_20\d\d_"  # or part of one, as in "9a_25_12_mei"
# Each finds the part of a path that a course site wrote. What follows it is the student's.
PATTERNS = [
    ("Moodle", r"(^|/)(?P<name>[^/]+?)_(?P<id>\d+)_assignsubmission_[a-z]+(_?/|_)"),
    ("Blackboard", r"(^|/)(?P<id>[^/]+)_attempt_\d{4}(-\d\d){5}(_|(?=\.txt$))"),
    ("Teams", r"(^|/)Submitted files/(?P<name>[^/]+)/"),
    ("Canvas", r"(^|/)_?(LATE_)?anon_(?P<id>[^\W_]{5})_\d+_"),  # in anonymous marking
    (
        "Canvas",  # it writes names in lower case, and names files, never folders
        rf"(^|/)(?P<name>[^\WA-Z]+?)_(?i:late_)?(?!{DATE})(?P<id>[1-9]\d*)_"
        r"([1-9]\d*_(?=[^/]+(\.zip/|$))|(?=(text|link)\.html$))",
    ),
]
DRAFTS = re.compile(r"(^|/)Working files/[^/]+/")  # Teams keeps what was never handed in here


class Site(NamedTuple):
    """What a course site says of one file."""

    kind: str
    id: str
    name: str
    prefix: str  # the part of the path that the site wrote
    rest: str  # the path that the student gave

    @property
    def student(self) -> tuple[str, str]:
        return self.kind, self.id or self.name


def site_of(path: str) -> Site | None:
    for kind, pattern in PATTERNS:
        if found := re.search(pattern, path):
            facts, rest = found.groupdict(), path[found.end() :]
            if kind == "Canvas":  # it numbers a name that comes again, which breaks an import
                rest = re.sub(r"-\d+(?=\.py$)", "", rest)
            return Site(
                kind, facts.get("id", ""), facts.get("name", ""), found[0].lstrip("/"), rest
            )
    return None


def sites_of(paths: Iterable[str]) -> dict[str, Site | None]:
    """The facts of each path in one download. Some can be read only from all the paths."""
    sites = {path: site_of(path) for path in paths}
    found = {path: site for path, site in sites.items() if site}
    # Blackboard writes TITLE_USERNAME, and the title is what everyone's prefix shares.
    prefixes = [site.id for site in found.values() if site.kind == "Blackboard"]
    title = os.path.commonprefix(prefixes).rfind("_") + 1  # noqa: RUF071 (they are no paths)
    for path, site in found.items():
        if site.kind == "Blackboard":
            sites[path] = site._replace(id=site.id[title:])
    # `class_301_15_mei` and `class_301_16_tom` only look like two uploads of student 301.
    canvas = {path: site for path, site in found.items() if site.kind == "Canvas" and site.name}
    stems = defaultdict(set)
    for site in (site for site in canvas.values() if site.rest.endswith(".ipynb")):
        stems[site.id].add(re.sub(r"[-\d]*\.ipynb$", "", site.rest))
    if len({site.name for site in canvas.values()}) == 1 and any(
        len(s) > 1 for s in stems.values()
    ):
        sites |= dict.fromkeys(canvas)
    return sites
