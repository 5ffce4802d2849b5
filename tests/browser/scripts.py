"""For each game: how to start it, and what a user does and then sees. The tests share these."""

from gamekit import cat, gomoku, maze, snake, zhajinhua
from gamekit.picture import palette
from tests.browser.driver import place_of

BROKEN = "def bot(state):\n    return 1 / 0\n"


class MazeScript:
    start = "from gamekit import maze\nmaze.play('open_field')"
    crash = f"from gamekit import maze\n{BROKEN}maze.play(hero=bot)"
    cells = maze.draw.cells_of(maze.load("open_field"))

    def point(self, board, press, turn):
        """Make move number `turn` with the mouse or a finger."""
        press(place_of(self.cells, (1, 1 + turn)))

    def type(self, board, turn):
        board.keys("ArrowRight")

    def see(self, board, turn):
        """Wait until the pixels show that `turn` moves have been made."""
        board.shows(palette.BLUE, place_of(self.cells, (1, 1 + turn), down=0.26))

    def provoke(self, board):
        """Make the crashing player move."""
        board.button("Run").click()


class CatScript:
    start = "from gamekit import cat\ncat.play(cat.new(13, 13, blocks=0))"
    crash = f"from gamekit import cat\n{BROKEN}cat.play(cat.new(blocks=0), cat=bot)"
    cells = cat.draw.cells_of(cat.new(13, 13))

    def point(self, board, press, turn):
        press(place_of(self.cells, (12, turn)))

    def type(self, board, turn):
        board.keys("ArrowRight", "Enter")

    def see(self, board, turn):
        board.shows(palette.ORANGE, place_of(self.cells, (12, turn), right=0.16))
        board.says("Blocker to move")

    def provoke(self, board):
        board.click((0.5, 0.1))


class SnakeScript:
    start = (
        "from gamekit import snake\nsnake.play(snake.new(15, 19, [(7, 1)], food=(0, 0)), speed=0)"
    )
    crash = f"from gamekit import snake\n{BROKEN}snake.play(snake=bot)"
    cells = snake.draw.cells_of(snake.new(15, 19))

    def point(self, board, press, turn):
        press(place_of(self.cells, (7, 15)))

    def type(self, board, turn):
        board.keys("ArrowRight")

    def see(self, board, turn):
        board.shows(snake.draw.SKIN, place_of(self.cells, (7, 1 + turn), right=-0.25))

    def provoke(self, board):
        board.button("Start").click()


class GomokuScript(CatScript):
    start = "from gamekit import gomoku\ngomoku.play(white=lambda board: board.moves()[0])"
    crash = f"from gamekit import gomoku\n{BROKEN}gomoku.play(white=bot)"
    cells = gomoku.draw.cells_of(gomoku.new())

    def see(self, board, turn):
        board.shows("#1c222e", place_of(self.cells, (12, turn), right=0.22, down=0.12))
        board.says(f"Move {2 * turn} was")


class CardScript:
    start = "from gamekit import zhajinhua as z\nz.play(seats=[None, z.players.always_call])"
    crash = f"from gamekit import zhajinhua\n{BROKEN}zhajinhua.play(seats=[None, bot])"

    def point(self, board, press, turn):
        press((0.5, 0.4))  # the pot: a call

    def type(self, board, turn):
        board.keys("c")

    def see(self, board, turn):
        x, y = zhajinhua.draw.POT  # each round adds two chips to the row of them
        top_chip = (
            (x - 118 + 8 * (2 * turn + 1) + 3) / zhajinhua.draw.WIDTH,
            (y - 4) / (zhajinhua.draw.HEIGHT + zhajinhua.draw.STRIP),
        )
        board.shows(palette.RED, top_chip)
        board.says("Your move")

    def provoke(self, board):
        board.button("Call 1").click()


SCRIPTS = {
    "maze": MazeScript(),
    "cat": CatScript(),
    "snake": SnakeScript(),
    "gomoku": GomokuScript(),
    "zhajinhua": CardScript(),
}
