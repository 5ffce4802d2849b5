"""What each `gamekit` command does, under its own name. `cli.py` has their options."""

import sys
from pathlib import Path
from typing import Any

from gamekit.teach import Lesson
from gamekit.teacher import catalog, launching, readiness
from gamekit.teacher.assignment import Assignment
from gamekit.teacher.copies import copy_lessons
from gamekit.teacher.doctor import report
from gamekit.teacher.new import new_lesson


def lessons_named(names: list[str], solutions: bool) -> list[Lesson]:
    """The lessons to hand out. It stops at one that is not fit for that."""
    lessons = list(dict.fromkeys(map(catalog.find_lesson, names))) or catalog.built_in()
    lessons = [lesson if solutions else lesson.assessed() for lesson in lessons]
    for lesson in (one for one in lessons if not one.is_built_in):
        if problems := list(readiness.problems(lesson)):
            sys.exit("\n".join([f"{lesson.name} was not handed out.", *problems]))
        for warning in Assignment(lesson).warnings():
            print(warning)
    return lessons


def new(name: Path, original: str | None) -> None:
    file, notebook = new_lesson(name, original)
    print(f"Edit {file} and {notebook}. To check them, run: gamekit doctor {file}")


def copy(folder: Path, lesson: list[str], solutions: bool) -> None:
    lessons = lessons_named(lesson, solutions)
    try:
        news = copy_lessons(folder, lessons)
    except OSError as error:
        sys.exit(f"Cannot copy the lessons to {folder}: {error}\nName another folder.")
    print(f"Your lessons are in {folder.resolve()}", *news, sep="\n", flush=True)


def lab(folder: Path, lesson: list[str], solutions: bool, extra: list[str]) -> None:
    from jupyterlab.labapp import LabApp

    copy(folder, lesson, solutions)
    LabApp.launch_instance(launching.lab_options(folder, extra))  # type: ignore[no-untyped-call]


def doctor(lesson: str) -> None:
    from gamekit.teacher import lesson_checks

    report(lesson_checks.examine(catalog.find_lesson(lesson)))


def binder_link(url: str | None, ref: str) -> None:
    print(launching.links(url, ref))


def site(folder: Path, pyodide: str | None, lesson: list[str], solutions: bool) -> None:
    from gamekit.teacher.site.building import build_site

    print("Building the site…", flush=True)
    build_site(folder, pyodide, lessons_named(lesson, solutions))
    print(f"It is in {folder.resolve()}. To look at it, run")
    print(f'    {Path(sys.executable).name} -m http.server 8000 -b 127.0.0.1 -d "{folder}"')
    print("and open http://localhost:8000. To publish it, put the folder's files on any web host")
    print("that has HTTPS, such as GitHub Pages, and give the class that address.")


def grade(**options: Any) -> None:
    from gamekit.teacher.marking import grading

    print(marks := grading.grade(**options))
    if marks.interrupted:
        sys.exit("Interrupted. The marks so far are saved. To go on, run it again.")


def tournament(out: Path, csv: Path | None, **options: Any) -> None:
    from gamekit.teacher.tournament import organizer

    organizer.prepare(out, csv)
    results = organizer.run(**options)
    print(results)  # first, so that a file that cannot be written loses nothing
    print("", *organizer.write(results, out, csv), sep="\n")
    if results.interrupted:
        sys.exit("Interrupted. What had finished is saved.")
