"""Draw the README's picture with the kit's own drawing code."""

from pathlib import Path

from gamekit import cat, gomoku, maze, snake, zhajinhua
from gamekit.game import replay
from gamekit.picture import side_by_side

DOCS = Path(__file__).resolve().parents[1] / "docs"

if __name__ == "__main__":
    growing = replay(snake.new(10, 12, seed=1), {"snake": snake.players.expert})
    boards = {
        "The maze": maze.solve(maze.load("loops")),
        "Trap the cat": cat.new(seed=4),
        "Snake": next(state for state in growing if len(state.body) == 30),
        "Gomoku": gomoku.parse("h8 i9 i7 g9 h7 h9 j9 g7 i8 f9 e9 g8 k10 g6 l11"),
        "Zha Jin Hua": zhajinhua.new(3, hands=["As Ks Qs"], seed=1).after("look").seen_by("P1"),
    }
    (DOCS / "boards.png").write_bytes(side_by_side(boards, columns=5, width=1000).png())
