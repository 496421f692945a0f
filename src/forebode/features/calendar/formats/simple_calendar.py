"""Simple Calendar, for Foundry. Its months and its days are both counted from 0."""

from itertools import accumulate
from math import fmod
from typing import Any

from msgspec import Struct, field

from forebode.features.calendar.formats.drafting import DRIFTING, ROUNDED_UP, Draft, Named, Real, Whole, check_counts
from forebode.features.calendar.formats.found import Found
from forebode.features.calendar.formats.notes import LONG, NO_DAY, ODD, LeftOut, Note, add_notes, on_date, on_each_month
from forebode.features.calendar.formats.seasons import add_dated
from forebode.features.calendar.rules.days import Day, weekday_of
from forebode.features.calendar.things import LONGEST_CYCLE, Every, Leap, Month, On
from forebode.features.tables.formats.documents import shaped
from forebode.features.tables.formats.foundry_markup import words_from
from forebode.refusal import Refusal, quoted

NEVER, WEEKLY, MONTHLY, YEARLY = range(4)


class Date(Struct, frozen=True):
    year: Whole
    month: Whole
    day: Whole


class Span(Struct, rename="camel"):
    number_of_days: Whole
    number_of_leap_year_days: Whole | None = None
    name: str | None = None
    numeric_representation_offset: Whole | None = 0
    intercalary: bool = False
    intercalary_include: bool = False
    starting_weekday: Whole | None = None

    @property
    def feast(self) -> bool:
        return self.intercalary and not self.intercalary_include

    def days(self, leap: bool) -> int:
        longer = self.number_of_leap_year_days
        return longer if leap and longer is not None else self.number_of_days


class LeapYear(Struct, rename="camel"):
    rule: str = "none"
    custom_mod: Whole | None = 0
    starting_year: Whole | None = 0

    @property
    def rules(self) -> tuple[Every, ...]:
        start, years = self.starting_year or 0, self.custom_mod or 0
        if self.rule == "gregorian":
            return Every(400, start), Every(100, start, excepted=True), Every(4, start)
        if self.rule not in ("none", "custom") or (self.rule == "custom" and years > LONGEST_CYCLE):
            raise Refusal(f"Forebode cannot follow its rule for leap years, {quoted(f'{self.rule} {years}')}.")
        return (Every(years, start),) if self.rule == "custom" and years > 0 else ()

    def holds(self, year: int) -> bool:
        return bool(Leap(1, self.rules).days_in(year))

    def tally(self, year: int) -> int:
        count = sum((year - rule.start) // rule.years * (-1 if rule.excepted else 1) for rule in self.rules)
        return count - (count > 0 and self.holds(year))


class Year(Struct, rename="camel"):
    first_weekday: Whole | None = 0
    year_zero: Whole | None = 0


class Time(Struct, rename="camel"):
    hours_in_day: Real = 24
    minutes_in_hour: Real = 60
    seconds_in_minute: Real = 60


class Season(Struct, rename="camel"):
    starting_month: Whole
    starting_day: Whole
    name: str | None = None
    icon: str | None = None


class NewMoon(Date, frozen=True, rename="camel"):
    year_reset: str = "none"
    year_x: Whole | None = 0


class Phase(Struct):
    length: Real | None = 0
    icon: str = ""


class Moon(Struct, rename="camel"):
    cycle_length: Real
    first_new_moon: NewMoon
    name: str | None = None
    cycle_day_adjust: Real | None = 0
    phases: list[Phase] = []


class Export(Struct, rename="camel"):
    months: list[Span]
    current_date: Date
    id: str = ""
    name: str | None = None
    weekdays: list[Named] = []
    leap_year: LeapYear = field(default_factory=LeapYear)
    year: Year = field(default_factory=Year)
    time: Time = field(default_factory=Time)
    seasons: list[Season] = []
    moons: list[Moon] = []

    @property
    def kept(self) -> list[int]:
        """The months that ever have a day."""
        leaps = bool(self.leap_year.rules)
        return [number for number, month in enumerate(self.months) if month.number_of_days or month.days(leaps)]

    def count(self, date: Date, *, feasts: bool) -> int:
        """The days since its year zero, as the program has them: it may be out by a leap day, and so must we be."""
        leaps, zero, leap = self.leap_year, self.year.year_zero or 0, self.leap_year.holds(date.year)
        months = [(number, month) for number, month in enumerate(self.months) if feasts or not month.feast]
        usual, longer = (sum(month.days(long) for _, month in months) for long in (False, bool(leaps.rules)))
        leap_years = leaps.tally(date.year) - leaps.tally(zero)
        if zero == 0:
            leap_years += date.year > 0 or (date.year < 0 and not leap)
        elif date.year < min(zero, 1):
            leap_years -= leap
        this_year = sum(month.days(leap) for number, month in months if number < min(date.month, len(self.months) - 1))
        return (date.year - zero) * usual + leap_years * (longer - usual) + this_year + max(0, date.day)


class File(Struct):
    calendar: dict[str, Any] | None = None
    calendars: list[dict[str, Any]] = []
    notes: list[Any] | dict[str, list[Any]] = []


class Dates(Struct, rename="camel"):
    start_date: Date
    end_date: Date | None = None
    repeats: int = NEVER
    all_day: bool = True


class Text(Struct):
    content: str | None = None


class Page(Struct):
    text: Text = field(default_factory=Text)


class Journal(Struct):
    flags: dict[str, Any]
    content: str | None = None
    pages: list[Page] = []


def read(document: Any, name: str) -> Found:
    file = shaped(document, File)
    first, *others = [file.calendar] if file.calendar else file.calendars
    export = shaped(first, Export)
    check_counts(months=export.months, weekdays=export.weekdays, seasons=export.seasons, moons=export.moons)
    draft = Draft(export.name, name)
    draft.pass_over([str(other.get("name")) for other in others])
    draft.check_day(export.time.hours_in_day, export.time.minutes_in_hour, export.time.seconds_in_minute)
    rules = export.leap_year.rules
    for span in export.months:
        more = span.days(bool(rules)) - span.number_of_days
        draft.add_month(Month(span.name or "", span.number_of_days, span.feast, (Leap(more, rules),) if more else ()))
        if span.numeric_representation_offset:
            draft.warn("The days of these months are numbered from 1 here, unlike in Simple Calendar", span.name)
    today = export.current_date
    draft.begin((day.name for day in export.weekdays), today.year, today.month, today.day + 1)
    _set_weeks(draft, export)
    for season in export.seasons:
        add_dated(draft, season.name, season.icon, season.starting_month, season.starting_day + 1)
    for moon in export.moons:
        _add_moon(draft, export, moon)
    entries = file.notes if isinstance(file.notes, list) else file.notes.get(export.id, [])
    add_notes(draft, entries, lambda entry: _note(draft, shaped(entry, Journal)), words_from)
    return draft.found()


def _count(export: Export, date: Day, *, feasts: bool) -> int:
    return export.count(Date(date.year, export.kept[date.month], date.day - 1), feasts=feasts)


def _set_weeks(draft: Draft, export: Export) -> None:
    """A month's own first weekday holds for it alone: the next goes on as if it had none."""
    spans = [export.months[number] for number in export.kept]
    draft.run_weeks(export.count(export.current_date, feasts=False) + (export.year.first_weekday or 0))
    own = [span.name for span in spans if span.starting_weekday is not None and not span.feast]
    if not own or not export.weekdays:
        draft.check_weeks(lambda date: _count(export, date, feasts=False) + (export.year.first_weekday or 0))
        return
    calendar, year, week = draft.calendar, draft.today.year, len(export.weekdays)
    months = [month for month in calendar.months if not month.feast]
    shifts = [sum(month.days for month in months), *(leap.days for month in months for leap in month.leaps)]
    if len(own) < len(months) and any(days % week for days in shifts):
        draft.warn("These months always begin on one weekday in Simple Calendar, but here the week runs on", *own)
        return
    draft.restart_weeks(
        weekday_of(calendar, Day(year, number, 1)) or 0 if span.starting_weekday is None else span.starting_weekday - 1
        for number, span in enumerate(spans)
    )


def _add_moon(draft: Draft, export: Export, moon: Moon) -> None:
    new, year, leaps = moon.first_new_moon, export.current_date.year, export.leap_year
    since, ahead = new.year, moon.cycle_day_adjust or 0
    by_leaps, by_years = new.year_reset == "leap-year" and leaps.rules, new.year_reset == "x-years" and new.year_x
    if by_leaps:
        counted = year - (leaps.starting_year or 0)
        since = next(one for one in range(counted, counted - LONGEST_CYCLE, -1) if leaps.holds(one))
        ahead += fmod(counted, since) / leaps.rules[-1].years if since and since != year else 0
    elif by_years and (years := int(fmod(year, by_years))):
        since, ahead = year - years, ahead + years / by_years
    days = export.count(export.current_date, feasts=True) - export.count(Date(since, new.month, new.day), feasts=True)
    if not draft.add_moon(moon.name, moon.cycle_length, days + ahead - ROUNDED_UP):
        return
    if by_leaps or by_years:
        draft.warn(
            "These moons are set back every few years in Simple Calendar. Here they run on from today", moon.name
        )
    elif draft.drifts_from(lambda date: _count(export, date, feasts=True)):
        draft.warn(DRIFTING, moon.name)
    ends = accumulate(phase.length or 0 for phase in moon.phases)
    halfway = next(
        (one for one, end in zip(moon.phases, ends, strict=True) if end > moon.cycle_length / 2 + 0.01), None
    )
    if moon.phases and not (moon.phases[0].icon == "new" and halfway and halfway.icon == "full"):
        draft.warn("These moons have phases of their own, and take the usual ones here", moon.name)


def _note(draft: Draft, journal: Journal) -> Note:
    flags = (flag["noteData"] for flag in journal.flags.values() if isinstance(flag, dict) and "noteData" in flag)
    dates = shaped(next(flags, None), Dates)
    lost = [LONG] if dates.end_date not in (None, dates.start_date) else []
    lost += [] if dates.all_day else ["These events have a time, and here come as their day begins"]
    pages = filter(None, (journal.content, *(page.text.content for page in journal.pages)))
    return Note(_on(draft, dates.start_date, dates.repeats), "\n".join(pages), tuple(lost))


def _on(draft: Draft, start: Date, repeats: int) -> On:
    if repeats in (NEVER, YEARLY):
        return on_date(draft, start.year if repeats == NEVER else None, start.month, start.day + 1)
    if repeats == MONTHLY:
        return on_each_month(draft, start.day + 1)
    date = draft.date(start.year, start.month, start.day + 1)
    weekday = weekday_of(draft.calendar, date) if date else None
    if repeats != WEEKLY or weekday is None:
        raise LeftOut(ODD if date else NO_DAY)
    return On(weekday=draft.calendar.weekdays[weekday])
