"""What every game promises in a real browser."""

import pytest
from playwright.sync_api import expect

from gamekit.text.files import bundled
from tests.browser.driver import TABLET
from tests.browser.scripts import SCRIPTS
from tests.games import LESSONS

TALL = "print('\\n' * 80)"
SCROLLED = "document.querySelector('.jp-WindowedPanel-outer').scrollTop"
ONE_IS_QUICK = [
    pytest.param(script, id=name, marks=[pytest.mark.quick] if name == "maze" else [])
    for name, script in SCRIPTS.items()
]


@pytest.mark.parametrize("script", ONE_IS_QUICK)
def test_mouse_and_keys_two_boards_a_reload_and_a_crash(run, script):
    notebook = run(script.start, script.start, script.crash)
    untouched = notebook.board(1).snapshot()
    board = notebook.board(0)
    script.point(board, board.click, 1)
    script.see(board, 1)
    script.type(board, 2)
    script.see(board, 2)
    assert notebook.board(1).snapshot() == untouched != board.snapshot()

    notebook.reload()
    board = notebook.board(0)
    script.see(board, 2)
    script.point(board, board.click, 3)
    script.see(board, 3)

    broken = notebook.board(2)
    script.provoke(broken)
    expect(broken.stage).to_contain_text("ZeroDivisionError")
    expect(broken.stage).to_contain_text("return 1 / 0")


@pytest.mark.parametrize(
    ("game", "app"), [*((game, "lab") for game in SCRIPTS), ("maze", "notebook")]
)
def test_keys_stay_on_the_board_until_the_user_leaves(run, game, app):
    script = SCRIPTS[game]
    notebook = run("x = 1", script.start, TALL, app=app)
    board, page, sources = notebook.board(), notebook.page, notebook.sources()
    box = board.stage.bounding_box()
    assert box["height"] < 520
    assert box["x"] + box["width"] <= 1366
    script.point(board, board.click, 1)
    script.see(board, 1)
    board.keys("Tab")  # now, while no move is changing which buttons there are
    expect(board.canvas).not_to_be_focused()
    board.keys(*"ddax", "Shift+Tab")
    expect(board.canvas).to_be_focused()
    for target in (board.status, board.stage.locator("button:enabled:visible").last):
        target.click()
        expect(board.canvas).to_be_focused()
        board.keys(*"ddabxmz", "ArrowDown", "ArrowUp", "ArrowUp", "Enter")
    assert (notebook.sources(), notebook.active_cell()) == (sources, 1)

    board.keys("Escape", "ArrowUp")
    board.wait_until(lambda: notebook.active_cell() == 0)
    page.mouse.move(*board.spot((0.5, 0.5)))
    before = page.evaluate(SCROLLED)
    page.mouse.wheel(0, 200)
    page.wait_for_function(f"{SCROLLED} > {before}")


@pytest.mark.parametrize("script", SCRIPTS.values(), ids=SCRIPTS)
def test_a_tap_moves_and_a_swipe_scrolls(run, script):
    notebook = run(script.start, TALL, device=TABLET, app="notebook")
    board, page = notebook.board(), notebook.page
    box = board.stage.bounding_box()
    assert box["height"] < 850
    assert board.canvas.bounding_box()["width"] <= box["width"]
    script.point(board, board.tap, 1)
    script.see(board, 1)
    (x, y), before, status = (
        board.spot((0.5, 0.8)),
        page.evaluate(SCROLLED),
        board.status.inner_text(),
    )
    touch = page.context.new_cdp_session(page)
    for kind, up in [("touchStart", 0), *(("touchMove", up) for up in range(20, 120, 20))]:
        touch.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y - up}]}
        )
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_function(f"{SCROLLED} > {before}")
    page.wait_for_timeout(300)
    assert board.status.inner_text() == status


@pytest.mark.parametrize("name", LESSONS)
def test_every_board_of_the_lesson_is_drawn(run, name):
    notebook = run(name=name).unfold()
    notebook.wait_for_cells()
    boards = (bundled("notebooks") / name).read_text("utf-8").count(": run this cell to play>")
    expect(notebook.page.locator(".gamekit-stage")).to_have_count(boards)
    for index in range(boards):
        board = notebook.board(index)
        is_bare = int(board.canvas.get_attribute("height")) <= 2  # a stepper with nothing to draw
        is_bare |= "nothing to step through" in board.status.inner_text()
        board.wait_until(lambda board=board, bare=is_bare: bare or board.count_colors() > 20)
        assert "Error" not in board.stage.inner_text()
    assert notebook.errors == []
