"""A calendar as a GM types it: a line for each month, season and moon."""

import re
from math import floor
from typing import get_args

from forebode.core.durations import DAY, format_time, parse_time
from forebode.core.values import parse_name
from forebode.features.calendar.rules import dates, days
from forebode.features.calendar.rules.days import Day
from forebode.features.calendar.things import PHASES, Calendar, Climate, Every, Leap, Month, Moon, Season
from forebode.refusal import Refusal, quoted

RULE = r"(not )?every (\d{1,6})(?: years?)?(?: from (-?\d{1,7}))?"
MOON = re.compile(
    rf"(\d{{1,6}}(?:\.\d{{1,12}})?)(?: days)?(?:, ?({'|'.join(PHASES)}) on (.+?)(?: at (\d\d?:\d\d))?)?", re.IGNORECASE
)


def lines_of(text: str) -> list[str]:
    return (
        [] if text.lower() == "none" else [" ".join(line.split()) for line in re.split(r"[\n;]", text) if line.strip()]
    )


def _split(line: str, example: str) -> tuple[str, str]:
    """The colon may be left out before a number."""
    said = re.fullmatch(r"(.+): ?(?<!\d:)(.+)|(.+?),? (\d.*)", line) if len(line) < 1000 else None
    if not said:
        raise Refusal(f"{quoted(line)} needs a name, a colon and the rest, as in “{example}”.")
    return parse_name(said[1] or said[3]), said[2] or said[4]


def read_weekdays(text: str) -> tuple[str, ...]:
    names = [name for line in lines_of(text) for name in line.split(",") if name.strip()]
    return tuple(map(parse_name, names[0].split() if len(names) == 1 else names))


def read_month(line: str, weekdays: tuple[str, ...]) -> Month:
    name, rest = _split(line, "Thaw: 30")
    length, *notes = (part.strip() for part in rest.split(","))
    if not (counted := re.fullmatch(r"(\d{1,6})(?: days?)?", length, re.IGNORECASE)):
        raise Refusal(f"{name} needs its number of days, not {quoted(length)}.")
    feast, leaps, weekday = False, [], None
    for note in notes:
        leap = re.fullmatch(rf"([+-]\d{{1,4}})(?: days?)? ({RULE}(?: but {RULE})*)", note.lower())
        begins = dates.among(weekdays, note[10:]) if note.lower().startswith("begins on ") else None
        if leap:
            rules = [Every(int(years), int(start or 0), bool(no)) for no, years, start in re.findall(RULE, leap[2])]
            leaps.append(Leap(int(leap[1]), tuple(reversed(rules))))
        elif begins is not None:
            weekday = begins
        elif note.lower() == "feast":
            feast = True
        else:
            raise Refusal(
                f"{name}: {quoted(note)} is not understood. It can be a “feast”, say “begins on” a weekday, "
                "or gain days, as in “+1 every 4 years but not every 100 but every 400”."
            )
    return Month(name, int(counted[1]), feast, tuple(leaps), weekday)


def write_month(month: Month, weekdays: tuple[str, ...]) -> str:
    notes = [f"{month.name}: {month.days}"]
    if month.feast:
        notes.append("feast")
    if month.weekday is not None and weekdays:
        notes.append(f"begins on {weekdays[month.weekday % len(weekdays)]}")
    notes += [f"{leap.days:+} {' but '.join(map(_write_rule, leap.rules[::-1]))}" for leap in month.leaps if leap.rules]
    return ", ".join(notes)


def _write_rule(rule: Every) -> str:
    return f"{'not ' if rule.excepted else ''}every {rule.years} years{f' from {rule.start}' if rule.start else ''}"


def climate_of(name: str) -> Climate | None:
    climates: tuple[Climate, ...] = get_args(Climate)
    return next((one for one in climates if one in name.lower().replace("fall", "autumn")), None)


def _date(calendar: Calendar, said: str, year: int) -> Day:
    on = dates.parse_on(calendar, said, 1)
    if not on.month:
        raise Refusal(f"{quoted(said)} needs a day and a month.")
    return dates.as_day(calendar, on, year)


def read_season(line: str, calendar: Calendar) -> Season:
    name, rest = _split(line, f"Spring: 1 {calendar.months[0].name}")
    start, _, like = rest.partition(", like ")
    if like and not climate_of(like):
        raise Refusal(f"{name} can be like spring, summer, autumn or winter, but not {quoted(like)}.")
    date = _date(calendar, start, 1)
    return Season(name, date.month, date.day, climate_of(like or name))


def write_season(season: Season, calendar: Calendar) -> str:
    like = f", like {season.like}" if season.like and season.like != climate_of(season.name) else ""
    return f"{season.name}: {season.day} {calendar.months[season.month].name}{like}"


def read_moon(line: str, calendar: Calendar, today: int) -> Moon:
    """With no date, it is new today."""
    name, rest = _split(line, f"The moon: 28 days, full on 1 {calendar.months[0].name}")
    if not (said := MOON.fullmatch(rest)):
        raise Refusal(f"The moon {name} needs its cycle, as in “28 days, full on 1 {calendar.months[0].name}”.")
    day = days.number_of(calendar, _date(calendar, said[3], days.date_of(calendar, today).year)) if said[3] else today
    moment = day + (parse_time(said[4]) / DAY if said[4] else 0.5)
    return Moon(name, float(said[1]), moment - PHASES.index((said[2] or "new").lower()) * float(said[1]) / len(PHASES))


def write_moon(moon: Moon, calendar: Calendar) -> str:
    date, minute = days.date_of(calendar, floor(moon.new_at)), floor(moon.new_at % 1 * DAY + 0.01)
    on = dates.as_on(calendar, date)
    return f"{moon.name}: {moon.days:.12g} days, new on {on} at {format_time(min(minute, DAY - 1))}"


def written(calendar: Calendar) -> dict[str, str]:
    return {
        "title": calendar.title,
        "months": "\n".join(write_month(month, calendar.weekdays) for month in calendar.months),
        "weekdays": ", ".join(calendar.weekdays),
        "seasons": "\n".join(write_season(season, calendar) for season in calendar.seasons),
        "moons": "\n".join(write_moon(moon, calendar) for moon in calendar.moons),
    }
