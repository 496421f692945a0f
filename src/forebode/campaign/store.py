"""The campaign file: SQLite, with a row for each thing in the game as it stands."""

import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from forebode.campaign.drafts import draft_in
from forebode.refusal import Refusal
from forebode.rules.shelf import Shelf, T

APPLICATION_ID = int.from_bytes(b"Fore")
SUFFIX = ".forebode"
FORMAT = 1
PATIENCE = 20  # Seconds to wait for another writer.

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE revision (number INTEGER NOT NULL);
INSERT INTO revision VALUES (0);
CREATE TABLE things (
    kind TEXT NOT NULL, key TEXT NOT NULL, place INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (kind, key)
);
CREATE INDEX things_in_order ON things (kind, place);
CREATE TABLE journal (
    id INTEGER PRIMARY KEY AUTOINCREMENT, at REAL NOT NULL, command TEXT NOT NULL, undone INTEGER NOT NULL DEFAULT 0,
    gm TEXT NOT NULL, players TEXT, record BLOB NOT NULL, changes BLOB NOT NULL
);
CREATE INDEX journal_undone ON journal (id) WHERE undone;
CREATE INDEX journal_seen ON journal (id) WHERE players IS NOT NULL;
CREATE TABLE taps (tap TEXT PRIMARY KEY, revision INTEGER NOT NULL, report BLOB NOT NULL);
"""
DAMAGED = "is damaged. Restore a copy of it"
CAUSES = {
    sqlite3.SQLITE_NOTADB: "is not a Forebode campaign",
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check that it is a file, in a folder that you may write to",
    sqlite3.SQLITE_READONLY: "is read-only. Make it writable, or play on a copy",
    sqlite3.SQLITE_READONLY_DIRECTORY: "is in a read-only folder. Make that writable, or play on a copy elsewhere",
    sqlite3.SQLITE_IOERR: "could not be read or saved. Check that its disk is not full, over its quota or unplugged",
    sqlite3.SQLITE_FULL: "cannot grow, because the disk is full. Free some space and try again",
    sqlite3.SQLITE_BUSY: "is held by another program. Close that and try again",
}


class FileFault(Refusal):
    """The file cannot be used. The message names a path on the GM's computer, so it is not for the players."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path} {cause}.")
        self.path = path
        self.cause = cause


class Stored(NamedTuple):
    place: int
    body: str


class Change(NamedTuple):
    kind: str
    key: str
    before: Stored | None
    after: Stored | None


class Store:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def one(self, kind: str, of: type[T], key: str) -> T | None:
        stored = self._stored(kind, key)
        return msgspec.json.decode(stored.body, type=of) if stored else None

    def every(self, kind: str, of: type[T], latest: int | None = None) -> list[T]:
        return list(self.latest_first(kind, of, latest))[::-1]

    def latest_first(self, kind: str, of: type[T], most: int | None = None) -> Iterator[T]:
        query = "SELECT body FROM things WHERE kind = ? ORDER BY place DESC LIMIT ?"
        decode = msgspec.json.Decoder(of).decode
        return (decode(body) for (body,) in self.db.execute(query, (kind, most or -1)))

    def save(self, shelves: Iterable[Shelf[Any]]) -> list[Change]:
        changes = []
        for shelf in shelves:
            for key, thing in shelf.changed.items():
                before, after = self._stored(shelf.kind, key), None
                if thing is not None:
                    former = self._stored(shelf.kind, shelf.formerly[key]) if key in shelf.formerly else before
                    place = former.place if former else self._next_place(shelf.kind)
                    after = Stored(place, msgspec.json.encode(thing).decode())
                if after != before:
                    self.write(shelf.kind, key, after)
                    changes.append(Change(shelf.kind, key, before, after))
        return changes

    def write(self, kind: str, key: str, stored: Stored | None) -> None:
        if stored:
            self.db.execute("REPLACE INTO things VALUES (?, ?, ?, ?)", (kind, key, *stored))
        else:
            self.db.execute("DELETE FROM things WHERE kind = ? AND key = ?", (kind, key))

    def revision(self) -> int:
        return int(self.db.execute("SELECT number FROM revision").fetchone()[0])

    def revise(self) -> int:
        self.db.execute("UPDATE revision SET number = number + 1")
        return self.revision()

    def _stored(self, kind: str, key: str) -> Stored | None:
        row = self.db.execute("SELECT place, body FROM things WHERE kind = ? AND key = ?", (kind, key)).fetchone()
        return Stored(*row) if row else None

    def _next_place(self, kind: str) -> int:
        return int(self.db.execute("SELECT max(place) FROM things WHERE kind = ?", (kind,)).fetchone()[0] or 0) + 1


@contextmanager
def transaction(path: Path, *, write: bool = False) -> Iterator[Store]:
    """All or nothing, and on disk before it returns. A writer takes the lock first, so that no update is lost."""
    if not path.exists():
        raise Refusal(f"There is no campaign at {path}. Make one with: forebode new {path}")
    with _explained(path), closing(_connect(path, "rw")) as db:
        db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise FileFault(path, CAUSES[sqlite3.SQLITE_NOTADB])
        if db.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
            raise FileFault(path, "was saved by a newer Forebode. Update Forebode to open it")
        try:
            yield Store(db)
        except (TypeError, LookupError) as error:  # A damaged row can come back with holes in it.
            if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise FileFault(path, DAMAGED) from error
            raise
        db.execute("COMMIT")


@contextmanager
def creation(path: Path) -> Iterator[Path]:
    """An empty campaign to fill, which takes its real name only once it is whole."""
    draft = draft_in(path.parent)
    try:
        with _explained(draft), closing(_connect(draft, "rwc")) as db:
            db.executescript(f"BEGIN; {SCHEMA} COMMIT;")
        yield draft
        if path.exists():
            raise Refusal(f"{path} already exists. Choose another name, or play it with --campaign.")
        draft.rename(path)
    except FileFault as fault:
        raise FileFault(path if fault.path == draft else fault.path, fault.cause) from fault.__cause__
    finally:
        draft.unlink(missing_ok=True)


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    # The rollback journal stays, rather than WAL: GMs copy campaign files, and a copy of a live WAL file loses data.
    db = sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True, timeout=PATIENCE, isolation_level=None)
    db.text_factory = bytes.decode  # SQLite's own would put the damaged text, secrets and all, in its message.
    db.execute("PRAGMA synchronous = EXTRA")
    return db


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0)
        cause = CAUSES.get(code) or CAUSES.get(code & 0xFF, f"could not be used, and may be damaged: {error}")
        raise FileFault(path, cause) from error
    except (msgspec.DecodeError, zlib.error, UnicodeDecodeError) as error:
        raise FileFault(path, DAMAGED) from error
