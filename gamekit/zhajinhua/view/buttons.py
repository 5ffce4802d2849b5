"""The buttons for a person's moves. Each keeps its size and place, under a finger on its way."""

from collections.abc import Callable
from functools import partial

import ipywidgets as widgets

from gamekit.live import Stage
from gamekit.zhajinhua.rules import Move, Table
from gamekit.zhajinhua.view.story import call_cost

KEYS = {"look": "l", "call": "c", "raise": "r", "fold": "f"}


class MoveButtons:
    def __init__(self, stage: Stage, table: Table, choose: Callable[[Move], None]) -> None:
        self.bets = {
            move: stage.button(move.title(), partial(choose, move), key)
            for move, key in KEYS.items()
        }
        self.comparisons = {
            side: stage.button(f"vs {side}", partial(choose, ("compare", side)), side[1])
            for side in table.sides
        }
        for move in ("call", "raise"):  # room for a price
            self.bets[move].layout.min_width = "84px"
        for button in self.comparisons.values():
            button.layout.padding = "0 6px"
        self.rows = [
            list(self.bets.values()),
            [widgets.Label("Compare"), *self.comparisons.values()],
        ]

    def update(self, table: Table, people: list[str]) -> None:
        mine = not table.over and table.turn in people
        offered = table.moves() if mine else []
        if mine and len(people) > 1:
            offered.append("look")  # the cards were hidden again for the other person's turn
        self.bets["call"].description = f"Call {call_cost(table)}" if mine else "Call"
        self.bets["raise"].description = f"Raise {2 * table.price}" if mine else "Raise"
        for move, button in self.bets.items():
            button.disabled = move not in offered
        for side, button in self.comparisons.items():
            button.disabled = ("compare", side) not in offered
            button.layout.display = "none" if people == [side] else None
