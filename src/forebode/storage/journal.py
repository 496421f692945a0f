"""The journal: what each command rolled, told and changed. It is the log, and the one mechanism of undo."""

import time
import zlib
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Struct, field

from forebode.core.narration import Narration
from forebode.refusal import Refusal
from forebode.storage.schema import SEALED, SEEN, check_seal, seal_of
from forebode.storage.store import REVISIONS_KEPT, Change, Store, encoded

T = TypeVar("T")
Audience = Literal["gm", "players"]
Way = Literal["undo", "redo"]
MILESTONE = 500


class Record(Struct, frozen=True):
    """Kept as plain data, so that a later change to a rule never rewrites the past."""

    rolls: list[dict[str, Any]] = []
    events: list[dict[str, Any]] = []
    risks: list[dict[str, Any]] = []


class Entry(Struct, frozen=True):
    """A `number` is never used twice in a campaign. Its gaps tell of secret commands, so it is not for players."""

    number: int
    at: float
    narration: Narration


class Page(Struct, frozen=True):
    """All that the journal holds of one command."""

    at: float
    command: str
    undone: bool
    gm: Narration
    players: Narration | None
    record: Record
    changes: list[Change]


class Report(Struct, frozen=True):
    record: Record
    narration: Narration = field(name="telling")
    revision: int


class Head(NamedTuple):
    """The small part of a row, which its seal covers."""

    number: int
    at: float
    command: str
    undone: int
    gm: str
    players: str | None

    def told(self, audience: Audience) -> Narration:
        return msgspec.json.decode(getattr(self, audience), type=Narration)


_seen_by: dict[Head | None, int] = {}


class Journal:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._db = store.db

    def append(self, command: str, record: Record, gm: Narration, players: Narration, changes: list[Change]) -> None:
        self._db.execute("DELETE FROM journal WHERE undone")
        self.extend([Page(time.time(), command, False, gm, players if players.lines else None, record, changes)])

    def extend(self, pages: Iterable[Page]) -> None:
        self._db.executemany("INSERT INTO journal VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", map(_row, pages))

    def undo(self) -> tuple[Record, Narration]:
        _, narration = self._flip("undo")
        first = narration.lines[0]
        undone = msgspec.structs.replace(first, text=f"Undone: {first.text}", tone="plain", card=None)
        return Record(events=[{"kind": "undone", "text": first.text}]), Narration((undone,))

    def redo(self) -> tuple[Record, Narration]:
        return self._flip("redo")

    def next_to(self, way: Way) -> str | None:
        """The first line of what undo would take back, or redo bring back."""
        head = self._next(way)
        return head.told("gm").lines[0].text if head else None

    def entries(self, audience: Audience, latest: int) -> list[Entry]:
        heads = self._standing(f"WHERE {SEEN if audience == 'players' else 'TRUE'} ORDER BY id DESC")
        return [Entry(head.number, head.at, head.told(audience)) for head in islice(heads, latest)][::-1]

    def seen(self) -> int:
        """How many entries the players' log has. The count up to a milestone is kept."""
        count = f"SELECT count(*) FROM journal WHERE {SEEN} AND id BETWEEN ? AND ?"
        (last,) = self._db.execute("SELECT ifnull(max(id), 0) FROM journal").fetchone()
        milestone = next(self._heads(f"WHERE {SEEN} AND id <= ? ORDER BY id DESC", last - last % MILESTONE), None)
        number = milestone.number if milestone else 0
        if milestone not in _seen_by:
            (_seen_by[milestone],) = self._db.execute(count, (0, number)).fetchone()
        return _seen_by[milestone] + int(self._db.execute(count, (number + 1, last)).fetchone()[0])

    def records(self) -> Iterator[tuple[float, str, Record]]:
        """When each command was given, its name and what came of it, the latest first."""
        return ((head.at, head.command, self.record(head.number)) for head in self._standing("ORDER BY id DESC"))

    def moments(self, since: int = 0) -> Iterator[tuple[int, float, str]]:
        """The number, time and name of each command that stands, oldest first."""
        return self._db.execute(
            "SELECT id, at, command FROM journal WHERE NOT undone AND id >= ? ORDER BY id", (since,)
        )

    def head(self, number: int) -> Head | None:
        """A journal changes only at its end, so while an entry's head is the same, so is all before it."""
        return next(self._heads("WHERE id = ?", number), None)

    def narrations(self, audience: Audience, first: int, last: int) -> Iterator[tuple[int, Narration]]:
        """What an audience was told from one command to another, by number."""
        for head in self._standing("WHERE id BETWEEN ? AND ? ORDER BY id", first, last):
            if getattr(head, audience):
                yield head.number, head.told(audience)

    def record(self, number: int) -> Record:
        (record,) = self._db.execute("SELECT record FROM journal WHERE id = ?", (number,)).fetchone()
        return _unpacked(record, Record)

    def pages(self, after: int = 0) -> Iterator[Page]:
        """The journal, oldest first, with what was undone and can be redone."""
        query = f"SELECT seal, record, changes, id, {SEALED['journal']} FROM journal WHERE id > ? ORDER BY id"
        for seal, record, changes, *columns in self._db.execute(query, (after,)):
            head = _checked(seal, *columns)
            told = head.told("gm"), head.told("players") if head.players else None
            yield Page(
                head.at,
                head.command,
                bool(head.undone),
                *told,
                _unpacked(record, Record),
                _unpacked(changes, list[Change]),
            )

    def check_seals(self) -> None:
        deque(self._heads(""), maxlen=0)

    def recall_tap(self, tap: str) -> Report | None:
        row = self._db.execute("SELECT report FROM taps WHERE tap = ?", (tap,)).fetchone()
        return _unpacked(row[0], Report) if row else None

    def keep_tap(self, tap: str, report: Report) -> None:
        """Remember a tap's answer for a while, so that one sent twice counts once."""
        self._db.execute("DELETE FROM taps WHERE revision < ?", (report.revision - REVISIONS_KEPT,))
        self._db.execute("INSERT INTO taps VALUES (?, ?, ?)", (tap, report.revision, _packed(report)))

    def _heads(self, which: str, *parameters: int) -> Iterator[Head]:
        rows = self._db.execute(f"SELECT seal, id, {SEALED['journal']} FROM journal {which}", parameters)
        return (_checked(*row) for row in rows)

    def _standing(self, which: str, *parameters: int) -> Iterator[Head]:
        """Those that are undone are read too, in case it was damage that undid one."""
        return (head for head in self._heads(which, *parameters) if not head.undone)

    def _next(self, way: Way) -> Head | None:
        heads = self._standing("ORDER BY id DESC") if way == "undo" else self._heads("WHERE undone ORDER BY id")
        return next(heads, None)

    def _flip(self, way: Way) -> tuple[Record, Narration]:
        head = self._next(way)
        if not head:
            raise Refusal(f"There is nothing to {way}.")
        (changes,) = self._db.execute("SELECT changes FROM journal WHERE id = ?", (head.number,)).fetchone()
        for change in _unpacked(changes, list[Change]):
            self._store.write(change.kind, change.key, change.before if way == "undo" else change.after)
        number, *flipped = head._replace(undone=int(way == "undo"))
        self._db.execute("UPDATE journal SET undone = NOT undone, seal = ? WHERE id = ?", (seal_of(*flipped), number))
        return self.record(head.number), head.told("gm")


def _checked(seal: int, number: int, *sealed: Any) -> Head:
    check_seal(seal, *sealed)
    return Head(number, *sealed)


def _row(page: Page) -> tuple[object, ...]:
    players = encoded(page.players, Narration) if page.players else None
    sealed = float(page.at), page.command, int(page.undone), encoded(page.gm, Narration), players
    return *sealed, _packed(page.record), _packed(page.changes), seal_of(*sealed)


def _packed(value: object) -> bytes:
    return zlib.compress(msgspec.json.encode(value))


def _unpacked(packed: bytes, of: type[T]) -> T:
    return msgspec.json.decode(zlib.decompress(packed), type=of)
