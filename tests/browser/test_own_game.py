"""The last lesson, solved, in a browser."""

import json

from gamekit import own_game
from gamekit.teacher.lesson_checks import solved_copy


def test_the_students_search_plays_on_their_board(run, server):
    (server.folder / "solved.ipynb").write_text(json.dumps(solved_copy(own_game.LESSON)))
    notebook = run(name="solved.ipynb")
    notebook.wait_for_cells()
    notebook.board(2)
    notebook.page.wait_for_timeout(3000)  # Jupyter scrolls once more, a moment after Run All
    board = notebook.board(2)
    board.click((0.5, 0.5))
    board.keys("Space")
    board.says("I found a way in 10 moves.")
    board.says("The game is over.")
    assert notebook.errors == []
