"""Putting a calendar in place. It renames the days, and moves no timer."""

from collections.abc import Sequence

from msgspec.structs import replace

from forebode.core.days import day_changed
from forebode.core.game import Game
from forebode.core.hooks import Hook
from forebode.core.sentences import some
from forebode.features.calendar.rules import dates, days
from forebode.features.calendar.things import Calendar, CalendarSet, On, Season


@Hook
def add_event(game: Game, name: str, on: On, text: str) -> bool | None:
    """Keep a dated note as a hidden event, and say whether there was room for it."""


@Hook
def dated_things(game: Game) -> list[tuple[str, On]] | None:
    """What waits for a date, by name."""


def today(game: Game) -> int:
    return game.now.day


def season_on(game: Game, day: int) -> Season | None:
    calendar = game[Calendar].held
    return days.season_of(calendar, dates.day_of(calendar, day)) if calendar else None


def _dated(game: Game) -> list[tuple[str, On]]:
    return [one for each in dated_things(game) for one in each or ()]


def _warning(words: str, events: list[tuple[str, On]]) -> list[str]:
    return [f"{words}: {some([f'{name} ({on})' for name, on in events])}."] if events else []


def misfits(game: Game) -> list[str]:
    lost = [(name, on) for name, on in _dated(game) if not dates.fits(game[Calendar].held, on)]
    return _warning("These events fit no day now, and are kept until you give them one", lost)


def put_in_place(game: Game, calendar: Calendar, number_of_today: int) -> list[str]:
    """It warns of what comes every so many days, and now has longer than that to wait for its first."""
    old, day = game[Calendar].held, today(game)
    calendar = replace(calendar, first_day=number_of_today - day + 1)
    calendar.vet()
    game[Calendar].put(calendar)
    day_changed(game)

    def is_put_off(on: On) -> bool:
        before, after = (dates.next_day(one, on, day) or day for one in (old, calendar))
        return after > max(before, day + on.every)

    asleep = [(name, on) for name, on in _dated(game) if on.every and is_put_off(on)]
    return _warning("These events sleep until their first day, unless you give them an earlier one", asleep)


def announce(game: Game, warnings: Sequence[str] = ()) -> None:
    calendar = game[Calendar]()
    date = dates.named(calendar, today(game)).words
    game.tell(CalendarSet(calendar.title, len(calendar.months), date, (*warnings, *misfits(game))))
