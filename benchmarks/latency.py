"""Click-to-pixel time of each game beside a bare ipycanvas echo.

python -m benchmarks.latency [--seconds 300]
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from gamekit import cat, gomoku, maze, snake
from tests.browser import driver

CLICKS = 6  # on a board before the next has its turn
SETTLE = 60  # milliseconds

ECHO = """
from ipycanvas import Canvas, hold_canvas
bare = Canvas(width=560, height=420, layout={"width": "560px"})
def echo(x, y):
    with hold_canvas():
        bare.clear()
        bare.fill_rect(x - 10, y - 10, 20, 20)
bare.on_mouse_down(echo)
bare
"""
# 400 squares and a dot, drawn as a student would draw them.
OWN_GAME = """
from gamekit import live
from gamekit.picture import Circle, Picture, Rect
def draw(dot):
    shapes = []
    for row in range(20):
        for col in range(20):
            shapes.append(Rect(col * 20, row * 20, 20, 20, "tan" if (row + col) % 2 else "wheat"))
    shapes.append(Circle(dot[1] * 20 + 10, dot[0] * 20 + 10, 9, "red"))
    return Picture(400, 400, shapes)
def on_click(dot, x, y):
    return y // 20, x // 20
def on_tick(dot):
    return dot[0], (dot[1] + 1) % 20
live.run((0, 0), draw, HANDLERS)
"""
FIELD = maze.draw.cells_of(maze.load("open_field"))

# For each board: its cell, two places to click by turns, and a key that takes a click back.
BOARDS = {
    "bare ipycanvas": (ECHO, [(0.3, 0.5), (0.6, 0.5)], ""),
    "maze": (
        "from gamekit import maze\nmaze.play('open_field')",
        [driver.place_of(FIELD, (1, col), down=0.26) for col in (5, 1)],
        "",
    ),
    "cat": (
        "from gamekit import cat\ncat.play(cat.new(seed=4))",
        [driver.place_of(cat.draw.cells_of(cat.new()), (2, 1))] * 2,
        "u",
    ),
    "snake": (
        "from gamekit import snake\n"
        "snake.play(snake.new(14, 18, [(7, 4), (7, 3)], food=(0, 0)), speed=0)",
        [driver.place_of(snake.draw.cells_of(snake.new(14, 18)), (7, 5), right=-0.25)] * 2,
        "n",
    ),
    "gomoku": (
        "from gamekit import gomoku\ngomoku.play(gomoku.new(opening=8, seed=1))",
        [driver.place_of(gomoku.draw.cells_of(gomoku.new()), (2, 2))] * 2,
        "u",
    ),
    "zhajinhua": (
        "from gamekit import zhajinhua\nzhajinhua.pick()",
        [(0.015, 0.06), (0.015, 0.1)],  # one card, but far enough apart to be no double click
        "",
    ),
    "live.run": (
        OWN_GAME.replace("HANDLERS", "on_click=on_click"),
        [(0.275, 0.525), (0.625, 0.525)],
        "",
    ),
}

# Time from the press to the first animation frame in which the clicked pixel has changed.
STOPWATCH = """(canvas, [x, y]) => {
    const read = () =>
        canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data.join();
    const before = read();
    window.lap = new Promise((done, fail) => window.addEventListener("pointerdown", (press) => {
        setTimeout(() => fail(new Error(`The pixel at ${x}, ${y} never changed.`)), 5000);
        const stop = () => done(performance.now() - press.timeStamp);
        const look = () => read() === before ? requestAnimationFrame(look) : stop();
        requestAnimationFrame(look);
    }, {capture: true, once: true}));
}"""


@contextmanager
def jupyter() -> Iterator[tuple[Any, Any]]:
    """A server and a browser."""
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        server = driver.Server(Path(home))
        try:
            yield server, driver.launch(playwright)
        finally:
            server.stop()


def open_notebook(server: Any, browser: Any, *sources: str) -> Any:
    page = browser.new_context(**driver.LAPTOP).new_page()
    notebook = driver.Notebook(page, server, server.write(*sources)).run_all()
    page.locator(".jp-OutputArea canvas").nth(len(sources) - 1).wait_for(state="attached")
    page.wait_for_timeout(1000)
    return notebook


def time_click(canvas: Any, place: tuple[float, float], undo: str) -> float:
    page, box = canvas.page, canvas.bounding_box()
    page.mouse.move(box["x"] + place[0] * box["width"], box["y"] + place[1] * box["height"])
    page.wait_for_timeout(SETTLE)
    canvas.evaluate(STOPWATCH, list(place))
    page.mouse.down()
    milliseconds = float(page.evaluate("window.lap"))
    page.mouse.up()
    if undo:
        page.wait_for_timeout(2 * SETTLE)  # for the computer's reply
        page.keyboard.press(undo)
    return milliseconds


def take_turns(page: Any, seconds: float) -> dict[str, list[float]]:
    """Click on the boards by turns, so that a busy moment falls on all of them alike."""
    times: dict[str, list[float]] = {name: [] for name in BOARDS}
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        for index, (name, (_, places, undo)) in enumerate(BOARDS.items()):
            canvas = page.locator(".jp-OutputArea canvas").nth(index)
            canvas.evaluate("canvas => canvas.scrollIntoView({block: 'center'})")
            canvas.focus()
            page.wait_for_timeout(2 * SETTLE)
            times[name] += [time_click(canvas, places[i % 2], undo) for i in range(CLICKS)]
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=130, help="how long to go on clicking")
    seconds = parser.parse_args().seconds
    with jupyter() as (server, browser):
        notebook = open_notebook(server, browser, *(cell for cell, _, _ in BOARDS.values()))
        times = take_turns(notebook.page, seconds)
    slow = {name: statistics.quantiles(times[name], n=20)[-1] for name in times}
    for name, sample in times.items():
        print(
            f"{name:15} {len(sample)} clicks: median {statistics.median(sample):5.1f} ms, "
            f"95% {slow[name]:5.1f} ms, {slow[name] / slow['bare ipycanvas']:.2f}× bare"
        )


if __name__ == "__main__":
    main()
