"""A month as it is laid out on a page. With no calendar, four weeks of the campaign's own days stand in for one."""

from msgspec import Struct

from forebode.features.calendar.rules import dates, days
from forebode.features.calendar.things import Calendar

WEEK, WEEKS = 7, 4
WIDEST = 12


class Square(Struct, frozen=True):
    day: int
    number: int
    # The moons that are new or full on it, as their names and ages.
    moons: tuple[tuple[str, float], ...] = ()


class Leaf(Struct, frozen=True):
    """Its first square comes after so many `blanks`."""

    title: str
    weekdays: tuple[str, ...]
    wide: int
    blanks: int
    squares: list[Square]
    week: int = WEEK


def leaf_of(calendar: Calendar | None, day: int) -> Leaf:
    if not calendar:
        first = day - (day - 1) % (WEEK * WEEKS)
        squares = [Square(number, number) for number in range(first, first + WEEK * WEEKS)]
        return Leaf(f"Days {first} to {squares[-1].day}", (), WEEK, 0, squares)
    date = dates.day_of(calendar, day)
    weekday, first = days.weekday_of(calendar, date._replace(day=1)), day - date.day + 1
    length = days.lengths(calendar, date.year)[date.month]
    squares = [Square(first + n, n + 1, _moons(calendar, calendar.number(first + n))) for n in range(length)]
    title = f"{calendar.months[date.month].name} {date.year}"
    if weekday is None or len(calendar.weekdays) > WIDEST:
        return Leaf(title, (), min(WEEK, length), 0, squares, dates.week_of(calendar))
    return Leaf(title, calendar.weekdays, len(calendar.weekdays), weekday, squares, dates.week_of(calendar))


def _moons(calendar: Calendar, number: int) -> tuple[tuple[str, float], ...]:
    phases = ((moon.name, days.phase_of(moon, number)) for moon in calendar.moons)
    return tuple((name, 0.5 * (phase == "full")) for name, phase in phases if phase in ("new", "full"))
