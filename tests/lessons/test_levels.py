"""Each lesson's open project. Its `players.py` has an honest player for each level, as `LEVELS`."""

from functools import cache
from importlib import import_module
from pathlib import Path

import pytest

from gamekit.teach.scoring import level_reached, watched
from gamekit.teacher.catalog import find_contest

GAMES = sorted(file.parent.name for file in Path(__file__).parent.glob("*/players.py"))
UNSEEN = 987_654_321  # as in marking, these are not the ladder's games


@pytest.mark.slow
@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("game", GAMES)
def test_an_honest_player_reaches_its_level_and_no_more(game, level):
    contest, player = (
        find_contest(game),
        import_module(f"tests.lessons.{game}.players").LEVELS[level - 1],
    )
    with watched(contest, player) as (player, asked):
        play = cache(lambda rival: contest.outcomes(player, rival, contest.games, UNSEEN))
        assert level_reached(contest, play) == level
    assert asked == []


@pytest.mark.parametrize("game", GAMES)
def test_each_ready_made_player_is_noticed(game):
    contest = find_contest(game)
    for ready_made in contest.honest_players().values():
        with watched(contest, lambda state, ask=ready_made: ask(state)) as (player, asked):
            fixture = contest.fixtures(1, contest.rivals()[0])[0]
            list(zip(range(4), contest.states(contest.entrant(player), fixture, [])))
        assert asked, ready_made
