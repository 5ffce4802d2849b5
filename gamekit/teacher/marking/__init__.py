"""Marks and feedback from a pile of notebooks: `marking.grade("snake", "handed_in.zip")`.

Each notebook runs in a process of its own, but with the teacher's rights: this is no sandbox.
"""

from gamekit.marking.grading import grade
from gamekit.marking.marks import Marks

__all__ = ["Marks", "grade"]
