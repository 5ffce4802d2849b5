from playwright.sync_api import expect


def test_a_board_that_would_end_below_the_screen_comes_into_sight(run):
    notebook = run("from gamekit import maze" + "\n" * 20, "game = maze.play()", "", "")
    notebook.value("game")  # wait for Run All
    notebook.page.evaluate(f"{notebook.PANEL}.model.cells.get(1).sharedModel.setSource('game')")
    notebook.page.locator(".jp-Cell").first.scroll_into_view_if_needed()
    notebook.on_cell(1, "notebook:run-cell-and-select-next")
    canvas = notebook.page.locator(".gamekit-stage canvas")
    expect(notebook.page.locator(".gamekit-status")).to_contain_text("Level 1")
    expect(canvas).to_be_in_viewport(ratio=1)
    assert notebook.page.evaluate(f"{notebook.PANEL}.content.outerNode.scrollTop") > 0
