"""The term's record: every hand-in, what its code earned, and the class lists. It only grows.

It is one SQLite file, so an interruption or a full disk leaves it as it was at the last commit.
"""

import json
import sys
import threading
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

from gamekit.game import FormatError
from gamekit.teacher.submissions.hand_ins import HandIn
from gamekit.teacher.submissions.roster import Person, Roster, read_roster
from gamekit.teacher.submissions.sites import Site
from gamekit.teacher.tables import Sheet
from gamekit.text.files import digest

if sys.platform != "emscripten":  # there, `Pool` says that nothing can be marked
    import sqlite3

FILE, VERSION = "record.sqlite", 1


@contextmanager
def open_record(folder: Path) -> Iterator["Record"]:
    file = folder / FILE
    try:
        with closing(sqlite3.connect(file, timeout=1, check_same_thread=False)) as database:
            database.execute("PRAGMA locking_mode = EXCLUSIVE")  # one run at a time
            if database.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                raise FormatError("A newer gamekit wrote this. Upgrade the kit.", file=str(file))
            database.execute(f"PRAGMA user_version = {VERSION}")
            database.execute(
                "CREATE TABLE IF NOT EXISTS facts (kind, key, value, UNIQUE (kind, key))"
            )
            yield Record(database)
    except sqlite3.Error as error:
        remedy = "Let any other marking finish, make room on the disk, or restore it from a backup."
        raise OSError(f"Cannot use {file}: {error}. {remedy}") from None


class Record:
    def __init__(self, database: Any) -> None:
        self.database, self.lock = database, threading.Lock()

    def query(self, sql: str, *values: object) -> list[Any]:
        with self.lock:
            return list(self.database.execute(sql, values))

    def commit(self) -> None:
        with self.lock:
            self.database.commit()

    def put(self, kind: str, key: str, value: object) -> None:
        self.query("REPLACE INTO facts VALUES (?, ?, ?)", kind, key, json.dumps(value))

    def get(self, kind: str, key: str, default: Any = None) -> Any:
        rows = self.query("SELECT value FROM facts WHERE kind = ? AND key = ?", kind, key)
        return json.loads(rows[0][0]) if rows else default

    def all(self, kind: str) -> dict[str, Any]:
        """In the order in which they were last put."""
        rows = self.query("SELECT key, value FROM facts WHERE kind = ? ORDER BY rowid", kind)
        return {key: json.loads(value) for key, value in rows}

    def keep(self, content: bytes) -> str:
        sql = "INSERT OR IGNORE INTO facts VALUES ('content', ?, ?)"
        self.query(sql, key := digest(content), zlib.compress(content, 1))
        return key

    def content(self, key: str) -> bytes:
        rows = self.query("SELECT value FROM facts WHERE kind = 'content' AND key = ?", key)
        return zlib.decompress(rows[0][0])

    def hand_ins(self) -> list[HandIn]:
        saved = self.all("hand-in").values()
        return [HandIn(**one | {"site": one["site"] and Site(*one["site"])}) for one in saved]

    def add(self, hand_ins: list[HandIn], part: int) -> None:
        for one in known_first(hand_ins, self.hand_ins()):
            one.parts = sorted({*one.parts, part})
            self.put("hand-in", one.id, asdict(one))

    def rosters(self) -> dict[str, Roster]:
        """Each class list by its key, the latest last. An earlier release's marks give one too."""
        found = {}
        for key, people in self.all("people").items():
            listed = [Person(n, name, (id,) if id else ()) for n, (name, id) in enumerate(people)]
            found[key] = Roster(Sheet([]), "Moodle", -1, listed)  # as there, a new id tells nothing
        for key, name in self.all("roster").items():
            found[key] = read_roster(self.content(key), name)
        for lesson in self.all("lesson").values():
            for title, choice in lesson["gradebooks"].items():
                if "roster" in choice:
                    found[choice["roster"]].given_for.add(title)
        return found


def known_first(hand_ins: list[HandIn], known: list[HandIn]) -> list[HandIn]:
    """The same work at the same place is one hand-in, even if its zip has been renamed."""

    def place(one: HandIn) -> object:
        is_telling = one.site or one.typed or one.name != one.path.stem or one.has_work
        return (
            (one.file.partition("/")[2], one.work, one.name)
            if is_telling and "/" in one.file
            else one.id
        )

    seen = {place(one): one for one in known}
    return [seen.setdefault(place(one), one) for one in hand_ins]
