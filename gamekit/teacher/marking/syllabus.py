"""All that the marks need to know of a lesson. The record keeps it, so its file may move."""

from dataclasses import dataclass, field, replace
from typing import Any

from gamekit.teacher.assignment import Assignment
from gamekit.teacher.submissions.names import words_of
from gamekit.teacher.tasks import question_cells, task_of, title_of


@dataclass
class Syllabus:
    name: str
    heading: str = ""  # of its notebook
    exercises: dict[str, str] = field(default_factory=dict)  # each one's title
    hidden: list[str] = field(default_factory=list)
    levels: list[str] = field(default_factory=list)
    points: dict[str, float] = field(default_factory=dict)  # by task
    sets: dict[str, int] = field(default_factory=dict)  # each task's part, in today's copies
    wordings: dict[str, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    # --- What the teacher has asked for ---
    parts: list[int] = field(default_factory=list)  # that are marked. 0 is the whole lesson
    with_project: bool = True
    shows_hidden: bool = False
    gradebooks: dict[str, Any] = field(default_factory=dict)  # by title: its roster and column

    def updated(self, assignment: Assignment) -> "Syllabus":
        lesson, handout = assignment.lesson, assignment.handout
        levels = [level.goal for level in lesson.contest.levels] if lesson.contest else []
        questions = {task_of(cell): cell.points for cell in question_cells(handout)}
        return replace(
            self,
            heading=handout.cells[0].source.partition("\n")[0].partition("(")[0]
            if handout.cells
            else "",
            exercises={e.name: e.title + " (stretch)" * e.stretch for e in lesson.exercises},
            hidden=[e.name for e in lesson.exercises if assignment.is_hidden(e)],
            levels=levels,
            points={"player": len(levels)} | lesson.points | questions,
            sets=assignment.sets,
            wordings=handout.wordings,
            warnings=assignment.warnings(),
        )

    def has(self, task: str) -> bool:
        """Is this exercise, or the project, still to be marked?"""
        return task in self.sets and (task != "player" or (self.with_project and bool(self.levels)))

    def title(self, part: int) -> str:
        return title_of(self.name, part)

    def every_part(self) -> set[int]:
        return {0, *self.parts, *(self.sets.values() if 0 in self.parts else [])}

    def is_called(self, text: str, part: int = 0) -> bool:
        """Is this the lesson's name, or its notebook's heading?"""
        names = [title_of(name, part) for name in (self.name, self.heading)]
        return "".join(words_of(text)) in {"".join(words_of(name)) for name in names} - {""}
