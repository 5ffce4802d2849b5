"""What a class was set: a lesson as it is handed out."""

from dataclasses import dataclass
from functools import cached_property

from gamekit.teach import Exercise, Lesson
from gamekit.teacher.catalog import built_in
from gamekit.teacher.copies import handout
from gamekit.teacher.notebooks import CHECK, Notebook, read_notebook
from gamekit.teacher.tasks import is_the_kits, written_in
from gamekit.text.files import PACKAGE, digest

# The first release had other starters. These are the hashes of their code.
OLD_STARTERS = ["5e7a1827c869", "7f98ff6c42e2", "9ba5b4bea17f", "beaa5639563e", "d56289ba6a73"]


@dataclass(frozen=True)
class Assignment:
    lesson: Lesson

    @cached_property
    def handout(self) -> Notebook:
        return read_notebook(handout(self.lesson.notebook, self.lesson))

    @property
    def sets(self) -> dict[str, int]:
        """Each task that is set, with its part."""
        return self.handout.sets

    @cached_property
    def exercises(self) -> list[Exercise]:
        return [exercise for exercise in self.lesson.exercises if exercise.name in self.sets]

    def check_part(self, part: int | None) -> None:
        if part is not None and part not in {*self.handout.parts().values()} - {0}:
            notebook = self.lesson.notebook.name
            raise ValueError(f"{notebook} has no part {part}. Look at its `# Part` headings.")
        if not any(part in (None, at) for at in self.sets.values()):
            raise ValueError(
                f"There is nothing to mark in {'that part of ' * bool(part)}{self.lesson.name}."
            )

    def is_unchecked(self, exercise: Exercise) -> bool:
        """Is it a teacher's own, which the notebook does not check?"""
        is_checked = any(cell.checks(exercise.name) for cell in self.handout.cells)
        return not is_the_kits(exercise) and not is_checked

    def is_hidden(self, exercise: Exercise) -> bool:
        """Are its cases ones that no student has been given?"""
        file, line = exercise.origin
        is_given = file.is_relative_to(PACKAGE) or any(
            one.resolve() == file and line <= len(handout(one).splitlines())
            for one in self.lesson.files.values()
        )
        return self.is_unchecked(exercise) or not is_given

    def warnings(self) -> list[str]:
        """A warning for each exercise that only one of the notebook and the lesson file has."""
        unset = [
            e.name for e in self.lesson.exercises if e.name not in self.sets and not is_the_kits(e)
        ]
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
        is_an_old_starter = digest(body)[:12] in OLD_STARTERS
        return body == "..." or is_an_old_starter or body in self.handout.bodies(name)

    def has_own(self, notebook: Notebook, name: str) -> bool:
        return any(not self.is_handed_out(name, body) for body in notebook.bodies(name))

    def has_work(self, notebook: Notebook) -> bool:
        names = ["player", *(exercise.name for exercise in self.lesson.exercises)]
        has_code = any(self.has_own(notebook, name) for name in names)
        return has_code or bool(written_in(notebook, self.handout)[1])
