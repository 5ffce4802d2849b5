"""No stray key, second click or swipe does harm, in a real browser."""

from playwright.sync_api import expect

from gamekit import maze
from tests.browser.driver import TABLET, place_of
from tests.browser.scripts import BROKEN

TALL = "print('\\n' * 80)"
MAZE = "from gamekit import maze\ngame = maze.play('open_field')\ngame"
SNAKE = """from gamekit import snake
game = snake.play(snake.new(60, 60, [(50, 30)], food=(0, 0)), speed=3)
game"""
SCROLLED = "document.querySelector('.jp-WindowedPanel-outer').scrollTop"


def label_on(board):
    return board.stage.evaluate("stage => getComputedStyle(stage, '::after').content")


def places_of_buttons(board):
    script = "all => all.map(b => [b.offsetLeft, b.offsetTop, b.offsetWidth])"
    return board.stage.locator(".gamekit-row button:visible").evaluate_all(script)


def test_game_keys_straight_after_shift_enter_reach_the_board(run):
    notebook = run(MAZE, "x = 1", TALL, "y = 2", "z = 3")
    page, sources = notebook.page, notebook.sources()
    notebook.board()
    page.locator(".cm-content").first.click()
    page.keyboard.press("Shift+Enter")
    expect(page.locator(".jp-InputPrompt").first).to_have_text("[6]:")
    board = notebook.board()
    assert "Click the board" in label_on(board)
    board.keys(*"ddsa", "ArrowDown", *"xmb ")
    board.says("Steps: 5")
    assert label_on(board) == "none"

    board.keys("Control+z")
    board.says("Steps: 4")
    board.keys("Shift+Enter")
    expect(page.locator(".jp-Cell").nth(1)).to_be_focused()
    board.keys("d", "d")
    board.says("Steps: 6")
    assert notebook.sources() == sources

    board.keys("Escape", "j")  # with the board still in sight
    board.wait_until(lambda: notebook.active_cell() == 1)
    page.locator(".jp-WindowedPanel-outer").evaluate("page => page.scrollTop = 5000")
    page.get_by_text("y = 2").click()
    board.keys("Shift+Enter", "ArrowUp", "ArrowUp")
    board.wait_until(lambda: notebook.active_cell() == 2)
    assert notebook.value("len(game.history)") == "7"


def test_ctrl_z_and_shift_enter_on_the_last_cells_board(run):
    notebook = run(SNAKE)
    page = notebook.page
    page.locator(".cm-content").first.click()
    page.keyboard.press("Control+End")
    page.keyboard.type("  # mine")
    board, sources = notebook.board(), notebook.sources()
    board.status.click()
    expect(board.canvas).to_be_focused()
    board.keys("Control+z", "Shift+Enter")
    expect(board.canvas).to_be_focused()
    assert notebook.sources() == sources

    page.locator(".cm-content").first.click()
    page.keyboard.press("Shift+Enter")  # this opens an empty cell, ready for typing
    expect(page.locator(".jp-InputPrompt").first).to_have_text("[2]:")
    notebook.board().keys("ArrowLeft")
    board.says("Playing")
    assert notebook.value("game.state.heading") == "'left'"


def test_a_double_click_counts_once_except_where_repeats_are_wanted(run):
    notebook = run("from gamekit import maze\nmaze.play()")
    board, mouse = notebook.board(), notebook.page.mouse
    board.button("Next level").dblclick()
    board.says("Level 2")
    board.button("↓").dblclick()
    board.says("Level 2")
    board.says("Steps: 2")
    board.button("Undo").dblclick()
    board.says("Steps: 0")

    level = maze.load(maze.LEVELS[1])
    *way, flag = [place_of(maze.draw.cells_of(level), cell) for cell in maze.solve(level).path]
    before = places_of_buttons(board)
    for place in way[1:]:
        board.click(place)
    mouse.dblclick(*board.spot(flag), delay=60)
    board.says("Congratulations")
    notebook.page.wait_for_timeout(600)
    board.says("Congratulations")
    assert places_of_buttons(board) == before
    board.click(flag)
    board.says("Level 3")


def test_a_traceback_stays_and_a_mended_bot_is_taken_up(run):
    notebook = run(BROKEN, "from gamekit import snake\nsnake.play(snake=bot, speed=3)")
    board = notebook.board()
    before = places_of_buttons(board)
    board.button("Start").click()
    board.says("The autopilot did not move")
    board.button("New game").click()
    board.says("try again")
    expect(board.stage).to_contain_text("ZeroDivisionError")
    board.button("Dismiss").click()
    expect(board.stage).not_to_contain_text("ZeroDivisionError")

    notebook.page.locator(".cm-content").first.fill("def bot(state):\n    return state.heading")
    notebook.on_cell(0)
    notebook.board().button("Step").click()
    board.says("after 1 step.")
    board.says("your new bot")
    expect(board.button("Resume")).to_be_visible()
    assert places_of_buttons(board) == before


def test_a_swipe_steers_a_moving_snake(run):
    notebook = run(SNAKE, TALL, device=TABLET, app="notebook")
    board, page = notebook.board(), notebook.page
    board.button("Start").tap()
    board.says("Playing")
    (x, y), before = board.spot((0.5, 0.98)), page.evaluate(SCROLLED)
    touch = page.context.new_cdp_session(page)
    for kind, up in [("touchStart", 0), *(("touchMove", up) for up in range(10, 70, 10))]:
        points = [{"x": x, "y": y - up}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    board.wait_until(lambda: notebook.value("game.state.heading") == "'up'")
    assert page.evaluate(SCROLLED) == before
