"""A finger starts the snake, as the board's help says."""

import pytest

from tests.browser.driver import TABLET

FIELD = "from gamekit import snake\nfield = snake.new(60, 60, [(30, 30)], food=(0, 0))"
TALL = "print('\\n' * 80)"
SCROLLED = "document.querySelector('.jp-WindowedPanel-outer').scrollTop"


def swipe_up(board):
    x, y = board.spot((0.5, 0.9))
    touch = board.page.context.new_cdp_session(board.page)
    for kind, up in [("touchStart", 0), *(("touchMove", up) for up in range(20, 120, 20))]:
        points = [{"x": x, "y": y - up}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.mark.parametrize("maker", ["play", "build"])
def test_a_finger_starts_the_snake_and_scrolls_past_an_autopilot(run, maker):
    games = [f"{name} = snake.{maker}(field, speed=3)\n{name}" for name in ("swiped", "tapped")]
    notebook = run(FIELD, *games, "snake.play(snake=snake.players.greedy)", TALL, device=TABLET)
    page, board = notebook.page, notebook.board(0)
    before = page.evaluate(SCROLLED)
    swipe_up(board)
    board.says("Playing")
    board.wait_until(lambda: notebook.value("swiped.state.heading") == "'up'")
    assert page.evaluate(SCROLLED) == pytest.approx(before, abs=20)  # the swipe was 100 pixels

    board = notebook.board(1)
    board.tap((0.5, 0.9))
    board.says("Playing")
    board.wait_until(lambda: notebook.value("tapped.state.heading") == "'down'")

    board = notebook.board(2)
    before = page.evaluate(SCROLLED)
    swipe_up(board)
    page.wait_for_function(f"{SCROLLED} > {before}")
