"""Live boards in a notebook. Every quirk of the widget stack is dealt with in this folder."""

from typing import TYPE_CHECKING

from gamekit.imports import lazy_imports
from gamekit.live.cells import CellStage
from gamekit.live.match import Match
from gamekit.live.stage import Stage

if TYPE_CHECKING:  # these load on first use
    from gamekit.teach.device_check import device_check
    from gamekit.teach.stepping.stepper import step_through
else:
    __getattr__, __dir__ = lazy_imports(__name__)

__all__ = ["CellStage", "Match", "Stage", "device_check", "step_through"]
