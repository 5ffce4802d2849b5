from gamekit import gomoku
from gamekit.picture.palette import RED
from tests.browser.driver import place_of

START = "gomoku 9 a9 i1 c5 c3 d5 e3 e5 g7 f5 h2"
CELLS = gomoku.draw.cells_of(gomoku.parse(START))
CHECKS = f"""from gamekit import gomoku
def repaired(points):
    axes = gomoku.AXES.values()
    return any(len(gomoku.run_through(points, c, a)) >= 5 for c in points for a in axes)
def first_stone_only(points):
    return any(len(gomoku.run_through(points, points[0], a)) == 5 for a in gomoku.AXES.values())
display(gomoku.build({START!r}, has_five=first_stone_only))
gomoku.build({START!r}, has_five=repaired)"""


def test_the_originals_check_misses_a_five_that_a_right_one_sees(run):
    notebook = run(CHECKS)
    buggy, right = notebook.board(0), notebook.board(1)
    buggy.click(place_of(CELLS, (4, 1)))
    buggy.says("Move 12 was a5")
    buggy.says("Black to move")
    right.click(place_of(CELLS, (4, 1)))
    right.says("Black wins!")
    right.shows(RED, place_of(CELLS, (4, 3)))
