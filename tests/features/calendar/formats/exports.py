"""A small calendar as each program exports it, and questions to ask of what is read."""

import json
from copy import deepcopy

from forebode.features.calendar.formats.reading import read
from forebode.features.calendar.rules.days import date_of, phase_of, weekday_of

# Each file has a week of five days, and a year of Thaw (10 days), the feast of Lamps (1) and Frost (12).
WEEK = ["Ash", "Birch", "Cedar", "Dogwood", "Elm"]
MONTHS = [("Thaw", 10, "month"), ("Lamps", 1, "intercalary"), ("Frost", 12, "month")]
SPANS = [{"name": name, "length": days, "type": kind} for name, days, kind in MONTHS]


def foundry(notes=(), **changes):
    months = [{"name": name, "numberOfDays": days, "intercalary": kind != "month"} for name, days, kind in MONTHS]
    calendar = {
        "currentDate": {"year": 3, "month": 0, "day": 0},
        "months": months,
        "weekdays": [{"name": name} for name in WEEK],
    }
    return {"calendar": calendar | changes, "notes": [*notes]}


def journal(name, month, day, repeats=0, content="", **more):
    dates = {"startDate": {"year": 3, "month": month, "day": day}, "repeats": repeats, **more}
    return {"name": name, "content": content, "flags": {"core": {}, "foundryvtt-simple-calendar": {"noteData": dates}}}


def obsidian(events=(), seasonal=None, **changes):
    static = {"months": deepcopy(SPANS), "weekdays": [{"name": name} for name in WEEK], "overflow": True}
    today = {"year": 3, "month": 0, "day": 1}
    return {
        "name": "Vale",
        "static": static | changes,
        "current": today,
        "events": [*events],
        "seasonal": seasonal or {},
    }


def site(events=(), year=3, leap_days=(), **changes):
    year_data = {"timespans": deepcopy(SPANS), "global_week": WEEK, "overflow": True, "leap_days": [*leap_days]}
    today = {"year": year, "timespan": 0, "day": 1}
    return {
        "name": "Vale",
        "static_data": {"year_data": year_data, **changes},
        "dynamic_data": today,
        "events": [*events],
    }


def found(document):
    return read("Our vale.json", json.dumps(document).encode())


def day(document, after=0):
    calendar = found(document).calendar
    date = date_of(calendar, calendar.first_day + after)
    weekday = weekday_of(calendar, date)
    return f"{date.day} {calendar.months[date.month].name} {date.year}", None if weekday is None else WEEK[weekday]


def days_in(document, month, years):
    return [found(document).calendar.months[month].days_in(year) for year in years]


def days_when(document, phase):
    calendar = found(document).calendar
    return [after for after in range(16) if phase_of(calendar.moons[0], calendar.first_day + after) == phase]


def warned(document, *words):
    return any(all(word in warning for word in words) for warning in found(document).warnings)
