"""Mazes that people bring: every form, in every way that it may have been saved."""

import contextlib
import io
import struct
import tracemalloc
import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from gamekit import FormatError, maze
from gamekit.games.maze.storage import from_bytes

OURS = "#S#####\n#...#.#\n#.#...G\n#######"
WANTED = maze.Maze(("#.#####", "#...#.#", "#.#....", "#######"), (0, 1), ((2, 6),))


def spelled(letters, separator=""):
    """OURS, with other characters for wall, floor, start and goal."""
    table = dict(zip("#.SG", letters))
    return "\n".join(separator.join(table[one] for one in row) for row in OURS.splitlines())


FORMS = {
    "ours": OURS,
    "spaces": spelled("# SG"),
    "cs50": spelled("# AB"),
    "exit": spelled("#.SE"),
    "finish": spelled("# SF"),
    "spread out": spelled("#.SG", " "),
    "pacman": spelled("% P.").replace("%   %", "%G o%"),
    "digits": spelled("1254"),
    "digits, spaced": spelled("1254", " "),
    "digits, commas": spelled("1254", ","),
    "numpy": spelled(["1.000000000000000000e+00", "0.0", "S", "G"], " "),
    "bits": spelled("10SG"),
    **{f"bits by {gap!r}": spelled("10SF", gap) for gap in [",", ", ", ";", "\t", " "]},
    **{f"sheet by {gap!r}": spelled(["#", "", "S", "G"], gap) for gap in ",;\t"},
    "sheet of X": spelled(["X", "", "S", "E"], ","),
    "quoted sheet": spelled(['"#"', '""', '"S"', '"G"'], ","),
    "bits with a trailing comma": spelled("10SG", ",").replace("\n", ",\n") + ",",
}
SAVINGS = {
    "plain": lambda text: text.encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "csv module on windows": lambda text: text.replace("\n", "\r\r\n").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-be"),
    "gbk title": lambda text: f"我的迷宫\n{text}".encode("gbk"),
    "latin-1 title": lambda text: f"Dédale numéro 1\n{text}".encode("latin-1"),
    "lower case": lambda text: text.lower().encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "indented": lambda text: f"\n{text}".replace("\n", "\n    ").encode(),
    "blank lines": lambda text: f"\n \n{text}\n\n\n".encode(),
    "title": lambda text: f"Maze #1\n{text}".encode(),
    "comment": lambda text: f"# Level one, by us\n{text}\nGood luck; have fun.".encode(),
    "set off": lambda text: f"### A 10 ###\n2026\n\n{text}\n\nS = start, # = wall\n".encode(),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_every_form_however_it_was_saved(saving):
    assert [form for form in FORMS if from_bytes(SAVINGS[saving](FORMS[form])) != WANTED] == []
    header = "type octile\nheight 4\nwidth 7\nmap\n"
    assert from_bytes(SAVINGS[saving](header + spelled("T..."))).grid == WANTED.grid


def test_titles_and_notes_are_kept_as_written():
    assert from_bytes(SAVINGS["gbk title"](OURS)).title == "我的迷宫"
    assert from_bytes(SAVINGS["latin-1 title"](OURS)).title == "Dédale numéro 1"
    m = maze.parse(f"<b>Mine</b>,,,,,,\n,,,,,,\n{FORMS['sheet of X']}\n\nThe end")
    assert (m, m.title, m.note) == (WANTED, "<b>Mine</b>", "The end")


@pytest.mark.parametrize(
    ("encoding", "titles"),
    [
        ("gbk", ["迷宫", "我的迷宫", "第一关", "五子棋 第2局"]),
        ("cp1252", ["Niño", "São João", "Élève", "Größe", "José’s maze – one"]),
        *((name, ["Maze © mine", "迷宫", "Niño"]) for name in ("utf-8", "utf-16", "utf-16-le")),
    ],
)
def test_a_short_title_is_read_in_its_own_encoding(encoding, titles):
    for grid in (OURS, "S.G"):
        files = [f"title: {title}\n{grid}".encode(encoding) for title in titles]
        assert [from_bytes(data).title for data in files] == titles


@pytest.mark.parametrize("text", [OURS, f"{OURS}\n", f"title: Größe\n{OURS}"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_stray_zero_byte_is_not_taken_for_utf_16(text, encoding):
    data = text.encode(encoding)
    for place in range(len(data) + 1):
        with pytest.raises(FormatError, match="Save it as plain text"):
            from_bytes(data[:place] + b"\0" + data[place:])


def test_where_floor_is_blank_rows_may_be_trimmed_or_empty():
    assert maze.parse("#S##\n#\n\n  G#") == maze.parse("#S##\n#...\n....\n..G#")
    assert maze.parse(",,\nS,#,G\n,,") == maze.parse("...\nS#G\n...")


@pytest.mark.parametrize("form", [form for form in FORMS if form != "numpy"])
@pytest.mark.parametrize("row", range(4))
def test_a_damaged_row_is_never_dropped(form, row):
    lines = FORMS[form].splitlines()
    wall = next(letter for letter in lines[-1] if letter != '"')
    for count in (1, 4, 7):
        damaged = [*lines[:row], lines[row].replace(wall, "?", count), *lines[row + 1 :]]
        with pytest.raises(FormatError, match=f"line {row + 1}, column"):
            maze.parse("\n".join(damaged))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1111\n2003\n1111", "line 2, column 1: .*legend="),
        ("1,1,1,1\n0,0,5,9", "line 2, column 5: .*legend="),
        ("S, 0, 0\n1, S, F", "line 2, column 3: This is a second start"),
        ("S,0,0\n1,,F", "line 2, column 3: ' ' means nothing"),
        ("S,0,0\n10,F", "line 2, column 1: .*separator missing"),
        ("#S.E#\n#..G#", "line 1, column 4: 'E' means nothing"),
        ("#S.#\n\n#.G#", "line 2, column 1: A blank line splits"),
        ("####\n#S.#\n#.G#\n###", "line 4, column 4: This row has 3"),
        ("+--+--+\n|     |\n+--+--+", "line 1, column 1: .*legend="),
        ("Once upon a time.", "line 1, column 1: .*legend="),
        ('{"maze": [[0, 1], [1, 0]]}', "line 1"),
    ],
)
def test_what_is_ambiguous_is_refused_with_a_place_and_a_remedy(text, why):
    with pytest.raises(FormatError, match=why):
        maze.parse(text)


def test_a_legend_settles_it():
    legend = {0: "floor", 1: "wall", 2: "start", 3: "goal"}
    assert maze.parse(f"Level one\n{spelled('1023', ';')}", legend) == WANTED


def png(m, mode="1", size=1):
    pixels = (
        np.array([[letter != "#" for letter in row] for row in m.grid])
        .repeat(size, 0)
        .repeat(size, 1)
    )
    if mode == "I;16":
        image = Image.fromarray(pixels.astype(np.uint16) * 60000 + 3000)
    elif mode == "clear":
        image = Image.fromarray(np.dstack([0 * pixels] * 3 + [255 * ~pixels]).astype(np.uint8))
    else:
        image = Image.fromarray(pixels).convert(mode)
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA", "I;16", "clear"])
@pytest.mark.parametrize("size", [1, 3, 16])
def test_pictures(mode, size):
    assert from_bytes(png(WANTED, mode, size)) == WANTED


def test_a_picture_without_two_gaps_has_no_ends_and_a_wide_gap_is_one():
    assert from_bytes(png(maze.parse("###\n#..\n###"))).start is None
    assert from_bytes(png(maze.parse("#...#\n#...#\n###.#"))) == maze.parse("#.S.#\n#...#\n###G#")


def test_bad_pictures_and_other_formats():
    image = Image.open(io.BytesIO(png(WANTED, "RGB")))
    image.putpixel((2, 1), (255, 0, 0))
    for kind, why in [
        ("PNG", "line 2, column 3: .*neither"),
        ("JPEG", "save it as PNG"),
        ("BMP", "not a text"),
    ]:
        image.save(file := io.BytesIO(), kind)
        with pytest.raises(FormatError, match=why):
            from_bytes(file.getvalue())
    with pytest.raises(FormatError, match="damaged"):
        from_bytes(png(WANTED)[:45])


def test_scenarios(tmp_path):
    (tmp_path / "a.map").write_text("type octile\nheight 2\nwidth 3\nmap\n...\n@..\n")
    listing = tmp_path / "a.map.scen"
    listing.write_text(
        "version 1\n0\tmaps/a.map\t3\t2\t0\t0\t2\t1\t2.41421\n0 a.map 3 2 1 1 1 0 1\n"
    )
    assert maze.scenarios(listing)[0] == ("maps/a.map", (0, 0), (1, 2), 2.41421, (2, 3))
    assert maze.solve(maze.load(listing)).cost == pytest.approx(2.41421, rel=1e-5)
    assert maze.load(listing, scenario=1).start == (1, 1)
    (tmp_path / "a.map").unlink()
    with pytest.raises(FormatError, match=r"a\.map, is missing"):
        maze.load(listing)
    listing.write_text(listing.read_text() + "0 a.map 3 2 1\n")
    with pytest.raises(FormatError, match="line 4"):
        maze.scenarios(listing)


def claiming(side):
    header = b"IHDR" + struct.pack(">II5B", side, side, 1, 0, 0, 0, 0)
    return png(WANTED)[:12] + header + struct.pack(">I", zlib.crc32(header)) + png(WANTED)[33:]


@pytest.mark.parametrize(
    "make",
    [
        lambda: b"type octile\nheight 99999\nwidth 99999\nmap\n.",
        lambda: claiming(60_000),
        lambda: b"#" * 40_000 + b"\n#" * 40_000,  # small, but huge once its rows are filled out
        lambda: (b"#" * 2049 + b"\n") * 2049,
        lambda: b"\n" * 1_000_000 + b"SG",
    ],
)
def test_a_huge_map_is_refused_before_its_memory_is_taken(make):
    data = make()
    tracemalloc.start()
    with pytest.raises(FormatError, match=r"Crop|Shrink"):
        from_bytes(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 50_000_000


def test_a_huge_file_is_not_even_read(tmp_path, monkeypatch):
    with (tmp_path / "big.txt").open("wb") as file:
        file.truncate(33 << 20)
    monkeypatch.delattr("pathlib.Path.read_bytes")
    with pytest.raises(FormatError, match=r"big\.txt: .*32 MB"):
        maze.load(tmp_path / "big.txt")


@settings(max_examples=600)
@given(
    st.sampled_from([*(form.encode() for form in FORMS.values()), png(WANTED, "P"), b""]),
    st.lists(
        st.tuples(
            st.integers(0, 120),
            st.integers(0, 9),
            st.binary(max_size=2) | st.text('#%01,;\t" \nSx').map(str.encode),
        ),
        max_size=3,
    ),
)
def test_only_format_errors_come_out_and_what_loads_can_be_saved(data, edits):
    for at, length, junk in edits:
        data = data[:at] + junk + data[at + length :]
    with contextlib.suppress(FormatError):
        m = from_bytes(data)
        assert from_bytes(str(m).encode()) == m
