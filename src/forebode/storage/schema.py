"""The tables of a campaign file. Each row carries a seal, so that damage to it is noticed even if it still parses."""

import sqlite3
import zlib
from pathlib import Path
from typing import Any
from urllib.parse import quote
from weakref import WeakSet

APPLICATION_ID = int.from_bytes(b"Fore")
SUFFIX = ".forebode"
FORMAT = 2

# What each seal covers. An entry's record and changes are compressed, and zlib has a check of its own.
SEALED = {"things": "kind, key, place, body", "journal": "at, command, undone, gm, players"}

REVISIONS = "CREATE TABLE revisions (number INTEGER PRIMARY KEY, mark INTEGER NOT NULL, aside INTEGER NOT NULL)"
SEEN = "players IS NOT NULL AND NOT undone"
SEEN_INDEX = f"CREATE INDEX journal_seen ON journal (id) WHERE {SEEN}"
SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
{REVISIONS};
INSERT INTO revisions VALUES (0, random(), FALSE);
CREATE TABLE things (
    kind TEXT NOT NULL, key TEXT NOT NULL, place INTEGER NOT NULL, body TEXT NOT NULL, seal INTEGER,
    PRIMARY KEY (kind, key)
);
CREATE INDEX things_in_order ON things (kind, place);
CREATE TABLE journal (
    id INTEGER PRIMARY KEY AUTOINCREMENT, at REAL NOT NULL, command TEXT NOT NULL, undone INTEGER NOT NULL DEFAULT 0,
    gm TEXT NOT NULL, players TEXT, record BLOB NOT NULL, changes BLOB NOT NULL, seal INTEGER
);
CREATE INDEX journal_undone ON journal (id) WHERE undone;
{SEEN_INDEX};
CREATE TABLE taps (tap TEXT PRIMARY KEY, revision INTEGER NOT NULL, report BLOB NOT NULL);
"""


class BrokenSeal(Exception):
    pass


def seal_of(*columns: object) -> int:
    return zlib.crc32("\0".join(map(str, columns)).encode())


def check_seal(seal: int, *columns: object) -> None:
    if seal != seal_of(*columns):
        raise BrokenSeal


class Connection(sqlite3.Connection):
    """It lets go of its file when closed. SQLite's own holds on while any query is only partly read."""

    def __init__(self, path: Path | None, mode: str = "rw", patience: float = 0) -> None:
        """With no path, it is a private file that goes when it is closed."""
        # With every slash escaped, a share's name or \\?\ is not taken for a part of the URI.
        name = f"file:{quote(bytes(path), safe='')}?mode={mode}" if path else ""
        super().__init__(name, uri=True, timeout=patience, isolation_level=None, check_same_thread=False)
        self.text_factory = bytes.decode  # SQLite's own would put the damaged text, secrets and all, in its message.
        self._cursors = WeakSet[sqlite3.Cursor]()

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        cursor = self.cursor()
        self._cursors.add(cursor)
        return cursor.execute(sql, parameters)

    def close(self) -> None:
        while self._cursors:
            self._cursors.pop().close()
        super().close()

    def setting(self, name: str) -> Any:
        return self.execute(f"PRAGMA {name}").fetchone()[0]
