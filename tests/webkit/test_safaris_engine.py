"""The five games and a check in WebKit, on one page: in JupyterLab, and then on the site."""

import nbformat

from tests.browser.scripts import SCRIPTS
from tests.webkit.driver import LiveBoard, Notebook, wait_until

CHECK = """from gamekit.snake import exercises
exercises.slither.check(slither)"""
WRONG = "slither = lambda body, head: [head] + body"
MOVING = "from gamekit import snake\nsnake.play(snake.new(9, 9, [(4, 4)], food=(0, 0)))"
CELLS = [WRONG, CHECK, MOVING, *(script.start for script in SCRIPTS.values()), ""]


def play_the_games_and_pass_a_check(notebook):
    for index, script in enumerate(SCRIPTS.values(), start=3):
        board = LiveBoard(notebook.run(index))
        script.point(board, board.click, 1)
        script.see(board, 1)
        script.type(board, 2)
        script.see(board, 2)

    moving = LiveBoard(notebook.run(2))
    moving.keys("ArrowRight")
    moving.says("the snake hit the wall")  # so the page's clock ticks

    notebook.run(0)
    check = notebook.run(1)
    wait_until(lambda: "Not yet" in check.text)
    wait_until(lambda: notebook.is_in_sight(check.find_element("css selector", ".gamekit-failed")))
    notebook.run(0, typed="[:-1]")
    notebook.run(1)
    wait_until(lambda: "Passed" in check.text)
    assert not notebook.browser.find_elements("css selector", ".jp-Dialog")


def test_jupyterlab(server, browser):
    address = f"{server.address}/lab/tree/{server.write(*CELLS)}?token={server.token}"
    play_the_games_and_pass_a_check(Notebook(browser, address))


def test_the_site(site, host, browser):
    file = (
        site / "files" / "03_snake.ipynb"
    )  # the site serves only the names that it was built with
    lesson = nbformat.read(file, 4)
    lesson.cells = [nbformat.v4.new_code_cell(source) for source in CELLS]
    nbformat.write(lesson, file)
    address = f"{host.address}/notebooks/index.html?path={file.name}"
    play_the_games_and_pass_a_check(Notebook(browser, address))
