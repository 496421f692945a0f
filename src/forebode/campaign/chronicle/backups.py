"""A campaign's backups: whole campaign files in a folder beside it, of which the older are thinned out."""

import logging
import re
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from threading import Thread
from typing import Literal, NamedTuple

from forebode.campaign import store
from forebode.campaign.chronicle.copies import sound_copy
from forebode.campaign.drafts import DRAFT, settle
from forebode.campaign.store import SUFFIX
from forebode.dice.cup import Cup
from forebode.refusal import Refusal, quoted
from forebode.rules.clock import Clock
from forebode.rules.game import Game

LATEST_KEPT = 10
DAYS_KEPT = 10
ABANDONED = 3600  # Seconds after which a draft must have been left by a crash.

Occasion = Literal["opened", "night", "play", "asked", "replaced"]
OCCASIONS = {
    "opened": "on opening",
    "night": "at a night's start",
    "play": "in play",
    "asked": "on request",
    "replaced": "before a restore",
}
STAMP = "%Y-%m-%dT%H%M%S.%fZ"
NAME = re.compile(rf"(\d{{4}}-\d\d-\d\dT\d{{6}}\.\d{{6}}Z)-r(\d+)-({'|'.join(OCCASIONS)}){re.escape(SUFFIX)}")


class Backup(NamedTuple):
    at: datetime
    revision: int
    occasion: str
    path: Path

    @property
    def when(self) -> str:
        local = self.at.astimezone()
        return f"{local.day} {local:%b, %H:%M}"

    def about(self) -> str:
        try:
            with store.transaction(self.path) as things:
                stands = str(Clock.at(Game(things, Cup()).now.elapsed))
        except Refusal:
            stands = "unreadable"
        return f"{self.when} ({stands}), {OCCASIONS[self.occasion]}"


class Backups:
    def __init__(self, campaign: Path) -> None:
        self.campaign = campaign
        self.folder = campaign.with_name(f"{campaign.name}.backups")

    def all(self) -> list[Backup]:
        """The latest first. Any other file in the folder is the GM's own business."""
        named = ((NAME.fullmatch(path.name), path) for path in self.folder.glob(f"*{SUFFIX}"))
        found = [
            Backup(datetime.strptime(name[1], STAMP).replace(tzinfo=UTC), int(name[2]), name[3], path)
            for name, path in named
            if name
        ]
        return sorted(found, reverse=True)

    def find(self, which: str) -> Backup:
        """By its number in the list, or by its file's name."""
        for number, backup in enumerate(self.all(), 1):
            if which in (str(number), backup.path.name):
                return backup
        raise Refusal(f"There is no backup {quoted(which)} in {self.folder}.", "backup")

    def make(self, occasion: Occasion) -> Backup:
        """Nothing is thinned out until the new copy has proved sound, so damage never costs a good backup."""
        with sound_copy(self.campaign, self.folder) as draft:
            with store.transaction(draft) as things:
                revision = things.revision()
            # The newest must sort first, even if the computer's clock has been put back.
            at = max([datetime.now(UTC), *(one.at + timedelta(microseconds=1) for one in self.all())])
            backup = Backup(at, revision, occasion, self.folder / f"{at:{STAMP}}-r{revision}-{occasion}{SUFFIX}")
            settle(draft, backup.path)
        self._thin()
        return backup

    def attempt(self, occasion: Occasion) -> None:
        """A backup that nobody asked for must not stop the game."""
        try:
            self.make(occasion)
        except (Refusal, OSError) as error:
            logging.warning("No backup was made: %s", error)

    def make_meanwhile(self, occasion: Occasion) -> None:
        """Return at once. A command line waits for the backup before it ends."""
        Thread(target=self.attempt, args=[occasion], name="backup", daemon=False).start()

    def _thin(self) -> None:
        """Keep the latest few, the last of each of a few days before those, and all that a restore replaced."""
        older = [backup for backup in self.all() if backup.occasion != "replaced"][LATEST_KEPT:]
        last_of_day = {backup.at.astimezone().date(): backup for backup in reversed(older)}
        for backup in set(older) - set(sorted(last_of_day.values())[-DAYS_KEPT:]):
            backup.path.unlink(missing_ok=True)
        for draft in self.folder.glob(f".*{DRAFT}"):
            with suppress(FileNotFoundError):
                if time.time() - draft.stat().st_mtime > ABANDONED:
                    draft.unlink()
