"""A widget's wrong argument gets a sentence, or is accepted where its meaning is plain."""

import inspect

import pytest

from gamekit import cat, gomoku, maze, snake, zhajinhua
from gamekit.live import Stage
from gamekit.validation import WrongArgument
from tests.games import GAMES
from tests.test_validation import CAT, SNAKE, STONES, TABLE, WRONG, M, is_a_sentence
from tests.user import click, keys, page_text, ticks

STATES = {maze: M, cat: CAT, snake: SNAKE, gomoku: STONES, zhajinhua: TABLE}


def widget_functions():
    for game in GAMES:
        for name in game.__all__:
            function = getattr(game, name)
            made = getattr(function, "__annotations__", {}).get("return")
            is_widget = isinstance(made, type) and issubclass(made, Stage)
            if is_widget and inspect.signature(function).parameters:
                yield pytest.param(game, function, id=f"{game.__name__}.{name}")


def test_the_sweep_finds_every_widget():
    assert len(list(widget_functions())) >= 20


@pytest.mark.parametrize(("game", "function"), list(widget_functions()))
def test_a_wrong_argument_gives_a_sentence_or_a_working_board(game, function):
    first, *others = inspect.signature(function).parameters
    right = "As Ks 2h" if function is zhajinhua.pick else STATES[game]
    faults = {}
    for name in (first, *others):
        for value in WRONG:
            try:
                if name == first:
                    board = function(value)
                elif name == "searches":
                    board = function(right, value)
                else:
                    board = function(right, **{name: value})
            except Exception as error:
                if not is_a_sentence(error):
                    faults[name, repr(value)] = repr(error)
            else:
                board.refresh()
                if board.notice.value and value is not len:  # as a player, len fails in its turn
                    faults[name, repr(value)] = board.notice.value
    assert not faults


def mine(state):
    return state.moves()[0]


@pytest.mark.parametrize(("game", "side"), [(cat, "cat"), (gomoku, "white"), (zhajinhua, "P2")])
def test_a_function_given_first_is_your_rival(game, side):
    board = game.play(mine)
    assert board.bot(side) is mine
    assert len(board.people()) == 1


def test_a_function_given_first_steers():
    assert snake.play(mine).pilot.player is mine
    board = maze.play(maze.players.bfs)
    click(board, "Run")
    ticks(board, 100)
    assert board.state.over


@pytest.mark.parametrize(
    ("game", "side"), [(maze, "hero"), (cat, "cat"), (snake, "snake"), (gomoku, "white")]
)
def test_neither_of_two_players_is_dropped_in_silence(game, side):
    with pytest.raises(WrongArgument, match="not the function mine"):
        game.play(mine, **{side: len})


@pytest.mark.parametrize("game", GAMES)
def test_new_without_its_brackets_is_no_player(game):
    with pytest.raises(WrongArgument, match=r"Write new\(\.\.\.\)"):
        game.play(game.new)


@pytest.mark.parametrize("game", GAMES)
def test_text_or_a_live_board_stands_for_its_state(game):
    state = game.new(seed=1)
    for stand_in in (str(state), game.play(state)):
        assert str(game.play(stand_in).state) == str(state)


def test_a_level_or_a_solution_stands_for_its_maze():
    mud = maze.load("mud")
    by_steps = maze.solve(mud, "bfs")
    assert maze.edit("mud").state == maze.edit(by_steps).state == mud
    assert maze.trace(mud, by_steps).path == maze.trace(by_steps).path == by_steps.path
    assert maze.trace("mud").path == maze.solve(mud).path != by_steps.path
    assert maze.probe("mud").status() == maze.probe(mud).status()
    assert [film.name for film in maze.race("mud", ["bfs", "dfs"]).films] == ["bfs", "dfs"]
    with pytest.raises(WrongArgument, match="off this map"):
        maze.trace(M, by_steps)


def test_moves_stand_for_a_game_of_gomoku():
    assert "Move 2 of 2\nWhite played i9" in gomoku.replay("h8 i9").link.status
    assert "Black at (7, 7)" in gomoku.probe("h8 i9").link.status


def test_seats_by_number_by_list_or_by_one_rival():
    three = zhajinhua.new(3)
    for board, rival in [
        (zhajinhua.play(seats=3), zhajinhua.players.pot_odds),
        (zhajinhua.play(3), zhajinhua.players.pot_odds),
        (zhajinhua.play([None, mine, mine]), mine),
        (zhajinhua.play(three, mine), mine),
    ]:
        assert [board.bot(side) for side in board.state.sides] == [None, rival, rival]
        keys(board, "c")
        ticks(board, 2)
        assert len(board.state.log) >= 3
        assert "Error" not in page_text(board)
    with pytest.raises(WrongArgument, match="has 3 seats"):
        zhajinhua.play(three, seats=4)
