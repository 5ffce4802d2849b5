"""Draw the README's picture: the six games from the lessons' own solved `game` cells.

Run it from the repository's root, as `python -m scripts.draw_readme`.
"""

import math
import random
from pathlib import Path
from typing import cast

from PIL import Image

from gamekit.game import step
from gamekit.picture import Picture, place, side_by_side
from tests.lessons.whole_game import run_alone

FILE = Path(__file__).resolve().parents[1] / "docs" / "boards.gif"
HEIGHT, FRAMES, FRAME_MS = 400, 48, 80


def same_height(picture: Picture) -> Picture:
    scale = HEIGHT / picture.height
    shapes = place([*picture.backdrop, *picture.shapes], (0, 0), scale)
    return Picture(picture.width * scale, HEIGHT, shapes)


def after_clicks(name: str, cells: list[tuple[int, int]]) -> Picture:
    names, board = run_alone(name)
    for row, col in cells:
        board.click((col + 0.6) * names["SIZE"], (row + 0.5) * names["SIZE"])
    return cast(Picture, board.picture())


def grown_snake() -> Picture:
    names, board = run_alone("snake")
    while len((state := board.state)["body"]) < 16 and not names["over"](state):
        moves = {key: step(state["body"][0], key) for key in names["OPPOSITE"]}
        safe = [key for key in moves if moves[key] not in state["body"]]
        board.take_key(min(safe, key=lambda key: math.dist(moves[key], state["food"])))
        board.on_tick()
    return cast(Picture, board.picture())


def dealt_cards() -> Picture:
    _, board = run_alone("zhajinhua")
    board.on_tick()
    return cast(Picture, board.picture())


def growing_path() -> list[Picture]:
    _, board = run_alone("maze")
    board.take_key("space")
    pictures: list[Picture] = []
    for _ in range(1000):
        board.on_tick()
        if not pictures or board.picture() != pictures[-1]:
            pictures.append(board.picture())
    return [pictures[min(len(pictures) - 1, i * len(pictures) // 30)] for i in range(FRAMES)]


def frames() -> list[Image.Image]:
    random.seed(1)
    stones = [(4, 4), (3, 5), (5, 5), (3, 3), (5, 4), (3, 4), (3, 6), (5, 3), (4, 5), (3, 2)]
    stills = {
        "Trap the cat": after_clicks("cat", [(2, 2), (6, 6)]),
        "Snake": grown_snake(),
        "Gomoku": after_clicks("gomoku", stones),
        "Zha Jin Hua": dealt_cards(),
        "Sokoban, and then your own": run_alone("own_game")[1].picture(),
    }
    stills = {name: same_height(picture) for name, picture in stills.items()}
    mazes = growing_path()
    mazes = mazes[30:] + mazes[:30]  # the first frame, which some viewers keep, has the whole path
    rows = ({"The maze": same_height(maze)} | stills for maze in mazes)
    return [side_by_side(row, columns=3, width=800).image() for row in rows]


if __name__ == "__main__":
    images = frames()
    # The frames share their colours, so that only the changes are stored.
    colors = images[0].quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (image.quantize(palette=colors, dither=Image.Dither.NONE) for image in images)
    first.save(FILE, save_all=True, append_images=rest, duration=FRAME_MS, loop=0)
