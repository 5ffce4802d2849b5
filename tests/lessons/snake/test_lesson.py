"""What the lesson says is true: its predictions, its trap, and its levels."""

import ast
from contextlib import ExitStack
from statistics import fmean

import nbformat
import pytest

from gamekit import live, search, snake
from gamekit.game import step
from gamekit.lessons.snake.contest import CONTEST
from gamekit.snake import draw, exercises, players, predictions
from gamekit.teach.scoring import level_reached, watched
from gamekit.teach.spying import spying_on
from gamekit.text.files import bundled
from tests.lessons.snake.players import OWN, cuts_corners_until, hungry, roomiest, safe_moves
from tests.user import keys

CELLS = nbformat.read(bundled("notebooks") / "03_snake.ipynb", as_version=4).cells
SOURCES = {cell.id.removeprefix("03-"): cell.source for cell in CELLS}


def run(*ids):
    """The names that these cells define, and what the last of them shows."""
    names = {"snake": snake, "live": live, "step": step, "exercises": exercises}
    exec(SOURCES["start"], names)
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
    assert game.state.crash
    assert predictions.wall.right == predictions.wall.choices[game.steps - 1]


def test_nodes():
    names, game = run("original-free", "play-nodes")
    assert f"covers {len(game.state.body)} of" in predictions.nodes.question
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
    assert not alive
    assert flood.recording.result == 9
    assert flood.scene.roles["seen"].look == "shading"
    assert roomiest(trap, ["left", "right"]) == [players.careful(trap)] == ["left"]


def test_the_rooms_in_the_trap_are_as_stated():
    trap = run("watch-flood")[0]["trap"]
    left, right = (OWN["room_after"](trap, move) for move in ["left", "right"])
    assert f"left has {left} squares and right has {right}" in SOURCES["roomiest-text"]


def test_the_given_helper_is_the_solutions():
    helper = SOURCES["roomiest"].split("\n\n\n")[0]
    assert helper in exercises.roomiest.solution().code


def test_the_pieces_that_are_shown_are_right():
    names = {}
    exec(SOURCES["original-piece"].split("\n\n\n")[0], names)
    for ways in [("up", "left"), ("up", "up"), ("up", "right"), ("left", "left")]:
        assert names["two_corners"](*ways) == OWN["piece"](*ways)


@pytest.mark.parametrize(
    ("name", "function", "borrowed"),
    [
        ("safe_moves", lambda state: [m for m in state.moves() if not state.after(m).crash], ""),
        ("safe_moves", lambda state: list(filter(state.is_safe, state.moves())), ""),
        ("safe_moves", lambda state: players.safe_moves(state), "safe_moves"),
        ("piece", lambda *ways: draw.piece(*ways), "piece"),
        ("advance", lambda *args: exercises.advance.answer(*args), "advance"),
    ],
)
def test_to_ask_the_state_is_fair_and_to_call_the_answer_is_not(name, function, borrowed):
    result = getattr(exercises, name).check(function)
    assert (result.status, result.borrowed) == ("passed", borrowed)


def test_the_kits_game_runs_the_answers():
    names = ["turns", "crashes", "advance", "free_cells", "piece"]
    called = set()
    game = snake.play(snake.parse(">H*\n..."), style="pieces")
    functions = [snake.built.tick, *(getattr(exercises, name).answer for name in names)]
    with ExitStack() as stack:
        for function in functions:
            stack.enter_context(spying_on([function], lambda name, _: called.add(name)))
        keys(game, "d", ".")
    assert called == {"tick", *names}


def test_the_race_is_covered_until_the_student_has_predicted():
    ids = list(SOURCES)
    assert ids[ids.index("predict-patience") + 1] == "race"
    assert predictions.patience.covers


def test_the_notebook_states_the_contests_levels():
    first, second, third = CONTEST.levels
    assert f"| 1 | A mean length of {first.points} |" in SOURCES["compete"]
    assert f"| 2 | A mean length of {second.points} |" in SOURCES["compete"]
    assert f"| 3 | Fill every field, in a mean of {third.effort} moves" in SOURCES["compete"]


@pytest.mark.parametrize(
    ("player", "level"),
    [(None, 0), (hungry, 0), (cuts_corners_until(64), 2)],
    ids=["starter", "greedy", "always cuts corners"],
)
def test_a_player_short_of_an_idea_stops_at_its_level(player, level):
    names = {}
    exec(SOURCES["player"], names)
    outcomes = CONTEST.outcomes(player or names["player"], None, CONTEST.games, 0)
    assert level_reached(CONTEST, lambda rival: outcomes) == level


@pytest.mark.parametrize(
    "player",
    [
        lambda state: exercises.toward_food.answer(state, state.moves()),
        lambda state: players.along_tour(state, 0),
        lambda state: players.expert_plan(state) and state.heading,
        lambda state: search.astar(0, {0}, lambda node: [], lambda a, b: 1, abs) and state.heading,
    ],
)
def test_a_borrowed_move_is_noticed(player):
    with watched(CONTEST, player) as (player, asked):
        player(snake.new(8, 8, seed=0))
    assert asked


@pytest.mark.parametrize("exercise", exercises.ALL, ids=lambda exercise: exercise.name)
def test_every_case_has_its_board(exercise):
    assert all(isinstance(case.board, snake.Snake) for case in exercise.all_cases())
