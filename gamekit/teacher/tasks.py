"""What a copy of a lesson sets, and the written answers in it.

A task is an exercise's name, "player", or a question. A question is its cell's id after a "?".
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher

from gamekit.teach import Exercise, Lesson
from gamekit.teacher.notebooks import Cell, Notebook
from gamekit.text.files import digest

OWN_GAME = "A game of your own"  # stands for the wording of the cell that is tagged own_game
PICTURE = re.compile(r"(data:image/[\w+]++;base64,|attachment:)[^\s)\"']++")
PLACEHOLDERS = [f"*{click} here to write your answer.*" for click in ("Click", "Double-click")]


def is_the_kits(exercise: Exercise) -> bool:
    return exercise.answer.__module__.startswith("gamekit.")


def title_of(lesson: str, part: int) -> str:
    return f"{lesson} part {part}" if part else lesson


def is_question(task: str) -> bool:
    return task.startswith("?")


def by_wording(wording: str) -> str:
    """The task of a question whose cell's id is not known."""
    return f"?text-{digest(' '.join(wording.split()))[:10]}"


def task_of(cell: Cell) -> str:
    return f"?{cell.id}" if cell.id else by_wording(cell.source)


def question_cells(notebook: Notebook) -> Iterator[Cell]:
    return (cell for cell in notebook.cells if {"question", "own_game"} & {*cell.tags})


def wordings_in(notebook: Notebook) -> dict[str, str]:
    return {task_of(c): OWN_GAME if c.is_code else c.source for c in question_cells(notebook)}


def tasks_in(notebook: Notebook, lesson: Lesson) -> dict[str, int]:
    """Each task that stands in the notebook, with its part, or 0 for none."""
    parts, found = notebook.parts(), {}
    for name in [*(exercise.name for exercise in lesson.exercises), "player"]:
        cells = [cell for cell in notebook.cells if cell.checks(name)]
        cells += [cell for cell in notebook.cells if cell.is_code and cell.has(name)]
        if any(one.name == name and not is_the_kits(one) for one in lesson.exercises):
            # A teacher's hidden test may be asked for in words alone.
            texts = (cell for cell in notebook.cells if not cell.is_code)
            cells += [cell for cell in texts if re.search(rf"`{name}\b|\b{name}\(", cell.source)]
        if cells:
            found[name] = parts[cells[0]]
    return found | {task_of(cell): parts[cell] for cell in question_cells(notebook)}


def restored(notebook: Notebook, handout: Notebook) -> Notebook:
    """The notebook with the lesson's ids and tags, which some editors drop or replace."""
    by_id = {cell.id: cell for cell in handout.cells if cell.id}
    by_text = {cell.source: cell for cell in handout.cells}
    prompts = [cell for cell in handout.cells if {"question", "name"} & {*cell.tags}]

    def restore(cell: Cell) -> Cell:
        typed_in = (one for one in prompts if cell.source.startswith(one.source.strip()))
        original = by_id.get(cell.id) or next(typed_in, None)
        if original and (cell.is_code == original.is_code or "name" in original.tags):
            return replace(cell, id=task_of(original)[1:], tags=cell.tags or original.tags)
        if "question" in cell.tags and task_of(cell) not in notebook.wordings:
            return replace(cell, id="")  # an earlier version's, so its wording is all that we know
        return replace(cell, tags=cell.tags or by_text.get(cell.source, cell).tags)

    return replace(notebook, cells=list(map(restore, notebook.cells)))


def written_in(notebook: Notebook, handout: Notebook) -> tuple[dict[str, str], dict[str, str]]:
    """Each question's wording in this copy, and whatever is typed in its cell or below it."""
    printed, todays = {cell.source for cell in handout.cells}, handout.wordings
    pairs = zip(handout.cells, handout.cells[1:])
    asked_by = {b.id: task_of(a) for a, b in pairs if "answer" in b.tags and b.id}
    blanks = {*PLACEHOLDERS, *(cell.source for cell in handout.cells if "answer" in cell.tags)}
    wordings, texts, task = dict(notebook.wordings), dict[str, list[str]](), ""
    for cell in notebook.cells:
        if "question" in cell.tags:
            task = task_of(cell)
            wordings.setdefault(task, wording_of(cell, todays.get(task, cell.source)))
            texts.setdefault(task, []).append(added_to(wordings[task], cell.source))
        elif "answer" in cell.tags:
            task = task or asked_by.get(cell.id, "")
            texts.setdefault(task, []).append(cell.source)
        elif cell.tags or cell.source in printed or cell.source.startswith(("<details", "# Part")):
            task = ""
        elif task:
            texts[task].append(cell.source)
    answers = {task: tidied("\n\n".join(text), blanks) for task, text in texts.items() if task}
    return wordings, {task: answer for task, answer in answers.items() if answer}


def wording_of(cell: Cell, todays: str) -> str:
    """For a copy that does not record it: today's, or else as many of the cell's paragraphs."""
    if cell.source.startswith(todays):
        return todays
    return "\n\n".join(cell.source.split("\n\n")[: todays.count("\n\n") + 1])


def added_to(wording: str, source: str) -> str:
    if source.startswith(wording):
        return source.removeprefix(wording)
    words = source.split()
    changes = SequenceMatcher(None, wording.split(), words, autojunk=False).get_opcodes()
    return " ".join(" ".join(words[i:end]) for kind, _, _, i, end in changes if kind != "equal")


def tidied(answer: str, blanks: set[str]) -> str:
    for blank in filter(None, blanks):
        answer = answer.replace(blank, "").replace(blank.strip("*") or blank, "")
    return PICTURE.sub("a picture: see the notebook", answer).strip()
