from dataclasses import replace
from itertools import pairwise

import pytest

from gamekit import cat
from gamekit.cat import draw, players
from gamekit.picture import Text
from tests.user import click, control, descendants, is_shown, keys, page_text, press, send, ticks


def test_click_keys_undo_and_new_game():
    board = cat.new(blocks=0)
    game = cat.play(board)
    send(game, "press", x=0.03, y=0.17)  # the margin left of row 1
    press(game, game.cells, board.cat)
    assert game.state == board
    assert "where the cat is" in game.link.status
    press(game, game.cells, (2, 2))
    keys(game, "ArrowRight", "Enter")
    assert game.state.blocks == {(2, 2), (2, 3)}
    assert len(game.history) == 5
    keys(game, *"uuu")
    assert game.state == board
    control(game, "Level").value = "easy"
    assert len(game.state.blocks) == 18


def test_the_rows_and_columns_that_a_hint_names_are_numbered():
    shapes = cat.play(cat.new(5, 7, blocks=0)).picture().shapes
    assert [shape.text for shape in shapes if isinstance(shape, Text)] == [*"01234", *"0123456"]


def test_following_the_hints_beats_the_expert():
    game = cat.play(cat.puzzle("hard", seed=10), cat=players.expert)
    while not game.state.over:
        keys(game, "h")
        assert "proved to win" in game.link.status
        keys(game, "Enter")
    final = game.state
    press(game, game.cells, next(c for c in final.cells() if c not in final.blocks))
    assert "trapped" in game.link.status
    assert game.state == final


def test_a_loss_is_traced_to_the_move_that_threw_it_away():
    game = cat.play(cat.puzzle("medium", seed=1), cat=players.expert)
    keys(game, "h", "Enter")
    while not game.state.over:
        press(game, game.cells, game.state.moves()[0])
    history = list(game.history)
    click(game, "Where did I lose?")
    index = len(game.history) - 1
    assert index >= 2
    assert f"Your move {index // 2 + 1}," in game.link.status
    assert [cat.solve(board) for board in history[index:]] == ["blocker"] + ["cat"] * len(
        history[index + 1 :]
    )


def test_a_loss_moves_no_button():
    game = cat.play(cat.new(blocks=0))
    row = next(box for box in descendants(game) if game.undo_button in getattr(box, "children", ()))
    before = [button for button in row.children if is_shown(button)]
    while not game.state.over:
        press(game, game.cells, game.state.moves()[0])
    after = [button for button in row.children if is_shown(button)]
    assert after == [*before, game.review_button, game.escape_button]


def test_a_person_can_be_the_cat():
    game = cat.play(cat.new(seed=1), cat=None, blocker=players.two_distance)
    assert (len(game.state.blocks), game.state.turn) == (16, "cat")
    press(game, game.cells, target := game.state.moves()[0])
    assert (game.state.cat, len(game.state.blocks)) == (target, 17)


def test_two_bots_play_on_the_clock():
    game = cat.play(cat.new(seed=1), blocker=players.two_distance)
    assert len(game.history) == 1
    click(game, "Run")
    ticks(game, 100)
    assert game.state.over
    assert not game.running


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        (lambda board: None, "forget return"),
        (lambda board: (0, 0), "illegal move"),
        (lambda board: 1 / 0, "ZeroDivision"),
    ],
)
def test_play_goes_on_after_a_bot_fails(bot, words):
    game = cat.play(cat.new(blocks=0), cat=bot)
    press(game, game.cells, (9, 9))
    assert words in page_text(game)
    assert "Move for it" in game.link.status
    control(game, "Cat").value = "original"
    assert game.state.turn == "blocker"
    assert words in page_text(game)
    click(game, "Dismiss")
    assert words not in page_text(game)


def test_clicks_made_while_the_cat_thinks_are_dropped():
    game = cat.play(cat.new(blocks=0))
    epoch = game.link.epoch
    for cell in [(0, 0), (0, 1)]:
        press(game, game.cells, cell, epoch=epoch)
    assert game.state.blocks == {(0, 0)}


def test_an_unsolved_board_says_so(monkeypatch):
    monkeypatch.setattr(players.analyze, "__defaults__", (0,))
    game = cat.play(cat.new(15, 15, blocks=0), cat=players.expert)
    press(game, game.cells, (0, 0))
    assert "Not proved" in game.link.status
    assert game.state.turn == "blocker"


@pytest.mark.parametrize("player", players.LADDER)
def test_every_cat_shows_its_reasoning(player):
    game = cat.play(cat.puzzle("medium", seed=1), cat=player)
    plain = len(game.picture().shapes)
    control(game, "Show the cat's reasoning").value = True
    assert len(game.picture().shapes) > plain + 5
    assert game.notice.value == ""


def test_the_probes_answer_for_every_cell():
    board = cat.new(5, 5, blocks=8, seed=1)
    for probe in (cat.probe_neighbors(board), cat.probe_rays(board)):
        for cell in board.cells():
            press(probe, draw.cells_of(board), cell, "move", dragging=False)
            assert str(cell) in probe.link.status
            assert probe.notice.value == ""


@pytest.mark.parametrize("button", ["New game", "Restart"])
def test_undo_goes_back_through_a_new_game_to_the_one_before(button):
    game = cat.play(cat.new(7, 7, blocks=0))
    press(game, game.cells, (0, 0))
    history = list(game.history)
    click(game, button)
    press(game, game.cells, game.state.moves()[0])
    keys(game, "u", "u")
    assert game.history == history


@pytest.mark.parametrize("board", [cat.puzzle("medium", seed=1), cat.new(5, 5, blocks=0)])
def test_after_a_loss_the_proved_escape_can_be_played_through(board):
    game = cat.play(board, cat=players.two_distance)
    keys(game, "e")
    assert "not escaped" in game.link.status
    while not game.state.over:
        press(game, game.cells, game.state.moves()[0])
    history, last_picture = list(game.history), game.picture()
    click(game, "Watch the escape")
    line = list(game.escape)
    assert line[0][0] in history
    assert line[-1][0].winner == "cat"
    for (shown, rings), (later, _) in pairwise(line):
        assert "proved escape" in game.link.status
        assert game.picture() != last_picture
        (move,) = later.blocks - shown.blocks or [later.cat]
        assert move in rings
        assert later == shown.after(move)
        others = frozenset(shown.cells()) - {shown.cat, *rings}
        assert cat.solve(replace(shown, blocks=others)) == "cat"
        click(game, "Next move")
    click(game, "Back to the game")
    assert game.history == history
    assert game.picture() == last_picture
    keys(game, "e", "u")
    assert "Blocker to move" in game.link.status
