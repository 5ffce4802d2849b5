"""Draw the README's picture with the kit's own code: five boards, and the maze's animated path."""

from pathlib import Path

from PIL import Image

from gamekit import cat, gomoku, maze, snake, zhajinhua
from gamekit.game import play_through
from gamekit.picture import Picture, picture_of, place, side_by_side

FILE = Path(__file__).resolve().parents[1] / "docs" / "boards.gif"
HEIGHT, FRAMES, FRAME_MS = 400, 48, 80


def same_height(picture: Picture) -> Picture:
    scale = HEIGHT / picture.height
    shapes = place([*picture.backdrop, *picture.shapes], (0, 0), scale)
    return Picture(picture.width * scale, HEIGHT, shapes)


def frames() -> list[Image.Image]:
    m = maze.new(11, 13, "braided", mud=0.08, seed=3)
    path = maze.solve(m).path
    growing = play_through(snake.new(10, 12, seed=1), {"snake": snake.players.expert})
    states = {
        "Trap the cat": cat.new(7, 7, blocks=9, seed=4),
        "Snake": next(state for state in growing if len(state.body) == 30),
        "Gomoku": gomoku.parse("gomoku 9 e5 f6 f4 d6 e4 e6 g6 d4 f5 c6 b6 d3 h7 g5 i8"),
        "Zha Jin Hua": zhajinhua.new(3, hands=["As Ks Qs"], seed=1).after("look").seen_by("P1"),
    }
    stills = {name: same_height(picture_of(state)) for name, state in states.items()}
    times = (2 * len(path) * ((i / FRAMES + 0.45) % 1) for i in range(FRAMES))  # start drawn
    trails = ({"The maze": same_height(maze.draw.trail(m, path, time))} for time in times)
    return [side_by_side(trail | stills, columns=5, width=1100).image() for trail in trails]


if __name__ == "__main__":
    images = frames()
    colors = images[0].quantize(
        255, Image.Quantize.MAXCOVERAGE
    )  # shared, so only changes are stored
    first, *rest = (image.quantize(palette=colors, dither=Image.Dither.NONE) for image in images)
    first.save(FILE, save_all=True, append_images=rest, duration=FRAME_MS, loop=0)
