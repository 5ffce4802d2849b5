import pytest

from gamekit import gomoku
from gamekit.gomoku import draw, players
from tests.gomoku.boards import position
from tests.user import click, control, keys, press, ticks


def test_two_people_play_to_a_win_and_undo_it():
    game = gomoku.play(gomoku.parse("h8 a1 i8 a2 j8 a3 k8"))
    press(game, game.cells, (7, 7))
    assert "already" in game.link.status
    press(game, game.cells, (7, 5))
    keys(game, "d", "Enter")
    assert "Black wins" in game.link.status
    assert str(game.state).endswith("f8 g8")
    press(game, game.cells, (0, 0))
    assert len(game.state.history) == 9
    keys(game, *"uuu")
    assert game.state == gomoku.parse("h8 a1 i8 a2 j8 a3")


def test_the_board_says_that_it_is_thinking_and_drops_clicks_made_meanwhile():
    seen = []
    game = gomoku.play(white=lambda board: seen.append(game.link.status) or players.greedy(board))
    game.link.driver, epoch = "test", game.link.epoch
    for cell in [(7, 7), (0, 0)]:
        press(game, game.cells, cell, epoch=epoch)
    assert seen[0].startswith("White is thinking")
    assert len(game.state.history) == 2


def test_a_persons_move_is_lent_no_reasoning():
    game = answered_by(players.greedy)
    answer = game.state.history[-1]
    control(game, "White").value = "you"
    keys(game, "u")
    press(game, game.cells, answer)
    assert game.picture() == draw.picture(game.state)
    assert "after a bot's move" in game.link.status


def test_a_hint_is_given_until_the_game_is_over():
    game = gomoku.play("h8 a1 i8 a2 j8 g8 k8 a3")
    keys(game, "h")
    assert "would play l8" in game.link.status
    keys(game, "Enter", "h")
    assert "This game is over" in game.link.status


def test_a_replay_steps_both_ways():
    board = position("c9 d9 e9 f9 g9")
    show = gomoku.replay(board)
    assert "Black wins" in show.link.status
    click(show, "‹ Back")
    assert show.state == board.at_move(8)
    assert "wins" not in show.link.status
    click(show, "Play")
    ticks(show, 3)
    assert show.state == board


def test_the_probe_counts_along_each_axis():
    board = position("h8 i8 k8 j9", turn="black")
    probe = gomoku.probe(board)
    press(probe, draw.cells_of(board), board.cell("j8"), "move", dragging=False)
    assert probe.link.status.split("\n")[1:] == ["across: 4", "down: 2", "falling: 1", "rising: 1"]


@pytest.mark.parametrize("black", [None, players.greedy])
@pytest.mark.parametrize(
    "lose_it",
    [
        lambda game: click(game, "New game"),
        lambda game: keys(game, "n", "n"),
        lambda game: setattr(control(game, "Rule"), "value", "exact"),
        lambda game: setattr(control(game, "Size"), "value", 9),
    ],
)
def test_undo_brings_back_a_game_that_was_replaced(lose_it, black):
    game = gomoku.play("h8 i9 h9", black=black)
    before = game.state
    lose_it(game)
    assert game.state != before
    click(game, "Undo")
    assert game.state == before
    assert game.cells == draw.cells_of(before)
    assert (control(game, "Rule").value, control(game, "Size").value) == ("freestyle", 15)
    click(game, "Undo")
    assert len(game.state.history) < 3


def test_the_menus_lead_back_from_another_size_and_rule():
    game = gomoku.play("gomoku 9 exact e5")
    control(game, "Size").value = 15
    control(game, "Rule").value = "freestyle"
    assert (game.state.size, game.state.rule, game.state.history) == (15, "freestyle", ())


def answered_by(bot):
    game = gomoku.play("h8 i9 h9", white=bot)
    control(game, "Show the bot's reasoning").value = True
    return game


@pytest.mark.parametrize("bot", [players.random, lambda board: (0, 0)])
def test_a_bot_with_no_line_is_lent_none(bot):
    game = answered_by(bot)
    assert game.picture() == draw.picture(game.state)
    assert "Numbered" not in game.link.status


def test_the_line_is_the_movers_own_even_after_a_change_of_seat():
    game = answered_by(players.minimax)
    control(game, "White").value = "random"
    line = players.look_ahead(game.history[-2], players.DEPTH)[1]
    assert game.picture() == draw.picture(game.state, draw.expected(game.state, line[1:]))
    assert "minimax expects" in game.link.status


def test_greedy_shows_the_scores_that_it_chose_from():
    game = answered_by(players.greedy)
    before = game.history[-2]
    best, second = sorted(gomoku.judgement.scores(before).values(), reverse=True)[:2]
    assert f"had {best:,}, and the best of the rest {second:,}." in game.link.status
    assert all(square in game.picture().shapes for square in draw.heat_map(before))
