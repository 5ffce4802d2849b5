"""The docs' links lead somewhere, and their first examples are games that play."""

import ast
import re
from pathlib import Path

import pytest

from tests.user import keys

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_the_first_example_is_a_dot_that_moves(page):
    code = re.search(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]
    assert len([line for line in code.splitlines() if line]) <= 10
    *lines, last = ast.parse(code).body
    exec(ast.unparse(lines), names := {})
    board = eval(ast.unparse(last), names)
    x = board.picture().shapes[0].x
    keys(board, "q", "ArrowRight")
    assert (board.picture().shapes[0].x > x, board.notice.value) == (True, "")
