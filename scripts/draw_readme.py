"""Draw the README's picture with the kit's own drawing code."""

from pathlib import Path

from gamekit import maze

DOCS = Path(__file__).resolve().parents[1] / "docs"

if __name__ == "__main__":
    race = maze.race(maze.load("mud"), "bfs", "dijkstra", "greedy", "astar")
    (DOCS / "boards.png").write_bytes(race.picture().png())
