"""How a check or a ladder went."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeVar

from gamekit.picture import Picture, markup, palette
from gamekit.running.failures import explain
from gamekit.running.guard import NotWritten
from gamekit.running.patches import captured

T = TypeVar("T")
Status = Literal["passed", "failed", "untried"]
LEADS = {"passed": "✓ Passed.", "failed": "✗ Not yet.", "untried": "○ Not tried yet."}
COLORS = {"passed": palette.GREEN, "failed": palette.RED, "untried": palette.SLATE}


@dataclass(frozen=True, repr=False)
class Result:
    """It displays itself."""

    status: Status
    message: str
    details: str = ""
    picture: Picture | None = None
    mistake: str | None = None  # the name of the known mistake that was made
    advice: str = ""  # what to try next, in a notebook
    timed_out: bool = False
    borrowed: str = ""  # the name of a ready-made answer that the function called

    def _small_print(self) -> str:
        return f"{self.details}\n\n{self.advice}".strip()

    def __repr__(self) -> str:
        return f"{LEADS[self.status]} {self.message}\n{self._small_print()}".strip()

    def _repr_html_(self) -> str:
        box = markup.box(
            COLORS[self.status],
            markup.words(self.message, LEADS[self.status]),
            markup.verbatim(self._small_print()),
            markup.image(self.picture) if self.picture else "",
        )
        # The kit's Jupyter extension knows a verdict by these classes, and scrolls it into sight.
        return f'<div class="gamekit-verdict gamekit-{self.status}">{box}</div>'


def tried(work: Callable[[], T], failure: str) -> T | Result:
    """What `work()` gives; or, if the student's code fails in it, a report of how."""
    with captured() as printed:
        try:
            return work()
        except NotWritten as stub:
            return Result("untried", str(stub))
        except Exception as error:
            return Result("failed", failure, f"{explain(error)}\n{printed.getvalue()}".strip())
