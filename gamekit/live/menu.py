"""The menu that says who plays a side, and how a board follows a player that is rewritten."""

from collections.abc import Callable, Sequence
from typing import Any

from IPython.core.getipython import get_ipython

from gamekit.live import controls
from gamekit.running.guard import check_callable, name_of

Bot = Callable[..., Any]


class Followed:
    """A student's `player`, which is looked up by name so that an edited version is found."""

    def __init__(self, player: Bot) -> None:
        self.player = player
        self.names: dict[str, Any] = getattr(get_ipython(), "user_ns", {})
        # A version that was put aside under another name is meant to stay as it is.
        usual = (getattr(player, "__name__", ""), "player")
        self.name = next((name for name in usual if self.names.get(name) is player), "")

    def catch_up(self) -> bool:
        """Switch to a newer version, and return whether there was one."""
        newest = self.names.get(self.name)
        if newest is self.player or not callable(newest):
            return False
        self.player = newest
        return True


class PlayerMenu(controls.Dropdown):  # type: ignore[misc]
    """A menu of a person, each of the kit's `rivals`, and the `player` that was passed in."""

    def __init__(self, label: str, player: Bot | None, rivals: Sequence[Bot]) -> None:
        offer: dict[str, Bot | None] = {"you": None, **{name_of(bot): bot for bot in rivals}}
        self.own: Followed | None = None
        if player is not None and player not in offer.values():
            self.own = Followed(player)
            offer[f"{name_of(check_callable(player))} (yours)"] = player
        chosen = next(name for name in offer if offer[name] == player)
        super().__init__(options=list(offer), value=chosen, description=label)
        self.offer = offer

    @property
    def player(self) -> Bot | None:
        if self.own and self.value == self.options[-1]:
            return self.own.player
        return self.offer[self.value]
