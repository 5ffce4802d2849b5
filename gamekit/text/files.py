"""Finding the kit's own files, and reading and writing users' files with care."""

import math
import os
import re
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path

from gamekit.game import FormatError
from gamekit.validation import WrongArgument, short_repr

PACKAGE = Path(__file__).resolve().parents[1]
MEGABYTE = 2**20
MOST_BYTES, MOST_LINES = 32 * MEGABYTE, 50_000
NOT_TEXT = {
    b"PK\x03\x04": "a workbook or another zip file (save a sheet as CSV)",
    b"\xd0\xcf\x11\xe0": "an Office file (save a sheet as CSV)",
    b"{\\rtf": "rich text (save it as plain text)",
    b"%PDF-": "a PDF (save a picture as PNG)",
    b"\xff\xd8\xff": "a JPEG (save it as PNG)",
    b"GIF8": "a GIF (save it as PNG)",
}


def bundled(name: str) -> Path:
    """The kit's `maps` or `notebooks`: inside an installed package, or beside it in a clone."""
    inside = PACKAGE / "bundled" / name
    return inside if inside.is_dir() else PACKAGE.parent / name


def decode(data: bytes) -> str:
    """The text in a file's bytes, in whichever of the usual encodings it was saved."""
    for start, kind in NOT_TEXT.items():
        if data.startswith(start):
            raise FormatError(f"This is {kind}, which the kit does not read.", 1, 1)
    from charset_normalizer import from_bytes  # slow to import, and only files need it

    # A map is mostly punctuation, which any lower threshold would take for garbled text.
    best = from_bytes(data, cp_isolation=likely_encodings(data), threshold=math.inf).best()
    if best is None or "\0" in str(best):
        raise FormatError("This is not a text file. Save it as plain text, in UTF-8.", 1, 1)
    return str(best).removeprefix("\ufeff")


def likely_encodings(data: bytes) -> list[str]:
    """The encodings for the library to choose among.

    No fixed list will do, because a map has too few words to tell them apart by. Offered all of
    the usual ones, the library takes "title: 迷宫\\nS.G\\n" in GBK for UTF-16, and
    "title: Niño’s maze\\nS.G\\n" in cp1252 for Chinese. Both files are in the tests.
    """
    if data.count(0) > 1:  # UTF-16 has a zero byte in each line end and Latin letter
        zeros_second = data[1::2].count(0) > data[::2].count(0)
        return ["utf_16", "utf_16_le" if zeros_second else "utf_16_be"]
    if data.decode(errors="ignore").encode() == data:
        return ["utf_8"]
    others = ["utf_16", "cp1252", "latin_1"]  # the first is taken only with its byte-order mark
    # Accents come one or two at a time, and Chinese in longer runs.
    return ["gb18030", *others] if re.search(rb"[\x80-\xff]{3}", data) else others


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        most = MOST_BYTES // MEGABYTE
        raise FormatError(f"This is over {most} MB, the most that the kit reads. Crop it.")


@contextmanager
def naming(file: object) -> Iterator[None]:
    """Add the file's name to any `FormatError` that the block raises."""
    try:
        yield
    except FormatError as error:
        error.file = error.file or str(file)
        raise


def read_bytes(path: Path) -> bytes:
    if not path.is_file():
        problem = f"There is no file {str(path)!r}."
        raise FileNotFoundError(f"{problem} The folder in use is {Path.cwd()}.")
    check_size(path.stat().st_size)
    return path.read_bytes()


def lines_of(text: object) -> list[str]:
    """The lines of a user's text, whatever their endings."""
    if not isinstance(text, str):
        raise WrongArgument(f"Text is needed, not {short_repr(text)}. To read a file, use load.")
    check_size(len(text))
    # Python's csv module writes \r\r\n on Windows, and old editors end a file with Ctrl+Z.
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MOST_LINES:
        raise FormatError(
            f"This has over {MOST_LINES:,} lines, the most that the kit reads. Crop it."
        )
    return text.replace("\ufeff", "").replace("\xa0", " ").rstrip("\x1a").split("\n")


def write_whole(path: Path, data: bytes) -> None:
    """Write a file all at once, so that a failure leaves the old one as it was."""
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        draft.write_bytes(data)
        os.replace(draft, path)
    except OSError as error:  # name the user's file, and not the draft
        raise type(error)(f"Cannot write {path}: {error.strerror or error}.") from None
    finally:
        draft.unlink(missing_ok=True)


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
