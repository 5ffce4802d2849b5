import pytest

from gamekit import maze
from gamekit.lessons.maze.exercises.grids import gives_the_corner, rounds_the_stride
from gamekit.maze import draw, exercises
from gamekit.picture.core import with_axes
from gamekit.teach.spying import spying_on
from tests.lessons.maze import answers
from tests.user import click, keys, page_text, press, ticks

WALLED = "S#G\n.#.\n..."
RIGHT = {
    name: getattr(exercises, name).answer
    for name in ("center", "neighbors", "copy_grid", "glide", "shortest")
}


def ghost(grid, cell):
    row, col = cell
    return [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]


def shown_the_way(state=WALLED, **functions):
    game = maze.build(state, **functions)
    click(game, "Show the way")
    return game


def test_right_functions_make_the_usual_game():
    game, usual = maze.build(WALLED, **RIGHT), maze.play(WALLED)
    for board in game, usual:
        keys(board, "d", "s", "s", "d")
    assert game.state == usual.state
    assert game.state.hero == (2, 1)
    assert game.picture().image().tobytes() == with_axes(usual.picture()).image().tobytes()
    assert "Steps: 3. Cost: 3." in game.link.status


@pytest.mark.parametrize(
    ("name", "function"), [(name, one) for name in RIGHT for one in answers.RIGHT[name]]
)
def test_no_right_function_is_reported(name, function):
    game = shown_the_way("S..\n...\n..G", **{name: function})
    keys(game, "s")
    assert game.parts.wrong == []


def test_a_long_way_is_not_reported_but_a_leap_is():
    assert shown_the_way("SG\n..", shortest=exercises.backtrack.answer).parts.wrong == []
    assert "built-in version says" in page_text(shown_the_way(shortest=lambda m: [(0, 0), (0, 2)]))


def test_a_wrong_center_is_marked_as_wrong():
    assert "gamekit-wrong" in maze.build(WALLED, center=gives_the_corner).link.sections["parts"]


def test_a_wrong_neighbors_lets_the_hero_through_walls_and_off_the_map():
    game = maze.build(WALLED, neighbors=ghost)
    keys(game, "d")
    assert "in a wall, at (0, 1)" in game.link.status
    keys(game, "w", "w", "w", "w", "w", "h")
    assert "off the map, at (-5, 1)" in game.link.status
    assert "(-5, 1)" in str(game.state)
    click(game, "Restart")
    press(game, draw.cells_of(game.state), (0, 2))
    assert "Congratulations" in game.link.status
    assert "cheap" not in game.link.status
    click(game, "Next level")
    keys(game, "w")
    assert "in a wall" in game.link.status
    assert "Error" not in page_text(game)


def test_the_search_uses_the_students_neighbors_and_ends_though_they_know_no_edge():
    assert shown_the_way(neighbors=ghost).way == [(0, 0), (0, 1), (0, 2)]
    game = shown_the_way(neighbors=lambda grid, cell: [(cell[0] + 1, cell[1])])
    assert "found no way" in game.link.status


def test_the_hero_is_drawn_where_center_says():
    pictures = (maze.build(WALLED, center=f).picture() for f in (RIGHT["center"], gives_the_corner))
    right, wrong = (picture.shapes[-1] for picture in pictures)
    assert (right.x - wrong.x, right.y - wrong.y) == pytest.approx((24, 24))


@pytest.mark.parametrize("copy", [lambda grid: list(grid), lambda grid: grid])
def test_a_shallow_copy_walls_the_hero_in_until_a_restart(copy):
    game = shown_the_way(copy_grid=copy)
    assert game.state.moves() == []
    click(game, "Restart")
    assert game.state == shown_the_way(**RIGHT).state == maze.parse(WALLED)


def test_a_rounded_stride_leaves_a_gap():
    assert shown_the_way(maze.parse("SG"), **RIGHT).strokes[0][-1] == (72, 24)
    assert shown_the_way(maze.parse("SG"), glide=rounds_the_stride).strokes[0][-1] == (49, 24)


@pytest.mark.parametrize(
    "functions",
    [
        {"shortest": lambda m: [(0, 0), (0, 0), (-7, 90), (0, 1)]},
        {"shortest": lambda m: [(1, 1)]},
        {"glide": lambda start, end, frames: []},
        {"center": lambda cell, size: (-900, 0)},
    ],
)
def test_a_wrong_line_is_drawn_to_its_end(functions):
    game = shown_the_way(**functions)
    for _ in range(50):
        game.picture().image(scale=1)
        ticks(game)
    assert not game.running
    assert "Error" not in page_text(game)


@pytest.mark.parametrize("name", RIGHT)
@pytest.mark.parametrize("value", [None, "no", [[1]]])
def test_nonsense_is_reported_under_its_name_and_play_goes_on(name, value):
    game = shown_the_way(**{name: lambda *args: value})
    keys(game, "s")
    assert f"Your {name}" in page_text(game)
    assert game.state.hero == (1, 0)


def test_a_copy_that_empties_the_level_breaks_nothing():
    game = shown_the_way(copy_grid=lambda grid: [row.clear() for row in grid])
    assert "Your copy_grid" in page_text(game)
    assert game.state == maze.parse(WALLED)


@pytest.mark.parametrize("name", ["center", "neighbors", "glide"])
def test_the_real_game_runs_the_exercises_answer_through_the_lines_shown(name):
    def calls_of(function):
        called, game = [], maze.play(WALLED)
        with spying_on([function], lambda name, _: called.append(name)):
            keys(game, "s", "h")
            ticks(game)
        return called

    assert calls_of(RIGHT[name])
    assert calls_of(maze.built.may_step if name == "neighbors" else maze.built.stroke)
