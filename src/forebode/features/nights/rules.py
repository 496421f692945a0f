"""Game nights, read from the journal: one begins at a mark, or after a long gap."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from forebode.core.dates import date_of, hour_of
from forebode.features.nights.things import NIGHT_START, NIGHTS_APART, NightMark
from forebode.refusal import Refusal
from forebode.storage.journal import Head, Journal
from forebode.storage.saved import SavedGame


class Span(NamedTuple):
    """Commands that were given at one sitting, by their numbers in the journal."""

    first: int
    last: int
    began: float
    ended: float
    marked: bool
    # The moment of its first command, which unlike its number outlasts an export.
    name: str


class Night(NamedTuple):
    number: int
    name: str
    span: Span

    @property
    def title(self) -> str:
        return f"Night {self.number}: {self.name}" if self.name else f"Night {self.number}"

    @property
    def date(self) -> str:
        return date_of(self.span.began)

    @property
    def hours(self) -> str:
        return " to ".join(dict.fromkeys(map(hour_of, (self.span.began, self.span.ended))))


# By the nights that were removed: the last night's first entry, and the nights before it. Years of them are read once.
_earlier: dict[frozenset[str], tuple[Head | None, list[Span]]] = {}


def nights_of(game: SavedGame) -> list[Night]:
    marks = {mark.name: mark for mark in game[NightMark]}
    played = _played(game.journal, frozenset(name for name, mark in marks.items() if mark.removed))
    return [Night(number, _title(game, span, marks.get(span.name)), span) for number, span in enumerate(played, 1)]


def _played(journal: Journal, removed: frozenset[str]) -> list[Span]:
    head, played = _earlier.get(removed, (None, []))
    since, played = (head.number, [*played]) if head and head == journal.head(head.number) else (0, [])
    listed = (span for span in _spans(journal, removed, since) if span.name not in removed)
    played += [span for span in listed if span.marked or _saw_play(journal, span)]
    if played[1:]:
        _earlier[removed] = journal.head(played[-1].first), played[:-1]
    return played


def find(nights: Sequence[Night], number: int | None) -> Night:
    """The night of that number, or the latest."""
    if not nights:
        raise Refusal("No night has been played yet.")
    if number and number > len(nights):
        raise Refusal(f"There is no night {number}. The latest is night {len(nights)}.", "night")
    return nights[(number or len(nights)) - 1]


def _spans(journal: Journal, removed: frozenset[str], since: int) -> Iterator[Span]:
    span: Span | None = None
    for number, at, command in journal.moments(since):
        if command in ("night rename", "night remove"):
            continue
        marked = command == NIGHT_START and repr(at) not in removed
        # A clock that was put right may jump either way.
        apart = span and abs(at - span.ended) > NIGHTS_APART
        # A night that was marked ahead of time waits for its game.
        waiting = span and span.marked and span.first == span.last
        if span and not marked and (waiting or not apart):
            span = span._replace(last=number, began=at if apart else span.began, ended=at)
            continue
        if span:
            yield span
        span = Span(number, number, at, at, marked, repr(at))
    if span:
        yield span


def _saw_play(journal: Journal, span: Span) -> bool:
    """An evening of prep is no game night. In a game, the tension or the clock moves."""
    times = set()
    for _, narration in journal.narrations("gm", span.first, span.last):
        times |= {line.elapsed for line in narration.lines}
        if narration.dread is not None or len(times) > 1:
            return True
    return False


def _title(game: SavedGame, span: Span, mark: NightMark | None) -> str:
    if mark and mark.title is not None:
        return mark.title
    events = game.journal.record(span.first).events if span.marked else []
    return str(events[0].get("name", "")) if events else ""
