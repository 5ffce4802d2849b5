import pytest

from gamekit import cat
from gamekit.cat import exercises
from gamekit.lessons.cat.built import PARTS
from tests.lessons.cat.answers import RIGHT, truncating
from tests.user import click, control, keys, page_text, press, send

NAMES = [part.exercise.name for part in PARTS]
OPEN = cat.new(7, 7, blocks=0)


def played(board=OPEN, taps=((6, 6),), **functions):
    game = cat.build(board, **functions)
    for cell in taps:
        press(game, game.cells, cell)
    return game


def story(game):
    return [(str(board), board.winner) for board in game.history]


def test_the_kits_parts_play_the_real_game():
    taps = [(6, 6), (6, 5), (6, 4)]
    real = cat.play(OPEN, cat=cat.players.breadth_first)
    for cell in taps:
        press(real, real.cells, cell)
    assert story(played(taps=taps)) == story(real)
    assert real.state.winner == "cat"


@pytest.mark.parametrize(
    ("name", "function"),
    [
        *((name, function) for name in NAMES for function in RIGHT[name]),
        ("judge", lambda board, steps: board.winner or "nobody"),
    ],
)
def test_whatever_passes_its_check_works_in_the_game(name, function):
    one_way = "#####\n#C...\n#####\n....."  # so that the order of neighbours does not matter
    game, kits = played(one_way, [(3, 0)], **{name: function}), played(one_way, [(3, 0)])
    assert game.notice.value == ""
    assert story(game) == story(kits)
    assert game.state.cat == (1, 2)


@pytest.mark.parametrize(("name", "function"), [(n, f) for n in NAMES for f in RIGHT[n]])
def test_a_right_part_is_not_reported_where_several_values_are_right(name, function):
    assert played(taps=[(6, 6), (6, 5)], **{name: function}).notice.value == ""


def test_the_rays_move_the_cat_as_the_original_does():
    board = cat.new(seed=4)
    game = played(board, [(9, 9)], ray=exercises.ray.answer)
    assert game.state.cat == cat.players.original(board.after((9, 9)))


def test_a_wrong_ray_is_obeyed_and_reported():
    game = played(ray=lambda board, cell, direction: 1 if direction == "SW" else 0)
    assert game.state.cat == (4, 3)
    assert "The built-in version says" in game.notice.value


def test_a_ray_ends_even_if_the_edge_is_wrong():
    game = played(at_edge=lambda cell, rows, cols: cell[0] == 0, ray=exercises.ray.answer)
    assert game.state.cat != OPEN.cat


def test_a_cat_has_one_way_to_choose():
    with pytest.raises(Exception, match="Leave one of the two out"):
        cat.build(ray=exercises.ray.answer, best_step=exercises.best_step.answer)


def test_cell_at_decides_what_a_tap_hits():
    right, wrong = cat.build(OPEN), cat.build(OPEN, cell_at=truncating)
    for game in (right, wrong):
        send(game, "press", x=0.04, y=0.23)  # the margin left of row 1
    assert (right.state.blocks, wrong.state.blocks) == (set(), {(1, 0)})
    assert "off the board" in played(cell_at=lambda *_: (9, -1)).link.status


def test_touching_decides_where_the_cat_can_go_in_every_game():
    game = played(touching=lambda cell: [(cell[0], cell[1] - 3), (cell[0], cell[1] + 3)])
    assert game.state.cat == (3, 0)
    assert "cat has won" in game.link.status
    for button in ("Undo", "Restart", "New game"):
        click(game, button)
        assert game.state.moves()
        assert game.state.neighbors((3, 3)) == [(3, 0), (3, 6)]
    control(game, "Cat").value = "you"
    for cell in [(0, 0), (3, 2), (3, 6)]:
        press(game, game.cells, cell)
    assert game.state.cat == (3, 6)


def test_at_edge_decides_where_the_cat_is_out():
    game = played(at_edge=lambda cell, rows, cols: cell == (3, 4))
    assert (game.state.cat, game.state.winner) == ((3, 4), "cat")


def test_a_judge_that_never_ends_the_game_leaves_it_playable():
    game = played(".##\n#C.\n.##", [(1, 2), (0, 0), (2, 0)], judge=lambda board, steps: "nobody")
    assert game.state.cat == (1, 1)
    assert not game.state.over
    assert "failed" not in game.notice.value
    assert "blocker has no move" in game.link.status


def test_steps_out_and_best_step_are_how_the_cat_thinks():
    assert played(steps_out=lambda board: {board.cat: 5, (4, 4): 1}).state.cat == (4, 4)
    assert played(best_step=lambda board, numbers: (6, 6)).state.cat == (6, 6)
    assert "a cell on the board" in page_text(played(best_step=lambda board, numbers: (7, 0)))


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("value", ["<b>", [(99, -1)], {(3, 3): 1e300, (-1, 50): 2}, [], True])
def test_no_value_breaks_the_game(name, value):
    game = cat.build(cat.new(5, 5, blocks=0), **{name: lambda *_: value})
    keys(game, "y")
    press(game, game.cells, (0, 0))
    keys(game, "ArrowUp", "Enter", "n")
    reports = [f"Your {name}", "The built-in version says"]
    assert game.notice.value == "" or any(words in game.notice.value for words in reports)
    assert len(game.history) == 1
    assert game.link.status


@pytest.mark.parametrize("name", ["steps_out", "two_distances"])
def test_a_right_search_is_stepped_to_its_end_with_numbers_on_the_board(name):
    exercise = getattr(exercises, name)
    stepper = exercise.step(exercise.answer)
    assert not stepper.recording.error
    assert {call.name for call in stepper.recording.calls} <= {e.name for e in exercises.ALL}
    assert max(exercise.answer(stepper.scene.board).values()) >= 2
    assert "numbers" in [role.look for role in stepper.scene.roles.values()]
