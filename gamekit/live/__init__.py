"""Live boards in a notebook. Every quirk of the widget stack is dealt with in this folder."""

from gamekit.live.checkup import device_check
from gamekit.live.match import CellStage, Match
from gamekit.live.stage import Stage
from gamekit.live.stepping.stepper import step_through
from gamekit.live.world import run

__all__ = ["CellStage", "Match", "Stage", "device_check", "run", "step_through"]
