"""Format 1, which had no seals and let a few faults into the file. It is read through views, and upgraded on writing.

So a backup, a read-only file or a campaign that is merely listed is never changed.
"""

import zlib
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import msgspec

from forebode.core.narration import Narration, wordless
from forebode.dice.notation import digit_totals, one_of
from forebode.storage.atomic import settle, temporary_in
from forebode.storage.schema import FORMAT, REVISIONS, SEALED, SEEN_INDEX, SUFFIX, Connection, seal_of
from forebode.storage.store import Change, Stored, backups_of

# Format 1 kept all of these in the row "now": by the kind that has each today, its old name and its new one.
SPLIT = {
    "lighting": {"run_out": "run_out"},
    "hand": {"hand": "cards", "cards_dealt": "dealt", "cards_revealed": "revealed"}
    | {"last_draw": "last_draw", "showing": "showing"},
    "face-up": {"turned": "card"},
    "in-play": {"pool": "pool", "call": "call", "flash": "flash"},
    "here": {"place": "place"},
}
MENDED = {
    "things": {"body": "mended_thing(kind, body)"},
    "journal": {"gm": "mended_narration(gm, command)", "changes": "mended_changes(changes)"},
}
COLUMNS = {"things": SEALED["things"], "journal": f"id, {SEALED['journal']}, record, changes"}


def mended_thing(kind: str, body: str) -> str:
    """Anything that cannot be read is left as it is, to be reported as damage."""
    if kind not in ("settler", "table", "hazard", "peril"):
        return body
    try:
        thing = msgspec.json.decode(body, type=dict[str, Any])
    except msgspec.DecodeError:
        return body
    sides = {"1d666": 666, "1d6666": 6666}.get(str(thing.get("formula")))
    if thing.get("mods") == []:
        thing["mods"] = {}
    elif kind == "hazard" and thing.get("name") == "herd":
        thing["stampede"] = "2d6"
    elif kind == "peril" and isinstance(hazard := thing.get("hazard"), dict):
        thing["hazard"] = msgspec.json.decode(mended_thing("hazard", msgspec.json.encode(hazard).decode()))
        if hazard.get("days") and str(hazard.get("delay")).isdecimal():
            thing["daily"] = 60 * int(hazard["delay"])
    elif sides and thing.get("rows") != len(digit_totals(sides)):
        thing["formula"] = one_of(sides)  # A flat die, which would now be read as digits.
    else:
        return body
    return msgspec.json.encode(thing).decode()


def parts_of(kind: str, body: str) -> dict[str, str]:
    """A stored thing as the things that it is today, by their kinds."""
    if kind != "now":
        return {kind: mended_thing(kind, body)}
    try:
        now = msgspec.json.decode(body, type=dict[str, Any])
    except msgspec.DecodeError:
        return {kind: body}
    parts = {part: {new: now.pop(old) for old, new in names.items() if old in now} for part, names in SPLIT.items()}
    kept = {kind: now} | {part: fields for part, fields in parts.items() if any(fields.values())}
    return {part: msgspec.json.encode(fields).decode() for part, fields in kept.items()}


def _stored_parts(kind: str, stored: Stored | None) -> dict[str, Stored]:
    return {part: stored._replace(body=body) for part, body in parts_of(kind, stored.body).items()} if stored else {}


def _split_now(db: Connection, table: str) -> None:
    for place, body in db.execute("SELECT place, body FROM main.things WHERE kind = 'now'").fetchall():
        for part, fields in parts_of("now", body).items():
            db.execute(
                f"REPLACE INTO {table} (kind, key, place, body) VALUES (?, ?, ?, ?)", (part, part, place, fields)
            )


def changes_of(change: Change) -> list[Change]:
    kind, key, *sides = change
    before, after = (_stored_parts(kind, side) for side in sides)
    parts = [part for part in before | after if before.get(part) != after.get(part)]
    return [Change(part, key if part == kind else part, before.get(part), after.get(part)) for part in parts]


def mended_narration(narration: str, command: str) -> str:
    with suppress(msgspec.DecodeError):
        if not msgspec.json.decode(narration, type=Narration).lines:
            return msgspec.json.encode(wordless(command)).decode()
    return narration


def _mended_changes(packed: bytes) -> bytes:
    with suppress(msgspec.DecodeError, zlib.error):
        changes = msgspec.json.decode(zlib.decompress(packed), type=list[Change])
        mended = [part for change in changes for part in changes_of(change)]
        if mended != changes:
            return zlib.compress(msgspec.json.encode(mended))
    return packed


def _teach(db: Connection) -> None:
    db.create_function("seal_of", -1, seal_of)
    db.create_function("mended_thing", 2, mended_thing)
    db.create_function("mended_narration", 2, mended_narration)
    db.create_function("mended_changes", 1, _mended_changes)


def disguise(db: Connection) -> None:
    """A temporary view hides the table of the same name, for this connection alone."""
    _teach(db)
    db.execute("CREATE TEMP TABLE now (kind TEXT, key TEXT, place INTEGER, body TEXT)")
    _split_now(db, "temp.now")
    rests = {"things": "WHERE kind != 'now' UNION ALL SELECT * FROM temp.now", "journal": ""}
    for table, columns in COLUMNS.items():
        mended = ", ".join(f"{MENDED[table].get(column, column)} AS {column}" for column in columns.split(", "))
        rows = f"SELECT {mended} FROM main.{table} {rests[table]}"
        db.execute(f"CREATE TEMP VIEW {table} AS SELECT *, seal_of({SEALED[table]}) AS seal FROM ({rows})")
    db.execute("CREATE TEMP VIEW revisions AS SELECT number, 0 AS mark, FALSE AS aside FROM main.revision")


def copy_aside(db: Connection, path: Path) -> None:
    """As it is, for going back to an older Forebode. It is not named as a backup, so is never thinned out."""
    (revision,) = db.execute("SELECT number FROM revision").fetchone()
    folder = backups_of(path)
    folder.mkdir(exist_ok=True)
    temporary = temporary_in(folder)
    try:
        with closing(Connection(path)) as source, closing(Connection(temporary, "rwc")) as copy:
            source.backup(copy)
        settle(temporary, folder / f"format-1-r{revision}{SUFFIX}")
    finally:
        temporary.unlink(missing_ok=True)


def upgrade(db: Connection) -> None:
    """Within the caller's transaction, so that a kill or a refusal leaves the file as it was."""
    _teach(db)
    _split_now(db, "things")
    for table, mended in MENDED.items():
        db.execute(f"ALTER TABLE {table} ADD COLUMN seal INTEGER")
        db.execute(f"UPDATE {table} SET {', '.join(f'{column} = {value}' for column, value in mended.items())}")
        db.execute(f"UPDATE {table} SET seal = seal_of({SEALED[table]})")
    db.execute(REVISIONS)
    db.execute("INSERT INTO revisions SELECT number, 0, FALSE FROM revision")
    db.execute("DROP TABLE revision")
    db.execute("DROP INDEX journal_seen")
    db.execute(SEEN_INDEX)
    db.execute(f"PRAGMA user_version = {FORMAT}")
