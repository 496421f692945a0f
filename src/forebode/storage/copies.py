"""Copying a campaign that may be in play, and proving that the copy is whole."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

import msgspec

from forebode.core.game import Game
from forebode.dice.cup import Cup
from forebode.storage import store, upgrading
from forebode.storage.journal import Journal
from forebode.storage.schema import FORMAT, BrokenSeal, Connection
from forebode.storage.store import FileFault, Store

# The campaign is locked only for one step at a time, so that a tap gets in between two. The copy then begins again.
PAGES_A_STEP = 256
MOST_BEGINNINGS = 20
ENTRIES_A_REPORT = 1000
# Each page is wanted once, and the memory of a larger cache would never be given back.
READ_ONCE = "PRAGMA cache_size = 64"

Progress = Callable[[float], None]


def unwatched(share: float) -> None:
    pass


@contextmanager
def sound_copy(
    path: Path, folder: Path, progress: Progress = unwatched, *, source: Connection | None = None
) -> Iterator[Path]:
    """A copy in today's format in which everything can be read. It is deleted afterwards, unless it has been renamed.

    The `source` is what to copy, if not the file.
    """
    with store.temporary_campaign(folder, path) as temporary:
        try:
            folder.mkdir(exist_ok=True)
        except OSError as error:
            raise FileFault(path, f"could not be copied into {folder}: {error.strerror}") from error
        with store.explained(path), closing(Connection(temporary, "rwc")) as copy:
            if source:
                source.backup(copy)
            else:
                copy_into(copy, path)
        with store.transaction(temporary) as things:
            check(things, progress)
        yield temporary


def copy_into(copy: Connection, path: Path) -> None:
    steps = count()

    def give_up_in_time(status: int, remaining: int, pages: int) -> None:
        if next(steps) > MOST_BEGINNINGS * (1 + pages // PAGES_A_STEP):
            raise FileFault(path, "could not be copied, since it never stopped changing")

    with store.transaction(path):
        pass  # It says why, if the file is no campaign.
    with closing(Connection(path, patience=store.PATIENCE)) as source:
        # Waiting for the disk here would keep the campaign locked meanwhile.
        copy.executescript(f"PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY; {READ_ONCE}")
        source.execute(READ_ONCE)
        source.backup(copy, pages=PAGES_A_STEP, progress=give_up_in_time)
    if copy.setting("user_version") < FORMAT:
        upgrading.upgrade(copy)


def check_things(things: Store) -> None:
    """Each is read and let go, so that memory stays flat."""
    for shelf in Game(things, Cup()).shelves():
        decode = msgspec.json.Decoder(shelf.of).decode
        deque((decode(stored.body) for stored in things.latest_first(shelf.kind)), maxlen=0)


def check_structure(things: Store) -> None:
    if things.db.setting("integrity_check(1)") != "ok":
        raise BrokenSeal


def check(things: Store, progress: Progress = unwatched) -> None:
    things.db.execute(READ_ONCE)
    check_structure(things)
    check_things(things)
    things.version()
    journal = Journal(things)
    journal.recall_tap("")
    (entries,) = things.db.execute("SELECT count(*) FROM journal").fetchone()
    for done, _ in enumerate(journal.pages()):
        if not done % ENTRIES_A_REPORT:
            progress(done / entries)


def mirror(source: Store, target: Store) -> None:
    """Make one campaign the same as another, copying only what differs. All that is copied is checked."""
    by_kind = "SELECT kind, group_concat(seal) FROM things GROUP BY kind"
    for kind in {kind for kind, _ in set(source.db.execute(by_kind)) ^ set(target.db.execute(by_kind))}:
        wanted, held = (_seals(things, kind) for things in (source, target))
        for key in held.keys() - wanted.keys():
            target.write(kind, key, None)
        for key, _ in wanted.items() - held.items():
            target.write(kind, key, source.stored(kind, key))

    shared = _last_shared(source, target)
    deque(Journal(source).pages(after=shared), maxlen=0)
    target.db.execute("DELETE FROM journal WHERE id > ?", (shared,))
    entries = source.db.execute("SELECT * FROM journal WHERE id > ?", (shared,))
    target.db.executemany("INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", entries)


def _seals(things: Store, kind: str) -> dict[str, int]:
    return dict(things.db.execute("SELECT key, seal FROM things WHERE kind = ?", (kind,)))


def _last_shared(source: Store, target: Store) -> int:
    """A journal changes only at its end, so two that share an entry that stands share all before it."""
    for number, seal in target.db.execute("SELECT id, seal FROM journal WHERE NOT undone ORDER BY id DESC"):
        if source.db.execute("SELECT 1 FROM journal WHERE id = ? AND seal = ?", (number, seal)).fetchone():
            return int(number)
    return 0
