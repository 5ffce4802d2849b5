from playwright.sync_api import expect

from gamekit.maze import draw, parse
from gamekit.picture import palette
from tests.browser.driver import place_of

FIELD = "S....\n.....\n....G"
CELL = f"from gamekit import maze\neditor = maze.edit({FIELD!r})\neditor"
WALL = place_of(draw.cells_of(parse(FIELD)), (1, 2))


def test_a_drawing_survives_a_rerun_a_reload_and_a_new_kernel(run):
    notebook = run(CELL)
    board = notebook.board()
    board.click(WALL)
    board.shows(palette.SLATE, WALL)
    notebook.on_cell(0)
    board.says("your drawing")
    notebook.reload()
    board = notebook.board()
    board.shows(palette.SLATE, WALL)
    notebook.page.evaluate(f"{notebook.PANEL}.sessionContext.restartKernel()")
    notebook.wait_for_kernel()
    notebook.run_all()
    assert notebook.value("editor.state.grid[1]") == "'..#..'"
    notebook.board().button("Start afresh").click()
    board.says("Undo brings")
    assert notebook.value("editor.state.grid[1]") == "'.....'"


def test_open_works_after_a_file_that_is_too_big(run):
    notebook = run(CELL)
    board = notebook.board()
    for content, words in [
        (b"." * 15_000_000, "m.csv is over 8 MB"),
        (b"", "no map here"),
        (b"<i>Mine</i>\nS,0\n1,F", "<i>Mine</i>"),
    ]:
        board.upload("m.csv", content)
        expect(board.stage).to_contain_text(words)
    board.says("2 steps")
    board.shows(palette.SLATE, (0.27, 0.73))
