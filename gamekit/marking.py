"""Marks and feedback from a pile of notebooks: `marking.grade(LESSON, "handed_in.zip")`.

Each notebook runs in a process of its own, but with the teacher's rights: this is no sandbox.
"""

from gamekit.teacher.marking.grading import grade
from gamekit.teacher.marking.marks import Marks

__all__ = ["Marks", "grade"]
