from gamekit import cat
from gamekit.picture import palette
from tests.browser.driver import place_of

CELLS = cat.draw.cells_of(cat.new(7, 7))
TAPS = """
from math import floor
from gamekit import cat

def rounding_with(to_whole):
    def cell_at(x, y, size, rows, cols):
        row = to_whole(y / size)
        col = to_whole((x - row % 2 * size / 2) / size)
        return (row, col) if 0 <= row < rows and 0 <= col < cols else None
    return cat.build(cat.new(7, 7, blocks=0), cell_at=cell_at)
"""


def test_a_tap_in_the_margin_blocks_a_cell_only_with_the_originals_rounding(run):
    notebook = run(TAPS, "rounding_with(floor)", "rounding_with(int)")
    margin, cell = place_of(CELLS, (1, 0), right=-0.8), place_of(CELLS, (1, 0), right=0.16)

    right = notebook.board(0)
    untouched = right.pixel(cell)
    right.click(margin)
    right.says("outside the board")
    assert right.pixel(cell) == untouched
    right.click(cell)
    right.shows(palette.ORANGE, cell)

    wrong = notebook.board(1)
    wrong.click(margin)
    wrong.shows(palette.ORANGE, cell)
    assert "reads a tap: yours" in wrong.stage.inner_text()
