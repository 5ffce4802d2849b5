"""Saving a player as a file that plays on its own as the player does in the notebook."""

import base64
import inspect
import json
import re
from contextlib import suppress
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any

from gamekit.picture import markup, palette
from gamekit.running.failures import explain
from gamekit.running.guard import NotWritten, peeks, written
from gamekit.running.printing import captured
from gamekit.teach.contest_rules import ContestRules
from gamekit.teach.gathering import CannotGather, Gathering
from gamekit.teach.rehearsal import CopyDiffers, Rehearsal
from gamekit.teach.result import Result
from gamekit.teach.saving import free_name
from gamekit.text.files import bundled, write_whole
from gamekit.validation import counted

FOLDER = Path("my_players")
LONGEST_SHOWN = 10_000  # characters


@dataclass(frozen=True, repr=False)
class Saved:
    """A saved player. It displays itself with its code, and a link to download it."""

    path: Path
    code: str
    trial: str = ""  # how it did
    warning: str = ""
    earlier: Path | None = None  # where the version before it was kept

    def __repr__(self) -> str:
        return f"{self.news()}\n{self.warning}".strip()

    def news(self) -> str:
        kept = f" The version before it is kept as {self.earlier.name}." if self.earlier else ""
        return f"Saved as {self.path.as_posix()}. {self.trial}{kept}"

    def _repr_html_(self) -> str:
        address = f"data:text/x-python;base64,{base64.b64encode(self.code.encode()).decode()}"
        name, style = escape(self.path.name), "text-decoration:underline;font-weight:bold"
        link = f'<a download="{name}" href="{address}" style="{style}">Download {name}</a>'
        code = self.code[:LONGEST_SHOWN] + ("…" if len(self.code) > LONGEST_SHOWN else "")
        return markup.box(
            palette.ORANGE if self.warning else palette.GREEN,
            markup.words(self.news(), "⚠" if self.warning else "✓"),
            markup.verbatim(self.warning),
            link,
            markup.words("This is the code that was saved:"),
            markup.verbatim(code),
        )


def save_player(contest: ContestRules, player: Any, name: str) -> Saved | Result:
    file = FOLDER / contest.name / file_name(name)
    if peeks(player):
        return Result("failed", "Not saved. It is marked as peeking, which a tournament refuses.")
    if is_starter(player):
        return Result("untried", "Not saved. This is still the starter: change `player` first.")
    try:
        gathered = Gathering(written(player))
        with captured():
            trial = Rehearsal(contest, player, gathered.code, file.name)
    except NotWritten as stub:
        return Result("untried", str(stub))
    except CannotGather as obstacle:
        return Result("failed", f"Not saved. {obstacle}")
    except CopyDiffers as difference:
        return refusal(difference.__cause__)
    if trial.error and trial.positions <= 1:
        return Result("failed", "Not saved: it could not make a move.", explain(trial.error))
    earlier = write(file, gathered.code)
    return Saved(file, gathered.code, summary(trial), warnings(trial, gathered), earlier)


def is_starter(player: Any) -> bool:
    """Is it word for word as one of the kit's notebooks has it?"""
    with suppress(OSError, TypeError):  # it has no source
        lines = inspect.getsource(player).strip()
        for file in bundled("notebooks").glob("*.ipynb"):
            cells = json.loads(file.read_bytes())["cells"]
            if any("".join(cell["source"]).strip().endswith(lines) for cell in cells):
                return lines.startswith("def player(")
    return False


def refusal(error: BaseException | None) -> Result:
    if error:
        problem = "Not saved: it fails on its own, without your notebook's other cells and files."
        return Result("failed", problem, explain(error))
    return Result(
        "failed",
        "Not saved: a copy of it makes other moves than yours. Has something that it uses changed "
        "since it was made? Keep what it learns in plain lists, dicts and numbers.",
    )


def summary(trial: Rehearsal) -> str:
    positions = counted(trial.positions - (1 if trial.error else 0), "position")
    if trial.always_same:
        return f"On its own it made the same moves as yours, in {positions}."
    return f"On its own it moved in {positions}. Its moves vary, so they were not compared."


def warnings(trial: Rehearsal, gathered: Gathering) -> str:
    found = []
    if trial.error:
        found.append(f"Then it failed, which in a tournament is a forfeit:\n{explain(trial.error)}")
    if gathered.missing:
        found.append(f"It uses {', '.join(sorted(gathered.missing))}, which nothing defines.")
    if "open" in gathered.seen:
        found.append("It opens a file. A tournament will have none of yours.")
    return "\n".join(found)


def file_name(name: str) -> str:
    name = str(name).strip().removesuffix(".py")
    if not 0 < len(name) <= 60 or name[0] == "." or re.search(r'[\\/:*?"<>|\x00-\x1f]', name):
        raise ValueError('Give a name of 1 to 60 characters, with none of \\ / : * ? " < > |')
    return f"{name}.py"


def write(file: Path, code: str) -> Path | None:
    """Write the file. If it had other code, keep that beside it, and return where."""
    file.parent.mkdir(parents=True, exist_ok=True)
    earlier = None
    if file.exists() and file.read_bytes() != code.encode():
        earlier = file.rename(free_name(file.with_suffix(".bak")))
    write_whole(file, code.encode())
    return earlier
