"""What a release offered stays on offer. api.txt may gain lines, and never loses one."""

import ast
import re
from pathlib import Path

import nbformat
import pytest

from gamekit.text.files import bundled
from tests.released.surface import is_member, surface

PINNED = Path(__file__).with_name("api.txt").read_text(encoding="utf-8").splitlines()
MANUAL = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
OFFERED = {line.partition("(")[0]: line for line in surface()}


def still_works(pinned, offered):
    """The same line, or the same with further optional parameters at the end."""
    if all(", **" in line for line in (pinned, offered)):  # a new parameter goes before **others
        pinned, offered = (line.partition(", **")[0] + ")" for line in (pinned, offered))
    return bool(re.fullmatch(re.escape(pinned[:-1]) + r"((, )?(\*, )?\w+=[^=]+)*.", offered))


def test_the_comparison_tells_a_break_from_an_addition():
    assert still_works("f(a, b=1)", "f(a, b=1, c=None)")
    assert still_works("f()", "f(a=1)")
    assert still_works("f(a, **more)", "f(a, *, b=1, **more)")
    assert not still_works("f(a, **more)", "f(a)")
    for changed in ("f(a)", "f(a, b=2)", "f(a, b=10)", "f(b=1, a=0)", "f(a, b=1, *, c)"):
        assert not still_works("f(a, b=1)", changed)


def test_every_released_name_and_signature_is_still_offered():
    now = {line: OFFERED.get(line.partition("(")[0], "") for line in PINNED}
    assert {line: now[line] for line in now if not still_works(line, now[line])} == {}


def is_promised(name):
    """A new member of a class is an internal, until the manual offers it as `Class.member`."""
    return not is_member(name) or re.search(rf"\b{'[.]'.join(name.split('.')[-2:])}\b", MANUAL)


def test_only_the_manual_makes_a_member_a_promise():
    assert is_promised("gamekit.teach.Contest.ladder")
    assert is_promised("gamekit.teach.Contest")
    assert not is_promised("gamekit.teach.Contest.outcomes")


def test_whatever_is_promised_is_pinned():
    new = [line for name, line in OFFERED.items() if line not in PINNED and is_promised(name)]
    assert not new, "Add these to api.txt, if they are to be kept for ever:\n" + "\n".join(new)


@pytest.mark.parametrize("file", sorted(bundled("notebooks").glob("*.ipynb")), ids=lambda f: f.name)
def test_the_lessons_use_only_what_is_pinned(file):
    """So a student's copy of a lesson goes on running after an upgrade."""
    cells = [cell.source for cell in nbformat.read(file, 4).cells if cell.cell_type == "code"]
    nodes = list(ast.walk(ast.parse("\n".join(cells))))
    imports = [n for n in nodes if isinstance(n, ast.ImportFrom) and n.module.startswith("gamekit")]
    full = {name.name: f"{node.module}.{name.name}" for node in imports for name in node.names}
    used = set(full.values())
    for node in nodes:
        if isinstance(node, ast.Attribute):
            first, _, rest = ast.unparse(node).partition(".")
            if first in full and "(" not in rest:
                used.add(f"{full[first]}.{rest}")
    modules = {name.rpartition(".")[0] for name in OFFERED}
    assert {name for name in used - modules if name.rpartition(".")[0] in modules} <= set(OFFERED)
    assert {node.module for node in imports} <= modules
