"""The files in a folder or a zip, and in the zips inside it. No zip is ever unpacked to disk."""

import io
import time
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from gamekit.game import FormatError
from gamekit.text.files import MEGABYTE, MOST_BYTES, decode

MOST_UNPACKED, MOST_FILES = 1024 * MEGABYTE, 100_000  # of one zip
HAS_UTF8_NAME = 0x800  # a flag in a zip
OWN_OUTPUT = ".gamekit-results"  # marks a folder that the kit wrote, which is no student's


@dataclass(frozen=True)
class Upload:
    parts: tuple[str, ...]  # its folders and its name. A zip inside counts as a folder
    time: float
    size: int
    fetch: Callable[[], bytes]

    @property
    def path(self) -> str:
        return "/".join(self.parts)

    def read(self) -> bytes:
        if self.size > MOST_BYTES:
            raise FormatError(f"It is over {MOST_BYTES // MEGABYTE} MB. Clear its outputs.")
        try:
            return self.fetch()
        except Exception as error:  # each way of packing has errors of its own
            raise FormatError(f"{error}") from None


def uploads(path: Path) -> list[Upload]:
    if path.is_dir():
        found = list(in_folder(path, ()))
    elif not path.exists():
        raise FileNotFoundError(
            f"There is no folder or zip {path}. Name the one with the students' files."
        )
    elif path.suffix.lower() == ".zip" or zipfile.is_zipfile(path):
        found = list(in_zip(lambda: zipfile.ZipFile(path), (), path.name))
    else:
        found = [on_disk(path, ())]
    return [inner for upload in found for inner in opened(upload)]


def is_hidden(name: str) -> bool:
    """Such as .ipynb_checkpoints, __MACOSX and __pycache__."""
    return name.startswith((".", "__")) or name.lower() in ("thumbs.db", "desktop.ini")


def on_disk(file: Path, folders: tuple[str, ...]) -> Upload:
    facts = file.stat()
    return Upload((*folders, file.name), facts.st_mtime, facts.st_size, file.read_bytes)


def in_folder(folder: Path, folders: tuple[str, ...]) -> Iterator[Upload]:
    if folders and (folder / OWN_OUTPUT).exists():
        return
    for one in sorted(one for one in folder.iterdir() if not is_hidden(one.name)):
        if one.is_file():
            yield on_disk(one, folders)
        elif one.is_dir() and not folder.resolve().is_relative_to(one.resolve()):  # a link upward
            yield from in_folder(one, (*folders, one.name))


def in_zip(
    open_zip: Callable[[], zipfile.ZipFile], folders: tuple[str, ...], name: str
) -> Iterator[Upload]:
    try:
        with open_zip() as archive:
            members = archive.infolist()
    except zipfile.BadZipFile:
        raise FormatError("This zip is damaged. Download it again.", file=name) from None
    if sum(member.file_size for member in members) > MOST_UNPACKED or len(members) > MOST_FILES:
        problem = f"This zip holds over {MOST_UNPACKED // MEGABYTE:,} MB or {MOST_FILES:,} files."
        raise FormatError(f"{problem} If you trust it, unpack it and name the folder.", file=name)
    for member in members:
        parts = [p for p in name_of(member).replace("\\", "/").split("/") if p.strip(".")]
        if parts and not member.is_dir() and not any(map(is_hidden, parts)):
            saved = time.mktime((*member.date_time, 0, 0, -1))
            fetch = partial(unpack, open_zip, member)
            yield Upload((*folders, *parts), saved, member.file_size, fetch)


def unpack(open_zip: Callable[[], zipfile.ZipFile], member: zipfile.ZipInfo) -> bytes:
    with open_zip() as archive:
        return archive.read(member)


def name_of(member: zipfile.ZipInfo) -> str:
    """Without the flag, a name is in the encoding of the computer that packed it."""
    if member.flag_bits & HAS_UTF8_NAME or member.filename.isascii():
        return member.filename
    return decode(member.orig_filename.encode("cp437"))


def opened(upload: Upload) -> list[Upload]:
    """A student's zip as the files in it. One that cannot be opened stays a file."""
    *folders, name = upload.parts
    if not name.lower().endswith(".zip"):
        return [upload]
    try:
        inside = (*folders, name[: -len(".zip")])
        return list(in_zip(lambda: zipfile.ZipFile(io.BytesIO(upload.read())), inside, name))
    except FormatError:
        return [upload]
