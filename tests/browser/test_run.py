"""A game made with `live.run`, played with real keys, clicks and taps."""

from playwright.sync_api import expect

from tests.browser.driver import TABLET

RED, BLUE = "#ff0000", "#0000ff"
DRAW = """from gamekit import live
from gamekit.picture import Circle, Picture, Rect

def draw(dot):
    ball = Circle(dot[1] * 40 + 20, dot[0] * 40 + 20, 18, "red")
    return Picture(400, 400, [Rect(0, 0, 400, 400, "wheat"), ball])"""
INPUT = """from gamekit.game import step

def on_key(dot, key):
    print("pressed", key)
    return step(dot, key)

def on_click(dot, x, y):
    return y // 40, x // 40"""
RUN = "live.run((0, 0), draw, on_key=on_key, on_click=on_click, status=str)"


def at(row, col):
    return (col + 0.5) / 10, (row + 0.5) / 10


def test_play_rewind_look_inside_edit_and_reload(run):
    notebook = run(DRAW, INPUT, RUN)
    board, page = notebook.board(), notebook.page
    board.click(at(2, 2))
    board.keys("ArrowRight", "ArrowDown")
    board.shows(RED, at(3, 3))
    expect(board.stage).to_contain_text("pressed down")
    board.keys("d", "d")
    expect(board.stage).to_contain_text("return step(dot, key)")
    board.button("‹ Back").dblclick()
    board.shows(RED, at(2, 2))
    board.stage.get_by_label("Look inside").check()
    expect(board.stage.locator(".gamekit-inside")).to_have_text("(2, 2)")

    page.locator(".jp-Cell .cm-content").first.fill(DRAW.replace('"red"', '"blue"'))
    page.keyboard.press("Control+Enter")
    board.says("now using your new draw")
    board.shows(BLUE, at(2, 2))
    expect(board.stage).not_to_contain_text("return step(dot, key)")

    notebook.reload()
    board = notebook.board()
    board.shows(BLUE, at(2, 2))
    board.button("↓").click()
    board.shows(BLUE, at(3, 2))
    assert (len(notebook.sources()), notebook.errors) == (3, [])


def test_the_clock_and_taps_on_a_tablet(run):
    game = "live.run((0, 0), draw, on_click=on_click, on_tick=lambda dot: step(dot, 'down'), "
    notebook = run(DRAW, INPUT, game + "over=lambda dot: dot[0] == 9)", device=TABLET)
    board = notebook.board()
    board.tap(at(5, 7))
    board.says("The game is over")
    board.shows(RED, at(9, 7))
    board.button("Restart").tap()
    board.shows(RED, at(0, 0))
    board.says("Press Start")
