"""A student's own copy of the lessons, kept up to date without ever losing their work."""

import json
import re
import zlib
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

from gamekit.teach import Lesson
from gamekit.teacher.catalog import built_in
from gamekit.teacher.notebooks import read_notebook
from gamekit.teacher.tasks import tasks_in, wordings_in
from gamekit.text.files import bundled, digest, free_name, write_whole

FIRST_PAGE = "00_start_here.ipynb"
SHOWS_AN_ANSWER = re.compile(r"^[^#\n]*(\.solution\(|\.answer\b(?![^\n]*code=False))", re.MULTILINE)
CLOSING = "from gamekit.teach import close_solutions\n\nclose_solutions()  # this work is assessed"
THE_LINE = "# --- Students get only what is above this line"  # in a lesson file
LEDGER = ".gamekit.json"  # for each file, a digest of the version that was last handed out


def handout(source: Path, lesson: Lesson | None = None) -> bytes:
    """A file as a student gets it. A notebook comes without its stored outputs.

    Jupyter distrusts a notebook while it holds any output that was made elsewhere, and after a
    reload shows its boards as still pictures. The outputs would also give answers away.
    """
    if source.suffix == ".py":
        return source.read_bytes().partition(THE_LINE.encode())[0]
    if source.suffix != ".ipynb":
        return source.read_bytes()
    notebook = json.loads(source.read_bytes())
    notebook.get("metadata", {}).get("gamekit", {}).pop("original", None)
    if lesson and source == lesson.notebook:
        if not lesson.solutions:
            notebook["cells"] = without_solutions(notebook["cells"])
        given = read_notebook(json.dumps(notebook))
        facts: dict[str, object] = {"lesson": lesson.name, "version": version("gamekit-lessons")}
        facts |= {"sets": tasks_in(given, lesson), "wordings": wordings_in(given)}  # for marking
        # So that a newer version can tell which cells the student has changed.
        facts["cells"] = {cell.id: zlib.crc32(cell.source.encode()) for cell in given.cells}
        notebook["metadata"] = notebook.get("metadata", {}) | {"gamekit": facts}
        notebook["metadata"].pop("widgets", None)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
            cell.get("metadata", {}).pop("execution", None)
    return as_bytes(notebook)


def as_bytes(notebook: object) -> bytes:
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()


def without_solutions(cells: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Drop the cells that are tagged `solution` or show an answer, and close `solution()`."""
    kept, is_first = [], True
    for cell in cells:
        source, tags = "".join(cell["source"]), cell.get("metadata", {}).get("tags", [])
        is_code = cell["cell_type"] == "code"
        if "solution" in tags or (is_code and SHOWS_AN_ANSWER.search(source)):
            continue
        if is_code and "setup" in tags:  # each part may begin in a new kernel
            cell["source"] = f"{source}\n{CLOSING}"
        elif is_code and is_first:
            cell["source"] = f"{CLOSING}\n{source}"
        is_first = is_first and not is_code
        kept.append(cell)
    return kept


def first_page(lessons: Sequence[Lesson]) -> bytes:
    """The Start Here notebook, listing the lessons that are handed out."""
    notebook = json.loads(handout(bundled("notebooks") / FIRST_PAGE))
    if [one.notebook for one in lessons] != [one.notebook for one in built_in()]:
        links = [f"- [{one.name}]({quote(one.notebook.name)})" for one in lessons]
        heading = notebook["cells"][0] | {"source": "\n".join(["# Start here\n", *links])}
        general = [c for c in notebook["cells"] if "ours" not in c["metadata"].get("tags", [])]
        notebook["cells"] = [heading, *general]
    return as_bytes(notebook)


def read_ledger(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / LEDGER).read_text(encoding="utf-8")))
    except (OSError, ValueError, TypeError):  # then no copy is known to be untouched
        return {}


def cells(content: bytes) -> list[str] | None:
    """The text of a notebook's cells, or None if this is not a whole notebook."""
    try:
        return ["".join(cell["source"]) for cell in json.loads(content)["cells"]]
    except (ValueError, LookupError, TypeError):
        return None


def beside(copy: Path) -> list[Path]:
    """The newer versions that upgrades have put beside `copy`."""
    patterns = [f"{copy.stem}_new{number}{copy.suffix}" for number in ("", "_[0-9]", "_[0-9][0-9]")]
    return [file for pattern in patterns for file in sorted(copy.parent.glob(pattern))]


def upgrade(copy: Path, content: bytes, handed_out: str | None) -> Path | None:
    """Write `content` over `copy`, or beside it if it was changed. Return where, or None."""
    found, latest = copy.read_bytes(), digest(content)
    if handed_out == latest or found == content:
        return None
    if digest(found) == handed_out:
        target = copy
    elif cells(content) and cells(found) == cells(content):  # the latest, which has only been run
        return None
    else:
        spare = (f for f in beside(copy) if digest(f.read_bytes()) in (handed_out, latest))
        target = next(spare, free_name(copy.with_stem(f"{copy.stem}_new")))
    write_whole(target, content)
    return target


def announce(name: str, target: Path, recorded: bool) -> str:
    if target.name == Path(name).name:
        return f"Updated {name}, which you had not changed."
    if recorded:
        news = f"You have changed {name}, so its newer version stands beside it: {target.name}"
        return news + ". Open yours to carry your answers over." * name.endswith(".ipynb")
    return f"{name} is changed or out of date, so the kit's version stands beside it: {target.name}"


def damage(copy: Path) -> Iterator[str]:
    """A warning for each notebook of this lesson that a full disk or a pulled stick has spoiled."""
    for file in [copy, *beside(copy)]:
        if cells(file.read_bytes()) is None:
            warning = f"{file.name} is empty, cut off or otherwise damaged."
            saved = file.parent / ".ipynb_checkpoints" / f"{file.stem}-checkpoint.ipynb"
            if saved.is_file() and cells(saved.read_bytes()):
                warning += f" To go back to an earlier save, copy {saved} over it."
            if file == copy:
                warning += " To start afresh, rename it and run this command again."
            yield warning


def handouts(lessons: Sequence[Lesson]) -> dict[str, bytes]:
    """Each file that a student gets, by its path in their folder."""
    files = {FIRST_PAGE: first_page(lessons)}
    for lesson in lessons:
        for name, source in {**lesson.files, lesson.notebook.name: lesson.notebook}.items():
            if files.setdefault(name, content := handout(source, lesson)) != content:
                raise ValueError(f"Two lessons hand out different files named {name}. Rename one.")
    return files


def copy_lessons(folder: Path, lessons: Sequence[Lesson] = ()) -> list[str]:
    """Bring `folder` up to date, and say what was done beyond adding files."""
    lessons = lessons or built_in()
    if own := [one for one in lessons if one.notebook.parent.resolve() == folder.resolve()]:
        raise FileExistsError(f"It holds the original of {own[0].notebook.name}.")
    ledger, news = read_ledger(folder), []
    for name, content in handouts(lessons).items():
        copy = folder / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        if not copy.exists():
            write_whole(copy, content)
        elif target := upgrade(copy, content, ledger.get(name)):
            news.append(announce(name, target, recorded=name in ledger))
        if copy.suffix == ".ipynb":
            news += damage(copy)
        ledger[name] = digest(content)
    write_whole(folder / LEDGER, json.dumps(ledger, indent=1).encode())
    return news
