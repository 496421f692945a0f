"""A calendar as it is pieced together from a file, with a list of all that would not carry over."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import PurePath
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from forebode.core.names import looks_of, visible
from forebode.core.sentences import some
from forebode.core.values import LONGEST_NAME, within
from forebode.features.calendar.formats.found import Found, Noted
from forebode.features.calendar.rules.days import Day, lengths, number_of, weekday_of
from forebode.features.calendar.things import (
    FARTHEST_YEAR,
    LONGEST_WEEK,
    MOST_MONTHS,
    MOST_MOONS,
    MOST_SEASONS,
    Calendar,
    Every,
    Leap,
    Month,
    Moon,
)
from forebode.refusal import Refusal, quoted

Whole = Annotated[int, Meta(ge=-(10**12), le=10**12)]
Real = Annotated[float, Meta(ge=-1e12, le=1e12)]
MOST = {
    "months": MOST_MONTHS,
    "weekdays": LONGEST_WEEK,
    "seasons": MOST_SEASONS,
    "moons": MOST_MOONS,
    "leap_days": 100,
    "eras": 200,
    "events": 20_000,
}
# For a program that shows a phase on the first day to begin at or after its moment. We show the day that holds it.
ROUNDED_UP = 1 - 1e-6
YEARS_COMPARED = 8
DRIFTING = "These moons match today, but will drift from the program's, which miscounts days"
OWN_WEEK = "These have a week of their own, and take the usual one here"
CUT_SHORT = "These eras cut a year short, which here runs to its end"


def check_counts(**lists: Sequence[object]) -> None:
    for what, each in lists.items():
        if len(each) > MOST[what]:
            raise Refusal(f"It has {len(each):,} {what.replace('_', ' ')}, and the limit is {MOST[what]:,}.")


class Named(Struct):
    name: str | None = None


class LeapDay(NamedTuple):
    """One that is `apart` has no weekday. It comes `after` a day of its month, and may have no number in it."""

    name: str | None
    rules: tuple[Every, ...]
    apart: bool
    after: int
    numbered: bool = True

    @property
    def yearly(self) -> bool:
        return any(rule.years == 1 and not rule.excepted for rule in self.rules[:1])


class Draft:
    """Dates are given to it as the file has them, with the file's own number for a month."""

    def __init__(self, title: str | None, file: str) -> None:
        self.calendar = Calendar(_fit(title) or _fit(PurePath(file).stem) or "Calendar", ())
        self.today = Day(1, 0, 1)
        self.notes: list[Noted] = []
        self._warnings: dict[str, list[str]] = {}
        self._names: dict[str, Counter[str]] = {}
        # For each of the file's months, those that it has become here, and which of them bears its name.
        self._parts: list[tuple[range, int]] = []
        # Days of no week that had to be left inside a month, with that month.
        self._strays: list[tuple[int, LeapDay]] = []

    def warn(self, words: str, *names: str | None) -> None:
        """All that the same words are said of are summed up in one warning."""
        self._warnings.setdefault(words, []).extend(quoted(_fit(name) or "Unnamed") for name in names)

    def found(self) -> Found:
        self.calendar.vet()
        warnings = []
        for words, names in self._warnings.items():
            listed = some([*dict.fromkeys(names)], 6)
            count = f" ({len(names):,} in all)" if listed.endswith("…") else ""
            warnings.append(f"{words}: {listed}{count}." if names else f"{words}.")
        return Found(self.calendar, tuple(self.notes), tuple(warnings))

    def name(self, kind: str, given: str | None) -> str:
        """One that nothing else of its kind has."""
        taken = self._names.setdefault(kind, Counter())
        name = first = _fit(given) or kind.capitalize()
        while taken[looks_of(name)]:
            taken[looks_of(first)] += 1
            name = f"{first[: LONGEST_NAME - 8].rstrip()} ({taken[looks_of(first)]})"
        taken[looks_of(name)] += 1
        if name != visible(given or ""):
            self.warn("These are renamed, since a name was missing, too long or used twice", name)
        return name

    def pass_over(self, others: Sequence[str | None]) -> None:
        if others:
            self.warn(f"{quoted(self.calendar.title)} is read, and the file's other calendars are not", *others)

    def check_day(self, hours: float, minutes: float, seconds: float = 60) -> None:
        if (hours, minutes, seconds) != (24, 60, 60):
            each = "" if seconds == 60 else f", each of {seconds:g} seconds"
            self.warn(f"Its day has {hours:g} hours of {minutes:g} minutes{each}. Here a day has 24 hours of 60")

    def add_month(self, month: Month, leap_days: Iterable[LeapDay] = ()) -> None:
        """A day of no week at either end of it becomes a feast of its own."""
        length = month.days + sum(leap.days for leap in month.leaps)
        before, after, strays = [], [], []
        for day in leap_days:
            apart = day.apart and not month.feast
            if apart and day.after >= length:
                after.append(_lengthened(Month(day.name or "", 0, feast=True), day))
            elif apart and day.after == 0 and not day.numbered:
                before.append(_lengthened(Month(day.name or "", 0, feast=True), day))
            else:
                month = _lengthened(month, day)
                strays += [day] if apart else []
        if not month.days and not month.leaps:
            self.warn("These months never have a day, and are left out", month.name)
        parts = [part for part in (*before, month, *after) if part.days or part.leaps]
        first = len(self.calendar.months)
        self._parts.append((range(first, first + len(parts)), first + len(before)))
        for day in strays:
            self._strays.append((first + len(before), day))
            self.warn("These take a weekday and a number here, which may move those of later days", day.name)
        named = (replace(part, name=self.name("month", part.name)) for part in parts)
        self.calendar = replace(self.calendar, months=(*self.calendar.months, *named))

    def begin(self, weekdays: Iterable[str | None], year: int, month: int, day: int) -> None:
        """Once the months are in, and before any days are counted."""
        within(year, -FARTHEST_YEAR, FARTHEST_YEAR, "the year")
        if not self.calendar.months:
            raise Refusal("It has no months.")
        self.calendar = replace(self.calendar, weekdays=tuple(self.name("weekday", name) for name in weekdays))
        self.calendar.vet()
        today = self.date(year, month, day)
        if not today:
            raise Refusal(f"Its today, day {day} of month {month + 1} in {year}, is not a day of its calendar.")
        self.today = today
        self.calendar = replace(self.calendar, first_day=number_of(self.calendar, today))

    def date(self, year: int | None, month: int, day: int) -> Day | None:
        """If there is such a day. With no year, it is any that some years have."""
        if not 0 <= month < len(self._parts) or day < 1 or abs(year or 0) > FARTHEST_YEAR:
            return None
        parts, main = self._parts[month]
        for number in parts:
            part = self.calendar.months[number]
            most = part.days + sum(max(0, leap.days) for leap in part.leaps if number >= main)
            days = most if year is None else part.days_in(year)
            if day <= days:
                return Day(year or 0, number, day)
            day -= days
        return None

    def month_after(self, month: int) -> int:
        """The one here that follows a month of the file's."""
        return self._parts[month][0].stop if 0 <= month < len(self._parts) else 0

    def firsts(self, year: int) -> list[Day]:
        return [Day(year, month, 1) for month, days in enumerate(lengths(self.calendar, year)) if days]

    def in_weeks(self, date: Day, *, strays: bool = True) -> int:
        """The days of a week between the start of year 1 and that date."""
        months = [Month("", 0) if month.feast else month for month in self.calendar.months]
        count = number_of(Calendar("", tuple(months)), date)
        if strays:
            return count
        leaps = tuple(Leap(1, day.rules) for _, day in self._strays)
        passed = (Leap(1, day.rules) for month, day in self._strays if (month, day.after + 1) < date[1:])
        earlier = number_of(Calendar("", (Month("", 0, leaps=leaps),)), Day(date.year, 0, 1))
        return count - earlier - sum(leap.days_in(date.year) for leap in passed)

    def _coming(self) -> list[Day]:
        """Days on which to see whether a program keeps step with us."""
        years = (self.firsts(self.today.year + 1 + years) for years in range(YEARS_COMPARED))
        return [first for firsts in years for first in (firsts[0], firsts[-1])]

    def drifts_from(self, count: Callable[[Day], int]) -> bool:
        """Whether a program's own number for a day will fail to rise by one each day."""
        return len({number_of(self.calendar, date) - count(date) for date in (self.today, *self._coming())}) > 1

    def run_weeks(self, weekday: int) -> None:
        """They run on from month to month, in such a way that today has that weekday."""
        first = (weekday - self.in_weeks(self.today)) % (len(self.calendar.weekdays) or 1)
        self.calendar = replace(self.calendar, first_weekday=first)

    def check_weeks(self, weekday: Callable[[Day], int]) -> None:
        for date in self._coming():
            ours = weekday_of(self.calendar, date)
            if ours is not None and ours != weekday(date) % len(self.calendar.weekdays):
                self.warn(f"Its weekdays match today, but will differ from the program's by the year {date.year}")
                return

    def restart_weeks(self, weekdays: Iterable[int]) -> None:
        """Each month begins on its own one of them."""
        if week := len(self.calendar.weekdays):
            # A day of no week that always opens a month comes before that weekday.
            early = Counter(month for month, day in self._strays if day.after == 0 and day.yearly)
            months = tuple(
                month if month.feast else replace(month, weekday=(day - early[number]) % week)
                for number, (month, day) in enumerate(zip(self.calendar.months, weekdays, strict=False))
            )
            self.calendar = replace(self.calendar, months=months)

    def add_moon(self, name: str | None, days: float, age: float) -> Moon | None:
        """It was new `age` days before today began."""
        if not 1 <= days <= 100_000:
            self.warn("These moons are left out, since a cycle must be of 1 to 100,000 days", name)
            return None
        moon = Moon(self.name("moon", name), days, self.calendar.first_day - age % days)
        self.calendar = replace(self.calendar, moons=(*self.calendar.moons, moon))
        return moon


def _fit(name: str | None) -> str:
    return visible(visible((name or "")[: 10 * LONGEST_NAME])[:LONGEST_NAME])


def _lengthened(month: Month, day: LeapDay) -> Month:
    if day.yearly:
        return replace(month, days=month.days + 1)
    return replace(month, leaps=(*month.leaps, Leap(1, day.rules))) if day.rules else month
