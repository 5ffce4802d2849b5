"""The files that the `gamekit tournament` command writes."""

from pathlib import Path

from gamekit.teacher.catalog import find_contest
from gamekit.teacher.submissions.uploads import is_hidden
from gamekit.teacher.tables import OWN_OUTPUT
from gamekit.teacher.tournament.results import Results
from gamekit.text.files import check_writable, free_name


def prepare(folder: Path, csv: Path | None) -> None:
    """Find out before any game is played whether the results can be kept."""
    check_writable(folder / "results.json", make_folders=True)
    if csv:
        check_writable(csv)
    # A marked folder is passed over in the search for students, so none of theirs may be in it.
    if all(is_ours(file) or is_hidden(file.name) for file in folder.iterdir()):
        (folder / OWN_OUTPUT).touch()


def is_ours(file: Path) -> bool:
    return file.is_file() and file.suffix in (".json", ".png", ".csv")


def write(results: Results, folder: Path, csv: Path | None) -> list[str]:
    """Save everything, and return the lines that say how to see it."""
    saved = free_name(folder / f"{results.game}_{results.seed}.json")
    results.save(saved)
    if csv:
        results.to_csv(csv)
    if all(entry.forfeit for entry in results.entries):
        return [f"Nobody finished. The table is saved in {saved}."]
    results.plot(saved.with_suffix(".png"))
    has_final = len(find_contest(results.lesson_file or results.game).sides) == 1 or any(
        m.replays for m in results.matches
    )
    best = results.ranked()[0]
    show = "final()" if has_final else f"replay({best.number or best.name!r})"
    return [
        f"The plot is {saved.with_suffix('.png')}.",
        f"To see {'the final' if has_final else 'a game'}, run this in a notebook:",
        "    from gamekit import tournament",
        f"    tournament.load({str(saved.resolve())!r}).{show}",
    ]
