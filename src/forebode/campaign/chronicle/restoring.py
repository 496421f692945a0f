"""Putting a backup in a campaign's place, having first kept what was there."""

import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from forebode.campaign import store
from forebode.campaign.chronicle.backups import STAMP, Backup, Backups
from forebode.campaign.chronicle.copies import Unreadable, sound_copy
from forebode.campaign.drafts import settle
from forebode.campaign.journal import COLUMNS


def restore(backups: Backups, backup: Backup) -> Path | None:
    """Returns where the file that it replaced is kept, if there was one."""
    with sound_copy(backup.path, backups.folder) as draft:
        try:
            with sound_copy(backups.campaign, backups.folder):
                pass
        except Unreadable:
            return _swap(backups, draft)
        return _refill(backups, draft)


def _refill(backups: Backups, draft: Path) -> Path:
    """One transaction, so that no tap is lost between the keeping and the restoring."""
    with store.transaction(backups.campaign, write=True) as live, store.transaction(draft) as old:
        kept = backups.make("replaced")
        live.db.execute("DELETE FROM taps")
        for table, columns in {"things": "kind, key, place, body", "journal": f"id, {COLUMNS}"}.items():
            live.db.execute(f"DELETE FROM {table}")
            rows = old.db.execute(f"SELECT {columns} FROM {table}")
            marks = ", ".join("?" * len(rows.description))
            live.db.executemany(f"INSERT INTO {table} ({columns}) VALUES ({marks})", rows)
        live.revise()
    return kept.path


def _swap(backups: Backups, draft: Path) -> Path | None:
    """A file that cannot be read is moved aside as it is."""
    with store.transaction(draft, write=True) as things:
        things.db.execute("DELETE FROM taps")
        # Its revision is lost with it. No game makes a change each millisecond, so this one is higher.
        things.db.execute("UPDATE revision SET number = max(number + 1, ?)", [time.time_ns() // 10**6])
    kept = backups.folder / f"{datetime.now(UTC):{STAMP}}-unreadable{store.SUFFIX}"
    # SQLite would apply a leftover rollback journal to the restored file.
    for ending in ("-journal", ""):
        with suppress(FileNotFoundError):
            Path(f"{backups.campaign}{ending}").rename(f"{kept}{ending}")
    settle(draft, backups.campaign)
    return kept if kept.exists() else None
