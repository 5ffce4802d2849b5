"""What a class was set: a lesson as it is handed out, or one part of it."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

from gamekit.teach import Exercise, Lesson
from gamekit.teacher.catalog import built_in
from gamekit.teacher.copies import handout
from gamekit.teacher.notebooks import CHECK, Notebook, read_notebook

# The first release had other starters. These are the hashes of their code.
OLD_STARTERS = ["5e7a1827c869", "7f98ff6c42e2", "9ba5b4bea17f", "beaa5639563e", "d56289ba6a73"]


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
        """The exercises that were set. A teacher's own that the notebook lacks is a hidden test."""

        def is_hidden(exercise: Exercise) -> bool:
            is_the_kits = exercise.answer.__module__.startswith("gamekit.")
            return not is_the_kits and not self.handout.has(exercise.name) and self.part is None

        return [e for e in self.lesson.exercises if self.pages.has(e.name) or is_hidden(e)]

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
        """A warning for each exercise that the notebook checks but the lesson does not list."""
        listed = {exercise.name for exercise in self.lesson.exercises}
        return [
            f"{self.lesson.notebook.name} checks `{given or owner}`, which gets no marks, since "
            f"{self.lesson.file.name} does not list it. Add it to the exercises of LESSON."
            for owner, given in dict.fromkeys(CHECK.findall(self.handout.code))
            if not {owner.lower(), given} & listed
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
