"""Backing up the open campaign while the server runs, away from the taps."""

import asyncio
import logging
import time
from contextlib import suppress
from pathlib import Path

from anyio import to_thread

from forebode.refusal import Refusal
from forebode.web.sitting import Sitting

POLL = 2
APART = 15 * 60  # Seconds between backups in play.


class Keeper:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._watched: Path | None = None
        self._tried = 0.0

    def look(self, now: float) -> None:
        """Back up a campaign that has just been opened, or is due, unless its latest backup has it as it is."""
        if not (campaign := self._sitting.open):
            return
        opened, self._watched = campaign.path != self._watched, campaign.path
        if opened or now - self._tried >= APART:
            with suppress(Refusal):  # The GM's own page says what is wrong with the file.
                if [backup.revision for backup in campaign.backups.all()[:1]] != [campaign.revision()]:
                    self._tried = now
                    campaign.backups.attempt("opened" if opened else "play")


async def keep_backups(sitting: Sitting) -> None:
    keeper = Keeper(sitting)
    while True:
        try:
            await to_thread.run_sync(keeper.look, time.time())
        except Exception:
            logging.exception("The campaign could not be backed up.")
        await asyncio.sleep(POLL)
