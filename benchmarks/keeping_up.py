"""How far the picture trails the counts with the browser's CPU slowed 4×, and what a drag costs.

python -m benchmarks.keeping_up
"""

import statistics
import time
from typing import Any

from benchmarks.latency import jupyter
from gamekit import maze
from tests import user
from tests.browser import driver

SLOWDOWN, SECONDS = 4, 4

# Every frame gets its number, both as the colour of its corner and at the end of the status line.
NUMBERED = """
import itertools
from gamekit import gomoku, maze, snake
from gamekit.live.timeline import Replay
from gamekit.picture import Rect

def numbered(stage):
    picture, status, numbers, latest = stage.picture, stage.status, itertools.count(1), [0]
    def marked():
        latest[0] = next(numbers)
        return picture().plus([Rect(0, 0, 4, 4, f"#{latest[0]:06x}")])
    stage.picture, stage.status = marked, lambda: f"{status()} #{latest[0]}"
    return stage

big = maze.new(121, 161, "scattered", seed=1)
long = snake.new(body=snake.tour.make_tour(56, 60)[-1000:], food=(0, 30), seed=0)
stones = [gomoku.new(opening=8, seed=1)]
while not stones[-1].over and len(stones) < 100:
    stones.append(stones[-1].after(stones[-1].moves()[len(stones) * 37 % 100]))
"""
# For each animation: its board, the button that starts it, and how to count its steps.
ANIMATIONS = {
    "race of four": ("maze.race(maze.load('mud'))", "Play", "step"),
    "race, 121×161": ("maze.race(big, 'dijkstra', 'astar', diagonal=True)", "Play", "step"),
    "one search": ("maze.animate(maze.load('mud'), 'bfs')", "Play", "step"),
    "path": ("maze.trace(maze.load('loops'))", "Forward", "time"),
    "gomoku replay": ("Replay(stones, lambda board: '')", "Play", "step"),
    "snake, 20/s": ("snake.play(long, snake.players.cycle, speed=20)", "Start", "steps"),
    "snake, 1000/s": ("snake.play(long, snake.players.cycle, speed=1000)", "Start", "steps"),
}
# When each frame's message reached the page, ahead of all its counts, and when it was on screen.
WATCH = """(stage) => {
    const canvas = stage.querySelector("canvas");
    const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
    const corner = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
    const seen = window.seen = {arrived: [], painted: []};
    kernel.anyMessage.connect((_, {msg}) => {
        const number = msg.content.data?.state?.status?.match(/#(\\d+)/)?.[1];
        if (number) seen.arrived.push([Number(number), performance.now()]);
    });
    let last;
    (function look() {
        if (!canvas.isConnected) return;
        corner.drawImage(canvas, 1, 1, 1, 1, 0, 0, 1, 1);
        const [red, green, blue] = corner.getImageData(0, 0, 1, 1).data;
        const number = (red << 16) + (green << 8) + blue;
        if (number !== last) seen.painted.push([last = number, performance.now()]);
        requestAnimationFrame(look);
    })();
}"""
CAUGHT_UP = "seen.painted.at(-1)[0] >= seen.arrived.at(-1)[0]"


def watch(notebook: Any, button: str, counter: str) -> str:
    """Play the notebook's board for a few seconds, and say how its picture kept up."""
    page, board = notebook.page, notebook.board()
    board.stage.evaluate(WATCH)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    board.button(button).click()
    page.wait_for_timeout(1000 * SECONDS)
    steps = float(notebook.value(f"board.pause() or board.{counter}"))
    page.wait_for_function(CAUGHT_UP)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    seen = page.evaluate("seen")
    lags = [
        max(0, next(when for shown, when in seen["painted"] if shown >= number) - arrival)
        for number, arrival in seen["arrived"]
    ]
    seconds = (seen["arrived"][-1][1] - seen["arrived"][0][1]) / 1000
    frames = len(seen["painted"]) - 1
    return (
        f"behind by {statistics.median(lags):4.0f} ms, at worst {max(lags):4.0f} ms; "
        f"{frames / seconds:4.1f} frames and {steps / seconds:.0f} steps a second"
    )


def drag() -> str:
    """The kernel's time for each move of a drag across a muddy 321×321 maze."""
    m = maze.new(321, 321, "scattered", seed=1)
    floor = [(row, col) for row in range(5, 315, 3) for col in range(321) if m.is_open((row, col))]
    editor = maze.edit(m.painted(dict.fromkeys(floor, "~")))
    user.press(editor, editor.cells, (160, 10))
    times = []
    for col in range(20, 310, 10):
        began = time.perf_counter()
        user.press(editor, editor.cells, (160, col), "move", dragging=True)
        times.append(1000 * (time.perf_counter() - began))
    began = time.perf_counter()
    user.ticks(editor, 2)
    return (
        f"a move takes {statistics.median(times):.0f} ms, at worst {max(times):.0f} ms; "
        f"the search afterward, {1000 * (time.perf_counter() - began):.0f} ms"
    )


def main() -> None:
    print(f"{'editor':15}{drag()}")
    with jupyter() as (server, browser):
        cells = [f"board = numbered({source})\nboard" for source, _, _ in ANIMATIONS.values()]
        page = browser.new_page(**driver.LAPTOP)
        notebook = driver.Notebook(page, server, server.write(NUMBERED, *cells))
        notebook.on_cell(0)
        for index, (name, (_, button, counter)) in enumerate(ANIMATIONS.items(), 1):
            notebook.on_cell(index)
            print(f"{name:15}{watch(notebook, button, counter)}", flush=True)
            notebook.on_cell(index, "notebook:clear-cell-output")


if __name__ == "__main__":
    main()
