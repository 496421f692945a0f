"""What the channel has been told of the players' log, and so what is new to it."""

import sys
from contextlib import suppress
from typing import NamedTuple

from forebode.campaign.file import CampaignFile
from forebode.discord.posts import paragraphs
from forebode.refusal import Refusal
from forebode.storage.journal import Entry, Journal

# After a long outage, only this many of the latest commands are caught up on.
BACKLOG = 100
TAKEN_BACK = "*The GM takes that back.*"


class Mark(NamedTuple):
    """A place in the log: an entry, and a paragraph of it."""

    number: int = 0
    # Numbers come round again when an older file is put in place. The time serves only to tell such entries apart.
    at: float = 0
    paragraph: int = sys.maxsize

    @property
    def entry(self) -> "Mark":
        return Mark(self.number, self.at)


class Channel:
    """It remembers what a restore removes, so as not to tell it twice. What is undone it forgets, for a redo."""

    def __init__(self, past: set[Mark], journal: Journal) -> None:
        self._told = past - _undone(past, journal)
        self._undone: set[Mark] = set()
        self._posted = self._last_told(journal.entries("players", BACKLOG))

    def news(self, journal: Journal) -> list[tuple[Mark, str]]:
        """The paragraphs that wait to be posted, each with its place."""
        entries = journal.entries("players", BACKLOG)
        self._undone = _undone(self._told, journal)
        last = self._last_told(entries)
        if last == self._posted.entry:
            last = self._posted  # A long one may be only partly posted.
        news = [
            (Mark(entry.number, entry.at, paragraph), text)
            for entry in entries
            if entry.number >= last.number
            for paragraph, text in enumerate(paragraphs(entry.narration))
            if Mark(entry.number, entry.at, paragraph) > last
        ]
        if self._is_taken_back(entries):
            return [(last, TAKEN_BACK), *news]
        self.hear([last])
        return news

    def hear(self, marks: list[Mark]) -> None:
        """The news has been posted as far as the last of these."""
        self._told -= self._undone
        self._told |= {mark.entry for mark in marks}
        self._posted = marks[-1]

    def _last_told(self, entries: list[Entry]) -> Mark:
        return max(self._told.intersection(_marks(entries)), default=Mark())

    def _is_taken_back(self, entries: list[Entry]) -> bool:
        out_of_sight = len(entries) == BACKLOG and self._posted.number < entries[0].number
        return not out_of_sight and self._posted.entry not in (Mark(), *_marks(entries))


def past_of(campaign: CampaignFile) -> set[Mark]:
    """Every entry that stands, and those that restoring a backup would bring into sight."""
    with campaign.snapshot() as snapshot:
        past = {Mark(number, at) for number, at, _ in snapshot.journal.moments()}
    for backup in campaign.backups.all():
        with suppress(Refusal), CampaignFile(backup.path).snapshot() as snapshot:
            past.update(_marks(snapshot.journal.entries("players", BACKLOG)))
    return past


def _marks(entries: list[Entry]) -> list[Mark]:
    return [Mark(entry.number, entry.at) for entry in entries]


def _undone(marks: set[Mark], journal: Journal) -> set[Mark]:
    """Of the entries after the last that stands, the journal still holds those that were undone."""
    if not journal.next_to("redo"):
        return set()
    last = max((entry.number for entry in journal.entries("players", 1)), default=0)
    return {mark for mark in marks if mark.number > last and journal.head(mark.number)}
