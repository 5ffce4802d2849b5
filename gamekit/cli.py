"""The `gamekit` command and its options."""

import argparse
import io
import sys
from importlib.metadata import version
from itertools import pairwise
from pathlib import Path

from gamekit.teacher import doctor

DEFAULT_FOLDER = "my_lessons"
LAB_OPTIONS = ("--lesson", "--no-solutions", "-h", "--help")
GAMES = "maze, cat, snake, gomoku, zhajinhua, own_game, or a lesson file"
HANDED_IN = "folders or zips, as a course site gives them. Several are one class"
ROSTER = "the class list: Moodle's worksheet, Canvas's gradebook, or a sheet of names or ids"


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="gamekit", description="Lessons that you play in Jupyter.")
    top.add_argument("--version", action="version", version=f"gamekit {version('gamekit-lessons')}")
    choices = top.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        one = choices.add_parser(name, help=purpose, description=purpose)
        if name in ("lab", "copy", "site"):
            about = f"{GAMES}. Give it once for each lesson; by default, the kit's own"
            one.add_argument("--lesson", action="append", default=[], help=about)
            about = "leave out the solutions and the model answers"
            one.add_argument("--no-solutions", dest="solutions", action="store_false", help=about)
        return one

    one = command("lab", "copy the lessons to a folder, and open JupyterLab there")
    one.add_argument("folder", nargs="?", type=Path, default=DEFAULT_FOLDER)
    one.epilog = "Options after the folder go on to JupyterLab."
    command("copy", "only copy the lessons").add_argument("folder", type=Path)
    one = command("doctor", "check the installation, or else a lesson")
    one.add_argument("lesson", nargs="?", metavar="LESSON", help=GAMES)
    one = command("new", "write a lesson file and its notebook, ready to edit")
    one.add_argument("name", type=Path, metavar="NAME")
    one.add_argument("--from", dest="original", metavar="GAME", help="the lesson to adapt")
    one = command("binder-link", "print a Binder badge, and a link to each lesson")
    one.add_argument("url", nargs="?", help="the repository; by default, this clone's remote")
    one.add_argument("--ref", default="HEAD", help="a branch, tag or commit")
    one = command("site", "build the lessons as a web site that needs no server of its own")
    one.add_argument("folder", type=Path)
    one.add_argument(
        "--pyodide",
        metavar="PATH_OR_ADDRESS",
        help="a distribution, for a room with no internet, or the address of a mirror",
    )
    one = command("grade", "add hand-ins to the term's marks, and bring those up to date")
    one.add_argument("game", metavar="LESSON", help=GAMES)
    one.add_argument("--roster", type=Path, metavar="FILE", help=ROSTER)
    one.add_argument("path", nargs="*", type=Path, metavar="PATH", help=HANDED_IN)
    one.add_argument("--csv", type=Path, metavar="FILE", help="by default, in the --out folder")
    one.add_argument("--out", type=Path, default="marks", metavar="FOLDER", help="the term's marks")
    one.add_argument("--part", type=int, metavar="N", help="mark only this part of the lesson")
    one.add_argument("--column", metavar="TITLE", help="the roster's column for the marks")
    one.add_argument("--no-project", dest="project", action="store_false", help="play no games")
    about = "stop counting this --part, or the whole lesson, toward the term"
    one.add_argument("--unmark", action="store_true", help=about)
    about = "show students the hidden cases that they failed"
    one.add_argument("--show-hidden", action=argparse.BooleanOptionalAction, help=about)
    one = command("tournament", "rank handed-in players")
    one.add_argument("game", metavar="LESSON", help=GAMES)
    one.add_argument("--roster", type=Path, metavar="FILE", help=ROSTER)
    one.add_argument("folder", nargs="+", type=Path, metavar="PATH", help=HANDED_IN)
    one.add_argument(
        "--csv", type=Path, metavar="FILE", help="also write the table for a spreadsheet"
    )
    one.add_argument(
        "--out", type=Path, default="tournaments", help="a folder for the plot and replays"
    )
    about = "the term's marks, which say whose each file is"
    one.add_argument("--marks", type=Path, default="marks", metavar="FOLDER", help=about)
    one.add_argument("--games", type=int, help="how many seeds to play")
    one.add_argument("--seconds", type=float, default=4, help="the limit for one move")
    one.add_argument("--minutes", type=float, default=10, help="the limit for all of a bot's moves")
    one.add_argument("--seed", type=int, help="to repeat an earlier tournament")
    one.add_argument(
        "--finalists", type=int, default=8, help="in the round robin of a game for two; 0 for none"
    )
    return top


def split_lab_options(words: list[str]) -> tuple[list[str], list[str]]:
    """Split our options from JupyterLab's, or the 9000 of `--port 9000` would be the folder."""
    ours: list[str] = []
    jupyters: list[str] = []
    for before, word in pairwise(["", *words]):
        is_ours = word.split("=")[0] in LAB_OPTIONS or before == "--lesson"
        (ours if is_ours or not (jupyters or word.startswith("-")) else jupyters).append(word)
    return ours, jupyters


def main(argv: list[str] | None = None) -> None:
    words = sys.argv[1:] if argv is None else argv
    ours, jupyters = split_lab_options(words) if words[:1] == ["lab"] else (words, [])
    parsed, rest = parser().parse_known_args(ours)
    if parsed.command == "grade" and not any(word.startswith("-") for word in rest):
        parsed.path += map(Path, rest)  # argparse misses paths that follow an option
    elif rest:
        parser().parse_args(ours)  # which reports them
    options = vars(parsed)
    command = options.pop("command")
    if command == "lab":
        options["extra"] = jupyters
    # Windows would pipe its own code page, which has no ticks. A console may lack them too.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        if command == "doctor" and not options["lesson"]:
            return doctor.report(doctor.examine())
        from gamekit.teacher import commands  # only now: the doctor must run on a broken install

        getattr(commands, command.replace("-", "_"))(**options)
    except (ValueError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Interrupted.")
