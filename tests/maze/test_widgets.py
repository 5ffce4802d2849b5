import numpy as np
import pytest

from gamekit import maze
from gamekit.lessons.maze.exercises import searches
from gamekit.maze import draw
from gamekit.picture import Line
from tests.user import click, control, keys, page_text, press, ticks


def test_keys_pad_and_taps_walk_to_the_next_level():
    game = maze.play(maze.parse("S....\n.##..\n....G"))
    keys(game, "ArrowUp")
    assert "off the map" in game.link.status
    assert (game.state.start, game.state.facing) == ((0, 0), "up")
    keys(game, "s")
    click(game, "↓")
    click(game, "Undo")
    assert game.state.start == (1, 0)
    press(game, draw.cells_of(game.state), (2, 4))  # right is a wall, so one step down
    assert game.state.start == (2, 0)
    press(game, draw.cells_of(game.state), (2, 4))  # a clear line, so all the way
    assert "Congratulations" in game.link.status
    assert "No way is cheaper" in game.link.status
    keys(game, "ArrowUp")
    assert game.state.over
    keys(game, "Enter")
    assert game.state == maze.load(maze.LEVELS[0])


@pytest.mark.parametrize("hero", ["astar", lambda m: searches.shortest(m), lambda m: "right"])
def test_a_search_or_a_bot_drives_the_hero(hero):
    game = maze.play(maze.parse("S..G"), hero=hero)
    click(game, "Run")
    ticks(game, 5)
    assert game.state.over
    assert not game.running


def test_no_way_is_reported():
    for game, button in [
        (maze.play("island"), "Show the way"),
        (maze.play("island", "bfs"), "Run"),
    ]:
        click(game, button)
        ticks(game)
        assert "no way" in game.link.status
        assert not game.running


def test_the_ends_of_a_bare_map_can_be_clicked():
    game = maze.play(maze.parse(".#.\n..."))
    for cell in [(0, 1), (0, 0), (0, 2)]:
        press(game, draw.cells_of(game.state), cell)
    assert game.state == maze.parse("S#G\n...")


@pytest.mark.parametrize(("button", "ends"), [("Forward", (0, 3)), ("Backward", (3, 0))])
def test_the_line_grows_smoothly_and_is_erased(button, ends):
    m = maze.parse("S..G")
    first, last = (draw.cells_of(m).center((0, col))[0] for col in ends)
    show, lines = maze.trace(m), []
    click(show, button)
    while show.running:
        ticks(show)
        lines += [
            s.points for s in show.picture().shapes if isinstance(s, Line) and s.color == draw.RED
        ]
    heads, tails = ([line[end][0] for line in lines] for end in (-1, 0))
    assert (tails[0], heads[-1]) == (first, last)
    assert 0 < max(abs(np.diff(heads))) < 16
    assert abs(tails[-1] - last) < 16
    assert show.picture() == draw.picture(m)


def test_an_animation_plays_steps_and_scrubs_both_ways():
    show = maze.animate(maze.parse("...\n.S.\n..G"), lambda m: searches.shortest(m))
    assert "Press Play" in show.link.status
    control(show, "Step").value = 1
    first = show.link.status
    assert "Visited: 1. Frontier: 4." in first
    assert "Now at: (1, 1)" in first
    click(show, "Step ›")
    assert "Visited: 2. Frontier: 5." in show.link.status
    keys(show, "ArrowLeft")
    assert show.link.status == first
    click(show, "Play")
    ticks(show, 20)
    assert (show.step, show.running) == (show.last, False)
    assert "2 steps, cost 2" in show.link.status


def stub(m): ...


def endless(m):
    while True:
        m.neighbors(m.start)


@pytest.mark.parametrize(
    ("search", "words"),
    [
        (lambda m: [(0, 0), (0, 1)], "never called <code>m.neighbors"),
        (stub, "Not written yet"),
        (endless, "loop that never ends"),
        (lambda m: m.neighbors((9, 9))[0], "IndexError"),
    ],
)
def test_an_animation_explains_a_failed_search(search, words, impatient):
    show = maze.animate(maze.parse("SG"), search)
    assert words in page_text(show)
    assert show.last <= 8


def test_a_race_has_a_row_for_each_search():
    show = maze.race(maze.load("mud"), "bfs", "astar", "astar")
    assert [film.name for film in show.films] == ["bfs", "astar (2)", "astar (3)"]
    assert "cost" not in show.link.sections["table"]
    control(show, "Step").value = show.last
    assert show.link.sections["table"].count("cost 24") == 2
    assert "cost 40" in show.link.sections["table"]


def test_the_editor_paints_drags_and_undoes():
    editor = maze.edit(maze.parse("S...\n....\n...G"))

    def drag(a, b):
        press(editor, editor.cells, a)
        press(editor, editor.cells, b, "move", dragging=True)

    drag((0, 1), (2, 1))
    assert "No path" in editor.link.status
    drag((0, 0), (0, 2))
    drag((2, 3), (2, 2))
    keys(editor, "2", "ArrowUp", " ")
    assert str(editor.state) == ".#S.\n.#~.\n.#G."
    assert "4 steps, cost 4" in editor.link.status
    keys(editor, *"uuuu")
    assert str(editor.state) == "S...\n....\n...G"


def test_a_big_maze_is_searched_once_the_brush_rests():
    editor = maze.edit(maze.parse("\n".join(["S" + "." * 79, *["~" * 80] * 78, "." * 79 + "G"])))
    press(editor, editor.cells, (0, 40))
    for row in (20, 50, 79):
        press(editor, editor.cells, (row, 40), "move", dragging=True)
        ticks(editor)
        assert "when you stop" in editor.link.status
    ticks(editor)
    assert "No path" in editor.link.status
    assert not editor.running


def test_the_editor_asks_before_it_replaces_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    file = tmp_path / "my_maze.txt"
    file.write_text("precious")
    editor = maze.edit()
    click(editor, "Save")
    keys(editor, " ")
    click(editor, "Save")
    assert "exists" in editor.link.status
    assert file.read_text() == "precious"
    click(editor, "Save")
    assert maze.load("my_maze") == editor.state


def test_the_probe_follows_the_pointer():
    m = maze.parse("S~#\n..G")
    probe = maze.probe(m)
    press(probe, draw.cells_of(m), (0, 1), "move", dragging=False)
    assert "Row 0, column 1: mud\nIts centre is x = 72, y = 24" in probe.link.status


@pytest.mark.parametrize(
    ("row", "diagonal", "name"),
    [
        ("G....", False, "jump"),
        ("G...~", False, "astar"),
        ("GGGGG", False, "bfs"),
        ("GGGGG", True, "dijkstra"),
    ],
)
def test_fastest_is_shown_as_the_search_that_it_chose(row, diagonal, name):
    m = maze.parse(f".....\n..S..\n.....\n.....\n{row}")
    fastest, named = maze.race(m, "fastest", name, diagonal=diagonal).films
    assert fastest.asked == named.asked
    for step in range(len(named.asked) + 1):
        assert np.array_equal(fastest.at(step), named.at(step))
    assert fastest.at(1)[1].any() == (name != "jump")
