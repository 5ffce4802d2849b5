"""What each `gamekit` command does, under its own name. `cli.py` has their options."""

import argparse
import os
import sys
from pathlib import Path

from gamekit.teach import Lesson
from gamekit.teacher import catalog, launching
from gamekit.teacher.assignment import Assignment
from gamekit.teacher.copies import FIRST_PAGE, copy_lessons
from gamekit.teacher.doctor import report
from gamekit.teacher.new import new_lesson


def lessons_of(args: argparse.Namespace) -> list[Lesson]:
    """Those of --lesson, with a warning for each exercise that would not be marked."""
    lessons = list(dict.fromkeys(map(catalog.find_lesson, args.lesson)))
    for warning in (line for lesson in lessons for line in Assignment(lesson).warnings()):
        print(warning)
    return lessons


def new(args: argparse.Namespace) -> None:
    file, notebook = new_lesson(args.name, args.original)
    print(f"Edit {file} and {notebook}. To check them, run: gamekit doctor {file}")


def copy(args: argparse.Namespace) -> None:
    lessons = lessons_of(args)
    try:
        news = copy_lessons(args.folder, lessons)
    except OSError as error:
        sys.exit(f"Cannot copy the lessons to {args.folder}: {error}\nName another folder.")
    print(f"Your lessons are in {args.folder.resolve()}", *news, sep="\n", flush=True)


def lab(args: argparse.Namespace) -> None:
    from jupyterlab.labapp import LabApp

    copy(args)
    LabApp.launch_instance(lab_options(args.folder, args.extra))  # type: ignore[no-untyped-call]


def lab_options(folder: Path, extra: list[str]) -> list[str]:
    """JupyterLab's command line: our defaults, except where the user's own options differ."""
    defaults = {
        "--ServerApp.root_dir": folder.resolve(),
        "--LabApp.default_url": f"/lab/tree/{FIRST_PAGE}",
        **launching.OPTIONS,
    }
    given = {option.split("=")[0] for option in extra}
    options = [f"{name}={value}" for name, value in defaults.items() if name not in given]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("--allow-root")
    if sys.platform == "linux" and not (os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")):
        options.append("--no-browser")  # JupyterLab then prints the address
    return [option for option in options if option not in extra] + extra


def configure(args: argparse.Namespace) -> None:
    print("Jupyter has the kit's settings from its next start. To undo that, delete:")
    print(*launching.install(), sep="\n")


def doctor(args: argparse.Namespace) -> None:
    from gamekit.teacher import lesson_checks

    report(lesson_checks.examine(catalog.find_lesson(args.lesson)))


def binder_link(args: argparse.Namespace) -> None:
    print(launching.links(args.url, args.ref))


def site(args: argparse.Namespace) -> None:
    from gamekit.teacher.site.building import build_site

    print("Building the site…", flush=True)
    build_site(args.folder, args.pyodide, lessons_of(args))
    print(f"It is in {args.folder.resolve()}. To look at it, run")
    print(f'    {Path(sys.executable).name} -m http.server 8000 -b 127.0.0.1 -d "{args.folder}"')
    print("and open http://localhost:8000. To publish it, put the folder's files on any web host")
    print("that has HTTPS, such as GitHub Pages, and give the class that address.")


def grade(args: argparse.Namespace) -> None:
    from gamekit.teacher.marking import grading

    marks = grading.grade(
        args.game, args.path, args.csv, args.out, args.part, args.roster, args.column, args.project
    )
    print(marks)
    if marks.interrupted:
        sys.exit("Interrupted. The marks so far are saved.")


def tournament(args: argparse.Namespace) -> None:
    from gamekit.teacher.tournament import organizer

    organizer.prepare(args.out, args.csv)
    results = organizer.run(
        args.game,
        args.folder,
        args.games,
        args.seconds,
        args.minutes,
        args.seed,
        args.finalists,
        args.roster,
    )
    print(results)  # first, so that a file that cannot be written loses nothing
    print("", *organizer.write(results, args.out, args.csv), sep="\n")
    if results.interrupted:
        sys.exit("Interrupted. What had finished is saved.")
