"""For each game: how to start it, and what a user does and then sees. The tests share these."""

from gamekit import maze
from gamekit.picture import palette
from tests.browser.driver import place_of


class MazeScript:
    start = "from gamekit import maze\nmaze.play('open_field')"
    crash = "from gamekit import maze\ndef bot(m):\n    return 1 / 0\nmaze.play(hero=bot)"
    cells = maze.draw.squares(maze.load("open_field"))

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


SCRIPTS = {"maze": MazeScript()}
