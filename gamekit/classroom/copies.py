"""A student's own copy of the lessons, kept up to date without ever losing their work."""

import hashlib
import json
from pathlib import Path

from gamekit.text.files import bundled, free_name, write_whole

LEDGER = ".gamekit.json"  # for each file, a fingerprint of the version that was last handed out


def fingerprint(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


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
        copy, latest = folder / name, fingerprint(source)
        handed_out = ledger.get(name, latest)
        if not copy.exists():
            write_whole(copy, source.read_bytes())
        elif handed_out != latest != fingerprint(copy):
            untouched = fingerprint(copy) == handed_out
            target = copy if untouched else free_name(copy.with_stem(f"{copy.stem}_new"))
            write_whole(target, source.read_bytes())
            kept = f"You have changed {name}, so its newer version stands beside it: {target.name}"
            news.append(f"Updated {name}, which you had not changed." if untouched else kept)
        ledger[name] = latest
    write_whole(folder / LEDGER, json.dumps(ledger, indent=1).encode())
    return news
