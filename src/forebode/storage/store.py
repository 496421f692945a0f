"""The campaign file: SQLite, with a row for each thing in the game as it stands."""

import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from forebode.core.shelf import Listing, Shelf, T
from forebode.refusal import Refusal, WholeRefusal
from forebode.storage.atomic import temporary_in
from forebode.storage.listings import listing
from forebode.storage.schema import APPLICATION_ID, FORMAT, SCHEMA, BrokenSeal, Connection, check_seal, seal_of

PATIENCE = 20  # Seconds to wait for another writer.
REVISIONS_KEPT = 200

DAMAGED = "is damaged. Restore a copy of it"
FOREIGN = "is not a Forebode campaign"
# What is wrong with the disk or with another program, rather than with the campaign.
HINDRANCES = {
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check that it is a file, in a folder that you may write to",
    sqlite3.SQLITE_READONLY: "is read-only. Make it writable, or play on a copy",
    sqlite3.SQLITE_READONLY_DIRECTORY: "is in a read-only folder. Make that writable, or play on a copy elsewhere",
    sqlite3.SQLITE_READONLY_DBMOVED: "was moved or replaced just now. Try again",
    sqlite3.SQLITE_IOERR: "could not be read or saved. Check that its disk is not full, over its quota or unplugged",
    sqlite3.SQLITE_FULL: "cannot grow, because the disk is full. Free some space and try again",
    sqlite3.SQLITE_BUSY: "is held by another program. Close that and try again",
}


class FileFault(WholeRefusal):
    """The file cannot be used. The message names a path on the GM's computer, so it is not for the players."""

    def __init__(self, path: Path, cause: str, *, typed: str = "") -> None:
        super().__init__(f"{path} {cause}.", typed=typed)
        self.path = path
        self.cause = cause


class Unreadable(FileFault):
    """The file is missing, damaged, or not one that this Forebode can read. Trying again will not help."""


class Stored(NamedTuple):
    place: int
    body: str


class Change(NamedTuple):
    kind: str
    key: str
    before: Stored | None
    after: Stored | None


class Version(NamedTuple):
    """Two copies of a campaign that went their own ways reach the same revision, but not with the same mark."""

    revision: int
    mark: int


class Unsavable(Refusal):
    def __init__(self, error: Exception) -> None:
        super().__init__(f"Nothing was changed, since Forebode could not have read it back. That is a bug: {error!r}.")


def encoded(value: object, of: Any) -> str:
    """JSON that is known to read back, written as it will be once it has been."""
    try:
        return msgspec.json.encode(msgspec.json.decode(msgspec.json.encode(value), type=of)).decode()
    except (msgspec.MsgspecError, TypeError, ValueError) as error:
        raise Unsavable(error) from error


class Store:
    def __init__(self, db: Connection) -> None:
        self.db = db
        # Those of each kind since it was last written, by their lengths. A tap asks for most of them twice.
        self._listings: defaultdict[str, dict[int | None, Listing[Any]]] = defaultdict(dict)

    def kinds(self) -> list[str]:
        """It leaps from each to the next, since there may be very many things of one kind."""
        leap = "SELECT (SELECT min(kind) FROM things WHERE kind > held.kind) FROM held WHERE kind NOT NULL"
        query = f"WITH RECURSIVE held (kind) AS (SELECT '' UNION ALL {leap}) SELECT kind FROM held WHERE kind > ''"
        return [kind for (kind,) in self.db.execute(query)]

    def one(self, of: type[T], key: str) -> T | None:
        listed = self._listings[of.stored_as].get(None)
        found: dict[str, T] = listed.found if listed else {}
        if key not in found and (stored := self.stored(of.stored_as, key)):
            found[key] = msgspec.json.decode(stored.body, type=of)
        return found.get(key)

    def listing(self, of: type[T], latest: int | None = None) -> Listing[T]:
        read = self._listings[of.stored_as]
        if latest not in read:
            read[latest] = listing(self.db, of, f"ORDER BY place DESC LIMIT {latest}" if latest else "")
        return read[latest]

    def under(self, of: type[T], prefix: str) -> list[T]:
        return listing(self.db, of, "AND key BETWEEN ? AND ?", prefix, f"{prefix}\U0010ffff").every()

    def latest_first(self, kind: str) -> Iterator[Stored]:
        query = "SELECT key, place, body, seal FROM things WHERE kind = ? ORDER BY place DESC"
        for key, place, body, seal in self.db.execute(query, (kind,)):
            check_seal(seal, kind, key, place, body)
            yield Stored(place, body)

    def stored(self, kind: str, key: str) -> Stored | None:
        row = self.db.execute("SELECT place, body, seal FROM things WHERE kind = ? AND key = ?", (kind, key)).fetchone()
        if not row:
            return None
        place, body, seal = row
        check_seal(seal, kind, key, place, body)
        return Stored(place, body)

    def save(self, shelves: Iterable[Shelf[Any]]) -> list[Change]:
        changes = []
        for shelf in shelves:
            for key, thing in shelf.changed.items():
                before, after = self.stored(shelf.kind, key), None
                if thing is not None:
                    former = self.stored(shelf.kind, shelf.formerly[key]) if key in shelf.formerly else before
                    after = Stored(former.place if former else self._next_place(shelf.kind), encoded(thing, shelf.of))
                if after != before:
                    self.write(shelf.kind, key, after)
                    changes.append(Change(shelf.kind, key, before, after))
        return changes

    def write(self, kind: str, key: str, stored: Stored | None) -> None:
        self._listings.pop(kind, None)
        if stored:
            row = (kind, key, *stored)
            self.db.execute("REPLACE INTO things VALUES (?, ?, ?, ?, ?)", (*row, seal_of(*row)))
        else:
            self.db.execute("DELETE FROM things WHERE kind = ? AND key = ?", (kind, key))

    def _next_place(self, kind: str) -> int:
        return int(self.db.execute("SELECT max(place) FROM things WHERE kind = ?", (kind,)).fetchone()[0] or 0) + 1

    def version(self) -> Version:
        number, mark = self.db.execute("SELECT number, mark FROM revisions ORDER BY number DESC LIMIT 1").fetchone()
        return Version(int(number), mark)

    def revision(self) -> int:
        return self.version().revision

    def revise(self, *, aside: bool = False, at_least: int = 0) -> int:
        """A change that is made `aside` is no part of the game."""
        number = max(self.revision() + 1, at_least)
        self.db.execute("INSERT INTO revisions VALUES (?, random(), ?)", (number, aside))
        self.db.execute("DELETE FROM revisions WHERE number <= ?", (self.revision() - REVISIONS_KEPT,))
        return number

    def follows_on(self, version: Version) -> bool:
        """Whether the file has come from that version by play. One that is too far back to tell is taken on trust."""
        marks = dict(self.db.execute("SELECT number, mark FROM revisions"))
        long_ago = len(marks) == REVISIONS_KEPT and version.revision < min(marks)
        return long_ago or marks.get(version.revision) == version.mark

    def played_since(self, revision: int) -> bool:
        """Whether the game itself is not as it was at that revision."""
        later = dict(self.db.execute("SELECT number, aside FROM revisions WHERE number >= ?", (revision,)))
        return later.pop(revision, None) is None or not all(later.values())


def backups_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.backups")


@contextmanager
def transaction(path: Path, *, write: bool = False) -> Iterator[Store]:
    """All or nothing, and on disk before it returns. A writer takes the lock first, so that no update is lost."""
    if not path.exists():
        raise Unreadable(path, "is not there. It may have been moved or renamed", typed=f"forebode new {path}")
    with explained(path), closing(Connection(path, patience=PATIENCE)) as db:
        # The rollback journal stays, not WAL: GMs copy campaign files, and a copy of a live WAL file loses data.
        db.execute("PRAGMA synchronous = EXTRA")
        db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        if db.setting("application_id") != APPLICATION_ID:
            raise Unreadable(path, FOREIGN)
        if db.setting("user_version") != FORMAT:
            _bring_up_to_date(db, path, write)
        try:
            yield Store(db)
        except (TypeError, LookupError) as error:  # A damaged row can come back with holes in it.
            if db.setting("quick_check(1)") != "ok":
                raise Unreadable(path, DAMAGED) from error
            raise
        db.execute("COMMIT")


def _bring_up_to_date(db: Connection, path: Path, write: bool) -> None:
    from forebode.storage import upgrading

    if db.setting("user_version") > FORMAT:
        raise Unreadable(path, "was saved by a newer Forebode. Update Forebode to open it")
    if not write:
        upgrading.disguise(db)
        return
    try:
        upgrading.copy_aside(db, path)
    except OSError as error:
        raise FileFault(path, f"must be copied before it is upgraded, and cannot be: {error.strerror}") from error
    upgrading.upgrade(db)


@contextmanager
def creation(path: Path) -> Iterator[Path]:
    """An empty campaign to fill, which takes its real name only once it is whole."""
    with temporary_campaign(path.parent, path) as temporary:
        with explained(temporary), closing(Connection(temporary, "rwc")) as db:
            db.executescript(f"BEGIN; {SCHEMA} COMMIT;")
        yield temporary
        if path.exists():
            raise Refusal(f"{path} already exists. Choose another name.", typed=f"forebode serve --campaign {path}")
        temporary.rename(path)


@contextmanager
def temporary_campaign(folder: Path, path: Path) -> Iterator[Path]:
    """A name for a temporary of a campaign, whose faults are told as the campaign's. It goes, unless it is renamed."""
    temporary = temporary_in(folder)
    try:
        yield temporary
    except FileFault as fault:
        if fault.path != temporary:
            raise
        raise type(fault)(path, fault.cause) from fault.__cause__
    finally:
        if temporary.exists():
            temporary.unlink()


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0)
        if cause := HINDRANCES.get(code) or HINDRANCES.get(code & 0xFF):
            raise FileFault(path, cause) from error
        if code & 0xFF in (sqlite3.SQLITE_PERM, sqlite3.SQLITE_NOMEM, sqlite3.SQLITE_PROTOCOL, sqlite3.SQLITE_LOCKED):
            raise FileFault(path, f"could not be used: {error}") from error
        raise Unreadable(path, FOREIGN if code == sqlite3.SQLITE_NOTADB else DAMAGED) from error
    except (BrokenSeal, msgspec.DecodeError, zlib.error, UnicodeDecodeError) as error:
        raise Unreadable(path, DAMAGED) from error
