"""Beginners' slips get a sentence that says what to change, and only if that is true."""

import pytest

from gamekit.teach import Exercise, value_case


def walls(grid):
    found = []
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if grid[r][c] == "#":
                found.append((r, c))
    return found


GRIDS = [["#.", ".."], [".#", "##"], [".#.", "..#"]]
WALLS = Exercise("Walls", walls, [value_case((grid,), walls(grid)) for grid in GRIDS], [])
SOURCE = """def walls(grid):
    found = []
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if grid[r][c] == "#":
                found.append((r, c))
    return found
"""


def verdict(tmp_path, *changes):
    code = SOURCE
    for old, new in changes:
        assert old in code
        code = code.replace(old, new)
    (file := tmp_path / "cell.py").write_text(code)
    exec(compile(code, str(file), "exec"), names := {"__name__": "__main__"})
    return WALLS.check(names["walls"])


IN_THE_LOOP = "    found = []\n    for r in range(len(grid)):\n"
LATE = "            pass\n        if grid[r][c] == '#':\n"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (("    return", "        return"), "Line 7 is inside the loop of line 3, so the loop runs"),
        ((IN_THE_LOOP, "    for r in range(len(grid)):\n        found = []\n"), "above the loop"),
        (('            if grid[r][c] == "#":\n', LATE), "Line 6 is outside the loop of line 4"),
        (("grid[r][c]", "grid[c][r]"), "write `grid[r][c]` wherever you have `grid[c][r]`"),
        (("len(grid))", "len(grid) + 1)"), "`r` is 2, but `grid` has 2 items"),
        (("found.append((r, c))", "found = (r, c) + found"), "[item] + items"),
        (("found.append", "found = found.append"), "Write only `found.append((r, c))`"),
    ],
)
def test_a_slip_is_named(change, words, tmp_path):
    assert words in repr(verdict(tmp_path, change))


def test_a_slip_is_not_named_if_mending_it_is_not_enough(tmp_path):
    result = verdict(tmp_path, ("    return", "        return"), ('"#"', '"."'))
    assert (result.status, "Move it" in repr(result)) == ("failed", False)


def test_a_right_answer_that_changes_its_argument_is_told_so(tmp_path):
    result = verdict(tmp_path, ("    return", "    grid.pop()\n    return"))
    assert result.status == "passed"
    assert "also changes its argument `grid`" in result.message


def test_it_is_plain_whose_value_is_whose():
    center = Exercise("Centre", lambda: (24, 8), [value_case((), (24, 8), labels="xy")], [])
    assert center.check(lambda: (-24.0, 8)).message == "x should be `24`. Yours is `-24`."


def test_every_swapped_pair_is_named(tmp_path):
    result = verdict(tmp_path, ('grid[r][c] == "#"', 'grid[c][r] == "#" == grid[c + 0][r]'))
    assert "`grid[r][c]` wherever" in result.message
    assert "`grid[r][c + 0]` wherever" in result.message


def test_a_line_moves_in_and_out_of_an_elif_as_it_would_on_the_page(tmp_path):
    chain = f'if r < 0:\n{" " * 16}pass\n{" " * 12}elif grid[r][c] == "#":\n{" " * 16}pass\n'
    result = verdict(tmp_path, ('if grid[r][c] == "#":\n    ', chain))
    assert result.message.startswith("Line 9 is outside the `if` of line 5.")
