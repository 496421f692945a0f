"""Going from place to place."""

import pytest


def exits(gm, key):
    return gm(f"place show {key}")["exits"]


def test_going_takes_a_turn_and_joins_the_two_places(mine):
    state = mine("go 1", "go shaft").state
    assert (state["site"], state["clock"]["elapsed"], state["pool"]["dice"]) == ({"name": "Mine", "place": "2"}, 20, 2)
    assert (exits(mine, 1), exits(mine, 2), exits(mine, 3)) == (["2"], ["1"], [])
    assert [mine(f"place show {key}")["visited"] for key in "123"] == [True, True, False]


@pytest.mark.parametrize(
    ("how", "minutes", "rolled"),
    [("--free", 0, []), ("--reckless --dice 2", 10, ["1d6"]), ("--free --reckless --dice 2", 0, ["1d6"])],
)
def test_it_may_be_loud_or_free(mine, how, minutes, rolled):
    went = mine(f"go 1 {how}")
    assert (went.state["clock"]["elapsed"], went.rolled) == (minutes, rolled)


def test_the_roll_on_entry_comes_first_then_its_triggers_and_then_the_turn(mine):
    mine("go 1", "place set 2 --roll-on-entry --die d4", "trigger add Gust enter --of 2 --then 'place set 2 --die d8'")
    assert mine("go 2 --reckless --dice 2,3,3").rolled == ["1d4", "2d8"]
    assert mine("go 3 --reckless --dice 2,2,2").rolled == ["3d6"]


def test_a_fixed_complication_comes_once_before_the_table(mine):
    mine.imports("## Drips\n\n| d2 | What |\n|---|---|\n| 1-2 | A drip |\n")
    mine("site set Mine --table Drips", "place set 1 --fixed 'The roof falls.'", "go 1")
    assert mine("reckless --dice 1").state["cards"][-1]["text"] == "The roof falls."
    assert mine("reckless --dice 1,2").state["cards"][-1]["text"] == "A drip"


def test_a_name_will_do_unless_two_places_share_it(mine):
    mine("place add Shaft --key B4")
    assert "Give its key: 2 and B4" in mine.refused("go Shaft").replace("2, B4", "2 and B4")
    assert "already has Shaft (B4)" in mine.refused("place add Sump --key b4")
    assert mine("go b4").state["site"]["place"] == "B4"


def test_typing_a_new_key_makes_a_place_but_not_in_an_imported_site(row):
    assert "No place in Row has the key or the name “12”" in row.refused("go 12")
    row("site add Cave", "site enter Cave", "go 12", "go 'The sump'")
    assert [(one["key"], one["name"]) for one in row("site list Cave")["places"]] == [("12", ""), ("1", "The sump")]


def test_in_a_fight_it_takes_no_time(mine):
    state = mine("mode encounter", "go 1").state
    assert (state["site"]["place"], state["clock"]["elapsed"], state["pool"]["dice"]) == ("1", 0, 0)


def test_a_text_makes_exits_only_where_it_speaks_of_going(mine):
    mine("place set 1 --text 'A door leads to room 2. The key is in room 3. A secret door opens on [[#4|the face]].'")
    assert (exits(mine, 1), mine("place show 1")["secret"], exits(mine, 4)) == (["2", "4"], ["4"], ["1"])
    mine("place part 1 2", "place set 1 --text 'A door leads to room 2. It is shut.'")
    assert exits(mine, 1) == ["4"]


def test_a_one_way_exit_stays_so_when_it_is_used(mine):
    mine("place join 1 2 --one-way", "go 1", "go 2")
    assert (exits(mine, 1), exits(mine, 2)) == (["2"], [])
    assert "knows no way out" in mine.refused("way-out")


def test_a_removed_place_leaves_no_exit_or_trail_and_comes_back_with_undo(mine):
    mine("go 1", "go 2")
    assert mine("place remove 2").state["site"]["place"] is None
    assert exits(mine, 1) == []
    assert mine("undo").state["site"]["place"] == "2"
    assert mine("way-out")["turns"] == 1


def test_a_quoted_block_is_read_aloud_and_nothing_else_is(mine):
    mine("place set 1 --text '> It is **dark**.\n\nA ghoul waits.\n\n> It [[Trouble|moves]].'", "go 1")
    assert "It is" not in mine.players_know()
    mine("place read")
    assert mine("status --player").state["showing"] == "It is dark."
    mine("place read --block 2")
    assert mine("status --player").state["showing"] == "It moves."
    assert "ghoul" not in mine.players_know()
    assert "no quoted block 3" in mine.refused("place read --block 3")
    assert "was not shown" in mine.refused("place read --words 'It is light.'")


def test_players_learn_a_name_only_when_told(mine):
    mine("go 1", "go 2")
    assert "Shaft" not in mine.players_know()
    mine("place set 2 --named")
    assert mine("status --player").state["site"]["place"] == "Shaft"


def seen(gm):
    plan = gm("status --player").state["site"]["plan"]
    return len(plan["floors"]), [door["kind"] for door in plan["doors"]]


def test_the_players_plan_grows_and_has_a_secret_door_once_it_is_found_or_used(row):
    assert row("status --player").state["site"]["plan"] is None
    row("go 1")
    assert seen(row) == (1, ["stairs", "door"])
    row("go 2")
    assert seen(row) == (2, ["stairs", "door", "door"])
    row("place find 2 4")
    assert seen(row) == (2, ["stairs", "door", "secret", "door"])
    row("undo", "go 4")
    assert seen(row) == (3, ["stairs", "door", "secret", "door"])


def test_the_limits_are_refused(mine):
    assert "limit of 100 KB" in mine.refused(f"place set 1 --text {'é' * 50_001}")
    assert "will not do as a key" in mine.refused("place add Sump --key 'a b'")


def test_a_line_under_a_quoted_sentence_is_not_read_aloud(mine):
    mine("place set 1 --text '> A rusty\ngate.\n> It creaks.\nThe guard is a vampire.'", "go 1", "place read")
    assert mine("status --player").state["showing"] == "A rusty gate. It creaks."


@pytest.mark.parametrize("name", ["Drips", "Drips #2"])
def test_links_in_a_place_follow_a_renamed_table(mine, name):
    mine.imports("1. A drip\n2. A trickle\n", options=f"--name '{name}'")
    mine(f"place set 1 --fixed 'Overhead: [[{name}]]' --text 'Roll on [[{name}|the drips]].'")
    mine(f"table set '{name}' --rename Leaks", "go 1")
    assert mine("place show")["text"] == "Roll on [[Leaks|the drips]]."
    assert mine("reckless --dice 1,2").state["cards"][-1]["text"] == "Overhead: A trickle"
