"""What can be read from a notebook without running it."""

import ast
import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from gamekit.game import FormatError

CHECK = re.compile(r"\b(\w++)\.check\(\s*+(\w*)")  # as in exercises.room.check(room)
SITE_PYTHON = (3, 14)


@dataclass(frozen=True, eq=False)
class Cell:
    is_code: bool
    source: str
    tags: tuple[str, ...] = ()
    count: int = 0  # Jupyter numbers the cells as they are run. 0 for one that never was
    showed_tick: bool = False  # no mark rests on this, since anyone can edit an output
    showed_error: bool = False
    showed_level: int = 0  # on a ladder
    id: str = ""
    time: str = ""  # when it last ran, if Jupyter records that
    points: float = 1  # for a question

    def checks(self, name: str) -> bool:
        return any(name in (owner.lower(), given) for owner, given in CHECK.findall(self.source))

    def has(self, name: str) -> bool:
        """Does it define or check the function or class of this name?"""
        return defines(self.source, name) or self.checks(name)


@dataclass(frozen=True)
class Notebook:
    cells: list[Cell]
    lesson: str = ""  # the first two releases' notebooks say neither
    version: str = ""
    sets: dict[str, int] = field(default_factory=dict)  # as it was handed out: see tasks.py
    wordings: dict[str, str] = field(default_factory=dict)
    python: tuple[int, ...] = ()  # the version that last ran it

    @property
    def code(self) -> str:
        return "\n".join(cell.source for cell in self.cells if cell.is_code)

    def has(self, name: str) -> bool:
        return any(cell.has(name) for cell in self.cells if cell.is_code or cell.checks(name))

    def student(self) -> str:
        """What is typed after the colon, in the cell that asks for a name."""
        text = next((cell.source for cell in self.cells if "name" in cell.tags), "")
        return " ".join(re.split("[:：]", text, maxsplit=1)[-1].split())[:80]

    def bodies(self, name: str) -> Iterator[str]:
        """The code of each definition of this name, without its comments and docstring."""
        for cell in (cell for cell in self.cells if defines(cell.source, name)):
            try:
                functions = [one for one in ast.parse(cell.source).body if is_named(one, name)]
                yield from map(body_of, functions)
            except (SyntaxError, ValueError, RecursionError):
                yield cell.source if cell.is_code else "..."

    def parts(self) -> dict[Cell, int]:
        """Each cell's part, which begins at a heading such as `# Part 2`. 0 stands for none."""
        found, current = {}, 0
        for cell in self.cells:
            if not cell.is_code and (heading := re.search(r"^# .*", cell.source, re.MULTILINE)):
                current = first_number(heading[0])
            found[cell] = current
        return found


def defines(source: str, name: str) -> bool:
    return bool(re.search(rf"\b(def|class) +{name}\b", source))


def is_named(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == name


def body_of(definition: Any) -> str:
    """The code of a function or a class. A stub's is "...", however many methods it has."""
    lines = definition.body[1:] if ast.get_docstring(definition) else definition.body
    is_a_class = isinstance(definition, ast.ClassDef)
    if is_a_class and all(isinstance(f, ast.FunctionDef) and body_of(f) == "..." for f in lines):
        return "..."
    return "\n".join(map(ast.unparse, lines))


def first_number(heading: str) -> int:
    """The number in a heading, or 0: 2 for "# Part 2 of 3", "# 第二部分" and "# 二、搜索"."""
    if digits := re.search(r"\d{1,9}", heading):
        return int(digits[0])
    signs = ("".join(found) for found in re.findall(r"第(\w)|\b(\w)\b", heading))
    return next((int(unicodedata.numeric(sign)) for sign in signs if sign.isnumeric()), 0)


def read_notebook(content: str | bytes) -> Notebook:
    """Read as plain JSON: nbformat would refuse, or warn of, faults that do not matter here."""
    try:
        saved = json.loads(content)
        return Notebook([read_cell(cell) for cell in saved["cells"]], **facts_in(saved))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        state = "damaged, or no notebook" if content.strip() else "empty"
        raise FormatError(f"It is {state}. Ask for it again.") from None


def facts_in(saved: Any) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    with suppress(KeyError, TypeError, ValueError, AttributeError):
        ours = saved["metadata"]["gamekit"]
        facts |= {key: str(ours[key]) for key in ("lesson", "version")}
        facts["sets"] = {task: int(part) for task, part in ours["sets"].items()}
        facts["wordings"] = {task: str(text) for task, text in ours["wordings"].items()}
    with suppress(KeyError, TypeError, ValueError, AttributeError):
        if "Pyodide" in saved["metadata"]["kernelspec"]["display_name"]:
            return facts | {"python": SITE_PYTHON}  # its kernel does not tell its true version
    with suppress(KeyError, TypeError, ValueError, AttributeError):
        version = saved["metadata"]["language_info"]["version"]
        facts["python"] = tuple(map(int, version.split(".")[:2]))
    return facts


def read_cell(cell: dict[str, Any]) -> Cell:
    outputs, metadata = cell.get("outputs") or [], cell.get("metadata") or {}
    texts = ["".join(output.get("data", {}).get("text/plain", "")) for output in outputs]
    return Cell(
        is_code=cell["cell_type"] == "code",
        source="".join(cell.get("source") or "").replace("\r\n", "\n"),
        tags=tuple(map(str, metadata.get("tags") or ())),
        count=int(cell.get("execution_count") or 0),
        showed_tick=any(text.startswith("✓") for text in texts),
        showed_error=any(output.get("output_type") == "error" for output in outputs),
        showed_level=max(map(int, re.findall(r"✓ Level (\d)", "".join(texts))), default=0),
        id=re.sub(r"[^\w-]", "", str(cell.get("id") or "")),
        time=str((metadata.get("execution") or {}).get("iopub.execute_input", "")),
        points=float(metadata.get("points", 1)) if "tags" in metadata else 1,
    )
