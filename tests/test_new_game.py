"""docs/new_game.md adds a sixth game from outside the package."""

import linecache

from gamekit.game import play_out
from tests.games import NEW_GAME
from tests.user import keys, press


def test_the_page_makes_a_game_an_exercise_and_a_ladder_in_under_90_lines():
    code, page = "".join(NEW_GAME), {}
    assert len(code.splitlines()) < 90
    linecache.cache["<page>"] = len(code), None, code.splitlines(keepends=True), "<page>"
    exec(compile(code, "<page>", "exec"), page)

    game = page["TicTacToe"]()
    for cell in [(0, 2), (0, 0), (1, 1), (2, 0)]:
        press(game, game.cells, cell)
    assert game.state.winner == "X" and game.link.status == "X wins!"
    keys(game, "u")
    assert game.link.status.startswith("X to move")
    assert len({frozenset(line) for line in page["LINES"]}) == 8
    assert play_out(page["Board"](), X=page["greedy"], O=page["greedy"]).over

    three = page["three"]
    assert three.status == "failed" and three.check(three.answer).status == "passed"
    assert three.check(lambda cells: len(cells) > 2).mistake == "counts_the_crosses"
    assert page["contest"].ladder(page["greedy"]).rows[0][4].startswith("50%")
    pasted = {}
    exec(three.solution().code, pasted)
    assert three.check(pasted["has_line"]).status == "passed"
