"""A campaign with a calendar: its dates, what is coming, and the weather."""

import pytest


@pytest.fixture
def june(gm):
    gm("calendar use earth", "calendar today 20 June 1847")
    return gm


def today(result):
    return result.state["clock"]["date"]["words"]


def test_with_none_it_is_day_8(gm):
    state = gm("wait 7d").state
    assert (state["clock"]["date"], state["almanac"]) == (None, None)
    assert "Day 8, 08:00" in gm.run("wait 1m")[1].replace("08:01", "08:00")
    assert gm("wait until day 10").state["clock"]["day"] == 10


def test_a_new_date_renames_the_days_and_moves_no_timer(june):
    june("timer add Siege 5d", "note Arrived", "wait 2d")
    state = june("calendar today 1 mar 1848").state
    assert (state["timers"][0]["left"], state["clock"]["day"]) == (3 * 1440, 3)
    assert "Monday, 28 February 1848 08:00  Arrived" in june.run("log")[1].replace("Note: ", "")
    assert "## Monday, 28 February 1848" in june.run("recap")[1]


@pytest.mark.parametrize(
    ("said", "reached"),
    [
        ("24 June", "Thursday, 24 June 1847"),
        ("June 20th", "Tuesday, 20 June 1848"),
        ("29 feb", "Tuesday, 29 February 1848"),
        ("the 1st of July, 1847", "Thursday, 1 July 1847"),
        ("sunday", "Sunday, 27 June 1847"),
        ("20 June 18:00", "Sunday, 20 June 1847"),
        ("the full moon", "Monday, 28 June 1847"),
    ],
)
def test_until_a_date_will_do_for_a_length(june, said, reached):
    assert today(june(f"wait 'until {said}'")) == reached


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("calendar today 29 February 1847", "There is no 29 February 1847: February has 28 days that year."),
        ("calendar today 1 Smarch 1847", "has no month “Smarch”"),
        ("trigger add Fair date --at '31 June'", "June has 30 days"),
        ("trigger add Fair date", "Say on what day"),
        ("trigger add Fair turn --show", "Only a dated event"),
        ("wait 'until 1 June 1847'", "not still to come"),
        ("timer add Doom 'until 1 June 1947'", "more than ten years off"),
        ("calendar set --months 'Thaw: 0'", "Thaw would have 0 days"),
        ("calendar set --months 'Thaw: 30, +1 when the king says'", "“+1 when the king says” is not understood"),
        ("calendar set --months 'Thaw: 3; thaw: 4'", "Two months are named"),
        ("calendar set --moons 'Lamp: bright'", "needs its cycle"),
    ],
)
def test_what_the_calendar_lacks_is_refused_by_name(june, line, said):
    assert said in june.refused(line)


@pytest.mark.parametrize(
    ("how", "times"),
    [
        ("--at '24 June'", 3),
        ("--at '24 June 1848'", 1),
        ("--at '29 February'", 1),
        ("--at Thursday", 156),
        ("--at 'full moon'", 37),
        ("--at '24 June' --every 100", 11),
        ("--at 'day 3'", 1),
    ],
)
def test_an_event_comes_on_each_of_its_days(june, how, times):
    june(f"trigger add Fair date {how}")
    assert len(june("wait 1090d").events("fired")) == times


def test_it_fires_at_dawn_deals_a_card_and_is_hidden_unless_shown(june):
    june("trigger add Raid date --at '22 June'", "trigger add Fair date --at '24 June' --show")
    assert [one["name"] for one in june("coming --player")["coming"]] == ["Fair"]
    state = june("wait 30d --stop").state
    assert (state["clock"]["time"], state["cards"][0]["text"]) == ("04:00", "Raid")
    june("wait 30d --stop")
    assert "Today: Fair." in june.players_know() and "Raid" not in june.players_know()


def test_another_calendar_says_which_events_no_longer_fit_and_loses_none(june):
    june("trigger add Fair date --at '24 June'", "trigger add Tithe date --every 10")
    (warning,) = june("calendar use lantern").event("calendar")["warnings"]
    assert "Fair (24 June)" in warning and "Tithe" not in warning
    assert not june("calendar use earth", "calendar today 20 June 1847").event("calendar")["warnings"]
    assert june("wait 5d --stop").state["cards"][0]["text"] == "Fair"


def test_a_date_from_before_a_repeating_event_began_says_that_it_sleeps(june):
    june("trigger add Market date --at '24 June' --every 7", "trigger add Fair date --at '24 June'")
    june("trigger add Tithe date --every 10", "trigger add Thaw date --at '1 May 1848' --every 7")
    assert june("calendar today 20 July 1847").event("calendar")["warnings"] == []
    assert june("calendar set --title Ours").event("calendar")["warnings"] == []
    (warning,) = june("calendar today 20 June 1500").event("calendar")["warnings"]
    assert warning.endswith(": Market (every 7 days from 24 June 1847), Thaw (every 7 days from 1 May 1848).")
    june("trigger set Market --at 'every 7 days from 24 June'")
    assert june("wait 5d --stop").events("fired")[0]["name"] == "Market"


def test_a_gms_own_calendar_and_an_event_that_follows_a_renamed_month(gm):
    gm("calendar set --months 'Thaw 3; Yule: 1, feast; Rime: 2' --weekdays 'Oak, Ash' --seasons 'Cold: 1 Rime'")
    assert [today(gm("wait 1d")) for _ in range(4)] == ["Ash, 2 Thaw 1", "Oak, 3 Thaw 1", "Yule 1", "Ash, 1 Rime 1"]
    gm("trigger add Feast date --at yule")
    changed = gm("calendar set --months 'Thaw: 9; Jol: 1, feast; Rime: 2'")
    assert (today(changed), changed.event("calendar")["warnings"]) == ("Ash, 1 Rime 1", [])
    assert today(gm("wait 20d --stop")) == "Jol 2"


def test_a_hidden_clock_hides_the_date_and_the_moon(june):
    june("campaign set --clock hidden", "trigger add Fair date --at '24 June' --show", "downtime 1d")
    assert not [word for word in ("June", "Moon", "Fair") if word in june.players_know()]


def test_a_journey_takes_its_season_day_by_day_unless_it_is_given_one(june):
    spring = june("calendar today 19 December 1847", "journey start --now --seed 1").state["journey"]["light"]
    winter = june("wait 2d --seed 1").state["journey"]["light"]
    assert winter != spring == june("journey set --season autumn", "wait 2d --seed 1").state["journey"]["light"]
    assert june("journey set --by-calendar").state["journey"]["light"] == winter


def test_the_weather_is_drawn_at_dawn_by_season_and_can_be_rolled_ahead_and_overruled(june):
    june.imports("## Sky\n\n| d2 | Spring | Summer |\n|-|-|-|\n| 1 | Rain | Sun |\n| 2 | Rain | Sun |\n")
    assert june("weather use Sky", "wait 19h").state["almanac"]["weather"] == "Rain"
    dawn = june("weather ahead 5", "weather set Hail --on '23 June'", "wait 1h")
    assert (dawn.state["almanac"]["weather"], dawn.state["cards"]) == ("Sun", [])
    assert "Hail" not in june.players_know()
    assert june("wait 2d").state["almanac"]["weather"] == "Hail"
    assert len(june("table set Sky --rename Skies", "wait 60d").events("weather")) == 1


def test_our_weather_needs_no_calendar(gm):
    assert gm("weather use", "wait 1d").state["almanac"]["weather"]
