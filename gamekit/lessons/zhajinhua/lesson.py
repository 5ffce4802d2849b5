"""All that the teacher's tools know of this lesson."""

from gamekit.lessons.zhajinhua import exercises
from gamekit.lessons.zhajinhua.contest import CONTEST
from gamekit.teach import Lesson
from gamekit.text.files import bundled

NOTEBOOK = bundled("notebooks") / "05_zha_jin_hua.ipynb"
LESSON = Lesson("zhajinhua", NOTEBOOK, exercises, contest=CONTEST)
