"""Playing an entrant's games, or a match. Each referee is a process, to use all the cores."""

import random
import statistics
from collections.abc import Sequence
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import Any

from gamekit.game import Player
from gamekit.teach.contest import Contest
from gamekit.teacher.catalog import find_contest
from gamekit.teacher.submissions.workers import connect
from gamekit.teacher.tournament.bots import Bot, Forfeit
from gamekit.teacher.tournament.records import record_of

REPLAYS, MATCH_REPLAYS = 12, 100  # games kept for each entrant, and for each match of the final


def judge(
    contest: Contest,
    player: Player[Any],
    games: int,
    seed: int | str,
    rivals: Sequence[Player[Any]] = (),
    keep: int = REPLAYS,
) -> dict[str, Any]:
    """For each seed, the mean points; the mean effort; some games; and any forfeit's reason."""
    rng, points, efforts, played = random.Random(seed), [], [], []
    opponents = rivals or contest.rivals()
    try:
        for _ in range(games):
            secret, outcomes = rng.getrandbits(63), []  # too long a seed to guess
            for fixture in chain(*(contest.fixtures(secret, rival) for rival in opponents)):
                moves: list[Any] = []
                played.append(record_of(contest, secret, fixture, moves))
                outcomes.append(contest.play(player, fixture, moves))
            points.append(statistics.fmean(one.points for one in outcomes))
            efforts += [one.effort for one in outcomes]
    except (Forfeit, ValueError) as reason:
        return {"points": points, "replays": played[-1:], "forfeit": str(reason)}
    return {"points": points, "steps": statistics.fmean(efforts), "replays": played[:keep]}


def main() -> None:
    ([entrant], game, games, seconds, minutes, seed), _, say = connect()
    contest = find_contest(game)
    if yardstick := contest.honest_players().get(entrant):
        return say(**judge(contest, contest.entrant(yardstick), games, seed))
    with closing(Bot(Path(entrant), game, seconds, minutes)) as bot:
        try:
            bot.load()
            report = judge(contest, bot, games, seed)
        except Forfeit as reason:
            report = {"forfeit": str(reason)}
    say(**report)


def match() -> None:
    """Two students' bots, each in a process of its own, on games that neither has met."""
    (files, game, games, seconds, minutes, seed), _, say = connect()
    bots = first, second = [Bot(Path(file), game, seconds, minutes) for file in files]
    with closing(first), closing(second):
        try:
            first.load()
            second.load()
            report = judge(
                find_contest(game), first, games, f"final {seed}", [second], MATCH_REPLAYS
            )
        except Forfeit as reason:
            report = {"forfeit": str(reason)}
    # Any fault, an illegal move too, is that of the bot that was asked last.
    say(**report, asked_last=bots.index(max(bots, key=lambda bot: bot.asked)))
