"""Exports from fantasy-calendar.com."""

import pytest
from features.calendar.formats.exports import day, days_in, days_when, found, site, warned

from forebode.features.calendar.formats.found import Noted
from forebode.features.calendar.things import On, Season


@pytest.mark.parametrize(
    ("rule", "years"),
    [
        ({"interval": "8,!4,2"}, [2, 6, 8]),
        ({"interval": "+!3,2", "offset": 1}, [1, 5, 7]),
        ({"interval": "1,3", "offset": 5, "cyclic_interval": True}, [1, 3, 6, 8]),
    ],
)
def test_the_sites_leap_rules(rule, years):
    lengths = days_in(site(leap_days=[{"timespan": 0, **rule}]), 0, range(1, 9))
    assert [year for year, days in enumerate(lengths, 1) if days == 11] == years


def test_a_leap_day_in_a_leap_month_counts_that_months_comings():
    document = site(leap_days=[{"timespan": 2, "interval": 2}])
    document["static_data"]["year_data"]["timespans"][2] |= {"interval": 3, "offset": 1}
    assert days_in(document, 2, (1, 2, 4, 7, 10)) == [12, 0, 13, 12, 13]


def test_a_leap_day_of_no_week_is_a_feast_unless_it_lies_within_its_month():
    leap_day = {"name": "Hush", "timespan": 0, "interval": "3", "intercalary": True, "day": 10}
    document = site(leap_days=[leap_day])
    assert [day(document, after) for after in (10, 12)] == [("1 Hush 3", None), ("1 Frost 3", "Elm")]
    leap_day |= {"day": 0, "not_numbered": True}
    assert [day(document, after) for after in (0, 1)] == [("1 Hush 3", None), ("1 Thaw 3", "Elm")]
    leap_day["day"] = 5
    document["dynamic_data"]["year"] = 4
    assert day(document) == ("1 Thaw 4", "Birch")
    assert warned(document, "take a weekday", "Hush")


def test_the_sites_years_and_eras():
    assert day(site(settings={"year_zero_exists": True})) == ("1 Thaw 3", "Birch")
    assert day(site(year=-1)) == ("1 Thaw -1", "Dogwood")
    era = {
        "name": "Ruin",
        "date": {"year": 1, "timespan": 0, "day": 3},
        "settings": {"restart": True, "ends_year": True},
    }
    assert day(site(eras=[era])) == ("1 Thaw 2", "Ash")
    era["date"]["year"] = 9
    assert day(site(eras=[era])) == ("1 Thaw 3", "Elm")
    assert warned(site(eras=[era]), "cut a year short", "Ruin")
    assert warned(site(eras=[era]), "count of years again", "Ruin")


@pytest.mark.parametrize(("rounding", "days"), [("round", [2, 10]), ("floor", [3, 11])])
def test_the_sites_moons(rounding, days):
    moons = [{"name": "Pearl", "cycle": 8, "shift": 0.25, "cycle_rounding": rounding}, {"name": "Dark", "hidden": True}]
    assert days_when(site(moons=moons), "new") == days
    assert warned(site(moons=moons), "hidden", "Dark")


def test_the_sites_periodic_seasons_come_in_only_if_they_fit_the_year():
    data = [{"name": "Winter", "transition_length": 11.25}, {"name": "High summer", "transition_length": 11.75}]
    document = site(seasons={"data": data, "global_settings": {"season_offset": -2}})
    assert found(document).calendar.seasons == (
        Season("Winter", 2, 11, "winter"),
        Season("High summer", 1, 1, "summer"),
    )
    data[0]["duration"] = 40
    assert found(document).calendar.seasons == ()
    assert warned(document, "63 days", "Winter")


@pytest.mark.parametrize(
    ("conditions", "on"),
    [
        ([["Date", "0", ["5", "2", "7"]]], On(7, "Frost", 5)),
        ([["", [["Month", "0", ["2"]], ["&&"], ["Day", "0", ["7"]]]]], On(7, "Frost")),
        ([["Month", "0", ["1"]]], On(1, "Lamps")),
        ([["Weekday", "0", ["Birch"]]], On(weekday="Birch")),
        ([["Moons", "0", ["0", "4"]]], On(moon="Pearl", phase="full")),
        ([["Epoch", "6", ["10", "1"]]], On(6, "Thaw", 3, every=10)),
        ([["Moons", "0", ["0", "3"]]], None),
        ([["Month", "0", ["2"]], ["||"], ["Day", "0", ["7"]]], None),
        ([["!", [["Weekday", "0", ["Birch"]]]]], None),
    ],
)
def test_the_sites_conditions(conditions, on):
    event = {"name": "Fair", "data": {"date": [], "conditions": conditions}, "description": "<p>Pies</p>"}
    document = site([event], moons=[{"name": "Pearl", "cycle": 8, "granularity": 8}])
    assert found(document).notes == ((Noted("Fair", on, "Pies"),) if on else ())
    assert warned(document, "left out", "Fair") == (on is None)
