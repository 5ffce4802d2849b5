"""Choosing where a player, some marks or some results will be saved."""

import tempfile
from itertools import chain, count
from pathlib import Path


def free_name(file: Path) -> Path:
    """`file`, or if that is taken, the first free one of file_2, file_3 and so on."""
    names = chain([file], (file.with_stem(f"{file.stem}_{n}") for n in count(2)))
    return next(name for name in names if not name.exists())


def check_writable(file: Path, make_folders: bool = False) -> None:
    """Raise now, and not after a long run, if `file` cannot be written."""
    try:
        if make_folders:
            file.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=file.parent).close()
        if file.exists():  # it may be a folder, or open in Excel
            file.open("ab").close()
    except OSError as error:
        remedy = "Name another place, or close the program that has it."
        raise type(error)(f"Cannot write {file}: {error.strerror}. {remedy}") from None
