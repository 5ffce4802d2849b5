"""A tournament of handed-in bots: `tournament.run(LESSON, "handed_in")`.

Each bot runs in a process of its own, which is confined to a scratch folder.
"""

from gamekit.teacher.tournament.organizer import run
from gamekit.teacher.tournament.reading import load
from gamekit.teacher.tournament.results import Results

__all__ = ["Results", "load", "run"]
