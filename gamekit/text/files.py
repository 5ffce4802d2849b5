"""Finding the kit's own files, and reading and writing users' files with care."""

import hashlib
import os
import tempfile
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path

from gamekit.game import FormatError
from gamekit.validation import WrongArgument, short_repr

PACKAGE = Path(__file__).resolve().parents[1]
MEGABYTE = 2**20
MOST_BYTES, MOST_LINES = 32 * MEGABYTE, 50_000
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
# Windows' code pages. A map has few words to go by, so each one added makes titles less certain.
ENCODINGS = (*UNICODE, "cp1250", "cp1251", "cp1252", "gb18030", "big5hkscs", "cp932")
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


def decode(data: bytes, encodings: Sequence[str] = ENCODINGS) -> str:
    """The text in a file's bytes, in whichever of the `encodings` it was saved."""
    for start, kind in NOT_TEXT.items():
        if data.startswith(start):
            raise FormatError(f"This is {kind}, which the kit does not read.", 1, 1)
    import chardet  # slow to import, and only users' files need it

    found = chardet.detect(data, max_bytes=MOST_BYTES, include_encodings=encodings)
    with suppress(UnicodeError):
        # chardet names no encoding for a short text with a control character, such as Ctrl+Z.
        text = data.decode(found["encoding"] or "utf-8")
        if "\0" not in text:
            return text.removeprefix("\ufeff")
    raise FormatError("This is not a text file. Save it as plain text, in UTF-8.", 1, 1)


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


def digest(content: bytes | str) -> str:
    data = content.encode(errors="replace") if isinstance(content, str) else content
    return hashlib.sha256(data).hexdigest()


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
