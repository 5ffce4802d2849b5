"""Playing one entrant's fixtures. Each referee is a process, so that all the cores are used."""

import random
import statistics
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import Any

from gamekit.game import Player
from gamekit.submissions.workers import connect
from gamekit.teach.contest import Contest
from gamekit.tournament.bots import Bot, Forfeit
from gamekit.tournament.contests import CONTESTS

REPLAYS = 12  # games kept for each entrant


def judge(contest: Contest, player: Player[Any], games: int, seed: int) -> dict[str, Any]:
    """For each seed, the mean points; the mean effort; some games; and any forfeit's reason."""
    dice, points, efforts, played = random.Random(seed), [], [], []
    try:
        for _ in range(games):
            secret, outcomes = dice.getrandbits(63), []  # too long a seed to guess
            for fixture in chain(*(contest.fixtures(secret, rival) for rival in contest.rivals())):
                moves: list[Any] = []
                played.append({"start": str(fixture.start), "side": fixture.side, "moves": moves})
                outcomes.append(contest.play(player, fixture, moves))
            points.append(statistics.fmean(one.points for one in outcomes))
            efforts += [one.effort for one in outcomes]
    except (Forfeit, ValueError) as reason:
        return {"points": points, "replays": played[-1:], "forfeit": str(reason)}
    return {"points": points, "steps": statistics.fmean(efforts), "replays": played[:REPLAYS]}


def main() -> None:
    (entrant, game, games, seconds, minutes, seed), _, say = connect()
    contest = CONTESTS[game]
    if yardstick := contest.honest_players().get(entrant):
        return say(**judge(contest, contest.entrant(yardstick), games, seed))
    with closing(Bot(Path(entrant), game, seconds, minutes)) as bot:
        try:
            report = {"note": bot.load()} | judge(contest, bot, games, seed)
        except Forfeit as reason:
            report = {"forfeit": str(reason)}
    say(**report)
