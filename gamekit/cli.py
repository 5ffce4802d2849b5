"""The `gamekit` command: copy the lessons to a folder, and open JupyterLab there."""

import argparse
import os
import sys
from pathlib import Path

from gamekit.files import bundled, write_whole

FIRST_PAGE = "00_start_here.ipynb"
DEFAULT_FOLDER = "my_lessons"


def copy_lessons(folder: Path) -> list[Path]:
    """Copy the notebooks and maps that `folder` lacks, and list them. Nothing is overwritten."""
    copies = {folder / file.name: file for file in bundled("notebooks").glob("*.ipynb")}
    copies |= {folder / "maps" / file.name: file for file in bundled("maps").glob("*.txt")}
    missing = sorted(copy for copy in copies if not copy.exists())
    for copy in missing:
        copy.parent.mkdir(parents=True, exist_ok=True)
        write_whole(copy, copies[copy].read_bytes())
    return missing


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


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="gamekit", description="Lessons that you play in Jupyter.")
    commands = top.add_subparsers(dest="command", required=True)
    lab = commands.add_parser(
        "lab",
        help="copy the lessons to a folder, and open JupyterLab there",
        epilog="Options after the folder go on to JupyterLab.",
    )
    lab.add_argument("folder", nargs="?", type=Path, default=DEFAULT_FOLDER)
    copy = commands.add_parser("copy", help="only copy the lessons to a folder")
    copy.add_argument("folder", type=Path)
    return top


def main(argv: list[str] | None = None) -> None:
    words = sys.argv[1:] if argv is None else argv
    # Split by hand: argparse would take the 9000 of `--port 9000` for the folder.
    options = [
        i for i, word in enumerate(words) if word[:1] == "-" and word not in ("-h", "--help")
    ]
    cut = options[0] if options and words[0] == "lab" else len(words)
    args = parser().parse_args(words[:cut])
    try:
        copied = copy_lessons(args.folder)
    except OSError as error:
        sys.exit(
            f"Cannot copy the lessons to {args.folder}: {error.strerror}. Name another folder."
        )
    print(f"Your lessons are in {args.folder.resolve()} ({len(copied)} files added).", flush=True)
    if args.command == "lab":
        from jupyterlab.labapp import LabApp

        LabApp.launch_instance(lab_options(args.folder, words[cut:]))  # type: ignore[no-untyped-call]
