"""Click-to-pixel time of each game beside a bare ipycanvas echo, and canvas messages a frame.

python -m benchmarks.latency
"""

import statistics
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from gamekit import cat, gomoku, maze, snake
from tests.browser import driver

ROUNDS, CLICKS = 5, 20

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
COUNTED = """
sent, send = [], game.screen._manager.send
game.screen._manager.send = lambda *args, **kwargs: (sent.append(1), send(*args, **kwargs))
game
"""
FIELD = maze.draw.cells_of(maze.load("open_field"))

# For each board: its cell, two places to click by turns, and a key that takes a click back.
BOARDS = {
    "bare ipycanvas": (ECHO, [(0.3, 0.5), (0.6, 0.5)], ""),
    "maze": (
        "from gamekit import maze\ngame = maze.play('open_field')" + COUNTED,
        [driver.place_of(FIELD, (1, col), down=0.26) for col in (5, 1)],
        "",
    ),
    "cat": (
        "from gamekit import cat\ngame = cat.play(cat.new(seed=4))" + COUNTED,
        [driver.place_of(cat.draw.cells_of(cat.new()), (2, 1))] * 2,
        "u",
    ),
    "snake": (
        "from gamekit import snake\n"
        "game = snake.play(snake.new(14, 18, [(7, 4), (7, 3)], food=(0, 0)), speed=0)" + COUNTED,
        [driver.place_of(snake.draw.cells_of(snake.new(14, 18)), (7, 5), right=-0.25)] * 2,
        "n",
    ),
    "gomoku": (
        "from gamekit import gomoku\ngame = gomoku.play(gomoku.new(opening=8, seed=1))" + COUNTED,
        [driver.place_of(gomoku.draw.cells_of(gomoku.new()), (2, 2))] * 2,
        "u",
    ),
    "zhajinhua": (
        "from gamekit import zhajinhua\ngame = zhajinhua.pick()" + COUNTED,
        [(0.015, 0.08)] * 2,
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


def open_notebook(server: Any, browser: Any, source: str) -> Any:
    page = browser.new_context(**driver.LAPTOP).new_page()
    notebook = driver.Notebook(page, server, server.write(source)).run_all()
    page.wait_for_timeout(3000)
    return notebook


def time_click(page: Any, place: tuple[float, float], undo: str) -> float:
    canvas = page.locator(".jp-OutputArea canvas")
    box = canvas.bounding_box()
    page.mouse.move(box["x"] + place[0] * box["width"], box["y"] + place[1] * box["height"])
    page.wait_for_timeout(120)
    canvas.evaluate(STOPWATCH, list(place))
    page.mouse.down()
    milliseconds = float(page.wait_for_function("window.lap").json_value())
    page.mouse.up()
    if undo:
        page.wait_for_timeout(150)
        page.keyboard.press(undo)
    return milliseconds


def main() -> None:
    with jupyter() as (server, browser):
        notebooks = {name: open_notebook(server, browser, BOARDS[name][0]) for name in BOARDS}
        times: dict[str, list[float]] = {name: [] for name in BOARDS}
        for _ in range(ROUNDS):  # by turns, so that a busy moment falls on all of them alike
            for name, (_, places, undo) in BOARDS.items():
                page = notebooks[name].page
                times[name] += [time_click(page, places[i % 2], undo) for i in range(CLICKS)]
        bare = statistics.median(times["bare ipycanvas"])
        for name, sample in times.items():
            median, slow = statistics.median(sample), statistics.quantiles(sample, n=20)[-1]
            line = (
                f"{name:15} median {median:5.1f} ms, 95% {slow:5.1f} ms, {median / bare:.2f}× bare"
            )
            if name != "bare ipycanvas":
                messages = notebooks[name].value("sent.clear() or game.refresh() or len(sent)")
                line += f"; canvas messages a frame: {messages}"
            print(line)


if __name__ == "__main__":
    main()
