"""Run and Pause, for every board that can play by itself."""

from typing import Any

from gamekit.live.stage import Stage


class Playable(Stage):
    """A stage with one button that runs and pauses. A subclass says in `resume` how it runs."""

    run_button: Any = None

    def add_run_button(self, key: str) -> Any:
        self.run_button = self.button(self.run_label(), self.toggle, key)
        return self.run_button

    def resume(self) -> None:
        """Go on from here, usually with `self.start(period)`."""
        raise NotImplementedError

    def run_label(self) -> str:
        """What the button says while the board stands still."""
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
