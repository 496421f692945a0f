"""The Play page. It has the log, and slots that the features fill."""

import time
from itertools import pairwise
from typing import NamedTuple

from forebode.core.clock import Clock
from forebode.core.days import dated
from forebode.core.events import Throw
from forebode.core.game import Game
from forebode.core.narration import Line
from forebode.core.values import number
from forebode.features.clock.things import Key
from forebode.features.nights.things import NIGHTS_APART
from forebode.features.tables.things.cards import Card, Hand
from forebode.storage.journal import Entry
from forebode.web.pages import Visit, page

ENTRIES_SHOWN = 60
LINES_SHOWN = 60


class LogLine(NamedTuple):
    line: Line
    # Its own time, in an entry that took a while.
    time: str
    # Its card, if that can be revealed from the log.
    card: Card | None


class LogEntry(NamedTuple):
    number: int
    time: str
    lines: list[LogLine]
    left_out: int
    # The real date, if a game night ended with it.
    ends_night: str


class PlayPage(NamedTuple):
    notes: list[str]
    entries: list[LogEntry]
    throw: Throw | None
    more: int | None


def _play(visit: Visit) -> PlayPage:
    game, shown = visit.game, number(1, 100_000).parse(visit.asked("log", str(ENTRIES_SHOWN)))
    entries = game.journal.entries("gm", shown)
    afterwards = [*(entry.at for entry in entries[1:]), time.time()]
    return PlayPage(
        notes=[part for part in game[Key]().text.split("\n\n") if part],
        entries=[_entry(game, *pair) for pair in zip(entries, afterwards, strict=False)][::-1],
        throw=entries[-1].narration.throw if entries else None,
        more=shown * 4 if len(entries) == shown else None,
    )


def _entry(game: Game, entry: Entry, next_at: float) -> LogEntry:
    lines = entry.narration.lines[-LINES_SHOWN:]
    times = [_time(game, line) for line in lines]
    changes = [now if now != before else "" for before, now in pairwise([times[0], *times])]
    ended = time.strftime("%A %d %B", time.localtime(entry.at)) if abs(next_at - entry.at) > NIGHTS_APART else ""
    logged = [LogLine(line, when, _unrevealed(game, line)) for line, when in zip(lines, changes, strict=True)]
    return LogEntry(entry.number, times[0], logged, len(entry.narration.lines) - len(lines), ended)


def _time(game: Game, line: Line) -> str:
    clock = Clock.at(line.elapsed)
    if clock.day == game.now.day:
        return clock.time
    date = dated(game, clock).date
    return f"{date.day} {date.month[:3]} {clock.time}" if date else f"Day {clock.day} {clock.time}"


def _unrevealed(game: Game, line: Line) -> Card | None:
    card = game[Card].get(str(line.card)) if line.card and line.card not in game[Hand]().cards else None
    return card if card and not card.revealed and line.text.endswith(card.text) else None


ROUTES = [page("/", "gm/play", _play)]
