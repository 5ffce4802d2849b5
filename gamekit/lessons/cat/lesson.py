"""All that the teacher's tools know of this lesson."""

from gamekit.lessons.cat import exercises
from gamekit.lessons.cat.contest import CONTEST
from gamekit.teach import Lesson
from gamekit.text.files import bundled

NOTEBOOK = bundled("notebooks") / "02_trap_the_cat.ipynb"
LESSON = Lesson("cat", NOTEBOOK, exercises, contest=CONTEST)
