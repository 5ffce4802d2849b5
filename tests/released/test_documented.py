"""A program that follows the latest release's docs keeps working.

`examples.json` has each Python example of those docs. The other tests make the calls that the
reference described, with its names for the arguments.
"""

import json
import shutil
from pathlib import Path

import pytest

from gamekit import cat, game, gomoku, live, maze, picture, search, snake, teach, zhajinhua
from gamekit.teacher.catalog import find_lesson
from tests.games import GAMES

RELEASE = Path(__file__).with_name("b6aa94a")
EXAMPLES = json.loads((RELEASE / "examples.json").read_bytes())


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)


def run(example):
    names = {}
    exec(example, names)
    return names


def test_the_first_imports():
    names = run(*EXAMPLES["api.md"])
    assert issubclass(names["IllegalMove"], ValueError)
    assert issubclass(names["FormatError"], ValueError)


def test_the_adapted_lessons():
    added, cell, hidden = EXAMPLES["new_game.md"]
    shutil.copy(RELEASE / "lessons" / "01_maze.json", "my_maze.ipynb")
    Path("maps").mkdir()
    Path("my_maze.py").write_text(added, encoding="utf-8")
    assert find_lesson("my_maze.py").points["count_walls"] == 2
    assert run(cell)["COUNT_WALLS"].status == "untried"
    Path("my_maze.py").write_text(hidden, encoding="utf-8")
    assert find_lesson("my_maze.py").exercises[-1].name == "count_mud"


def test_the_final():
    Path("tournaments").mkdir()
    with_a_final = RELEASE.with_name("5e24f58") / "saved" / "tournament_gomoku.json"
    shutil.copy(with_a_final, "tournaments/gomoku_123.json")
    assert run(*EXAMPLES["teaching/tournament.md"])["results"].replay(1, game=1).state.over


@pytest.mark.slow
def test_marking_from_a_notebook():
    for name, work in [("first", "solved/03_snake.json"), ("late", "handed_in/lukasz.json")]:
        Path(name).mkdir()
        shutil.copy(RELEASE / work, f"{name}/{name}.ipynb")
        shutil.make_archive(name, "zip", name)
    shutil.copy(RELEASE / "handed_in" / "roster.csv", "worksheet.csv")
    assert "Mei Li" in repr(run(*EXAMPLES["teaching/marking.md"])["marks"].table())


@pytest.mark.parametrize("module", GAMES, ids=lambda module: module.__name__)
def test_what_every_game_offers(module):
    state = module.new(seed=1)
    later = state.after(state.moves()[0])
    assert module.parse(str(later)).turn == later.turn
    assert (state.over, state.winner) == (False, None)
    assert module.play(state).state.turn == module.build(state).state.turn
    assert all(map(callable, [module.players.expert, *module.players.LADDER]))
    assert picture.side_by_side({"now": state}).shapes
    assert module.LESSON.exercises == module.exercises.ALL


def test_the_maze():
    m = maze.new(rows=7, cols=9, style="braided", walls=0.25, mud=0, seed=1)
    found = maze.solve(m, method="astar", start=m.start, goal=m.goals[0], diagonal=False)
    assert (
        m.path_cost(found.path) == found.cost == len(search.bfs(m.start, m.goals, m.neighbors)) - 1
    )
    assert m.cost(m.start) == m.step_cost(*found.path[:2]) == 1
    assert maze.load(maze.save(m, "mine.txt", overwrite=False)).grid == m.grid
    boards = [maze.animate(m, "optimized"), maze.race(m, "bfs", "jump"), maze.trace(m, found)]
    assert all(isinstance(one, live.Stage) for one in [*boards, maze.probe(m), maze.edit(m)])
    assert "def " in repr(teach.source(maze.built.may_step, maze.built.stroke))
    assert maze.load(maze.LEVELS[0]).holds((0, 0))


def test_the_cat():
    board = cat.new(rows=7, cols=7, blocks=20, start=None, seed=1)
    assert bool(cat.winning_moves(board)) == (cat.solve(board, seconds=10) == "blocker")
    assert all(board.on_edge(cell) for cell in board.exits())
    assert cat.sleepy(board) in board.moves()
    assert len(cat.escapes(cat.players.original, cat.players.BLOCKERS[0], [board])) == 1
    for measure in ("rays", "distances", "routes", "two_distances"):
        assert getattr(cat.measures, measure)(board).keys() & board.neighbors(board.cat)
    boards = [cat.probe_neighbors(board), cat.probe_rays(board), cat.play(board, cat=None)]
    assert all(isinstance(one, live.Stage) for one in boards)
    assert "def " in repr(teach.source(cat.built.after_each_move, cat.built.along_rays))
    assert len(cat.puzzle("easy", seed=1).blocks) == 18


def test_the_snake():
    state = snake.new(rows=4, cols=4, body=[(0, 1), (0, 0)], heading="right", food=(3, 3), seed=1)
    assert (state.score, state.directions(), state.is_safe("up")) == (20, ["right"] * 2, False)
    assert state.after("up").crash == "up"
    assert len(snake.tour.places(state.shape)) == snake.growth(snake.players.cycle, state)[-1] == 16
    assert snake.play(state, snake=None, speed=0, keys="move", style="pieces").state == state
    assert game.play_out(state, snake=snake.players.shortcuts).winner == "snake"
    assert snake.draw.close_up(snake.exercises.piece.answer, "up", "left").shapes


def test_gomoku():
    board = gomoku.new(size=9, rule="exact", opening=0, seed=1).after("e5").after((0, 0))
    assert board.points("black") == [board.cell("e5")] == list(board.at_move(1).stones)
    assert (board.name((4, 4)), board.waiting, bool(board.line)) == ("e5", "white", False)
    assert gomoku.analyze(board, seconds=1.0, nodes=50).line[0] in board.moves()
    assert gomoku.players.minimax(board, depth=1) in gomoku.judgement.scores(board)
    assert gomoku.judgement.trees(board, 1, evaluate=gomoku.judgement.evaluate)
    assert "....X...." in gomoku.judgement.lines(board, "black")
    boards = [gomoku.replay(board), gomoku.probe(board), gomoku.explore(board, depth=1, prune=True)]
    assert all(isinstance(one, live.Stage) for one in boards)
    assert len(gomoku.match(gomoku.players.random, gomoku.players.random, games=2, seed=0)) == 2
    assert "def " in repr(teach.source(gomoku.built.winner, gomoku.built.reply))


def test_the_cards():
    rules = zhajinhua.Rules(a23="low", special=True, ante=1, raises=3, rounds=5)
    table = zhajinhua.new(seats=2, chips=100, rules=rules, hands=["As Ah Ad"], seed=1)
    assert (table.pot, table.seen_by("P1").hand) == (2, None)
    assert table.after("look").seen_by("P1").hand == zhajinhua.hand("As Ah Ad")
    assert table.after("fold").next_hand().chips != table.chips
    assert zhajinhua.strength("As Ah Ad") > zhajinhua.strength("2s 4h 9d", rules=rules)
    assert zhajinhua.compare("As Ah Ad", "2s 4h 9d") > 0
    assert zhajinhua.odds("As Ah Ad").chance > 0.99
    assert len(zhajinhua.duel(zhajinhua.careful, zhajinhua.players.pot_odds, deals=2, seed=0)) == 2
    assert zhajinhua.equilibrium.by_strength()
    assert zhajinhua.landing_chances(fair=True).shape == (52, 52)
    boards = [zhajinhua.play(seats=3, betting=False), zhajinhua.pick(), zhajinhua.shuffles()]
    assert all(isinstance(one, live.Stage) for one in boards)
