"""What a class was set: a lesson as it is handed out, or one part of it."""

import hashlib
import re
from dataclasses import dataclass
from functools import cached_property

from gamekit.teach import Exercise, Lesson
from gamekit.teacher.catalog import built_in
from gamekit.teacher.copies import handout
from gamekit.teacher.notebooks import CHECK, Notebook, read_notebook

# The first release had other starters. These are the hashes of their code.
OLD_STARTERS = ["5e7a1827c869", "7f98ff6c42e2", "9ba5b4bea17f", "beaa5639563e", "d56289ba6a73"]


def is_the_kits(exercise: Exercise) -> bool:
    return exercise.answer.__module__.startswith("gamekit.")


@dataclass(frozen=True)
class Assignment:
    lesson: Lesson
    part: int | None = None
    with_project: bool = True

    @property
    def title(self) -> str:
        return f"{self.lesson.name} part {self.part}" if self.part else self.lesson.name

    @cached_property
    def handout(self) -> Notebook:
        return read_notebook(handout(self.lesson.notebook, self.lesson))

    @cached_property
    def pages(self) -> Notebook:
        """The cells that were set."""
        if self.part is None:
            return self.handout
        if not self.handout.part(self.part).cells:
            notebook = self.lesson.notebook.name
            raise ValueError(f"{notebook} has no part {self.part}. Look at its `# Part` headings.")
        return self.handout.part(self.part)

    @cached_property
    def exercises(self) -> list[Exercise]:
        """The exercises that were set. One of a teacher's may be asked for in words alone."""
        text = " ".join(cell.source for cell in self.pages.cells if not cell.is_code)

        def is_asked_for(exercise: Exercise) -> bool:
            is_named = re.search(rf"`{exercise.name}\b|\b{exercise.name}\(", text)
            return (
                bool(is_named) and self.is_hidden(exercise) and not self.handout.has(exercise.name)
            )

        return [e for e in self.lesson.exercises if self.pages.has(e.name) or is_asked_for(e)]

    def is_hidden(self, exercise: Exercise) -> bool:
        """Is it a teacher's own, which the notebook does not check?"""
        is_checked = any(cell.checks(exercise.name) for cell in self.handout.cells)
        return not is_the_kits(exercise) and not is_checked

    @property
    def levels(self) -> int:
        """How many levels the project has, if it was set."""
        contest = self.lesson.contest
        is_set = self.with_project and self.pages.has("player")
        return len(contest.levels) if contest and is_set else 0

    def points(self, passed: list[str], level: int) -> float:
        """The points for these exercises and this level. By default each level is worth 1."""
        for_top = self.lesson.points.get("player", self.levels)
        project = for_top * level / self.levels if self.levels else 0
        return sum(self.lesson.points[name] for name in passed) + project

    @property
    def out_of(self) -> float:
        return self.points([exercise.name for exercise in self.exercises], self.levels)

    def warnings(self) -> list[str]:
        """A warning for each exercise that only one of the notebook and the lesson file has."""
        were_set = Assignment(self.lesson).exercises
        unset = [e.name for e in self.lesson.exercises if e not in were_set and not is_the_kits(e)]
        listed = {exercise.name for exercise in self.lesson.exercises}
        return [
            f"{self.lesson.notebook.name} checks `{given or owner}`, which gets no marks, since "
            f"{self.lesson.file.name} does not list it. Add it to the exercises of LESSON."
            for owner, given in dict.fromkeys(CHECK.findall(self.handout.code))
            if not {owner.lower(), given} & listed
        ] + [
            f"{self.lesson.file.name} lists `{name}`, which gets no marks, since "
            f"{self.lesson.notebook.name} does not set it. Add its cell, or take it off the list."
            for name in unset
        ]

    def is_ours(self, notebook: Notebook) -> bool:
        """Is it a notebook of this lesson? One that does not say is known by its exercises."""
        if notebook.lesson:
            return notebook.lesson == self.lesson.name

        def evidence(lesson: Lesson) -> tuple[int, bool]:
            count = sum(notebook.has(exercise.name) for exercise in lesson.exercises)
            return count, lesson.name in notebook.code

        return evidence(self.lesson) >= max([(0, True), *map(evidence, built_in())])

    def is_whole(self, notebook: Notebook) -> bool:
        """Is it a copy of the lesson, of whichever version, and not just a page of scratch work?"""
        exercises = self.lesson.exercises
        return 2 * sum(notebook.has(exercise.name) for exercise in exercises) >= len(exercises)

    def is_other_version(self, notebook: Notebook) -> bool:
        return notebook.version != self.handout.version and self.is_whole(notebook)

    def is_handed_out(self, name: str, body: str) -> bool:
        """Is this the body of a stub, or of the starter?"""
        is_an_old_starter = hashlib.sha256(body.encode()).hexdigest()[:12] in OLD_STARTERS
        return body == "..." or is_an_old_starter or body in self.handout.bodies(name)

    def has_work(self, notebook: Notebook) -> bool:
        names = ["player", *(exercise.name for exercise in self.lesson.exercises)]
        own = (not self.is_handed_out(n, body) for n in names for body in notebook.bodies(n))
        return any(own) or any(notebook.written_answers(self.handout).values())
