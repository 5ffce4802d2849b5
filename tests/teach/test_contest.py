import pytest

from gamekit import cat, gomoku, snake, zhajinhua
from gamekit.teach.data_table import DataTable
from tests.games import GAMES

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.__name__)


def first(state):
    return state.moves()[0]


def spins(state):
    while True:
        pass


def stub(state): ...


@each_game
def test_one_game_makes_a_ladder(game):
    weakest = game.players.LADDER[0]
    assert isinstance(game.ladder(lambda state: weakest(state), games=1), DataTable)


@each_game
def test_a_wrong_argument_is_not_blamed_on_the_player(game):
    for wrong in ({"games": 0}, {"games": "6"}, {"seed": None}):
        with pytest.raises(ValueError, match="must be a whole number"):
            game.ladder(first, **wrong)
    assert "no brackets" in game.ladder((0, 0)).details
    assert game.ladder(stub).status == "untried"


@pytest.mark.parametrize(
    "contest",
    [
        lambda rival: gomoku.match(first, rival),
        lambda rival: zhajinhua.duel(first, rival),
        lambda rival: cat.escapes(first, rival, [cat.new(seed=0)]),
    ],
)
def test_a_rival_is_guarded_and_answers_for_its_own_moves(contest, impatient):
    with pytest.raises(TimeoutError):
        contest(spins)

    def cheat(state):
        return (99, 99)

    with pytest.raises(ValueError, match="cheat made an illegal move"):
        contest(cheat)


def test_a_move_that_a_player_only_tries_out_is_not_called_its_move():
    result = snake.ladder(lambda state: state.after("left"))
    assert "cannot reverse" in result.details
    assert "illegal move" not in result.details


def test_a_clean_sweep_of_six_is_not_a_certainty():
    table = gomoku.ladder(lambda board: gomoku.players.greedy(board))
    assert table.rows[0] == ("random", 6, 0, 0, "100% (61 to 100)", "you win")
    assert table.rows[1][-1] == "too close to call"
    assert "`greedy`" in table.note


def test_a_match_may_have_an_odd_number_of_games():
    assert gomoku.match(gomoku.players.greedy, gomoku.players.random, games=3) == [1, 1, 1]
