"""A maze that was decorated, re-spaced or cropped is read as it was, or refused."""

import contextlib
import io
import random

import numpy as np
import pytest
from PIL import Image, ImageOps

from gamekit import FormatError, maze
from gamekit.games.maze.formats import read_plain
from gamekit.games.maze.storage import from_bytes
from tests.maze.test_formats import WANTED, png

BITS = [[int(letter == "#") for letter in row] for row in WANTED.grid]
REMARKS = ["<- the outer wall of my maze", "(this row was the hardest one)", "# top", "外墙在这里"]


def test_the_plain_reader_alone_reads_every_level():
    for m in map(maze.load, maze.LEVELS):
        assert read_plain(str(maze.Maze(m.grid, m.start, m.goals))) == m
    assert read_plain("S.?") is None


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("#####\n\n#S#G#\n\n#####", "line 2.*blank line"),
        ("S,,#\n,,\n\n#,,G", "line 3.*blank line"),
        ("S #\n\n# G", "line 2.*blank line"),
        ("#####\n#S  #\n\n#  G#\n#####", "line 3.*blank line"),
        ("#####\n  #S G#\n  #####", "line 1.*Indent them alike"),
        ("####\n  #S\n  #  G", "Indent them alike"),
        ("# # # #\n# S   #\n#   G #\n# # # #", "spaces between the cells"),
        ("#####\n#S G#\n##", "line 3.*has 2 cells"),
        ("##### is the wall at the top\n#S.G#\n#####", "line 1, column 7"),
    ],
)
def test_spacing_that_may_be_floor_or_layout_is_refused(text, why):
    with pytest.raises(FormatError, match=why):
        maze.parse(text)


def test_digits_in_a_title_do_not_hide_a_sparse_map():
    assert maze.parse("Made on 2026-03-01\nS,,#\n,,\n,,G\n\nv1.0.2") == maze.parse("S.#\n...\n..G")


def test_a_walled_sheet_loses_its_margin_and_a_shaped_map_keeps_its_own():
    assert maze.parse(",,,,\n,#,#,#,\n,#,S,G,\n,#,#,#,") == maze.parse("###\n#SG\n###")
    assert maze.parse("  ###\n###G#\n#S  #\n#####") == maze.parse("..###\n###G#\n#S..#\n#####")


@pytest.mark.parametrize(
    "value",
    [
        BITS,
        np.array(BITS),
        np.array(BITS, float),
        list(np.array(BITS)),
        list(WANTED.grid),
        [list(row.replace(".", " ")) for row in WANTED.grid],
        str(BITS),
        str(np.array(BITS)),
        repr(np.array(BITS)),
        f"level = {BITS}".replace("], ", "],\n    "),
    ],
)
def test_lists_and_arrays_and_their_text(value):
    assert maze.parse(value).grid == WANTED.grid


@pytest.mark.parametrize("value", [[], [[0, 1], [1]], [[0, 1], [], [1, 0]], [[0, 1], [None, None]]])
def test_no_row_of_a_list_is_dropped(value):
    with pytest.raises(FormatError):
        maze.parse(value)


def edited(data, edit):
    edit(Image.open(io.BytesIO(data))).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_a_margin_is_paper_and_uneven_cells_are_refused():
    data = png(WANTED, "L", 10)
    assert from_bytes(edited(data, lambda x: ImageOps.expand(x, (3, 10, 0, 7), 255))) == WANTED
    with pytest.raises(FormatError, match=r"about 10 pixels.*cropped"):
        from_bytes(edited(data, lambda x: x.crop((0, 0, 69, 40))))
    field = maze.parse(".....\n.##..\n.##..\n.....")
    assert from_bytes(png(field, "L", 4)) == field


@pytest.mark.parametrize(
    ("line", "why"), [("3 2 0 0 1 0 1", "water"), ("6 4 0 1 2 1 2", "4×6 map.*2×3")]
)
def test_a_scenario_that_does_not_fit_its_map(line, why, tmp_path):
    (tmp_path / "a.map").write_text("type octile\nheight 2\nwidth 3\nmap\nWW.\n...\n")
    (tmp_path / "a.scen").write_text(f"version 1\n0 a.map {line}\n")
    with pytest.raises(FormatError, match=why):
        maze.load(tmp_path / "a.scen")


def mishandled(rows, rng):
    """The rows, after one of the things that people and their programs do to them."""
    at, end = rng.randrange(len(rows)), rng.choice([0, -1])
    remarked = list(rows)
    remarked[end] += " " + rng.choice(REMARKS)
    return rng.choice(
        [
            [line for row in rows for line in (row, "")],
            [*rows[:at], "", *rows[at:]],
            [rows[0], *("    " + row for row in rows[1:])],
            [*rows[:at], " " + rows[at], *rows[at + 1 :]],
            ["\t" + row for row in rows],
            [" ".join(row) for row in rows],
            ["  ".join(row) for row in rows],
            [*rows[:-1], rows[-1][: rng.randrange(1, len(rows[-1]) // 2)]],
            [f"{number} {row}" for number, row in enumerate(rows)],
            ["```", *rows, "```"],
            ["Level 3, by Class 7B", *rows, "Good luck!"],
            remarked,
        ]
    )


def test_mishandled_text_is_the_same_maze_or_refused():
    read = 0
    for seed in range(600):
        rng = random.Random(seed)
        new = maze.new(rng.randrange(5, 14, 2), rng.randrange(5, 14, 2), seed=seed)
        m = maze.Maze(new.grid, new.start, new.goals)
        letters, gap = (
            rng.choice(["#.SG", "# SG", "# AB", "% P.", "10SG"]),
            rng.choice(["", "", ","]),
        )
        rows = [
            gap.join(row) for row in str(m).translate(str.maketrans("#.SG", letters)).split("\n")
        ]
        text = "\n".join(mishandled(rows, rng))
        with contextlib.suppress(FormatError):
            assert maze.parse(text) == m, text
            read += 1
    assert read > 150


def test_a_mishandled_picture_is_the_same_maze_or_refused():
    read = 0
    for seed in range(200):
        rng = random.Random(seed)
        m, size = maze.new(rng.randint(7, 12), rng.randint(7, 12), seed=seed), rng.randint(3, 12)
        sides = tuple(rng.choice([0, rng.randrange(size)]) for _ in range(4))
        edit = rng.choice(
            [
                lambda x, sides=sides: ImageOps.crop(x, sides),
                lambda x, sides=sides: ImageOps.expand(x, sides, 255),
                lambda x, sides=sides: x.resize((x.width + sides[0], x.height + sides[1]), 0),
            ]
        )
        with contextlib.suppress(FormatError):
            assert from_bytes(edited(png(m, "L", size), edit)).grid == m.grid, seed
            read += 1
    assert read > 50
