"""Playing one entrant's fixtures. Each referee is a process, so that all the cores are used."""

import json
import random
import statistics
import sys
from pathlib import Path
from typing import Any

from gamekit.game import IllegalMove, Player
from gamekit.tournament.bots import Bot, Forfeit
from gamekit.tournament.events import EVENTS, Event, Fixture

REPLAYS = 12  # games kept for each entrant


def play(event: Event, fixture: Fixture, player: Player[Any], moves: list[Any]) -> float:
    """The entrant's points. The game goes into `moves`, even if it ends in a forfeit."""
    states = [fixture.start]
    while not (state := states[-1]).over and not event.stalled(states):
        mover = player if state.turn == fixture.side else fixture.rival or player
        move = mover(event.shown(state))
        try:
            states.append(state.after(move))
        except IllegalMove as refusal:
            reason = "It returned None." if move is None else refusal
            raise Forfeit(f"Moved illegally. {reason}") from None
        moves.append(move)
    return event.points(state, fixture.side)


def judge(event: Event, player: Player[Any], games: int, seed: int) -> dict[str, Any]:
    """For each seed, the mean points; the moves made; some games; and any forfeit's reason."""
    dice, points, played, forfeit = random.Random(seed), [], [], ""
    try:
        for _ in range(games):
            round_points = []
            for fixture in event.fixtures(dice.getrandbits(63)):  # too long a seed to guess
                moves: list[Any] = []
                played.append({"start": str(fixture.start), "side": fixture.side, "moves": moves})
                round_points.append(play(event, fixture, player, moves))
            points.append(statistics.fmean(round_points))
    except Forfeit as reason:
        forfeit = str(reason)
    steps = statistics.fmean(len(game["moves"]) for game in played)
    replays = played[-1:] if forfeit else played[:REPLAYS]
    return {"points": points, "steps": steps, "replays": replays, "forfeit": forfeit}


def main() -> None:
    game, entrant, games, seconds, minutes, seed = json.loads(sys.argv[1])
    event = EVENTS[game]
    if entrant in event.yardsticks:
        return print(json.dumps(judge(event, event.yardsticks[entrant], games, seed)))
    bot = Bot(Path(entrant), seconds, minutes)
    try:
        bot.load()
        print(json.dumps(judge(event, bot, games, seed)))
    except Forfeit as reason:
        print(json.dumps({"forfeit": str(reason)}))
    finally:
        bot.close()
