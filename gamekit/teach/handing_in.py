"""Saving a lesson's Compete cell as a file that works on its own."""

import ast
import base64
import builtins
import linecache
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from html import escape
from pathlib import Path
from types import CodeType
from typing import Any

from gamekit.picture import markup, palette
from gamekit.running.guard import check_callable, guarded
from gamekit.running.stubs import global_names
from gamekit.teach.result import Result, tried
from gamekit.teach.showing import import_line
from gamekit.text.files import free_name, write_whole

FOLDER = Path("my_players")


@dataclass(frozen=True, repr=False)
class Saved:
    """A saved player. It displays itself with a link to download it."""

    path: Path
    code: str

    def __repr__(self) -> str:
        return f"Saved as {self.path.as_posix()}. It made a move on its own."

    def _repr_html_(self) -> str:
        address = f"data:text/x-python;base64,{base64.b64encode(self.code.encode()).decode()}"
        name, style = escape(self.path.name), "text-decoration:underline;font-weight:bold"
        link = f'<a download="{name}" href="{address}" style="{style}">Download {name}</a>'
        return markup.box(palette.GREEN, markup.words(repr(self), "✓"), link)


def save_player(
    player: Any, name: str, game: str, one_move: Callable[[Any], object]
) -> Saved | Result:
    """Save the cell that defines `player`, once it has made `one_move` in an empty namespace."""
    file = FOLDER / game / file_name(name)
    cell = getattr(getattr(check_callable(player), "__code__", None), "co_filename", "")
    code = "".join(linecache.getlines(cell))
    if not re.search(r"^(def player\b|player\s*=)", code, re.MULTILINE):
        problem = "Not saved. Define `player` in a cell of its own, with no `%%` line at its top."
        return Result("failed", problem)
    code = without_trials(code)
    problem = "Not saved: on its own, the cell could not make a move."
    missing = tried(lambda: try_alone(compile(code, cell, "exec"), one_move), problem)
    if isinstance(missing, Result):
        return missing
    if missing:
        names = ", ".join(f"`{one}`" for one in missing)
        problem = f"Not saved: the cell lacks {names}. Import or define each in it."
        lines = [import_line(one, player.__globals__.get(one)) for one in missing]
        return Result("failed", problem, "\n".join(filter(None, lines)))
    write(file, code)
    return Saved(file, code)


def file_name(name: str) -> str:
    name = str(name).strip().removesuffix(".py")
    if not 0 < len(name) <= 60 or name[0] == "." or re.search(r'[\\/:*?"<>|\x00-\x1f]', name):
        raise ValueError('Give a name of 1 to 60 characters, with none of \\ / : * ? " < > |')
    return f"{name}.py"


def without_trials(code: str) -> str:
    """Lines such as `cat.ladder(player)` as comments, or they would run whenever the file loads."""
    lines = code.split("\n")
    for line in ast.parse(code).body:
        names = {node.id for node in ast.walk(line) if isinstance(node, ast.Name)}
        if isinstance(line, ast.Expr) and line.col_offset == 0 and "player" in names:
            span = slice(line.lineno - 1, line.end_lineno)
            lines[span] = [f"# {text}" for text in lines[span]]
    return "\n".join(lines)


def try_alone(cell: CodeType, one_move: Callable[[Any], object]) -> list[str]:
    """The names that `cell` lacks. If there are none, its player must make a move."""
    namespace: dict[str, Any] = {"__name__": "handed_in"}
    guarded(partial(exec, cell, namespace))
    missing = sorted(set(global_names(cell)) - set(namespace) - set(vars(builtins)))
    if not missing:
        one_move(namespace["player"])
    return missing


def write(file: Path, code: str) -> None:
    """An earlier, different version is kept beside it."""
    file.parent.mkdir(parents=True, exist_ok=True)
    if file.exists() and file.read_bytes() != code.encode():
        file.rename(free_name(file.with_suffix(".bak")))
    write_whole(file, code.encode())
