"""A wrong argument gets a sentence from the kit, or is accepted where its meaning is plain."""

# ruff: noqa: C408 (the arguments are written as they would be in a call)

import inspect
import traceback
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import reduce
from importlib import import_module
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pytest

import gamekit
from gamekit import cat, game, gomoku, maze, picture, search, snake, teach, zhajinhua
from gamekit.picture import Circle, Picture, Squares, palette
from gamekit.validation import WrongArgument

M = maze.parse("S.~\n.#G")
CAT = cat.new(5, 5, 2, seed=1).after((0, 1))
SNAKE = snake.new(4, 4, [(1, 1), (1, 0)], seed=1)
STONES = gomoku.parse("gomoku 7\nd4 c3")
TABLE = zhajinhua.new(rules=zhajinhua.Rules.SHORT, seed=1)
SEAT = TABLE.seen_by("P1")
DOT = Circle(5, 5, 2, palette.RED)
PICTURE = Picture(10, 10, [DOT])


def nothing(*args):
    return 0


WRONG = [
    None, "oops", "", -1, 0, 2.5, (1, 2, 3), (99, 99), [1, 1], ["a", "b"], [], {"a": "b"}, {},
    object(), len, maze, gomoku.new(5), M,
]  # fmt: skip
# A right value for each parameter: everywhere, then in one part of the kit, then in one function.
RIGHT = {
    "": dict(
        cell=(1, 1), neighbor=(1, 2), direction="up", rows=6, cols=6, x=1, y=1, rx=1, ry=1, size=5,
        width=1, radius=1, color=palette.RED, at=(1, 1), values={(1, 1): 1}, shape=(4, 4), seed=1,
    ),
    "game": dict(state=M.between(goal=M.start), players={}, value=(1, 1)),
    "search": dict(
        start=M.start, goals=M.goals, starts=[M.start], neighbors=M.neighbors, cost=M.step_cost,
        estimate=nothing, priority=nothing,
    ),
    "picture": dict(
        shapes=[DOT], points=[(0, 0), (1, 1)], picture=PICTURE, words="Hi", text="Hi", state=M,
        other=palette.INK, amount=0.5, pictures={"a": PICTURE},
    ),
    "picture.Squares": dict(words={(0, 0): 1}),
    "teach": dict(
        panels={"a": {"b": [1, 2]}}, lines={"a": {1: 2}}, shares={"a": {1: 2}}, x_label="x",
        y_label="y",
    ),
    "maze": dict(
        m=M, move="down", cell=(0, 1), neighbor=(0, 2), path=[(0, 0), (0, 1)], name_or_path="mud",
        text="S.G",
    ),
    "maze.Maze.painted": dict(cells={(0, 1): "~"}),
    "maze.players.jump": dict(m=M.painted({(0, 2): "."})),
    "maze.save": dict(path="new.txt", overwrite=True),
    "maze.scenarios": dict(path="empty.scen"),
    "cat": dict(board=CAT, state=CAT, move=CAT.moves()[0], direction="W", text=str(CAT)),
    "cat.new": dict(blocks=2),
    "cat.puzzle": dict(level="easy"),
    "snake": dict(state=SNAKE, move="up", text=str(SNAKE), entered="up", leaves="up"),
    "snake.draw.close_up": dict(piece=snake.exercises.piece.answer),
    "gomoku": dict(
        board=STONES, move="a1", side="black", points={(1, 1)}, axis=(0, 1), count=1, name="a1",
        text="h8", path="game.txt", black=[(1, 1)], depth=1, nodes=20, seconds=0.01,
    ),
    "zhajinhua": dict(
        cards="As Ks 2h", three="As Ks 2h", a="As Ks 2h", b="3s 4s 2d", card=5, seat=SEAT,
        table=TABLE, side="P1", move="call", text=str(TABLE), fair=True, item=5,
    ),
}  # fmt: skip
INSTANCES = {
    "picture.Picture": PICTURE, "picture.Squares": Squares((3, 3), 5), "maze.Maze": M,
    "cat.Board": CAT, "cat.solver.Solver": cat.solver.Solver(CAT.shape, float("inf")),
    "snake.Snake": SNAKE, "gomoku.Board": STONES, "zhajinhua.Seat": SEAT, "zhajinhua.Table": TABLE,
}  # fmt: skip
# The functions that users call, by their owners. Widgets and contests have tests of their own.
CALLED = {
    "game": "as_cell direction play_out play_through step",
    "search": "astar best_first bfs dfs dijkstra distances greedy",
    "picture.Picture": "bundle image plus png",
    "picture.Squares": "cell_at center fit holds labels",
    "picture": "arc arrow banner cross oval picture_of place ring side_by_side with_axes",
    "picture.palette": "mix",
    "teach": "bar_chart line_chart stacked_chart",
    "maze.Maze": "after between cost holds is_open neighbors painted path_cost step_cost",
    "maze.draw": "picture",
    "maze": "load new parse save scenarios solve",
    "maze.players": "astar bfs dfs dijkstra estimate expert fastest greedy jump optimized original",
    "cat.Board": "after holds neighbors on_edge",
    "cat.draw": "numbered picture rays tap",
    "cat.measures": "distances rays routes two_distances",
    "cat": "new parse puzzle sleepy solve step winning_moves",
    "cat.players": "breadth_first expert most_routes original random two_distance",
    "cat.solver.Solver": "proof winner wins",
    "cat.solver": "solve",
    "snake.Snake": "after holds is_safe",
    "snake.draw": "close_up numbered picture with_directions",
    "snake": "new parse",
    "snake.players": "careful cycle expert greedy shortcuts",
    "snake.tour": "places",
    "gomoku.Board": "after at_move cell holds name points",
    "gomoku": "analyze load new parse run_through",
    "gomoku.draw": "heat_map picture sketch windows",
    "gomoku.judgement": "evaluate lines scores trees windows winning_cells",
    "gomoku.players": "expert greedy look_ahead minimax random",
    "zhajinhua.Seat": "chips_of",
    "zhajinhua.Table": "after chips_of seen_by",
    "zhajinhua": "careful compare hand kind landing_chances names new odds parse rank "
    "strength suit",
    "zhajinhua.draw": "card_face fan picture rank_face",
    "zhajinhua.equilibrium": "by_strength mix",
    "zhajinhua.players": "always_call expert original pot_odds",
}

# Nonsense for each kind of parameter, which is known by its right value. The first match counts.
NONSENSE = {
    bool: ["oops", 2.5, [1, 1]],
    int | float: ["oops", (1, 2, 3), {"a": "b"}],
    str: [2.5, (1.5, 2.5), {"a": "b"}],
    tuple: ["oops", 2.5, (1, 2, 3), ["a", "b"]],
    Callable | game.State | Picture | Mapping: ["oops", 2.5, (1, 2, 3), ["a", "b"]],
    list | set | frozenset: ["oops", 2.5],
    object: [],
}
TAKES_ANYTHING = {
    # A node may be any hashable value, so a goal may be too.
    **{f"search.{name}": "goals" for name in search.__all__ if name != "distances"},
    # These are offered every item of a student's list, and give None for what is not a card.
    "zhajinhua.draw.card_face": "item",
    "zhajinhua.draw.rank_face": "item",
}
TAKES_ANY_STATE = {"game.play_through", "game.play_out", "picture.picture_of"}


def function_called(name):
    owner, _, last = name.rpartition(".")
    if owner in INSTANCES:
        return getattr(INSTANCES[owner], last)
    first, *rest = name.split(".")
    return reduce(getattr, rest, import_module(f"gamekit.{first}"))


def is_a_sentence(error):
    """Did the kit raise it on purpose, in words?"""
    place = traceback.extract_tb(error.__traceback__)[-1]
    ours = Path(place.filename).is_relative_to(Path(gamekit.__file__).parent)
    return ours and place.line.startswith("raise") and len(str(error).split()) > 3


def nonsense_for(name, right):
    """The values that the function `name` must refuse, where `right` would be right."""
    of_its_kind = next(values for kind, values in NONSENSE.items() if isinstance(right, kind))
    another_games = [] if name in TAKES_ANY_STATE else [SNAKE if name.startswith("cat") else CAT]
    return [object(), maze, *another_games, *of_its_kind]


def call(function, arguments):
    bound = inspect.signature(function).bind(**arguments)
    result = function(*bound.args, **bound.kwargs)
    if isinstance(result, Iterator):
        next(result)
    if isinstance(result, Picture):
        result.image(1)


@pytest.mark.parametrize(
    "name", [f"{owner}.{name}" for owner in CALLED for name in CALLED[owner].split()]
)
def test_no_raw_error_comes_out(name, tmp_path, monkeypatch):
    """Nor is nonsense accepted in silence."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("gamekit.teach.charts.show_plot", plt.close)
    Path("empty.scen").write_text("version 1\n")
    Path("game.txt").write_text("h8")
    function = function_called(name)
    every = inspect.signature(function).parameters.values()
    parameters = {p.name: p for p in every if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)}
    parameters.pop("error", None)
    known = {k: v for part in RIGHT if name.startswith(part) for k, v in RIGHT[part].items()}
    right = {key: known[key] for key in parameters if key in known}
    call(function, right)
    faults = {}
    for key, parameter in parameters.items():
        usual = right.get(key, parameter.default)
        nonsense = [] if key == TAKES_ANYTHING.get(name) else nonsense_for(name, usual)
        for value in [*nonsense, *WRONG]:
            if value is len and (callable(usual) or key == "method"):
                continue  # what a function of the caller's raises is the caller's to see
            try:
                call(function, right | {key: value})
            except Exception as error:
                if not is_a_sentence(error):
                    faults.setdefault(key, f"{value!r:.20}: {error!r:.80}")
            else:
                if any(value is one for one in nonsense):
                    faults[key] = f"accepts {value!r:.20}"
    plt.close("all")
    assert not faults


def test_a_board_a_solution_or_a_level_is_saved_as_its_maze(tmp_path):
    mud, file = maze.load("mud"), tmp_path / "mine.txt"
    for stand_in in (maze.edit(mud), maze.solve(mud), "mud", str(mud)):
        assert maze.load(maze.save(stand_in, file, overwrite=True)) == mud
        assert maze.solve(stand_in).cost == maze.solve(mud).cost
    for no_maze in (cat.new(), None, ["S.G"]):
        with pytest.raises(WrongArgument, match="A maze is needed"):
            maze.save(no_maze, file, overwrite=True)
    assert maze.load(file) == mud


@pytest.mark.parametrize(
    "goals", [(1, 2), [1, 2], np.array([1, 2]), [[1, 2]], {(1, 2)}, ((1, 2), (0, 9))], ids=repr
)
def test_one_goal_will_do_for_a_set_of_them(goals):
    path = [(0, 0), (0, 1), (0, 2), (1, 2)]
    assert search.bfs([0, 0], goals, M.neighbors) == search.dfs(M.start, goals, M.neighbors) == path
    assert search.astar(M.start, goals, M.neighbors, M.step_cost, nothing) == path


def test_goals_that_are_not_cells():
    assert search.bfs(1, (4, 3), lambda n: [n + 1]) == search.bfs(1, 3, lambda n: [n + 1])
    assert search.bfs(1, range(3, 10**12), lambda n: [n + 1]) == [1, 2, 3]
    roads = {"York": ["New York"], "New York": []}
    assert search.bfs("York", "New York", roads.get) == ["York", "New York"]


def test_plain_meanings_are_accepted():
    assert zhajinhua.rank("Qs") == 12
    assert zhajinhua.hand(["As", "Ks", "2c"]) == (51, 47, 0)
    assert gomoku.run_through([[0, 0], [0, 1]], [0, 1], "across") == [(0, 0), (0, 1)]
    anyone = defaultdict(lambda: cat.players.random)
    assert list(game.play_through(CAT, anyone))[-1].over
    assert gomoku.analyze(STONES, nodes=1e2) == gomoku.analyze(STONES, nodes=100)
    assert game.direction([0, 0], [0, 1]) == "right"
    assert PICTURE.plus(DOT).shapes == picture.place([DOT, DOT], (0, 0))
    assert maze.players.bfs(maze.edit(M)) == maze.players.bfs(M)


@pytest.mark.parametrize(
    ("slip", "sentence"),
    [
        (lambda: cat.players.expert(M), r"In expert\(\), board must be .* cat.new\(\), not <Maze"),
        (lambda: game.play_out(CAT, blocker=cat.players.random), "cat=my_player"),
        (lambda: game.step((0, 0), "north"), "'up', 'down', 'left', 'right', not 'north'"),
        (lambda: search.bfs(M.start, M.goals, M.neighbors(M.start)), "must be a function"),
        (lambda: search.distances(M.start, M.neighbors), "even a single one in a list"),
        (lambda: zhajinhua.rank(52), "from 0 to 51, not 52"),
        (lambda: maze.save(M, "x.txt", overwrite="no"), "True or False"),
        (lambda: teach.source(M), "no Python source"),
        (lambda: teach.bar_chart({"a": [1, 2]}), "panels must be a dict"),
        (lambda: Picture(9, 9, [Circle((1, 1), 2, 3, "red")]).png(), "Cannot draw"),
        (lambda: teach.line_chart({"a": {1: "b"}}, "x", "y"), "lines must be a dict"),
        (lambda: teach.stacked_chart({"a": [1], "b": [1, 2]}, "x", "y"), "the same numbers"),
    ],
)
def test_the_sentence_names_the_cause(slip, sentence):
    with pytest.raises(ValueError, match=sentence):
        slip()


def test_a_lesson_shows_no_checking():
    assert teach.source(search.bfs).code.startswith("def bfs(")
    assert teach.source(gomoku.Board.at_move).code.startswith("def at_move(")
