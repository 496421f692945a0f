"""Calendarium, for Obsidian: the plugin's data.json, or one calendar exported from it."""

from itertools import accumulate, pairwise, repeat
from typing import Any

from msgspec import Struct, field

from forebode.features.calendar.formats.drafting import (
    CUT_SHORT,
    DRIFTING,
    OWN_WEEK,
    Draft,
    LeapDay,
    Named,
    Real,
    Whole,
    check_counts,
)
from forebode.features.calendar.formats.found import Found
from forebode.features.calendar.formats.notes import LONG, ODD, LeftOut, Note, add_notes, on_date, on_each_month
from forebode.features.calendar.formats.seasons import Spell, add_dated, add_periodic
from forebode.features.calendar.rules.days import Day
from forebode.features.calendar.things import Every, Leap, Month
from forebode.features.tables.formats.documents import shaped
from forebode.features.tables.formats.inline import from_markdown
from forebode.refusal import Refusal, quoted

# One number, or the two ends of a range. What is absent means any.
# It is not a Whole, since msgspec can crash on a union of a bounded number and a tuple.
Part = int | tuple[int | None, int | None] | None


class Date(Struct):
    year: Whole | None = None
    month: Whole | None = None
    day: Whole | None = None


class Span(Struct):
    length: Whole
    name: str | None = None
    type: str = "month"
    interval: Whole | None = 1
    offset: Whole | None = 0
    week: list[Named] | None = None

    def comes_in(self, year: int) -> bool:
        return (year - (self.offset or 0)) % (self.interval or 1) == 0


class Condition(Struct):
    interval: Whole | None = None
    exclusive: bool = False
    ignore: bool = False


class Extra(Struct):
    timespan: Whole | None = None
    interval: list[Condition] = []
    name: str | None = None
    offset: Whole | None = 0
    intercalary: bool = False
    after: Whole | None = None

    def __post_init__(self) -> None:
        if len(self.interval) > 20:
            raise Refusal(f"The leap day {quoted(self.name)} has more than 20 rules.")
        self.interval = sorted((one for one in self.interval if one.interval), key=lambda one: one.interval or 0)

    @property
    def rules(self) -> tuple[Every, ...]:
        """An exception holds only against the next shorter interval, or against every year if there is none."""
        each = [Every(one.interval or 1, self.offset or 0, one.exclusive) for one in self.interval]
        each = [Every(1), *each] if each and each[0].excepted else each
        pairs = [(one, but) for one, but in pairwise(each) if but.excepted and not one.excepted]
        if any(longer.years % shorter.years for (_, shorter), (_, longer) in pairwise(pairs)):
            raise Refusal(f"Forebode cannot follow the exceptions to the leap day {quoted(self.name)}.")
        plain = [one for one in each if not one.excepted and one not in dict(pairs)]
        return *reversed(plain), *(rule for one, but in reversed(pairs) for rule in (but, one))

    def tally(self, year: int) -> int:
        """How many the program takes there to have been since year 1, which is not always so."""
        years, total, longer = -year if year < 0 else year - 1, 0, 0
        for one in reversed(self.interval):
            count = (years + (0 if one.ignore else self.offset or 0)) // (one.interval or 1)
            total += longer - count if one.exclusive else count - longer
            longer += 0 if one.exclusive else count
        return 0 if abs(year) == 1 else total


class Moon(Struct):
    cycle: Real | None = None
    offset: Real | None = 0
    name: str | None = None


class Era(Struct, rename="camel"):
    name: str | None = None
    date: Date = field(default_factory=Date)
    ends_year: bool = False
    is_starting_era: bool = False


class Static(Struct, rename="camel"):
    months: list[Span]
    weekdays: list[Named] = []
    first_week_day: Whole | None = 0
    offset: Whole | None = 0
    overflow: bool = True
    leap_days: list[Extra] = []
    moons: list[Moon] = []
    eras: list[Era] = []
    use_custom_years: bool = False

    def month(self, year: int | None, month: int) -> int:
        """A date counts only the months that its year has."""
        had = [number for number, span in enumerate(self.months) if year is None or span.comes_in(year)]
        return had[month] if 0 <= month < len(had) else -1

    def before(self, year: int) -> int:
        usual = sum(span.length for span in self.months if span.type == "month")
        leaps = sum(extra.tally(year) for extra in self.leap_days if not extra.intercalary)
        return (year - 1 if year > 0 else -year) * usual + leaps

    def weekday(self, year: int) -> int:
        """That of its first day. An era that cut a year short began the count again."""
        ends = (era.date.year for era in self.eras if era.ends_year and not era.is_starting_era)
        year -= next((end for end in ends if end is not None and end < year), 0)
        days = 0 if year == 1 else self.before(year) * (-1 if year < 0 else 1) + (self.offset or 0)
        return days + (self.first_week_day or 0)


class Season(Struct):
    name: str | None = None
    kind: str | None = None
    month: Whole | None = 0
    day: Whole | None = 1
    duration: Real | None = 0
    peak: Real | None = 0


class Seasonal(Struct):
    seasons: list[Season] = []
    type: str = "Periodic"
    offset: Real | None = 0


class Export(Struct):
    static: Static
    current: Date
    name: str | None = None
    seasonal: Seasonal = field(default_factory=Seasonal)
    events: list[Any] = []


class File(Struct, rename="camel"):
    calendars: list[dict[str, Any]] = []
    default_calendar: str | None = None


class When(Struct):
    year: Part = None
    month: Part = None
    day: Part = None


class Event(Struct):
    date: When = field(default_factory=When)
    end: When | None = None
    type: str | None = None
    description: str | None = None


def read(document: Any, name: str) -> Found:
    file = shaped(document, File)
    first, *others = sorted(file.calendars or [document], key=lambda one: one.get("id", "") != file.default_calendar)
    export = shaped(first, Export)
    static, today = export.static, export.current
    check_counts(months=static.months, weekdays=static.weekdays, leap_days=static.leap_days, eras=static.eras)
    check_counts(moons=static.moons, seasons=export.seasonal.seasons)
    if today.year is None or today.month is None or today.day is None:
        raise Refusal("It has no current date. Set one in Calendarium.")
    draft = Draft(export.name, name)
    draft.pass_over([str(other.get("name")) for other in others])
    _add_months(draft, static)
    draft.begin((day.name for day in static.weekdays), today.year, static.month(today.year, today.month), today.day)
    if static.use_custom_years:
        draft.warn("Its years have names, and here have only numbers")
    for era in static.eras:
        if era.ends_year and not era.is_starting_era and (era.date.year or 0) >= today.year:
            draft.warn(CUT_SHORT, era.name)
    _set_weeks(draft, static)
    _add_moons(draft, static)
    _add_seasons(draft, static, export.seasonal)
    add_notes(draft, export.events, lambda entry: _note(draft, static, shaped(entry, Event)), _plain)
    return draft.found()


def _add_months(draft: Draft, static: Static) -> None:
    for number, span in enumerate(static.months):
        extras = [extra for extra in static.leap_days if extra.timespan == number]
        name, feast = span.name or "", span.type == "intercalary"
        month = Month(name, span.length, feast)
        if (span.interval or 1) != 1:
            if any((extra.timespan or 0) >= number for extra in static.leap_days):
                raise Refusal(f"Forebode cannot place a leap day in or after {quoted(name)}, which some years lack.")
            month = Month(name, 0, feast, (Leap(span.length, (Every(span.interval or 1, span.offset or 0),)),))
            draft.warn("Calendarium miscounts weekdays, moons and yearly dates around these leap months", name)
        draft.add_month(
            month, (LeapDay(one.name, one.rules, one.intercalary, one.after or span.length) for one in extras)
        )
        if span.week and span.week != static.weekdays and not feast:
            draft.warn(OWN_WEEK, name)


def _into_year(draft: Draft, static: Static, date: Day) -> int:
    """The program passes over feasts when it counts days, but not over a leap day that lengthens one."""
    feasts = {number for number, span in enumerate(static.months) if span.type == "intercalary"}
    passed = {number for number in feasts if draft.month_after(number) <= date.month}
    extras = (extra for extra in static.leap_days if extra.timespan in passed and not extra.intercalary)
    days = draft.in_weeks(date, strays=False) - draft.in_weeks(Day(date.year, 0, 1), strays=False)
    return days + sum(Leap(1, extra.rules).days_in(date.year) for extra in extras)


def _count(draft: Draft, static: Static, date: Day) -> int:
    return static.before(date.year) + _into_year(draft, static, date)


def _set_weeks(draft: Draft, static: Static) -> None:
    if not static.overflow or not static.weekdays:
        draft.restart_weeks(repeat(0))
        return
    draft.run_weeks(static.weekday(draft.today.year) + _into_year(draft, static, draft.today))
    draft.check_weeks(lambda date: static.weekday(date.year) + _into_year(draft, static, date))


def _add_moons(draft: Draft, static: Static) -> None:
    today = _count(draft, static, draft.today)
    drifts = draft.drifts_from(lambda date: _count(draft, static, date))
    for moon in static.moons:
        # It shows the phase that is nearest to the day's number, which we take to be noon.
        if draft.add_moon(moon.name, moon.cycle or 0, today - (moon.offset or 0) - 0.5) and drifts:
            draft.warn(DRIFTING, moon.name)


def _add_seasons(draft: Draft, static: Static, seasonal: Seasonal) -> None:
    if seasonal.type == "Dated":
        for season in seasonal.seasons:
            add_dated(draft, season.name, season.kind, season.month or 0, season.day or 1)
    elif seasonal.seasons:
        *starts, period = accumulate(((one.duration or 0) + (one.peak or 0) for one in seasonal.seasons), initial=0.0)
        # All but the last keep the day on which their count runs out.
        spells = [
            Spell(season.name, season.kind, (seasonal.offset or 0) + start + (1e-6 if start else 0))
            for season, start in zip(seasonal.seasons, starts, strict=True)
        ]
        add_periodic(draft, spells, period, lambda date: _count(draft, static, date))


def _note(draft: Draft, static: Static, event: Event) -> Note:
    year, month, day = (_narrowed(part) for part in (event.date.year, event.date.month, event.date.day))
    if event.type == "Undated" or (event.type != "Recurring" and (year, month, day) == (None, None, None)):
        raise LeftOut("These events are left out, since they have no date")
    lost = (LONG,) if event.type in ("Range", None) and event.end not in (None, event.date) else ()
    if isinstance(year, tuple) and year[1] is None and (year[0] or 0) <= draft.today.year:
        year = None
    if isinstance(day, tuple) and day[0]:
        day, lost = day[0], (LONG,)
    if isinstance(day, int) and isinstance(month, int) and not isinstance(year, tuple):
        return Note(on_date(draft, year, static.month(year, month), day), event.description, lost)
    if isinstance(day, int) and month is None and year is None:
        return Note(on_each_month(draft, day), event.description, lost)
    raise LeftOut(ODD)


def _narrowed(part: Part) -> Part:
    return part[0] if isinstance(part, tuple) and part[0] == part[1] else part


def _plain(markdown: str) -> str:
    return "\n".join(filter(None, map(from_markdown, markdown.split("\n"))))
