"""Telling skill from luck: the same deals from both seats, and an interval round the result."""

from functools import partial

from gamekit.picture.markup import DataTable
from gamekit.teach import mean_interval
from gamekit.teach.handing_in import Saved, save_player
from gamekit.teach.ladder import attempt
from gamekit.teach.result import Result
from gamekit.zhajinhua import players
from gamekit.zhajinhua.cards import Rules
from gamekit.zhajinhua.players import Gambler
from gamekit.zhajinhua.rules import new


def duel(
    player: Gambler, rival: Gambler, deals: int = 300, seed: int = 0, rules: Rules = Rules.SHORT
) -> list[float]:
    """For each deal, the chips that `player` gains a hand, averaged over the two seats."""
    gains = []
    for i in range(deals):
        start, total = new(chips=100 * rules.ante, rules=rules, seed=seed + i), 0
        for seat, side in enumerate(start.sides):
            table = start
            while not table.over:
                table = players.take_turn(player if table.turn == side else rival, table)
            total += table.chips[seat] - table.before[seat]
        gains.append(total / 2)
    return gains


def ladder(player: Gambler, games: int = 300, seed: int = 0) -> DataTable | Result:
    """Play `games` deals from both seats of the short table against each of the kit's players."""
    rows = []
    for rival in players.LADDER:
        gains = attempt(partial(duel, player, rival, games, seed))
        if isinstance(gains, Result):
            return gains
        gain = mean_interval(gains)
        verdict = "you win" if gain.value > 0 else "you lose"
        name = rival.__name__ + " (peeks)" * players.peeks(rival)
        rows.append(
            (name, f"{gain:.2f}", verdict if abs(gain.value) > gain.margin else "too close to call")
        )
    note = (
        "Your player peeks, so this proves nothing."
        if players.peeks(player)
        else "Four times the `games` halves each ±."
    )
    return DataTable(["Against", "Your chips a hand", "Verdict"], rows, note)


def hand_in(player: Gambler, name: str = "me") -> Saved | Result:
    """Save the cell that defines a player as a file, and offer it for download."""
    return save_player(
        player, name, "zhajinhua", partial(players.take_turn, table=new(rules=Rules.SHORT, seed=0))
    )
