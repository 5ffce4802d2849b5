"""Run and Pause, for every board that can play by itself."""

from collections.abc import Callable
from typing import Any

from gamekit.live.menu import Bot, Followed, PlayerMenu
from gamekit.live.stage import Stage


class Playable(Stage):
    """A stage with one button that runs and pauses. A subclass says in `resume` how it runs."""

    keeps_errors = True  # a bot's traceback takes a while to read
    run_button: Any = None
    followed: tuple[Followed, ...] = ()

    def follow(self, player: Bot) -> Followed:
        """Track a player that is not in a menu, so that the board uses it as last redefined."""
        self.followed += (Followed(player),)
        return self.followed[-1]

    def watch(self, control: Any, action: Callable[[], object] = lambda: None) -> Any:
        if isinstance(control, PlayerMenu) and control.own:
            self.followed += (control.own,)
        return super().watch(control, action)

    def _update(self, action: Callable[[], object]) -> None:
        changed = {one.name for one in self.followed if one.catch_up()}
        super()._update(action)
        if changed:
            news = f"This board is now using your new {' and '.join(sorted(changed))}."
            self.extra_status = f"{self.extra_status}\n{news}".strip()
            super()._update(lambda: None)

    def add_run_button(self, key: str) -> Any:
        self.run_button = self.button(self.run_label(), self.toggle, key)
        return self.run_button

    def resume(self) -> None:
        """Go on from here, usually with `self.start(period)`."""
        raise NotImplementedError

    def run_label(self) -> str:
        """What the button says while the board is paused."""
        return "Run"

    def can_pause(self) -> bool:
        return self.running

    def toggle(self) -> None:
        if self.can_pause():
            self.pause()
        else:
            self.resume()

    def update_controls(self) -> None:
        if self.run_button:
            self.run_button.description = "Pause" if self.can_pause() else self.run_label()
