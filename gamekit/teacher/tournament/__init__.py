"""A tournament of handed-in bots: `tournament.run("cat", "handed_in")`.

Each bot runs in a process of its own, but with the teacher's rights: this is no sandbox.
"""

from gamekit.tournament.organizer import run
from gamekit.tournament.reading import load
from gamekit.tournament.results import Results

__all__ = ["Results", "load", "run"]
