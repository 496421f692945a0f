"""Game nights, marked and unmarked."""

from playing import forebode


def names(gm):
    return [night["name"] for night in gm("night list")["nights"]]


def test_a_mark_begins_a_night_and_undo_takes_it_back(gm):
    gm("night start 'The crypt'", "turn", "night start", "turn", "night start Third")
    assert names(gm) == ["The crypt", "", "Third"]
    gm("undo")
    assert names(gm) == ["The crypt", ""]
    gm("redo")
    assert "Night 3: Third" in gm.run("night list")[1]


def test_a_gm_who_never_marks_has_a_night_after_each_long_gap(gm, hours_pass):
    for gap in (5.9, 6.1, 0):
        gm("turn")
        hours_pass(gap)
    first, second = gm("night list")["nights"]
    assert round((first["ended"] - first["began"]) / 3600, 1) == 5.9
    assert second["began"] == second["ended"]


def test_an_evening_of_prep_is_no_night(gm, hours_pass):
    gm("table new Trouble", "timer add Ritual 3h --hidden", "note 'Buy snacks'")
    assert "No night has been played" in gm.refused("recap")
    hours_pass(48)
    gm("turn")
    hours_pass(12)
    gm("note 'That went well'")
    assert names(gm) == [""]


def test_a_night_that_is_marked_days_ahead_waits_for_its_game(gm, hours_pass):
    gm("night start Heist")
    hours_pass(48)
    gm("turn")
    (night,) = gm("night list")["nights"]
    assert (night["name"], night["began"]) == ("Heist", night["ended"])


def test_a_night_that_has_not_been_is_refused(gm):
    gm("turn")
    assert "--night: There is no night 2. The latest is night 1." in gm.refused("recap --night 2")
    assert "is not there" in forebode("night", "list", "--campaign", gm.folder / "typo")[2]


def test_nights_that_were_listed_once_are_right_after_undoing_into_them(gm, hours_pass):
    gm("night start One", "turn", "night start Two", "turn", "night start Three")
    assert names(gm) == ["One", "Two", "Three"]
    gm("undo", "undo", "undo", "turn", "night start Other")
    assert names(gm) == ["One", "Other"]
    gm("night remove 1")
    assert names(gm) == ["Other"]
