"""All that the teacher's tools know of this lesson."""

from gamekit.lessons.own_game import exercises
from gamekit.teach import Lesson
from gamekit.text.files import bundled

NOTEBOOK = bundled("notebooks") / "06_your_own_game.ipynb"
LESSON = Lesson("own_game", NOTEBOOK, exercises, files=[bundled("maps")])
