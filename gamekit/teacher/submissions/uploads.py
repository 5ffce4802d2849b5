"""The files in a folder or a zip. No zip is ever unpacked to disk."""

import io
import zipfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from gamekit.game import FormatError
from gamekit.teacher.tables import OWN_OUTPUT
from gamekit.text.files import MEGABYTE, MOST_BYTES, decode

MOST_UNPACKED, MOST_FILES = 1024 * MEGABYTE, 100_000  # of one zip
HAS_UTF8_NAME = 0x800  # a flag in a zip
DEEPEST = 5  # zips inside one another


@dataclass(frozen=True)
class Upload:
    """A file on disk or in a zip, which is read only when it is needed."""

    parts: tuple[str, ...]  # its folders and its name. A zip inside counts as a folder
    size: int
    fetch: Callable[[], bytes]

    @property
    def path(self) -> str:
        return "/".join(self.parts)

    def read(self) -> bytes:
        if self.size > (MOST_UNPACKED if self.path.lower().endswith(".zip") else MOST_BYTES):
            raise FormatError(f"It is over {MOST_BYTES // MEGABYTE} MB. Clear its outputs.")
        try:
            return self.fetch()
        except Exception as error:  # each way of packing has errors of its own
            raise FormatError(f"{error}") from None

    def text(self) -> str:
        return decode(self.read())


def as_paths(paths: str | Path | Sequence[str | Path]) -> list[Path]:
    return [Path(one).expanduser() for one in ([paths] if isinstance(paths, str | Path) else paths)]


def uploads_in(path: Path) -> list[Upload]:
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
    return [inner for upload in found for inner in opened(upload, DEEPEST)]


def is_hidden(name: str) -> bool:
    """Is it clutter, such as .ipynb_checkpoints, __MACOSX or __pycache__?"""
    return name.startswith((".", "__")) or name.lower() in ("thumbs.db", "desktop.ini")


def on_disk(file: Path, folders: tuple[str, ...]) -> Upload:
    return Upload((*folders, file.name), file.stat().st_size, file.read_bytes)


def in_folder(folder: Path, folders: tuple[str, ...]) -> Iterator[Upload]:
    if folders and any((folder / mark).exists() for mark in (OWN_OUTPUT, "record.sqlite")):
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
    for member, path in zip(members, names_of(members)):
        parts = [p for p in path.replace("\\", "/").split("/") if p.strip(".")]
        if parts and not member.is_dir() and not any(map(is_hidden, parts)):
            fetch = partial(unpack, open_zip, member)
            yield Upload((*folders, *parts), member.file_size, fetch)


def unpack(open_zip: Callable[[], zipfile.ZipFile], member: zipfile.ZipInfo) -> bytes:
    with open_zip() as archive:
        return archive.read(member)


def names_of(members: list[zipfile.ZipInfo]) -> list[str]:
    """The members' names. Without the UTF-8 flag, they are in the packing computer's encoding.

    They are decoded together, since one short Chinese name can be valid UTF-8 by chance.
    """
    unknown = [m for m in members if not (m.flag_bits & HAS_UTF8_NAME or m.filename.isascii())]
    joined = b"\n".join(member.filename.encode("cp437", "replace") for member in unknown)
    decoded = dict(zip(unknown, decode(joined, ["utf-8", "gb18030", "cp850"]).split("\n")))
    return [decoded.get(member, member.filename) for member in members]


def opened(upload: Upload, depth: int) -> list[Upload]:
    """A zip as the files in it. One that cannot be opened stays a file."""
    if not depth or not upload.path.lower().endswith(".zip"):
        return [upload]
    try:
        inside = in_zip(lambda: zipfile.ZipFile(io.BytesIO(upload.read())), upload.parts, "")
        return [inner for one in inside for inner in opened(one, depth - 1)] or [upload]
    except FormatError:
        return [upload]
