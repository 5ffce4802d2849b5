"""The maze, run by a student's functions."""

from gamekit import maze
from gamekit.picture import palette
from tests.browser.driver import place_of

LEVEL = "S#G\n.#.\n..."
CELLS = maze.draw.cells_of(maze.parse(LEVEL))
RIGHT = f"""
from gamekit import maze
def copy_grid(grid):
    return [list(row) for row in grid]
maze.build({LEVEL!r}, copy_grid=copy_grid)
"""
WRONG = f"""
def shallow(grid):
    return list(grid)
def ghost(grid, cell):
    return [(cell[0], cell[1] + 1), (cell[0] + 1, cell[1])]
maze.build({LEVEL!r}, copy_grid=shallow, neighbors=ghost)
"""


def test_the_originals_copy_builds_walls_and_a_ghost_walks_through_them(run):
    notebook = run(RIGHT, WRONG)
    below_the_hero = place_of(CELLS, (1, 0), right=0.3)

    right = notebook.board(0)
    floor = right.pixel(below_the_hero)
    right.button("Show the way").click()
    right.button("→").click()
    right.says("(0, 1) is not among the neighbours")
    assert right.pixel(below_the_hero) == floor

    wrong = notebook.board(1)
    wrong.button("Show the way").click()
    wrong.shows(palette.SLATE, below_the_hero)
    wrong.button("→").click()
    wrong.says("The hero is in a wall, at (0, 1)")
