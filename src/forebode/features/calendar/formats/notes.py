"""Other programs' dated notes, as days that come round and plain words."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from forebode.core.names import printable
from forebode.core.values import LONGEST_TEXT
from forebode.features.calendar.formats.drafting import Draft, check_counts
from forebode.features.calendar.formats.found import Noted
from forebode.features.calendar.rules.dates import as_on
from forebode.features.calendar.rules.days import Day
from forebode.features.calendar.things import On
from forebode.refusal import Refusal

MOST_NOTES = 500
# In all, since some Markdown is slow to read.
MOST_MARKUP = 200_000
LINK = re.compile(r"!?\[\[(?:[^\[\]|]*+\|)?([^\[\]]*+)\]\]")
ODD = "These events are left out, since Forebode has no such rule for a date"
NO_DAY = "These events are left out, since they fall on no day of the calendar"
LONG = "These events can last for more than a day, and here come on just one"


class Note(NamedTuple):
    """`lost` are the warnings that are due if it comes in."""

    on: On
    markup: str | None
    lost: tuple[str, ...] = ()


class LeftOut(Exception):
    """Its words are a warning."""


def add_notes(draft: Draft, entries: Sequence[Any], read: Callable[[Any], Note], plain: Callable[[str], str]) -> None:
    check_counts(events=entries)
    notes = []
    for entry in entries:
        name = str(entry.get("name") or "") if isinstance(entry, dict) else ""
        try:
            notes.append((name, read(entry)))
        except LeftOut as why:
            draft.warn(str(why), name)
        except Refusal:
            draft.warn("These events are left out, since they cannot be read", name)
    if len(notes) > MOST_NOTES:
        notes.sort(key=lambda pair: _distance(draft, pair[1].on))
        far = (name for name, _ in notes[MOST_NOTES:])
        draft.warn(f"Only {MOST_NOTES} events are read, those to come first. These are left out", *far)
    room = MOST_MARKUP
    for given, note in notes[:MOST_NOTES]:
        name, markup = draft.name("event", given), (note.markup or "")[: min(room, 5 * LONGEST_TEXT)]
        room -= len(markup)
        text = printable(LINK.sub(r"\1", plain(printable(markup)))).strip()
        cut = len(text) > LONGEST_TEXT or markup != (note.markup or "")
        for words in (*note.lost, *(["The text of these events is cut short"] if cut else [])):
            draft.warn(words, name)
        draft.notes.append(Noted(name, note.on, text[:LONGEST_TEXT]))


def _distance(draft: Draft, on: On) -> tuple[bool, int]:
    years = 0 if on.year is None or on.every else on.year - draft.today.year
    return years < 0, abs(years)


def on_date(draft: Draft, year: int | None, month: int, day: int) -> On:
    date = draft.date(year, month, day)
    if not date:
        raise LeftOut(NO_DAY)
    return On(date.day, draft.calendar.months[date.month].name, year)


def on_every(draft: Draft, days: int, date: Day) -> On:
    return replace(as_on(draft.calendar, date), every=days)


def on_each_month(draft: Draft, day: int) -> On:
    """That is every so many days, if the months are all as long."""
    months = draft.calendar.months
    if any(month.leaps or month.days != months[0].days for month in months) or not 1 <= day <= months[0].days:
        raise LeftOut(ODD)
    return on_every(draft, months[0].days, Day(draft.today.year, 0, day))
