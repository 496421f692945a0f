"""Simple Calendar, for Foundry."""

from features.calendar.formats.exports import day, days_in, days_when, found, foundry, journal, warned

from forebode.features.calendar.formats.found import Noted
from forebode.features.calendar.things import On, Season


def test_foundry_leap_years_start_where_it_says_and_stale_lengths_are_ignored():
    document = foundry(leapYear={"rule": "custom", "customMod": 4, "startingYear": 1})
    document["calendar"]["months"][1] |= {"numberOfDays": 0, "numberOfLeapYearDays": 2}
    assert days_in(document, 1, (4, 5, 9)) == [0, 2, 2]
    document["calendar"]["leapYear"] = {"rule": "gregorian"}
    assert days_in(document, 1, (1900, 1904, 2000)) == [0, 2, 2]
    document["calendar"] |= {"leapYear": {"rule": "none"}, "currentDate": {"year": 3, "month": 2, "day": 4}}
    assert day(document)[0] == "5 Frost 3"
    assert warned(document, "never have a day", "Lamps")


def test_foundry_weeks_follow_year_zero_and_included_feasts():
    document = foundry(year={"yearZero": 3, "firstWeekday": 2})
    document["calendar"]["months"][1]["intercalaryInclude"] = True
    assert [day(document, after)[1] for after in (0, 10, 11)] == ["Cedar", "Cedar", "Dogwood"]


def test_a_foundry_months_own_weekday_holds_for_it_alone():
    document = foundry()
    months = document["calendar"]["months"]
    months[0]["startingWeekday"] = 3
    assert warned(document, "always begin on one weekday", "Thaw")
    months[2]["numberOfDays"] = 15
    assert [day(document, after)[1] for after in (0, 11)] == ["Cedar", "Ash"]
    assert found(document).warnings == ()


def test_foundry_moons_and_seasons():
    moon = {"name": "Pearl", "cycleLength": 9, "firstNewMoon": {"year": 3, "month": 0, "day": 2}}
    seasons = [{"name": "Mud", "icon": "fall", "startingMonth": 2, "startingDay": 0}]
    document = foundry(moons=[moon], seasons=seasons)
    assert (days_when(document, "new"), days_when(document, "full")) == ([2, 11], [7])
    assert found(document).calendar.seasons == (Season("Mud", 2, 1, "autumn"),)
    moon["firstNewMoon"] |= {"yearReset": "x-years", "yearX": 2}
    assert days_when(document, "new") == [6, 15]
    assert warned(document, "set back", "Pearl")


def test_foundry_notes():
    notes = [
        journal("Duel", 0, 4, content="<p>Meet @UUID[Actor.x]{Ada} &amp; Bo.</p><script>x</script>"),
        journal("Fair", 1, 0, 3, endDate={"year": 3, "month": 2, "day": 1}),
        journal("Market", 0, 1, 1),
        journal("Rent", 0, 0, 2),
    ]
    assert found(foundry(notes)).notes == (
        Noted("Duel", On(5, "Thaw", 3), "Meet Ada & Bo."),
        Noted("Fair", On(1, "Lamps")),
        Noted("Market", On(weekday="Cedar")),
    )
    assert warned(foundry(notes), "more than a day", "Fair")
    assert warned(foundry(notes), "left out", "Rent")


def test_a_foundry_export_gives_its_first_calendar_with_its_own_notes():
    calendars = [foundry(id="a", name="Vale")["calendar"], foundry(id="b", name="Coast")["calendar"]]
    notes = {"a": [journal("Duel", 0, 0) | {"pages": [{"text": {"content": "At dawn"}}]}], "b": [journal("Tide", 0, 0)]}
    document = {"exportVersion": 2, "calendars": calendars, "notes": notes}
    assert found(document).notes == (Noted("Duel", On(1, "Thaw", 3), "At dawn"),)
    assert warned(document, "“Vale” is read", "Coast")
