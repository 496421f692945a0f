"""A date as a GM says it, and the campaign's days that it falls on."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from forebode.core.clock import Date
from forebode.core.names import looks_of
from forebode.core.sentences import counted, some
from forebode.core.values import number
from forebode.features.calendar.rules import days
from forebode.features.calendar.rules.days import Day
from forebode.features.calendar.things import FARTHEST_YEAR, LONGEST_MONTH, PHASES, Calendar, On
from forebode.refusal import Refusal, quoted

YEAR = number(-FARTHEST_YEAR, FARTHEST_YEAR)
LONG_AGO = -(10**12)
NTH = r"(?P<day>\d{1,4})(?:st|nd|rd|th)?"
OF_YEAR = r"(?:,? (?P<year>-?\d{1,9}))?"
ORDERS = (rf"{NTH} (?:of )?(?P<month>.+?){OF_YEAR}", rf"(?P<month>.+?) {NTH}{OF_YEAR}")


def day_of(calendar: Calendar, day: int) -> Day:
    return days.date_of(calendar, calendar.number(day))


def as_on(calendar: Calendar, date: Day) -> On:
    return On(date.day, calendar.months[date.month].name, date.year)


def as_day(calendar: Calendar, on: On, year: int) -> Day:
    """In that year, unless it has its own."""
    return Day(year if on.year is None else on.year, [one.name for one in calendar.months].index(on.month), on.day)


def campaign_day(calendar: Calendar, date: Day) -> int:
    return days.number_of(calendar, date) - calendar.first_day + 1


def named(calendar: Calendar, day: int) -> Date:
    date = day_of(calendar, day)
    month, weekday = calendar.months[date.month], days.weekday_of(calendar, date)
    called = None if weekday is None else calendar.weekdays[weekday]
    alone = days.lengths(calendar, date.year)[date.month] == 1
    words = f"{f'{called}, ' if called else ''}{'' if alone else f'{date.day} '}{month.name} {date.year}"
    return Date(date.year, month.name, date.day, called, words)


def among(names: Sequence[str], said: str) -> int | None:
    """Its first three letters or more will do, if only one begins so."""
    looks, wanted = [looks_of(name) for name in names], looks_of(said)
    begun = [n for n, look in enumerate(looks) if wanted[2:] and look.startswith(wanted)]
    return looks.index(wanted) if wanted in looks else begun[0] if len(begun) == 1 else None


def checked(calendar: Calendar, day: int, month: str, year: int | None) -> On:
    names = [one.name for one in calendar.months]
    if (at := among(names, month)) is None:
        raise Refusal(f"{calendar.title} has no month {quoted(month)}. It has: {some(names)}")
    found = calendar.months[at]
    most = found.most_days if year is None else found.days_in(year)
    if not 1 <= day <= most:
        then = "" if year is None else " that year"
        raise Refusal(
            f"There is no {On(day, found.name, year)}: {found.name} has {counted(most, 'day', 'days')}{then}."
        )
    return On(day, found.name, year)


def parse_on(calendar: Calendar | None, text: str, today: int) -> On:
    said = " ".join(text.split())[:300]
    if repeating := re.fullmatch(r"every (?:(\d{1,5}) )?days?(?: from (.+))?", said, re.IGNORECASE):
        start = parse_on(calendar, repeating[2] or f"day {today}", today)
        return every(calendar, start, int(repeating[1] or 1), today)
    if ahead := re.fullmatch(r"tomorrow|(?:in )?(\d{1,4}) (?:days?|(weeks?))", said, re.IGNORECASE):
        return just(calendar, today + int(ahead[1] or 1) * (week_of(calendar) if ahead[2] else 1))
    if counted := re.fullmatch(r"day (\d{1,6})", said, re.IGNORECASE):
        return On(int(counted[1]))
    if not calendar:
        raise Refusal(f"{quoted(text)} is no time or day. With no calendar, write it like 08:30 or day 12.")
    names = (*calendar.weekdays, *(month.name for month in calendar.months))
    if not any(looks_of(said).startswith(looks_of(name)) for name in names if " " in name):
        if following := re.fullmatch(r"(?i)(?:the )?next (.+)", said):
            on = parse_on(calendar, following[1], today)
            return just(calendar, day) if (day := next_day(calendar, on, today + 1)) else on
        if coming_round := re.fullmatch(r"(?i)(?:every|each|the) (.+)", said):
            return parse_on(calendar, coming_round[1], today)
    if looks_of(said) not in [looks_of(one.name) for one in calendar.months] and (
        (weekday := among(calendar.weekdays, said)) is not None
    ):
        return On(weekday=calendar.weekdays[weekday])
    if phase := re.fullmatch(rf"({'|'.join(PHASES)}) (?:of )?(.+)", said, re.IGNORECASE):
        moons = [moon.name for moon in calendar.moons]
        if (moon := 0 if moons and phase[2].lower() == "moon" else among(moons, phase[2])) is not None:
            return On(moon=moons[moon], phase=phase[1].lower())
    return _parse_date(calendar, said)


def week_of(calendar: Calendar | None) -> int:
    return len(calendar.weekdays if calendar else ()) or 7


def just(calendar: Calendar | None, day: int) -> On:
    """One of the campaign's days, by its date if it has one."""
    return as_on(calendar, day_of(calendar, day)) if calendar else On(day)


def _year(said: re.Match[str]) -> int | None:
    return int(YEAR.parse(said["year"])) if said["year"] else None


def _parse_date(calendar: Calendar, said: str) -> On:
    names = [one.name for one in calendar.months]
    # A month's own name may end in a number.
    if (whole := re.fullmatch(rf"(?:{NTH} (?:of )?)?(?P<month>.+ \d+)", said)) and looks_of(whole["month"]) in map(
        looks_of, names
    ):
        return checked(calendar, int(whole["day"] or 1), whole["month"], None)
    feast = re.fullmatch(rf"(?P<month>.+?){OF_YEAR}", said)
    at = among(names, feast["month"]) if feast else None
    if feast and at is not None and calendar.months[at].days <= 1:
        year = _year(feast)
        if not (year and 1 <= year <= calendar.months[at].most_days > 1):
            return checked(calendar, 1, feast["month"], year)
    # As Forebode writes it, with its weekday first.
    first, _, rest = said.partition(", ")
    said = rest if rest and among(calendar.weekdays, first) is not None else said
    if date := next(filter(None, (re.fullmatch(order, said, re.IGNORECASE) for order in ORDERS)), None):
        return checked(calendar, int(date["day"]), date["month"], _year(date))
    example = f"1 {calendar.months[0].name}"
    raise Refusal(
        f"{quoted(said)} is no date. Write it like {example}, with or without a year, or give a weekday or “full moon”."
    )


def every(calendar: Calendar | None, on: On, length: int, today: int) -> On:
    """Counted from the next such day, if it is one that comes round."""
    comes_round = on.year is None and (on.month or not on.day)
    start = next_day(calendar, replace(on, every=0), today if comes_round else LONG_AGO)
    if start is None or length < 1:
        raise Refusal(f"The days cannot be counted from {on}.")
    return replace(just(calendar if on.month or not on.day else None, start), every=length)


def fits(calendar: Calendar | None, on: On) -> bool:
    """Whether the calendar has such a day at all."""
    comes_round = on.year is None and (on.month or on.weekday or on.phase)
    return next_day(calendar, on, 1 if comes_round else LONG_AGO) is not None


@lru_cache(maxsize=4096)
def next_day(calendar: Calendar | None, on: On, earliest: int, latest: int | None = None) -> int | None:
    """None, if it is past or the calendar lacks it. It may give up at the `latest` day that matters."""
    if on.day and not on.month:
        return _from(on.day, on.every, earliest)
    if not calendar:
        return None
    if on.weekday:
        ahead = (
            range(earliest, earliest + 2 * LONGEST_MONTH if latest is None else latest + 1)
            if on.weekday in calendar.weekdays
            else ()
        )
        return next((day for day in ahead if named(calendar, day).weekday == on.weekday), None)
    if on.phase:
        moons = (moon for moon in calendar.moons if moon.name == on.moon and on.phase in PHASES)
        numbers = (next(days.days_of_phase(moon, on.phase, calendar.number(earliest))) for moon in moons)
        return next((found - calendar.first_day + 1 for found in numbers), None)
    this_year = day_of(calendar, earliest).year if on.year is None else on.year
    years = (
        0 if on.year is not None else calendar.cycle if latest is None else day_of(calendar, latest).year - this_year
    )
    for at, month in enumerate(calendar.months):
        for year in range(this_year, this_year + 1 + years) if month.name == on.month else ():
            if 1 <= on.day <= month.days_in(year) and (
                (day := _from(campaign_day(calendar, Day(year, at, on.day)), on.every, earliest)) is not None
            ):
                return day
    return None


def _from(start: int, length: int, earliest: int) -> int | None:
    return start if start >= earliest else earliest + (start - earliest) % length if length else None
