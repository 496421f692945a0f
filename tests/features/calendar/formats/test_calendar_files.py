"""What holds of every program's calendars."""

import json

import pytest
from features.calendar.formats.exports import day, found, foundry, journal, obsidian, site, warned

from forebode.features.calendar.formats.notes import MOST_NOTES
from forebode.features.calendar.formats.reading import read
from forebode.refusal import Refusal


@pytest.mark.parametrize(
    ("document", "weekdays"),
    # Simple Calendar counts from year 0, which is 66 days of the week before today. The others count 44, from year 1.
    [(foundry(), ("Birch", "Birch", "Dogwood")), *((one(), ("Elm", "Elm", "Birch")) for one in (obsidian, site))],
)
def test_each_program_gives_its_dates_and_weekdays(document, weekdays):
    dates = ("1 Thaw 3", "1 Frost 3", "1 Thaw 4")
    assert [day(document, after) for after in (0, 11, 23)] == [*zip(dates, weekdays, strict=True)]
    assert day(document, 10) == ("1 Lamps 3", None)
    assert found(document).warnings == ()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_is_the_same(encoding):
    document = site() | {"name": "Vallée"}
    text = json.dumps(document, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert read("a.json", text.encode(encoding)) == found(document)


def test_other_lengths_of_day_and_counts_of_days_are_named():
    assert warned(foundry(time={"hoursInDay": 25}), "25 hours")
    assert warned(site(clock={"minutes": 100}), "100 minutes")
    assert not warned(site(clock={"minutes": 100, "enabled": False}), "minutes")
    for epoch, wrong in ((46, False), (47, True)):
        document = site()
        document["dynamic_data"]["epoch"] = epoch
        assert warned(document, "does not agree") == wrong


def test_of_too_many_events_those_to_come_are_kept_and_the_rest_summed_up():
    events = [{"name": f"E{n}", "date": {"year": n, "month": 0, "day": 1}} for n in range(-17, MOST_NOTES + 3)]
    result = found(obsidian(events))
    assert {note.on.year for note in result.notes} == {*range(3, MOST_NOTES + 3)}
    assert len(result.warnings) == 1
    assert result.warnings[0].endswith("… (20 in all).")


@pytest.mark.parametrize(
    ("document", "words"),
    [
        ([], "not a calendar"),
        ({"rooms": []}, "holds no calendar"),
        ({"calendars": []}, "list of calendars is empty"),
        ({"monthSettings": []}, "Simple Calendar 1"),
        (foundry(months=[]), "no months"),
        (foundry(months=[{"numberOfDays": "many"}]), "numberOfDays"),
        (foundry(months=[{"numberOfDays": 10**6}]), "A month has"),
        (foundry(months=[{"numberOfDays": 1}] * 101), "101 months"),
        (foundry(currentDate={"year": 3, "month": 0, "day": 10}), "day 11 of month 1"),
        (foundry(leapYear={"rule": "lunar"}), "lunar"),
        (obsidian() | {"current": {}}, "no current date"),
        (obsidian([{}] * 20_001), "20,001 events"),
        (site(year=10**9), "the year"),
        (site(leap_days=[{"timespan": 0, "interval": "4;100"}]), "4;100"),
        (site(leap_days=[{"timespan": 0, "interval": "997,991"}]), "repeat only every"),
    ],
)
def test_refusals(document, words):
    with pytest.raises(Refusal, match=words):
        found(document)


def spoilt(value):
    """Copies of it, each with one part swapped for something else."""
    yield from (None, -1, 0, 10**30, 1e11, float("nan"), "\ud800", [], {}, [[None]])
    if isinstance(value, dict):
        yield from (value | {key: other} for key in value for other in spoilt(value[key]))
    elif isinstance(value, list):
        yield from ([*value[:n], other, *value[n + 1 :]] for n, one in enumerate(value) for other in spoilt(one))


@pytest.mark.parametrize(
    "document",
    [
        foundry(
            [journal("Duel", 0, 4, 1, "<b>x</b>")],
            leapYear={"rule": "custom", "customMod": 4, "startingYear": 1},
            seasons=[{"startingMonth": 0, "startingDay": 0}],
            moons=[{"cycleLength": 9, "firstNewMoon": {"year": 3, "month": 0, "day": 2, "yearReset": "leap-year"}}],
        ),
        obsidian(
            [{"name": "Duel", "date": {"year": [1, None], "month": 0, "day": [1, 2]}, "description": "*x*"}],
            {"seasons": [{"duration": 22}], "offset": 1},
            leapDays=[{"timespan": 0, "interval": [{"interval": 4}], "intercalary": True, "after": 2}],
            moons=[{"cycle": 8, "offset": 1}],
        ),
        site(
            [{"data": {"conditions": [["Epoch", "6", [3, 1]]]}}, {"data": {"conditions": [["Moons", "0", [0, 0]]]}}],
            leap_days=[{"timespan": 0, "interval": "4", "offset": 1, "intercalary": True, "day": 10}],
            moons=[{"cycle": 8, "granularity": 8}],
            seasons={"data": [{"duration": 23}]},
            eras=[{"date": {"year": 1, "timespan": 0, "day": 3}, "settings": {"restart": True, "ends_year": True}}],
        ),
    ],
)
def test_a_spoilt_file_is_read_or_refused(document):
    outcomes = set()
    for other in spoilt(document):
        try:
            outcomes.add(bool(found(other).calendar.months))
        except Refusal:
            outcomes.add(False)
    assert outcomes == {True, False}
