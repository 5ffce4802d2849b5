"""A student's own copy of the lessons, kept up to date without ever losing their work."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

from gamekit.text.files import bundled, free_name, write_whole

LEDGER = ".gamekit.json"  # for each file, a fingerprint of the version that was last handed out


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def handout(source: Path) -> bytes:
    """A file as a student gets it. A notebook comes without its stored outputs.

    Jupyter distrusts a notebook while it holds any output that was made elsewhere, and after a
    reload shows its boards as still pictures. The outputs would also give answers away.
    """
    if source.suffix != ".ipynb":
        return source.read_bytes()
    notebook = json.loads(source.read_bytes())
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()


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
    """Deliver `content`, over nothing but what was handed out. Return where, if it was needed."""
    found, latest = copy.read_bytes(), fingerprint(content)
    if handed_out == latest or found == content:
        return None
    if fingerprint(found) == handed_out:
        target = copy
    elif cells(content) and cells(found) == cells(content):  # the latest, which has only been run
        return None
    else:
        spare = (f for f in beside(copy) if fingerprint(f.read_bytes()) in (handed_out, latest))
        target = next(spare, free_name(copy.with_stem(f"{copy.stem}_new")))
    write_whole(target, content)
    return target


def announce(name: str, target: Path, recorded: bool) -> str:
    if target.name == Path(name).name:
        return f"Updated {name}, which you had not changed."
    if recorded:
        return f"You have changed {name}, so its newer version stands beside it: {target.name}"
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


def copy_lessons(folder: Path) -> list[str]:
    """Bring `folder` up to date, and say what was done beyond adding files."""
    sources = {file.name: file for file in sorted(bundled("notebooks").glob("*.ipynb"))}
    sources |= {f"maps/{file.name}": file for file in sorted(bundled("maps").glob("*.txt"))}
    ledger, news = read_ledger(folder), []
    (folder / "maps").mkdir(parents=True, exist_ok=True)
    for name, source in sources.items():
        copy, content = folder / name, handout(source)
        if not copy.exists():
            write_whole(copy, content)
        elif target := upgrade(copy, content, ledger.get(name)):
            news.append(announce(name, target, recorded=name in ledger))
        if copy.suffix == ".ipynb":
            news += damage(copy)
        ledger[name] = fingerprint(content)
    write_whole(folder / LEDGER, json.dumps(ledger, indent=1).encode())
    return news
