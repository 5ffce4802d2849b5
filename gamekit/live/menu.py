"""The menu that says who plays a side."""

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as widgets

from gamekit.running.guard import check_callable, name_of

Bot = Callable[..., Any]


class PlayerMenu(widgets.Dropdown):  # type: ignore[misc]
    """A person, each of the kit's `rivals`, and the `player` that was passed in."""

    def __init__(self, label: str, player: Bot | None, rivals: Sequence[Bot]) -> None:
        offer: dict[str, Bot | None] = {"you": None, **{name_of(bot): bot for bot in rivals}}
        if player not in offer.values():
            offer[f"{name_of(check_callable(player))} (yours)"] = player
        chosen = next(name for name in offer if offer[name] == player)
        super().__init__(options=list(offer), value=chosen, description=label)
        self.offer = offer

    @property
    def player(self) -> Bot | None:
        return self.offer[self.value]
