import contextlib
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamekit import FormatError, maze
from gamekit.text.files import bundled

PLAIN = "title: 迷宫\n\n#####\n#S~.#\n#..G#\n#####\n"
MOVING_AI = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n"


def test_every_level_loads_from_any_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert {file.stem for file in bundled("maps").glob("*.*")} == {*maze.LEVELS, "island"}
    for name in maze.LEVELS:
        m = maze.load(name)
        assert m.title
        assert m.note
        assert maze.solve(m).path
    assert maze.solve(maze.load("island")).path == []
    with pytest.raises(FileNotFoundError, match="The levels are detour"):
        maze.load("nowhere")


@pytest.mark.parametrize(("digit", "facing"), list(zip("5678", ["down", "left", "right", "up"])))
def test_the_originals_digits(digit, facing):
    m = maze.parse(f"0139\n2{digit}24")
    assert (m, m.facing) == (maze.parse("####\n.S.G"), facing)


def test_moving_ai_maps_have_no_ends_until_given(tmp_path):
    (tmp_path / "a.map").write_text(MOVING_AI)
    m = maze.load(tmp_path / "a.map")
    assert (m.grid, m.start, m.goals) == (("...#", "###."), None, ())
    with pytest.raises(ValueError, match="Pass start="):
        maze.solve(m)
    assert maze.solve(maze.load(tmp_path / "a.map", start=(0, 0), goal=(0, 2))).cost == 2


@pytest.mark.parametrize(
    "data",
    [
        *(PLAIN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "gbk")),
        PLAIN.replace("\n", "\r\n").encode(),
        PLAIN.replace("\n", "  \n").encode(),
        PLAIN.replace("\n", "\n    ").encode(),
        PLAIN.replace(".", " ").lower().encode(),
        f"\n\n{PLAIN}\n\n".encode(),
    ],
)
def test_a_file_as_people_save_it(data, tmp_path):
    (tmp_path / "m.txt").write_bytes(data)
    m = maze.load(tmp_path / "m.txt")
    assert (m, m.title) == (maze.parse(PLAIN), "迷宫")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "no map here"),
        ("S..\n.?G", "line 2, column 2: '[?]' means nothing"),
        ("S..\n.SG", "line 2, column 2: This is a second start"),
        ("S...\n.G\n....", "line 2, column 3: This row has 2 cells"),
        ("S#G\ngoal: 0, 1", r"line 2, column 1: The goal \(0, 1\) is in a wall"),
        ("S.G\nfacing: north", "line 2, column 1: Cannot read"),
        (MOVING_AI[:-5], "cut short"),
    ],
)
def test_errors_say_where_and_what(text, why, tmp_path):
    (tmp_path / "m.txt").write_text(text)
    with pytest.raises(FormatError, match=f"m.txt.*{why}"):
        maze.load(tmp_path / "m.txt")


def test_a_legend_of_ones_own():
    legend = {"0": "floor", "1": "wall", "a": "start", "b": "goal"}
    assert maze.parse("a01\n10b", legend) == maze.parse("S.#\n#.G")


@given(st.integers(0, 99), st.lists(st.integers(0, 3), max_size=12), st.booleans())
def test_text_round_trip_even_on_mud_and_on_the_goal(seed, choices, diagonal):
    m = maze.new(2, 3, "scattered", mud=0.5, seed=seed)
    m = replace(m, diagonal=diagonal, title="S.G <b>", note="one\ntwo")
    for choice in choices:
        if not m.over:
            m = m.after(m.moves()[choice % len(m.moves())])
    again = maze.parse(str(m))
    assert (again, again.facing, again.title, again.note) == (m, m.facing, m.title, m.note)


@given(st.text("#.SG~ 125\n\t:,(") | st.text())
def test_only_format_errors_come_out(text):
    with contextlib.suppress(FormatError):
        m = maze.parse(text)
        assert maze.parse(str(m)) == m


def test_saving_overwrites_only_on_request_and_never_by_half(tmp_path, monkeypatch):
    first, second, file = maze.load("mud"), maze.load("loops"), tmp_path / "m.txt"
    maze.save(first, file)
    with pytest.raises(FileExistsError, match="overwrite=True"):
        maze.save(second, file)

    def full_disk(path, data):
        path.write_text("half")
        raise OSError("No space left on device")

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr("pathlib.Path.write_bytes", full_disk)
        maze.save(second, file, overwrite=True)
    assert (maze.load(file), list(tmp_path.iterdir())) == (first, [file])
    assert maze.load(maze.save(second, file, overwrite=True)) == second
