"""A student's own copy of the lessons, kept up to date without ever losing their work."""

import hashlib
import json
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
    except (OSError, ValueError, TypeError):  # without it, every copy counts as the student's own
        return {}


def copy_lessons(folder: Path) -> list[str]:
    """Bring `folder` up to date, and say what was done beyond adding files."""
    sources = {file.name: file for file in sorted(bundled("notebooks").glob("*.ipynb"))}
    sources |= {f"maps/{file.name}": file for file in sorted(bundled("maps").glob("*.txt"))}
    ledger, news = read_ledger(folder), []
    (folder / "maps").mkdir(parents=True, exist_ok=True)
    for name, source in sources.items():
        copy, content = folder / name, handout(source)
        latest = fingerprint(content)
        handed_out = ledger.get(name, latest)
        if not copy.exists():
            write_whole(copy, content)
        elif handed_out != latest != (found := fingerprint(copy.read_bytes())):
            untouched = found == handed_out
            target = copy if untouched else free_name(copy.with_stem(f"{copy.stem}_new"))
            write_whole(target, content)
            kept = f"You have changed {name}, so its newer version stands beside it: {target.name}"
            news.append(f"Updated {name}, which you had not changed." if untouched else kept)
        ledger[name] = latest
    write_whole(folder / LEDGER, json.dumps(ledger, indent=1).encode())
    return news
