"""The front door, the clock, and the maze's own widgets, in a real browser."""

import pytest
from playwright.sync_api import expect

from gamekit import maze
from gamekit.picture import palette
from gamekit.teacher.new import new_lesson
from tests.browser.driver import place_of
from tests.browser.scripts import SCRIPTS

ANIMATION = """
from gamekit import maze
shows = [*globals().get("shows", []), maze.animate(maze.new(41, 41, seed=1), "bfs")]
shows[-1].speed.value = 20
shows[-1]
"""


def test_the_front_door_and_its_device_check(run, server):
    assert "/lab/tree/00_start_here.ipynb?token=" in server.printed
    notebook = run(name="00_start_here.ipynb")
    board = notebook.board()
    board.shows(palette.GREEN, (0.08, 36 / 322))
    board.click((0.5, 0.5))
    board.keys("ArrowLeft")
    board.says("All set")
    board.shows(palette.GREEN, (0.08, 136 / 322))
    expect(board.stage.get_by_alt_text("Plots (matplotlib)")).to_be_visible()
    expect(notebook.page.get_by_text("official Jupyter news")).to_have_count(0)
    settings = server.call("lab/api/settings/@jupyterlab/apputils-extension:notification")
    assert settings["schema"]["properties"]["fetchNews"]["default"] == "false"


@pytest.mark.parametrize("ending", ["run-cell", "clear-cell-output"])
def test_no_clock_outlives_its_output(run, ending):
    notebook = run(ANIMATION)
    board = notebook.board()
    board.button("Play").click()
    board.says("searching")
    board.wait_until(lambda: int(notebook.value("shows[0].step")) > 3)
    notebook.on_cell(0, f"notebook:{ending}")
    board.wait_until(lambda: notebook.value("any(show.running for show in shows)") == "False")
    stopped = notebook.value("shows[0].step == shows[0].last, shows[0].step")
    notebook.page.wait_for_timeout(400)
    assert stopped.startswith("(False")
    assert notebook.value("shows[0].step == shows[0].last, shows[0].step") == stopped


def test_shift_enter_on_a_board_moves_on_without_running_its_cell(run):
    notebook = run(ANIMATION, "x = 1")
    board = notebook.board()
    for keys in ("Shift+Enter", "Control+Enter"):
        board.status.click()
        expect(board.canvas).to_be_focused()
        assert notebook.active_cell() == 0
        board.keys(keys)
        expect(notebook.page.locator(".jp-Cell").nth(1), keys).to_be_focused()
        assert (notebook.active_cell(), notebook.value("len(shows)")) == (1, "1")


def test_a_huge_map_animates_to_the_end_within_the_message_limits(run, server):
    notebook = run(
        "from gamekit import maze\nmaze.animate(maze.new(512, 512, 'bushy', seed=1), 'bfs')"
    )
    board = notebook.board()
    start = board.snapshot()
    board.button("Play").click()
    board.wait_until(lambda: board.snapshot() != start)
    expect(board.status).to_contain_text("steps, cost", timeout=60_000)
    end = board.snapshot()
    board.button("‹ Back").click()
    board.wait_until(lambda: board.snapshot() != end)
    board.button("Step ›").click()
    board.wait_until(lambda: board.snapshot() == end)
    assert "rate exceeded" not in (server.folder.parent / "server.log").read_text()


def test_dragging_in_the_editor_and_a_runaway_hero(run):
    runaway = "def spin(m):\n    while True:\n        pass\nmaze.play(hero=spin)"
    notebook = run("from gamekit import maze\nmaze.edit()", runaway)
    board, mouse = notebook.board(), notebook.page.mouse
    cells = maze.draw.cells_of(maze.new(11, 15))
    mouse.move(*board.spot(place_of(cells, (0, 5))))
    mouse.down()
    mouse.move(*board.spot(place_of(cells, (10, 5))), steps=4)
    mouse.up()
    board.says("No path")
    board.shows(palette.SLATE, place_of(cells, (7, 5)))

    board = notebook.board(1)
    board.button("Run").click()
    expect(board.stage).to_contain_text("loop that never ends")
    board.button("Next level").click()
    board.says("Level 2")
    board.shows(palette.GREEN, place_of(maze.draw.cells_of(maze.load("detour")), (5, 13), down=0.3))


SNAKE = """
from gamekit import snake
games = [snake.play(snake.new(40, 60, [(20, 0)], food=(0, 0)), speed=3)]
games[-1]
"""


def test_snake_runs_from_the_first_key_while_other_cells_run(run):
    notebook = run(SNAKE, "import time\ntime.sleep(0.5)", "print('\\n' * 200)")
    board = notebook.board()
    board.click((0.5, 0.5))
    expect(board.canvas).to_be_focused()
    assert notebook.value("games[0].running") == "False"
    board.keys("ArrowRight", "ArrowUp", "ArrowRight")
    board.wait_until(lambda: notebook.value("games[0].steps > 2") == "True")
    assert notebook.value("games[0].state.body[0][0], games[0].state.heading") == "(19, 'right')"

    notebook.on_cell(1)
    steps = int(notebook.value("games[0].steps"))
    board.wait_until(lambda: int(notebook.value("games[0].steps")) > steps)
    notebook.page.locator(".jp-WindowedPanel-outer").evaluate("page => page.scrollTop = 2000")
    board.wait_until(
        lambda: notebook.value("games[0].running, games[0].state.over") == "(False, False)"
    )


def test_clicks_made_while_the_computer_thinks_are_not_moves(run):
    slow = "def slow(board):\n    time.sleep(2)\n    return board.moves()[0]\n"
    notebook = run(
        f"import time\nfrom gamekit import gomoku\n{slow}game = gomoku.play(white=slow)\ngame"
    )
    board = notebook.board()
    board.click((0.5, 0.5))
    board.says("White is thinking")
    board.click((0.3, 0.7))
    board.says("Move 2 was a15")
    board.click((0.7, 0.7))
    board.says("Move 4 was b15")
    assert notebook.value("game.state.history[::2]") == "((7, 7), (10, 10))"


def test_a_button_that_goes_out_of_use_hands_the_keys_back(run):
    board = run(SCRIPTS["zhajinhua"].start).board()
    for label in ("Look", "Fold", "Next hand"):
        expect(board.button(label)).to_be_enabled()
        board.button(label).press("Enter")
        expect(board.button(label)).to_be_disabled()
        expect(board.canvas).to_be_focused()


def test_a_cell_run_again_frees_its_old_board(run):
    notebook = run("from ipywidgets.widgets import widget\nfrom gamekit import cat\ncat.play()")
    notebook.board()
    widgets = notebook.value("len(widget._instances)")
    for _ in range(3):
        notebook.on_cell(0)
        board = notebook.board()
    board.wait_until(
        lambda: notebook.value("len(widget._instances), len(Out)") == f"({widgets}, 1)"
    )
    assert notebook.value("len(getattr(get_ipython().history_manager, 'outputs', [1]))") == "1"
    board.button("Hint").click()
    board.says("proved")
    assert notebook.errors == []


def test_the_game_of_a_new_lesson(run, server):
    new_lesson(server.folder / "my_game")
    game = "from gamekit import live\nfrom my_game import *\n"
    game += "live.run(set(), draw, on_click=lambda lit, x, y: press(lit, (y // SIZE, x // SIZE)))"
    board = run(game).board()
    board.click((0.1, 0.1))
    board.shows("#ffd700", (0.4, 0.1))
