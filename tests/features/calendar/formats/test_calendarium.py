"""Calendarium, for Obsidian."""

import pytest
from features.calendar.formats.exports import day, days_in, days_when, found, obsidian, warned

from forebode.features.calendar.formats.found import Noted
from forebode.features.calendar.things import On, Season


def test_calendarium_gives_its_default_calendar():
    document = {
        "calendars": [obsidian() | {"id": "a"}, obsidian() | {"id": "b", "name": "Coast"}],
        "defaultCalendar": "b",
    }
    assert found(document).calendar.title == "Coast"
    assert warned(document, "other calendars", "Vale")


@pytest.mark.parametrize(
    ("intervals", "years"), [([8, -4, 2], [2, 6, 8]), ([-3], [1, 2, 4, 5, 7, 8]), ([2, 3, -6], [2, 3, 4, 6, 8])]
)
def test_calendarium_leap_rules(intervals, years):
    rules = [{"interval": abs(years), "exclusive": years < 0} for years in intervals]
    lengths = days_in(obsidian(leapDays=[{"timespan": 0, "interval": rules}]), 0, range(1, 9))
    assert [year for year, days in enumerate(lengths, 1) if days == 11] == years


def test_calendarium_is_said_to_part_from_us_where_it_miscounts():
    moons = [{"name": "Pearl", "cycle": 8, "offset": 45}]
    document = obsidian(moons=moons, leapDays=[{"timespan": 0, "interval": [{"interval": 4}], "offset": 1}])
    assert days_when(document, "new")[0] == 1
    assert warned(document, "drift", "Pearl")
    assert warned(document, "weekdays match today")


def test_without_overflow_each_month_begins_the_week():
    assert [day(obsidian(overflow=False), after)[1] for after in (0, 11, 23)] == ["Ash"] * 3


def test_calendarium_events():
    always = [None, None]
    events = [
        {
            "name": "Duel",
            "date": {"year": 3, "month": 2, "day": 2},
            "description": "**See** [[People/Ada|Ada]].\n\nGo.",
        },
        {"name": "Duel", "type": "Recurring", "date": {"year": always, "month": [1, 1], "day": 1}},
        {"name": "Truce", "type": "Recurring", "date": {"year": [1, 5], "month": 0, "day": 1}},
        {"name": "Someday", "type": "Undated"},
        {"name": "Never", "date": {"year": 3, "month": 0, "day": 11}},
        {"name": "Blot", "date": "soon"},
    ]
    document = obsidian(events)
    assert found(document).notes == (
        Noted("Duel", On(2, "Frost", 3), "See Ada.\nGo."),
        Noted("Duel (2)", On(1, "Lamps")),
    )
    for words in (("no such rule", "Truce"), ("no date", "Someday"), ("no day", "Never"), ("be read", "Blot")):
        assert warned(document, *words)
    assert warned(document, "renamed", "Duel (2)")


def test_a_monthly_event_comes_round_if_the_months_are_alike():
    events = [{"name": "Rent", "type": "Recurring", "date": {"year": [None, None], "month": [None, None], "day": 4}}]
    document = obsidian(events, months=[{"name": name, "length": 10} for name in ("Thaw", "Frost")])
    assert found(document).notes == (Noted("Rent", On(4, "Thaw", 3, every=10)),)


def test_calendarium_seasons():
    seasons = [
        {"name": "Wet", "kind": "Spring", "duration": 12},
        {"name": "Dry", "month": 0, "day": 11, "duration": 10},
    ]
    periodic = obsidian(seasonal={"seasons": seasons, "offset": 2})
    assert found(periodic).calendar.seasons == (Season("Wet", 0, 3, "spring"), Season("Dry", 2, 6))
    dated = obsidian(seasonal={"seasons": seasons, "type": "Dated"})
    assert found(dated).calendar.seasons[1] == Season("Dry", 1, 1)
    assert warned(dated, "not every year has", "Dry")
