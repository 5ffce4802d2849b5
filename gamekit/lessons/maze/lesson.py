"""All that the teacher's tools know of this lesson."""

from gamekit.lessons.maze import exercises
from gamekit.lessons.maze.contest import CONTEST
from gamekit.teach import Lesson
from gamekit.text.files import bundled

NOTEBOOK = bundled("notebooks") / "01_maze.ipynb"
LESSON = Lesson("maze", NOTEBOOK, exercises, contest=CONTEST, files=[bundled("maps")])
