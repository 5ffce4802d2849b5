"""All that the teacher's tools know of this lesson."""

from gamekit.lessons.gomoku import exercises
from gamekit.lessons.gomoku.contest import CONTEST
from gamekit.teach import Lesson
from gamekit.text.files import bundled

NOTEBOOK = bundled("notebooks") / "04_gomoku.ipynb"
LESSON = Lesson("gomoku", NOTEBOOK, exercises, contest=CONTEST)
