"""Live boards in a notebook. Every quirk of the widget stack is dealt with in this folder."""

from gamekit.live.board import Board, Probe
from gamekit.live.checkup import device_check
from gamekit.live.match import Match
from gamekit.live.stage import ARROWS, Stage
from gamekit.live.timeline import Timeline

__all__ = ["ARROWS", "Board", "Match", "Probe", "Stage", "Timeline", "device_check"]
