"""Copying a campaign that may be in play, and proving that the copy is whole."""

import sqlite3
from collections import deque
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import chain, count
from pathlib import Path

from forebode.campaign import store
from forebode.campaign.drafts import draft_in
from forebode.campaign.journal import Journal
from forebode.dice.cup import Cup
from forebode.refusal import Refusal
from forebode.rules.game import Game

# The campaign is locked only for one step at a time, so that a tap gets in between two. The copy then begins again.
PAGES_A_STEP = 256
MOST_BEGINNINGS = 20
# What is wrong with the disk or with another program, rather than with the campaign.
HINDRANCES = ("BUSY", "LOCKED", "READONLY", "FULL", "CANTOPEN", "IOERR")


class Unreadable(Refusal):
    """The file is missing, damaged, or not one that this Forebode can read."""


@contextmanager
def sound_copy(path: Path, folder: Path) -> Iterator[Path]:
    """A copy in which everything can be read. It is deleted afterwards, unless it has been renamed."""
    draft = draft_in(folder)
    try:
        try:
            with store.transaction(path):
                folder.mkdir(exist_ok=True)
            _copy(path, draft)
            _check(draft)
        except Refusal as refusal:
            kind = Refusal if _hindered(refusal.__cause__) else Unreadable
            raise kind(str(refusal).replace(str(draft), str(path))) from refusal
        except UnicodeDecodeError as error:  # SQLite's own message quotes the damage.
            raise Unreadable(f"{path} {store.DAMAGED}.") from error
        except (sqlite3.Error, OSError) as error:
            kind = Refusal if _hindered(error) else Unreadable
            raise kind(f"{path} could not be copied into {folder}: {getattr(error, 'strerror', error)}.") from error
        yield draft
    finally:
        if draft.exists():
            draft.unlink()


def _hindered(error: BaseException | None) -> bool:
    name = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_")
    return isinstance(error, OSError) or name.startswith(HINDRANCES)


def _copy(path: Path, draft: Path) -> None:
    steps = count()

    def give_up_in_time(status: int, remaining: int, pages: int) -> None:
        if next(steps) > MOST_BEGINNINGS * (1 + pages // PAGES_A_STEP):
            raise TimeoutError(0, "it never stopped changing")

    source = sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True)
    with closing(source), closing(sqlite3.connect(draft)) as copy:
        # Waiting for the disk here would keep the campaign locked meanwhile.
        copy.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF")
        source.backup(copy, pages=PAGES_A_STEP, progress=give_up_in_time)


def _check(path: Path) -> None:
    with store.transaction(path) as things:
        if things.db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise Refusal(f"{path} {store.DAMAGED}.")
        things.revision()
        (journal := Journal(things)).recall_tap("")
        shelves = [things.latest_first(shelf.kind, shelf.of) for shelf in Game(things, Cup()).shelves()]
        deque(chain(*shelves, journal.pages()), maxlen=0)  # Each is read and let go, so that memory stays flat.
