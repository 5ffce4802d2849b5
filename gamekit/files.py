"""Finding the kit's own files, and reading and writing users' files with care."""

import codecs
import os
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from gamekit.game import FormatError

T = TypeVar("T")
PACKAGE = Path(__file__).resolve().parent


def bundled(name: str) -> Path:
    """The kit's `maps` or `notebooks`: inside an installed package, or beside it in a clone."""
    inside = PACKAGE / "bundled" / name
    return inside if inside.is_dir() else PACKAGE.parent / name


def decode(data: bytes) -> str:
    """The text in a file's bytes, in whichever of the usual encodings it was saved."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if b"\0" in data:
        raise FormatError("This is not a text file. Save it as plain text, in UTF-8.")
    for encoding in ("utf-8-sig", "gbk"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return data.decode("latin-1")


def load_file(path: Path, parse: Callable[[str], T]) -> T:
    """What `parse` makes of a file's text. An error names the file."""
    try:
        return parse(decode(path.read_bytes()))
    except FormatError as error:
        error.file = str(path)
        raise


def write_whole(path: Path, data: bytes) -> None:
    """Write a file all at once, so that a failure leaves the old one as it was."""
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        draft.write_bytes(data)
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)
