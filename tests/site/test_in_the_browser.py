"""The site in Chromium, on Pyodide, with stand-ins for Pillow and matplotlib."""

import csv
import json

import pytest
from playwright.sync_api import expect

from gamekit import maze
from gamekit.picture import palette
from gamekit.teacher import catalog
from tests.browser.driver import place_of
from tests.browser.scripts import SCRIPTS
from tests.games import NAMES
from tests.notebooks import lesson
from tests.site.driver import SiteNotebook

SLITHER = (
    "def slither(body, head):\n    return [head] + body[:-1]\nexercises.slither.check(slither)"
)
ENDLESS = "def steer(heading, planned, key):\n    while True: pass\nexercises.steer.check(steer)"


@pytest.mark.parametrize("game", NAMES)
def test_the_solved_lesson_runs_and_its_game_is_played(game, page, host):
    notebook, script = (
        SiteNotebook(page, host, f"{catalog.find_lesson(game).notebook.stem}.ipynb"),
        SCRIPTS[game],
    )
    cells = json.loads(lesson(game, solved=True))["cells"]
    solved = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    for index, cell in enumerate(cells):
        if "exercise" in cell["metadata"].get("tags", []):
            notebook.write(index, "".join(cell["source"]))
    notebook.run_all().unfold()
    outputs = notebook.outputs()
    assert [one for one in outputs if "data" not in one and one.get("name") != "stdout"] == []
    texts = ["".join(one.get("data", {}).get("text/plain", "")) for one in outputs]
    assert sum(t.startswith("✓ Passed") for t in texts) == sum(".check(" in s for s in solved)
    assert any("Level 1" in text for text in texts)
    expect(page.locator(".gamekit-stage")).to_have_count(sum("this cell to" in t for t in texts))
    expect(page.locator(".gamekit-notice", has_text="Error")).to_have_count(0)

    notebook.run_in_place_of(".play(", script.start)
    board = notebook.board()
    script.point(board, board.click, 1)
    script.see(board, 1)
    assert notebook.errors == []


def test_work_is_kept_through_a_loop_a_reload_and_a_new_version_and_is_marked(
    page, host, site, gamekit, tmp_path
):
    notebook = SiteNotebook(page, host, "03_snake.ipynb")
    notebook.on_cell(notebook.index_of("import"))
    notebook.on_cell(notebook.index_of(".play("))
    notebook.run_in_place_of("def slither", SLITHER)
    expect(page.get_by_text("Passed.")).to_be_visible()
    notebook.run_in_place_of("def steer", ENDLESS)
    expect(page.get_by_text("Is there a loop that never ends?")).to_be_visible()

    notebook.write(plain := notebook.index_of("progress("), "while True: pass")
    notebook.start_cell(plain)
    written = notebook.sources()
    published = site / "files" / "03_snake.ipynb"
    published.write_bytes(published.read_bytes().replace(b"# Snake", b"# New snake"))
    notebook.reload()
    assert notebook.sources() == written
    stand_in = page.get_by_alt_text("Run All Cells")
    stand_in.scroll_into_view_if_needed()
    expect(stand_in).to_be_in_viewport(ratio=0.5)

    notebook.on_cell(notebook.index_of("import"))
    notebook.on_cell(notebook.index_of(".play("))
    notebook.board().says("Score")
    expect(stand_in).to_be_hidden()
    with page.expect_download() as download:
        notebook.command("docmanager:download")
    download.value.save_as(tmp_path / "class" / "mei.ipynb")
    gamekit("grade", "snake", tmp_path / "class", "--csv", tmp_path / "marks.csv")
    (row,) = csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert (row["slither"], row["steer"], row["advance"]) == ("passed", "failed", "untried")


def test_the_editors_files_last_and_what_needs_processes_says_so(page, host):
    field = "S....\n.....\n....G"
    wall = place_of(maze.draw.cells_of(maze.parse(field)), (1, 2))
    notebook = SiteNotebook(page, host, "00_start_here.ipynb")
    notebook.run_in_place_of("side_by_side", f"from gamekit import maze\nmaze.edit({field!r})")
    board = notebook.board()
    board.click(wall)
    board.shows(palette.SLATE, wall)
    board.button("Save").click()
    board.says("Saved")
    notebook.reload()
    notebook.on_cell(notebook.index_of("maze.edit"))
    notebook.board().shows(palette.SLATE, wall)
    assert notebook.printed("maze.load('my_maze').grid[1]") == "..#.."
    again = "maze.load(maze.save('mud', 'maps/my_maze.txt', overwrite=True)) == maze.load('mud')"
    assert notebook.printed(again) == "True"

    for call in ("tournament.run", "marking.grade"):
        cell = f"from gamekit import {call.split('.')[0]}\n{call}('cat', '.')"
        notebook.run_in_place_of("from gamekit import", cell)
        assert "a notebook in the browser cannot" in notebook.outputs()[0]["evalue"]
