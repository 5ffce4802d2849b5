"""The static site beside a normal kernel: the first board, clicks, snake's clock and Run All.

python -m benchmarks.site

It uses the tests' Pyodide, so the site neither loads nor runs the real Pillow and matplotlib.
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from benchmarks import latency, snake_clock
from gamekit.teacher import catalog
from gamekit.teacher.site.building import build_site
from tests.browser.driver import LAPTOP, Notebook
from tests.site import driver, pyodide

CLICKING, TICKING = 90, 10  # seconds


def first_board(notebook: Any) -> None:
    for index, source in enumerate(notebook.sources()):
        notebook.on_cell(index)
        if ".play(" in source:
            notebook.board()
            return


def run_instead(notebook: Any, sources: list[str]) -> None:
    """Run these code cells in place of the notebook's own."""
    notebook.page.evaluate(
        f"""sources => {{
            const cells = {Notebook.PANEL}.model.sharedModel;
            cells.deleteCellRange(0, cells.cells.length);
            cells.insertCells(0, sources.map(source => ({{cell_type: "code", source}})));
        }}""",
        sources,
    )
    notebook.run_all()
    notebook.page.locator(".jp-OutputArea canvas").nth(len(sources) - 1).wait_for(state="attached")
    notebook.page.wait_for_timeout(1000)


def clicks_and_ticks(notebook: Any) -> dict[str, float]:
    run_instead(notebook, [cell for cell, _, _ in latency.BOARDS.values()])
    times = latency.take_turns(notebook.page, CLICKING)
    figures = {f"click, {name} (ms)": statistics.median(times[name]) for name in times}
    run_instead(notebook, [snake_clock.GAME.format(pilot="cycle", style="smooth")])
    board = notebook.board()
    board.button("Start").click()
    board.says("Playing")
    return figures | {"snake (ticks a second)": board.status.evaluate(snake_clock.COUNT, TICKING)}


def measure(browser: Any, open_lesson: Callable[[Any, str], Any]) -> dict[str, float]:
    """Each lesson in a new browser profile, so with a cold cache."""
    figures = {}
    for lesson in catalog.built_in():
        game = lesson.name
        with browser.new_page(**LAPTOP) as page:
            began = time.perf_counter()
            notebook = open_lesson(page, lesson.notebook.name)
            first_board(notebook)
            figures[f"first board, {game} (s)"] = time.perf_counter() - began
            began = time.perf_counter()
            notebook.run_all()
            figures[f"Run All, {game} (s)"] = time.perf_counter() - began
            if game == "zhajinhua":
                figures |= clicks_and_ticks(notebook)
    return figures


def main() -> None:
    with tempfile.TemporaryDirectory() as root, latency.jupyter() as (server, browser):
        build_site(Path(root, driver.SUB_PATH), pyodide.distribution(root))
        host = driver.Host(root)
        site = measure(browser, lambda page, name: driver.SiteNotebook(page, host, name))
        normal = measure(browser, lambda page, name: Notebook(page, server, name, "notebook"))
    megabytes = host.sent / len(catalog.names()) / 1e6
    print(f"The site sent {megabytes:.0f} MB for each lesson, uncompressed.")
    for name in sorted(site):
        ours, theirs = site[name], normal[name]
        print(f"{name:32} {ours:6.1f}, against {theirs:6.1f}: {ours / theirs:.1f}×")


if __name__ == "__main__":
    main()
