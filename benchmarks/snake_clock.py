"""Ticks a second in a real browser, on the 60×56 field with a snake of 1,000 cells.

python -m benchmarks.snake_clock
"""

from benchmarks.latency import jupyter, open_notebook

SECONDS = 20
GAME = """
from gamekit import snake
state = snake.new(body=snake.tour.make_tour(56, 60)[-1000:], food=(0, 30), seed=0)
snake.play(state, snake=snake.players.{pilot}, style={style!r})
"""
# Count the frames that reach the page: every tick changes the status line.
COUNT = """(status, seconds) => new Promise((done) => {
    const times = [];
    new MutationObserver(() => times.push(performance.now())).observe(status, {childList: true});
    setTimeout(() => done(1000 * (times.length - 1) / (times.at(-1) - times[0])), 1000 * seconds);
})"""


def main() -> None:
    with jupyter() as (server, browser):
        for pilot, style in [("cycle", "smooth"), ("expert", "smooth"), ("expert", "pieces")]:
            notebook = open_notebook(server, browser, GAME.format(pilot=pilot, style=style))
            board = notebook.board()
            board.button("Start").click()
            board.says("Playing")
            print(f"{pilot}, {style}: {board.status.evaluate(COUNT, SECONDS):.2f} ticks a second")
            notebook.page.context.close()


if __name__ == "__main__":
    main()
