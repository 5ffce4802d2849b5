"""The `gamekit` command."""

import argparse
import io
import os
import sys
from pathlib import Path

from gamekit.classroom import binder, doctor
from gamekit.classroom.copies import copy_lessons

FIRST_PAGE = "00_start_here.ipynb"
DEFAULT_FOLDER = "my_lessons"
GAMES = "maze, cat, snake, gomoku or zhajinhua"
HANDED_IN = "a folder or a zip, as a course site gives it"


def copy(args: argparse.Namespace) -> None:
    try:
        news = copy_lessons(args.folder)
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
        "--LabApp.app_settings_dir": Path(__file__).parent / "lab_settings",
    }
    given = {option.split("=")[0] for option in extra}
    options = [f"{name}={value}" for name, value in defaults.items() if name not in given]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("--allow-root")
    if sys.platform == "linux" and not (os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")):
        options.append("--no-browser")  # JupyterLab then prints the address
    return [option for option in options if option not in extra] + extra


def examine(args: argparse.Namespace) -> None:
    problems = 0
    for finding in doctor.examine():
        print(finding, flush=True)
        problems += not finding.fine
    if problems:
        sys.exit(1)
    print(f"All is well. To check a browser too, run the first cell of {FIRST_PAGE}.")


def binder_link(args: argparse.Namespace) -> None:
    print(binder.links(args.url, args.ref))


def site(args: argparse.Namespace) -> None:
    from gamekit.classroom.site.building import build_site

    print("Building the site…", flush=True)
    build_site(args.folder, args.pyodide)
    print(f"It is in {args.folder.resolve()}. To look at it, run")
    print(f'    {Path(sys.executable).name} -m http.server 8000 -b 127.0.0.1 -d "{args.folder}"')
    print("and open http://localhost:8000. To publish it, put the folder's files on any web host")
    print("that has HTTPS, such as GitHub Pages, and give the class that address.")


def grade(args: argparse.Namespace) -> None:
    from gamekit import marking  # it imports every game, which the other commands do not need

    marks = marking.grade(args.game, args.path, args.csv, args.out)
    print(marks)
    if marks.interrupted:
        sys.exit("Interrupted. The marks so far are saved.")


def run_tournament(args: argparse.Namespace) -> None:
    from gamekit import tournament
    from gamekit.tournament import output

    output.prepare(args.out, args.csv)
    results = tournament.run(
        args.game, args.folder, args.games, args.seconds, args.minutes, args.seed, args.finalists
    )
    print(results)  # first, so that a file that cannot be written loses nothing
    print("", *output.write(results, args.out, args.csv), sep="\n")
    if results.interrupted:
        sys.exit("Interrupted. What had finished is saved.")


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="gamekit", description="Lessons that you play in Jupyter.")
    commands = top.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, action: object, purpose: str) -> argparse.ArgumentParser:
        one = commands.add_parser(name, help=purpose, description=purpose)
        one.set_defaults(action=action)
        return one

    one = command("lab", lab, "copy the lessons to a folder, and open JupyterLab there")
    one.add_argument("folder", nargs="?", type=Path, default=DEFAULT_FOLDER)
    one.epilog = "Options after the folder go on to JupyterLab."
    command("copy", copy, "only copy the lessons").add_argument("folder", type=Path)
    command("doctor", examine, "check the installation")
    one = command("binder-link", binder_link, "print a Binder badge, and a link to each lesson")
    one.add_argument("url", nargs="?", help="the repository; by default, this clone's remote")
    one.add_argument("--ref", default="HEAD", help="a branch, tag or commit")
    one = command("site", site, "build the lessons as a web site that needs no server of its own")
    one.add_argument("folder", type=Path)
    one.add_argument(
        "--pyodide", type=Path, metavar="PATH", help="a distribution, for a room with no internet"
    )
    one = command("grade", grade, "mark handed-in notebooks. It runs them, and is no sandbox")
    one.add_argument("game", help=GAMES)
    one.add_argument("path", type=Path, help=HANDED_IN)
    one.add_argument("--csv", type=Path, metavar="FILE", help="by default, in the --out folder")
    one.add_argument("--out", type=Path, default="marks", metavar="FOLDER", help="for the pages")
    one = command("tournament", run_tournament, "rank handed-in players. It is no sandbox")
    one.add_argument("game", help=GAMES)
    one.add_argument("folder", type=Path, help=HANDED_IN)
    one.add_argument(
        "--csv", type=Path, metavar="FILE", help="also write the table for a spreadsheet"
    )
    one.add_argument(
        "--out", type=Path, default="tournaments", help="a folder for the plot and replays"
    )
    one.add_argument("--games", type=int, help="how many seeds to play")
    one.add_argument("--seconds", type=float, default=4, help="the limit for one move")
    one.add_argument("--minutes", type=float, default=10, help="the limit for all of a bot's moves")
    one.add_argument("--seed", type=int, help="to repeat an earlier tournament")
    one.add_argument(
        "--finalists", type=int, default=8, help="in the round robin of gomoku or cards; 0 for none"
    )
    return top


def main(argv: list[str] | None = None) -> None:
    words = sys.argv[1:] if argv is None else argv
    # Split by hand: argparse would take the 9000 of `--port 9000` for the folder.
    options = [
        i for i, word in enumerate(words) if word[:1] == "-" and word not in ("-h", "--help")
    ]
    cut = options[0] if options and words[0] == "lab" else len(words)
    args = parser().parse_args(words[:cut], argparse.Namespace(extra=words[cut:]))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # an old console may lack a name's script
    try:
        args.action(args)
    except (ValueError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Interrupted.")
