"""A live game that the student's functions run. It lists them, and says when one fails."""

from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets as widgets

from gamekit.live.arguments import is_player
from gamekit.live.playable import Playable
from gamekit.picture import markup
from gamekit.running.failures import trouble
from gamekit.running.guard import name_of
from gamekit.slips import WrongArgument
from gamekit.teach.parts import Parts


class Built(Playable):
    """Put this before a live game among the bases, and set `parts` before that game's set-up."""

    parts: Parts

    def lay_out(self, *rows: Any, **others: Any) -> None:
        self.followed += tuple(self.parts.own.values())
        self.roster = widgets.HTML().add_class("gamekit-parts")
        super().lay_out(*rows, self.roster, **others)

    def update_controls(self) -> None:
        super().update_controls()
        self.roster.value = "".join(map(self.line_for, self.parts.offer))

    def line_for(self, name: str) -> str:
        mark = "gamekit-theirs" if self.parts.theirs(name) else ""
        job, owner = self.parts.offer[name].job, self.parts.owner(name)
        return f'<div class="{mark}"><code>{name}</code> {escape(f"{job}: {owner}")}</div>'

    def _update(self, action: Callable[[], object]) -> None:
        super()._update(action)
        if self.parts.failures:
            report = "".join(self.report_on(*failure) for failure in self.parts.failures.items())
            super()._update(self.pause)
            self.notice.report(report, "", keep=True)
            self.parts.failures.clear()

    def report_on(self, name: str, error: Exception) -> str:
        own = name_of(self.parts.own[name].player)
        heading = f"Your {name} failed." if own == name else f"Your {name}, {own}, failed."
        return trouble(error, heading) + markup.words("The kit's stood in for it.")


def position(state: Any) -> Any:
    """The first argument of `build`, where a beginner may put a function."""
    if is_player(state):
        name = name_of(state)
        raise WrongArgument(f"Say which part the function is for, as in build({name}={name}).")
    return state
