"""All that the teacher's tools know of this lesson."""

from gamekit.lessons.snake import exercises
from gamekit.lessons.snake.contest import CONTEST
from gamekit.teach import Lesson
from gamekit.text.files import bundled

NOTEBOOK = bundled("notebooks") / "03_snake.ipynb"
LESSON = Lesson("snake", NOTEBOOK, exercises, contest=CONTEST)
