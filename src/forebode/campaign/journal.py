"""The journal: what each command rolled, told and changed. It is the log, and the one mechanism of undo."""

import time
import zlib
from collections.abc import Iterator
from typing import Any, Literal

import msgspec
from msgspec import Struct

from forebode.campaign.store import Change, Store
from forebode.campaign.telling import Telling
from forebode.refusal import Refusal

TAPS_KEPT = 200


class Record(Struct, frozen=True):
    """Kept as plain data, so that a later change to a rule never rewrites the past."""

    rolls: list[dict[str, Any]] = []
    events: list[dict[str, Any]] = []
    risks: list[dict[str, Any]] = []


class Entry(Struct, frozen=True):
    at: float
    telling: Telling


class Report(Struct, frozen=True):
    record: Record
    telling: Telling
    revision: int


class Journal:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._db = store.db

    def append(self, command: str, record: Record, gm: Telling, players: Telling, changes: list[Change]) -> None:
        seen = msgspec.json.encode(players).decode() if players.lines else None
        self._db.execute("DELETE FROM journal WHERE undone")
        self._db.execute(
            "INSERT INTO journal (at, command, gm, players, record, changes) VALUES (?, ?, ?, ?, ?, ?)",
            (time.time(), command, msgspec.json.encode(gm).decode(), seen, _pack(record), _pack(changes)),
        )

    def undo(self) -> tuple[Record, Telling]:
        _, telling = self._flip("undo")
        first = telling.lines[0]
        undone = msgspec.structs.replace(first, text=f"Undone: {first.text}", tone="plain", card=None)
        return Record(events=[{"kind": "undone", "text": first.text}]), Telling((undone,))

    def redo(self) -> tuple[Record, Telling]:
        return self._flip("redo")

    def next_to(self, way: Literal["undo", "redo"]) -> str | None:
        """The first line of what undo would take back, or redo bring back."""
        row = self._next(way, "gm")
        return msgspec.json.decode(row[0], type=Telling).lines[0].text if row else None

    def entries(self, audience: Literal["gm", "players"], latest: int) -> list[Entry]:
        query = (
            f"SELECT at, {audience} FROM journal WHERE NOT undone AND {audience} IS NOT NULL ORDER BY id DESC LIMIT ?"
        )
        rows = self._db.execute(query, (latest,)).fetchall()
        return [Entry(at, msgspec.json.decode(telling, type=Telling)) for at, telling in reversed(rows)]

    def records(self) -> Iterator[tuple[float, Record]]:
        """When each command was given and what came of it, the latest first."""
        for at, record in self._db.execute("SELECT at, record FROM journal WHERE NOT undone ORDER BY id DESC"):
            yield at, msgspec.json.decode(zlib.decompress(record), type=Record)

    def recall_tap(self, tap: str) -> Report | None:
        row = self._db.execute("SELECT report FROM taps WHERE tap = ?", (tap,)).fetchone()
        return msgspec.json.decode(zlib.decompress(row[0]), type=Report) if row else None

    def keep_tap(self, tap: str, report: Report) -> None:
        """Remember a tap's answer for a while, so that one sent twice counts once."""
        self._db.execute("DELETE FROM taps WHERE revision < ?", (report.revision - TAPS_KEPT,))
        self._db.execute("INSERT INTO taps VALUES (?, ?, ?)", (tap, report.revision, _pack(report)))

    def _next(self, way: Literal["undo", "redo"], columns: str) -> Any:
        which = "NOT undone ORDER BY id DESC" if way == "undo" else "undone ORDER BY id"
        return self._db.execute(f"SELECT {columns} FROM journal WHERE {which} LIMIT 1").fetchone()

    def _flip(self, way: Literal["undo", "redo"]) -> tuple[Record, Telling]:
        if not (row := self._next(way, "id, gm, record, changes")):
            raise Refusal(f"There is nothing to {way}.")
        entry, gm, record, changes = row
        for change in msgspec.json.decode(zlib.decompress(changes), type=list[Change]):
            self._store.write(change.kind, change.key, change.before if way == "undo" else change.after)
        self._db.execute("UPDATE journal SET undone = ? WHERE id = ?", (way == "undo", entry))
        return msgspec.json.decode(zlib.decompress(record), type=Record), msgspec.json.decode(gm, type=Telling)


def _pack(value: object) -> bytes:
    return zlib.compress(msgspec.json.encode(value))
