"""Ticks a second in a real browser, for a snake of 1,000 cells and for a game of 20×20.

python -m benchmarks.snake_clock
"""

from benchmarks.latency import OWN_GAME, jupyter, open_notebook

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
    styles = [("cycle", "smooth"), ("expert", "smooth"), ("expert", "pieces")]
    games = {f"{pilot}, {style}": GAME.format(pilot=pilot, style=style) for pilot, style in styles}
    games["live.run"] = OWN_GAME.replace("HANDLERS", "on_tick=on_tick, speed=10, status=str")
    with jupyter() as (server, browser):
        for name, cell in games.items():
            notebook = open_notebook(server, browser, cell)
            board = notebook.board()
            board.button("Start").click()
            board.button("Pause").wait_for()
            print(f"{name}: {board.status.evaluate(COUNT, SECONDS):.2f} ticks a second")
            notebook.page.context.close()


if __name__ == "__main__":
    main()
