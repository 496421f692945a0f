"""A calendar with some of its parts typed anew. Today keeps its date and its weekday, and the moons their phases."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from forebode.core.values import parse_name
from forebode.features.calendar.formats import typed
from forebode.features.calendar.rules import days
from forebode.features.calendar.rules.days import Day
from forebode.features.calendar.things import LONGEST_MONTH, Calendar, Month
from forebode.refusal import Refusal

BLANK = Calendar("Your calendar", (Month("First month", 30),))


class Amended(NamedTuple):
    calendar: Calendar
    today: int
    warnings: list[str]


def _next_weekday(calendar: Calendar, today: int) -> int | None:
    """In a feast, it is that of the next day of a week."""
    ahead = range(today, today + 2 * LONGEST_MONTH) if calendar.weekdays else ()
    weekdays = (days.weekday_of(calendar, days.date_of(calendar, day)) for day in ahead)
    return next((one for one in weekdays if one is not None), None)


def with_weekday(calendar: Calendar, today: int, weekday: int) -> Calendar:
    now = _next_weekday(calendar, today)
    first = calendar.first_weekday + (0 if now is None else weekday - now)
    return replace(calendar, first_weekday=first % max(1, len(calendar.weekdays)))


def amend(old: Calendar, today: int, said: Mapping[str, str]) -> Amended:
    def part(name: str, read: Callable[[str], Any], otherwise: Any) -> Any:
        try:
            return read(said[name]) if name in said else otherwise
        except Refusal as refusal:
            raise Refusal(str(refusal), name) from None

    def each(name: str, read: Callable[[str], Any], otherwise: Sequence[Any]) -> tuple[Any, ...]:
        return tuple(part(name, lambda text: list(map(read, typed.lines_of(text))), otherwise))

    weekdays = part("weekdays", typed.read_weekdays, old.weekdays)
    months = each("months", lambda line: typed.read_month(line, weekdays), old.months)
    new, warnings = Calendar(part("title", parse_name, old.title), months, weekdays), list[str]()
    new.vet()

    def moved(date: Day, what: str, year: int | None) -> Day:
        names, was = [month.name for month in months], old.months[date.month].name
        at = names.index(was) if was in names else min(date.month, len(months) - 1)
        lengths = [month.days if year is None else month.days_in(year) for month in months]
        at = next(n % len(months) for n in range(at, at + len(months)) if lengths[n % len(months)])
        fitted = Day(date.year, at, min(date.day, lengths[at]))
        if old != BLANK and (fitted.day != date.day or (names[at] != was and len(months) != len(old.months))):
            warnings.append(f"There is no {date.day} {was} now, so {what} is {fitted.day} {names[at]}.")
        return fitted

    date = days.date_of(old, today)
    now = days.number_of(new, moved(date, "today", date.year))
    starts = [
        (one, moved(Day(1, one.month, one.day), f"the start of {one.name}", None))
        for one in old.seasons
        if "seasons" not in said
    ]
    seasons = each(
        "seasons",
        lambda line: typed.read_season(line, new),
        [replace(one, month=at.month, day=at.day) for one, at in starts],
    )
    kept = {typed.write_moon(moon, old): replace(moon, new_at=moon.new_at + now - today) for moon in old.moons}
    moons = each("moons", lambda line: kept.get(line) or typed.read_moon(line, new, now), list(kept.values()))
    weekday = _next_weekday(old, today) or 0
    weekday = weekdays.index(old.weekdays[weekday]) if old.weekdays and old.weekdays[weekday] in weekdays else weekday
    return Amended(with_weekday(replace(new, seasons=seasons, moons=moons), now, weekday), now, warnings)


def renamings(old: Calendar, new: Calendar) -> Iterator[tuple[str, str, str]]:
    """A name that has gone, with a new one in its place in a list that is as long."""
    for kind, before, after in (
        ("month", [one.name for one in old.months], [one.name for one in new.months]),
        ("moon", [one.name for one in old.moons], [one.name for one in new.moons]),
        ("weekday", list(old.weekdays), list(new.weekdays)),
    ):
        for was, now in zip(before, after, strict=True) if len(before) == len(after) else ():
            if was not in after and now not in before:
                yield kind, was, now
