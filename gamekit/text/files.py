"""Finding the kit's own files, and reading and writing users' files with care."""

import codecs
import os
import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path

from gamekit.game import FormatError

PACKAGE = Path(__file__).resolve().parents[1]
MOST_BYTES, MOST_LINES = 32 << 20, 50_000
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
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    for encoding, high_bytes in (("utf-16-le", data[1:400:2]), ("utf-16-be", data[:400:2])):
        if (
            2 * high_bytes.count(0) > len(high_bytes) and b"\0\0\0" not in data
        ):  # UTF-16 without its mark
            return data.decode(encoding, errors="replace")
    if b"\0" in data:
        raise FormatError("This is not a text file. Save it as plain text, in UTF-8.", 1, 1)
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    with suppress(UnicodeDecodeError):
        text = data.decode("gbk")
        # GBK can also swallow an accent and the letter after it. Real Chinese comes in runs.
        if re.search(r"[\u4e00-\u9fff]{2}", text) and not re.search(
            rb"[A-Za-z][\x80-\xff][a-z]", data
        ):
            return text
    return data.decode("latin-1")


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise FormatError(
            f"This is over {MOST_BYTES >> 20} MB, the most that the kit reads. Crop it."
        )


@contextmanager
def naming(file: object) -> Iterator[None]:
    """A `FormatError` from inside names the file."""
    try:
        yield
    except FormatError as error:
        error.file = error.file or str(file)
        raise


def read_bytes(path: Path) -> bytes:
    check_size(path.stat().st_size)
    return path.read_bytes()


def lines_of(text: str) -> list[str]:
    """The lines of a user's text, whatever their endings."""
    if not isinstance(text, str):
        raise TypeError(f"Text is needed, not {text!r:.40}. To read a file, use load.")
    check_size(len(text))
    # Python's csv module writes \r\r\n on Windows, and old editors end a file with Ctrl+Z.
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MOST_LINES:
        raise FormatError(
            f"This has over {MOST_LINES:,} lines, the most that the kit reads. Crop it."
        )
    return text.replace("\ufeff", "").replace("\xa0", " ").rstrip("\x1a").split("\n")


def free_name(file: Path) -> Path:
    """`file`, or if that is taken, the first free one of file_2, file_3 and so on."""
    names = chain([file], (file.with_stem(f"{file.stem}_{n}") for n in count(2)))
    return next(name for name in names if not name.exists())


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
