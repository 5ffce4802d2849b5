"""What the lesson says is true: its predictions, its trap, and what each Compete step gains."""

import ast
from statistics import fmean

import nbformat
import pytest

from gamekit import live, snake
from gamekit.game import step
from gamekit.snake import exercises, players, predictions
from gamekit.text.files import bundled
from tests.user import keys

CELLS = nbformat.read(bundled("notebooks") / "03_snake.ipynb", as_version=4).cells
SOURCES = {cell.id.removeprefix("03-"): cell.source for cell in CELLS}
safe_moves, toward_food, roomiest, ahead = (
    getattr(exercises, name).answer for name in ["safe_moves", "toward_food", "roomiest", "ahead"]
)


def run(*ids):
    """The names that these cells define, and what the last of them shows."""
    names = {"snake": snake, "live": live, "step": step, "exercises": exercises}
    *lines, last = ast.parse("\n".join(SOURCES[one] for one in ids)).body
    exec(ast.unparse(lines), names)
    return names, eval(ast.unparse(last), names)


def test_two_keys():
    _, game = run("by-the-plan", "play-two-keys")
    keys(game, "w", "a", ".")
    assert step(game.state.body[0], game.state.crash) == game.state.body[1]
    assert predictions.two_keys.right == "It runs into its own neck"


def test_lunch():
    _, game = run("original-advance", "play-lunch")
    keys(game, ".", ".")
    _, first, second = (len(state.body) for state in game.recent)
    assert predictions.lunch.right == f"{first}, and then {second}"


def test_wall():
    _, game = run("original-crashes", "play-wall")
    keys(game, ".", ".", ".")
    assert game.state.crash and predictions.wall.right == predictions.wall.choices[game.steps - 1]


def test_nodes():
    names, game = run("original-free", "play-nodes")
    assert f"covers {len(game.state.body)} cells" in predictions.nodes.question
    assert predictions.nodes.right == str(len(names["original_free"](game.state.body, 4, 5)))
    keys(game, ".")
    assert game.state.food in game.state.body[1:]


def test_patience():
    steps = fmean(len(snake.growth(players.cycle, snake.new(10, 10, seed=n))) for n in range(3))
    assert steps == pytest.approx(int(predictions.patience.right.replace(",", "")), rel=0.15)


def test_the_trap_is_fatal_and_the_flood_fills_it():
    names, flood = run("watch-flood")
    trap, alive = names["trap"], [names["trap"].after("right")]
    for _ in range(9):
        alive = [state.after(move) for state in alive for move in safe_moves(state)]
    assert not alive and flood.recording.result == 9
    assert flood.scene.roles["seen"].look == "shading"
    assert roomiest(trap, ["left", "right"]) == [players.careful(trap)] == ["left"]


def eats(state):
    return toward_food(state, safe_moves(state))


def keeps_out_of_pockets(state):
    return toward_food(state, roomiest(state, safe_moves(state)))


def cuts_corners_until(length):
    def player(state):
        places, head = snake.tour.places(state.shape), state.body[0]
        gain = {move: ahead(places, head, step(head, move)) for move in safe_moves(state)}
        food, tail = ahead(places, head, state.food), ahead(places, head, state.body[-1])
        fair = [move for move in gain if gain[move] <= food and gain[move] < tail]
        if fair and len(state.body) < length:
            return max(fair, key=gain.get)
        return min(gain, key=gain.get)

    return player


@pytest.mark.parametrize(
    ("player", "length", "moves"),
    [
        (eats, 20, None),
        (keeps_out_of_pockets, 25, None),
        (cuts_corners_until(0), 64, 1000),
        (cuts_corners_until(64), 64, 880),
        (cuts_corners_until(32), 64, 630),
    ],
)
def test_each_compete_step_gains_what_it_says(player, length, moves):
    games = [snake.growth(player, snake.new(8, 8, seed=seed)) for seed in range(10)]
    assert round(fmean(game[-1] for game in games)) == length
    assert f"{moves or length:,}" in SOURCES["compete-steps"]
    if moves:
        assert fmean(len(game) - 1 for game in games) == pytest.approx(moves, rel=0.03)
