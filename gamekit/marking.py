"""Marks and feedback from a pile of notebooks: `marking.grade(LESSON, "handed_in.zip")`."""

from gamekit.teacher.marking.grading import grade
from gamekit.teacher.marking.marks import Marks

__all__ = ["Marks", "grade"]
