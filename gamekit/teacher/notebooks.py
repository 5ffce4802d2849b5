"""What can be read from a notebook without running it."""

import ast
import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from gamekit.game import FormatError

CHECK = re.compile(r"(\w+)\.check\(\s*(\w*)")  # as in exercises.room.check(room)


@dataclass(frozen=True, eq=False)
class Cell:
    is_code: bool
    source: str
    tags: tuple[str, ...] = ()
    count: int = 0  # Jupyter numbers the cells as they are run. 0 for one that never was
    showed_tick: bool = False  # no mark rests on this, since anyone can edit an output
    showed_error: bool = False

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

    def part(self, number: int) -> "Notebook":
        """The cells from the heading with this number, such as `# Part 2`, to the next heading."""
        cells, current = [], None
        for cell in self.cells:
            if not cell.is_code and (heading := re.search(r"^# .*", cell.source, re.MULTILINE)):
                current = first_number(heading[0])
            if current == number:
                cells.append(cell)
        return Notebook(cells)

    def written_answers(self, handout: "Notebook") -> dict[str, str]:
        """Each question, with what the student has written below it."""
        printed = {cell.source for cell in handout.cells}
        answers: dict[str, str] = {}
        question = ""
        for cell in self.cells:
            if "question" in cell.tags:
                answers[question := " ".join(cell.source.split())] = ""
            elif "answer" not in cell.tags and (cell.tags or cell.source.startswith("<details")):
                question = ""
            elif question and cell.source not in printed:
                answers[question] = f"{answers[question]}\n\n{cell.source}".strip()
        return answers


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


def first_number(heading: str) -> float | None:
    """The number in a heading, in any script: 2 for "# Part 2 of 3", and for "# 第二部分"."""
    if digits := re.search(r"\d+", heading):
        return int(digits[0])
    return next((unicodedata.numeric(sign) for sign in heading if sign.isnumeric()), None)


def read_notebook(content: str | bytes) -> Notebook:
    """Read as plain JSON: nbformat would refuse, or warn of, faults that do not matter here."""
    try:
        saved, facts = json.loads(content), {}
        with suppress(KeyError, TypeError):
            facts = {key: str(saved["metadata"]["gamekit"][key]) for key in ("lesson", "version")}
        return Notebook([read_cell(cell) for cell in saved["cells"]], **facts)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        state = "damaged, or no notebook" if content.strip() else "empty"
        raise FormatError(f"It is {state}. Ask for it again.") from None


def read_cell(cell: dict[str, Any]) -> Cell:
    outputs = cell.get("outputs") or []
    texts = ("".join(output.get("data", {}).get("text/plain", "")) for output in outputs)
    return Cell(
        is_code=cell["cell_type"] == "code",
        source="".join(cell.get("source") or "").replace("\r\n", "\n"),
        tags=tuple(map(str, (cell.get("metadata") or {}).get("tags") or ())),
        count=int(cell.get("execution_count") or 0),
        showed_tick=any(text.startswith("✓") for text in texts),
        showed_error=any(output.get("output_type") == "error" for output in outputs),
    )
