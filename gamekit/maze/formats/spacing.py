"""Blank lines, indents and spaces: floor or layout? Where they may be either, refuse the map."""

from itertools import pairwise
from statistics import mode

from gamekit.maze.formats.layout import Row, check_area
from gamekit.slips import counted

DOTS = ", or write the floor as dots."


def squared(rows: list[Row], walls: str, blank_is_floor: bool) -> list[Row]:
    """Rows of one width, without the margin that they share."""
    filled = [row for row in rows if row.cells.strip()] or rows
    bare = [row.cells.strip() for row in filled]
    span = max(map(len, bare))
    # Outside a wall at the top and at the sides, blanks make no sense as floor.
    has_top = len(bare) > 1 and 2 * sum(map(bare[0].count, walls)) > span
    sides = sum(len(one) == span and one[:1] in walls and one[-1:] in walls for one in bare)
    closed = has_top and 2 * sides >= len(bare)
    walled = closed or (has_top and all(one[:1] in walls for one in bare))
    if closed or not (blank_is_floor and rows[0].separator.strip(" ")):  # else an open sheet
        indent = min(len(row.cells) - len(row.cells.lstrip()) for row in filled)
        rows = rows[rows.index(filled[0]) : rows.index(filled[-1]) + 1]
        rows = [row._replace(cells=row.cells.rstrip()[indent:], skipped=indent) for row in rows]
    spaced = len({below.line - above.line for above, below in pairwise(filled)}) == 1
    for row in (row for row in rows if not row.cells.strip()):
        if walled or not blank_is_floor or (not row.text and (spaced or row.separator)):
            remedy = DOTS if blank_is_floor else "."
            raise row.error(f"A blank line splits the map. Remove it{remedy}")
    widths = [len(row.cells) for row in rows]
    width, usual = max(widths), mode(sorted(widths, reverse=True))
    check_area(len(rows) * width, rows[0].line)
    is_cut_off = closed and rows[-2].cells[widths[-1] :].strip(walls)
    for row in (row for row in rows if len(row.cells) != usual):
        if not blank_is_floor or (is_cut_off and row is rows[-1]):
            problem = f"This row has {counted(len(row.cells), 'cell')}, and others have {usual}."
            raise row.error(f"{problem} Make them alike.", min(usual, len(row.cells)))
        if walled and span < width and rows[0].separator == "":
            raise row.error(f"The rows are out of line. Indent them alike{DOTS}")
    for step in range(2, min(5, (width + 1) // 2)):
        if rows[1:] and not any(r.cells[i::step].strip() for r in rows for i in range(1, step)):
            raise rows[0].error(f"Spaces part all the columns. Close them up{DOTS}", 1)
    return [row._replace(cells=row.cells.ljust(width)) for row in rows]
