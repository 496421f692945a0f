"""Following the players' log, and posting what is new once the game has been still for a moment."""

import sqlite3
import sys
import time
from typing import NamedTuple

from forebode.campaign.file import CampaignFile
from forebode.campaign.folder import Folder
from forebode.campaign.journal import Entry
from forebode.campaign.views.players import state_of
from forebode.discord.posts import compose, paragraphs
from forebode.discord.sending import send
from forebode.discord.webhook import Webhook, WebhookFile

# Seconds without a change before anything is posted: time to undo a slip.
STILL = 4
RETRY = 10
# After a long outage, only this many of the latest commands are caught up on.
BACKLOG = 100
TAKEN_BACK = "*The GM takes that back.*"


class Mark(NamedTuple):
    """A place in the log: an entry, by its time, and a paragraph of it."""

    at: float
    paragraph: int = sys.maxsize


class Herald:
    """Nothing is queued. Each post is made afresh from the journal, so an undo catches whatever has not yet gone."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._looked = time.time()
        self._following: tuple[str, float] | None = None
        self._lock: sqlite3.Connection | None = None
        self._posted = Mark(0)
        self._revision: int | None = None
        self._due: float | None = None

    def step(self, campaign: CampaignFile, now: float) -> None:
        """Send one post, if one is due."""
        looked, self._looked = self._looked, time.time()
        file = WebhookFile(self._folder, campaign)
        webhook = file.read()
        if not (webhook and webhook.address):
            self.let_go()
            return
        if self._following != (file.path.name, webhook.set_at) and not self._take_up(campaign, file, webhook, looked):
            return
        with campaign.snapshot() as (game, journal, revision):
            if revision != self._revision:
                self._revision, self._due = revision, now + STILL
            if self._due is None or now < max(self._due, webhook.resume_at):
                return
            entries, state = journal.entries("players", BACKLOG), state_of(game)
        if not (news := self._news(entries)):
            self._due = None
            return
        content, taken = compose([text for _, text in news], state)
        if send(file, webhook, content, now):
            self._posted = news[taken - 1][0]
        else:
            self._due = now + RETRY

    def _news(self, entries: list[Entry]) -> list[tuple[Mark, str]]:
        news = [
            (Mark(entry.at, number), text)
            for entry in entries
            if entry.at >= self._posted.at
            for number, text in enumerate(paragraphs(entry.telling))
            if Mark(entry.at, number) > self._posted
        ]
        standing = _last_by(entries, self._posted.at)
        out_of_sight = len(entries) == BACKLOG and not standing.at
        return news if standing.at == self._posted.at or out_of_sight else [(standing, TAKEN_BACK), *news]

    def _take_up(self, campaign: CampaignFile, file: WebhookFile, webhook: Webhook, looked: float) -> bool:
        """Follow from now on, unless another Forebode does. SQLite's lock works everywhere, and dies with us."""
        self.let_go()
        self._lock = sqlite3.connect(file.path.with_suffix(".lock"), timeout=0, check_same_thread=False)
        try:
            self._lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            return False
        with campaign.snapshot() as snapshot:
            self._posted = _last_by(snapshot.journal.entries("players", BACKLOG), max(looked, webhook.set_at))
        self._following, self._revision = (file.path.name, webhook.set_at), None
        return True

    def let_go(self) -> None:
        if self._lock:
            self._lock.close()
        self._lock = self._following = None


def _last_by(entries: list[Entry], at: float) -> Mark:
    return Mark(max((entry.at for entry in entries if entry.at <= at), default=0))
