import json
from dataclasses import replace

import pytest

from gamekit import FormatError, tournament
from gamekit.teacher import catalog
from gamekit.teacher.tournament import organizer, projector
from gamekit.teacher.tournament.records import Match, RoundRobin
from tests.games import NAMES

FIRST_FREE = "def player(board):\n    return min(board.moves())\n"
GREEDY = """from gamekit.games.gomoku.judgement import evaluate, trees
def player(board):
    score = trees(board, 1, evaluate)
    return max(score, key=score.get)
"""
BOTS = {"a": FIRST_FREE, "b": GREEDY, "c": "def player(board):\n    return (99, 99)\n", "d": ""}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    """A real final, after a first round that is made up to save time."""
    folder = tmp_path_factory.mktemp("handed_in")
    for name, code in BOTS.items():
        (folder / f"{name}.py").write_text(code)
    points = {"a": 50, "b": 40, "c": 40, "d": 40}

    def first_round(pool, terms, who):
        return {"points": [100 if isinstance(who, str) else points[who.name[0]]] * 2}

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(organizer, "refereed", first_round)
        return tournament.run("gomoku", folder, games=2, seed=1, finalists=3)


def test_the_final_has_its_own_ranking_and_a_forfeit_costs_its_bot_alone(results):
    assert results.finalists == [1, 2, 3]
    assert [match.culprit for match in results.matches] == [0, 3, 3]
    rows = {row[2]: (row[0], row[-1]) for row in results.table().rows if row[1] != "kit"}
    assert rows == {"a.py": (1, 2), "b.py": (2, 1), "c.py": (2, "out"), "d.py": (2, "")}
    assert results.final().picture().caption == "The winner is student 2"
    assert "tie for the last seat" in repr(results)
    assert "off the 15×15 board" in repr(results)


def test_any_game_of_the_final_replays_after_saving(results, tmp_path):
    results.save(tmp_path / "results.json")
    again = tournament.load(tmp_path / "results.json")
    show = again.final()
    for game in (1, 2, 3, 4):
        show.game.value = game
        assert show.step == 0
        show.slider.value = show.last
        assert show.link.status.endswith("Student 2 won.")
    x, y = projector.GAP + 4.5 * show.across, projector.HEADING + projector.GAP + 1.5 * show.down
    show.act(lambda: show.on_press(x, y))  # the first row, and the third student's column
    show.slider.value = show.last
    assert show.menu.label == "2 v 3"
    assert show.link.status.endswith("Student 3 forfeited here.")
    assert again == results
    assert show.notice.value == ""
    with pytest.raises(ValueError, match="two finalists"):
        again.final([1, 4])
    with pytest.raises(ValueError, match="no game of a final"):
        replace(again, finalists=[], matches=[]).final()


def test_chips_won_from_a_bot_that_forfeits_do_not_count_and_half_a_final_ranks_nobody():
    matches = [Match(1, 2, [-1, 0]), Match(1, 3, [9, 9]), Match(2, 3, [], [], "Exited.", 3)]
    assert RoundRobin("zhajinhua", [1, 2, 3], matches).table().rows == [
        [1, "student 2", "", "+0.50", "–", "+0.50"],
        [2, "student 1", "-0.50", "", "(+9.00)", "-0.50"],
        ["out", "student 3", "F", "(-9.00)", "", ""],
    ]
    assert RoundRobin("zhajinhua", [1, 2, 3], matches[:2]).places() == {}


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ('"format": 2', '"format": 4', "newer kit"),
        ('"seed": 1,', '"seed": 1', "line 1, column"),
        ('"seed": 1,', "", "has no 'seed'"),
        ('"gomoku"', '"chess"', "'game' cannot be found"),
        ('"name"', '"nom": 1, "name"', "Entry 1 has 'nom'"),
        ("[50, 50]", "[50]", "Entry 1 needs two 'points'"),
        ("[50, 50]", "[50, NaN]", "must be a list of numbers"),
        ("[50, 50]", "[50, 500]", "from 0 to 100"),
        ('"number": 2', '"number": 1', "same 'number'"),
        ("[1, 2, 3]", "[1, 2, 9]", "'finalists' must be"),
        ('"second": 2', '"second": 4', "between two 'finalists'"),
        ('"culprit": 3', '"culprit": 2', "'culprit' must be"),
        ('"moves": [', '"moves": [[99, 0], ', "Match 1, game 1 cannot be replayed"),
        ("gomoku 15", "gomoku 999", "Match 1, game 1 cannot be replayed"),
    ],
)
def test_a_damaged_file_is_refused_at_load(results, tmp_path, old, new, why):
    results.save(file := tmp_path / "results.json")
    file.write_text(file.read_text().replace(old, new, 1))
    with pytest.raises(FormatError, match=why):
        tournament.load(file)


@pytest.mark.parametrize("game", NAMES)
@pytest.mark.parametrize("move", [None, 5, [], {}, [[0, 0], 5], [[[]], [[]]]])
def test_a_move_of_the_wrong_shape_is_refused_at_load(game, move, tmp_path):
    contest = catalog.find_contest(game)
    record = {"start": str(contest.start(1)), "side": contest.sides[0], "moves": [move]}
    entry = {"number": 1, "name": "a", "points": [0, 0], "replays": [record]}
    saved = {"format": 1, "game": game, "seed": 1, "entries": [entry]}
    (tmp_path / "results.json").write_text(json.dumps(saved))
    with pytest.raises(FormatError, match="Entry 1, game 1"):
        tournament.load(tmp_path / "results.json")
