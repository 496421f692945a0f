"""A calendar, a day that comes round in it, and the weather."""

from math import isfinite, lcm
from typing import Literal

from msgspec.structs import replace

from forebode.core.events import Event
from forebode.core.names import looks_of
from forebode.core.things import Sole
from forebode.core.values import TableName, parse_name, parse_text, within
from forebode.kept import Kept
from forebode.refusal import Refusal, quoted

MOST_MONTHS, LONGEST_MONTH, LONGEST_WEEK, MOST_MOONS, MOST_SEASONS = 100, 1000, 100, 20, 24
LONGEST_CYCLE = 20_000
FARTHEST_YEAR = 1_000_000
Climate = Literal["spring", "summer", "autumn", "winter"]
PHASES = ("new", "first quarter", "full", "last quarter")


class Every(Kept, frozen=True, array_like=True):
    """The years that are `start` and each so many `years` before and after it."""

    years: int
    start: int = 0
    excepted: bool = False


class Leap(Kept, frozen=True):
    """Days that a month gains, or loses. The first of its rules that a year meets says whether it does."""

    days: int
    rules: tuple[Every, ...]

    def days_in(self, year: int) -> int:
        met = next((rule for rule in self.rules if (year - rule.start) % rule.years == 0), None)
        return self.days if met and not met.excepted else 0


class Month(Kept, frozen=True, omit_defaults=True):
    """A `feast` belongs to no week. One with a `weekday`, counted from 0, always begins on that."""

    name: str
    days: int
    feast: bool = False
    leaps: tuple[Leap, ...] = ()
    weekday: int | None = None

    @property
    def least_days(self) -> int:
        return self.days + sum(min(0, leap.days) for leap in self.leaps)

    @property
    def most_days(self) -> int:
        return self.days + sum(max(0, leap.days) for leap in self.leaps)

    def days_in(self, year: int) -> int:
        return self.days + sum(leap.days_in(year) for leap in self.leaps)


class Season(Kept, frozen=True):
    """It begins on a day, from 1, of a month, from 0. Travel takes it to be `like` one of Earth's."""

    name: str
    month: int
    day: int
    like: Climate | None = None


class Moon(Kept, frozen=True):
    """It goes round in so many `days`, and was new at a moment that is counted in days, as `rules/days.py` does."""

    name: str
    days: float
    new_at: float


class Calendar(Sole, frozen=True, cache_hash=True):
    """There is a year 0. Days are numbered from 0, which is the first of year 1."""

    stored_as = "calendar"

    title: str
    months: tuple[Month, ...]
    weekdays: tuple[str, ...] = ()
    # That of the first day of year 1 that has one, counted from 0.
    first_weekday: int = 0
    seasons: tuple[Season, ...] = ()
    moons: tuple[Moon, ...] = ()
    # The number of the campaign's first day.
    first_day: int = 0

    @classmethod
    def absent(cls) -> "Calendar":
        raise Refusal(
            "This campaign has no calendar.", typed="forebode calendar use earth", tapped="Choose one under Calendar."
        )

    @property
    def cycle(self) -> int:
        """The years after which its leap days repeat."""
        return lcm(*(rule.years for month in self.months for leap in month.leaps for rule in leap.rules))

    def number(self, day: int) -> int:
        """That of one of the campaign's days, which are counted from 1."""
        return self.first_day + day - 1

    def vet(self) -> None:
        within(len(self.months), 1, MOST_MONTHS, "the number of months")
        within(len(self.weekdays), 0, LONGEST_WEEK, "the number of weekdays")
        within(len(self.seasons), 0, MOST_SEASONS, "the number of seasons")
        within(len(self.moons), 0, MOST_MOONS, "the number of moons")
        within(self.first_day, -(10**12), 10**12, "the first day")
        names = {
            "month": [one.name for one in self.months],
            "season": [one.name for one in self.seasons],
            "moon": [one.name for one in self.moons],
            "weekday": [*self.weekdays],
            "calendar": [self.title],
        }
        for what, each in names.items():
            looks = [looks_of(parse_name(name)) for name in each]
            for name in (name for name, look in zip(each, looks, strict=True) if looks.count(look) > 1):
                raise Refusal(f"Two {what}s are named {quoted(name)}. Each needs a name of its own.")
        for month in self.months:
            _check_month(month)
        if not any(month.least_days for month in self.months):
            raise Refusal("A year could have no days at all.")
        if self.cycle > LONGEST_CYCLE:
            raise Refusal(f"Its leap days repeat only every {self.cycle:,} years, and the limit is {LONGEST_CYCLE:,}.")
        for season in self.seasons:
            if not (0 <= season.month < len(self.months) and 1 <= season.day <= self.months[season.month].days):
                raise Refusal(f"{season.name} must begin on a day that every year has.")
        for moon in self.moons:
            if not (1 <= moon.days <= 100_000 and isfinite(moon.new_at) and abs(moon.new_at) <= 10**12):
                raise Refusal(f"The moon {moon.name} needs a cycle of 1 to 100,000 days.")


def _check_month(month: Month) -> None:
    rules = [rule for leap in month.leaps for rule in leap.rules]
    if len(rules) > 20 or not all(1 <= rule.years <= LONGEST_CYCLE for rule in rules):
        raise Refusal(f"{month.name} may have up to 20 leap rules, each of 1 to {LONGEST_CYCLE:,} years.")
    least, most = month.least_days, month.most_days
    if least < 0 or not 1 <= most <= LONGEST_MONTH:
        raise Refusal(
            f"{month.name} would have {least if least < 0 else most:,} days. A month has 1 to {LONGEST_MONTH:,}."
        )


class On(Kept, frozen=True, omit_defaults=True):
    """A day, or days that come round. It goes by names, so that it outlasts a change of calendar.

    It is a `weekday`, a `phase` of a `moon`, or a `day` of a `month`: of one `year`, or of each, or from then on
    `every` so many days. With no month, the day is one of the campaign's own.
    """

    day: int = 0
    month: str = ""
    year: int | None = None
    every: int = 0
    weekday: str = ""
    moon: str = ""
    phase: str = ""

    def __str__(self) -> str:
        if self.weekday or self.phase:
            return self.weekday or f"{self.phase} {self.moon}"
        date = (
            f"{self.day} {self.month}{'' if self.year is None else f' {self.year}'}"
            if self.month
            else f"day {self.day}"
        )
        return f"every {f'{self.every} days' if self.every > 1 else 'day'} from {date}" if self.every else date


class Weather(Sole, frozen=True):
    """What it is like on each day from that of the campaign's `first`. All but that one are rolled ahead."""

    stored_as = "weather"

    table: TableName = ""
    first: int = 0
    days: tuple[str, ...] = ()

    def on(self, day: int) -> str:
        return self.days[day - self.first] if 0 <= day - self.first < len(self.days) else ""

    def unplayed(self) -> "Weather":
        return replace(self, first=0, days=())

    def vet(self) -> None:
        for words in self.days:
            parse_text(words)


class CalendarSet(Event, frozen=True, tag="calendar"):
    name: str
    months: int
    today: str
    warnings: tuple[str, ...] = ()


class WeatherCame(Event, frozen=True, tag="weather"):
    weight = "routine"

    text: str
