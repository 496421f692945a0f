"""The recipes that ship, each by its own rule."""

from fractions import Fraction

import pytest

from forebode.features.pacing import shipped
from forebode.features.pacing.odds.night import exactly
from forebode.features.pacing.odds.plans import parse_plan
from forebode.features.pacing.systems import SYSTEMS
from forebode.features.pacing.systems.recipe import Recipe

SIX = "## Six\n\n" + "".join(f"{n}. Row {n}\n" for n in range(1, 7))


def recipe(name):
    return Recipe(shipped.parse_recipe(name)).fresh()


def test_each_is_a_file_that_reads_back_word_for_word():
    assert {path.stem for path in shipped.CONTENT.iterdir()} == set(shipped.STARTS)
    for name in shipped.sheets():
        assert shipped.parse_recipe(name) == shipped.text_of(name)


@pytest.mark.parametrize("name", shipped.RETOLD)
def test_a_system_said_as_a_recipe_has_exactly_its_own_odds(name):
    plan = parse_plan("turn,slow,turn+reckless,reckless,turn+slow,turn,rest,slow,slow,turn+rushed,turn") * 3
    assert exactly(recipe(name), plan).fractions() == exactly(SYSTEMS[name](), plan).fractions()


def test_mixed_dice_are_rolled_a_size_at_a_time_and_shown_as_one_throw(gm):
    gm("pool set --recipe loud-and-careful")
    assert gm("reckless --dice 2").rolled == ["1d4"]
    loud = gm("turn", "turn", "turn --reckless --dice 4,1,2")
    assert (loud.rolled, len(loud.events("complication"))) == (["1d4", "2d8"], 1)
    assert gm("status --player").state["pool"]["gauge"]["sizes"] == [4, 8, 8]
    assert "║   1   ║" in gm.run("reckless --dice 4,1,2")[1].splitlines()[2].split("│   4   │")[1]


def test_a_bare_outcome_will_do_for_each_size(gm):
    gm("pool set --recipe high-is-bad", "slow", "turn", "turn --reckless")
    assert gm("reckless --dice none,none,none").kinds.count("complication") == 0
    assert gm("reckless --dice none,none,one").kinds.count("complication") == 1


def test_a_slow_turn_that_takes_time_is_one_turn(gm):
    state = gm("pool set --recipe high-is-bad", "turn --slow").state
    assert (state["clock"]["elapsed"], state["pool"]["caption"]) == (10, "1 of 6 dice: 1d4")


def test_the_hour_dice_stay_when_the_d20s_go(gm):
    gm("pool set --recipe rising-danger", "spend 5h", "reckless", "reckless")
    rolled = gm("reckless --dice 2,2,2,2,2,2,2,2")
    assert (rolled.rolled, rolled.state["pool"]["dice"]) == (["2d4", "1d6", "1d8", "1d10", "3d20"], 5)


def test_half_is_rounded_up(gm):
    assert gm("pool set --recipe half-pool", "spend 30m", "reckless --dice 2,2").rolled == ["2d6"]


def test_as_they_drop_the_sixth_is_rolled_alone(gm):
    hour = gm("pool set --recipe as-they-drop", "spend 1h --dice 2,2,2,2,2,2")
    assert (hour.rolled, hour.state["pool"]["dice"]) == (["1d6"] * 6, 0)


def test_the_die_shrinks_to_a_d4_and_a_1_makes_it_a_d20(gm):
    rolled = gm("pool set --recipe shrinking-die", "spend 80m --dice 2,2,2,2,2,2,1,2").rolled
    assert rolled == ["1d20", "1d12", "1d10", "1d8", "1d6", "1d4", "1d4", "1d20"]


def test_a_rest_on_the_pool_keeps_it_and_two_1s_are_grave(gm):
    rest = gm("pool set --recipe rest-on-the-pool", "turn", "turn", "rest --dice 1,1")
    assert (rest.state["clock"]["elapsed"], rest.state["pool"]["dice"], rest.event("complication")["grave"]) == (
        80,
        2,
        True,
    )


def test_the_gold_die_picks_the_row_and_so_needs_its_faces(gm):
    gm.imports(SIX)
    gm("pool set --recipe gold-die --table Six", "turn", "turn")
    assert gm("reckless --dice 5,1").event("draw")["text"] == "Row 5"
    assert "cannot show “one”" in gm.refused("reckless --dice one")


def test_sleep_is_an_act_of_its_own(gm):
    gm("pool set --recipe long-watch", "timer add Torch 1h")
    slept = gm("act 'sleep HIDDEN' --dice 2,2,2,2,2,2,2,2")
    assert (slept.rolled, slept.state["clock"]["elapsed"], slept.state["timers"]) == (["8d8"], 480, [])
    assert slept.state["pool"]["chances"]["sleep"] == pytest.approx(1 - (5 / 6) ** 8)
    assert Fraction(gm("odds --recipe long-watch --plan sleep --exact")["mean"]) == 1 - Fraction(5, 6) ** 8
    assert "It has: turn, reckless, turn+reckless, rest, sleep," in gm.refused("act nap")
    assert "Step 2, “sleep”, is not one of" in gm.refused(
        "odds --recipe long-watch --plan turn,sleep --compare suspense"
    )


def test_the_sixth_token_turns_a_card(gm):
    assert gm("pool set --recipe card-flip", "spend 50m").state["pool"]["caption"] == "5 of 6 tokens"
    assert gm("turn --seed 1").state["cards"][0]["table"] == "deck"


def test_only_a_marked_row_of_the_event_table_is_trouble(gm):
    gm.imports("## Events\n\n| 2d4 | Event |\n|-|-|\n| 2-3 | ! Wolves |\n| 4-8 | Birdsong |\n")
    assert "can never bring trouble" in gm("pool set --recipe event-table").event("note")["text"]
    assert gm("pool set --table Events").state["pool"]["chances"]["turn"] == 3 / 16
    quiet, loud = gm("turn --dice 2,2"), gm("turn --dice 1,2")
    assert (quiet.events("complication"), quiet.state["cards"][0]["text"]) == ([], "Birdsong")
    assert (len(loud.events("complication")), loud.state["cards"][0]["text"]) == (1, "Wolves")
    assert gm("odds --now --turns 16")["mean"] == pytest.approx(3)


def test_the_tower_falls(gm):
    fell = gm("pool set --recipe tower", "spend 30m", "act it-falls --dice 2,2,2")
    assert (fell.state["pool"]["dice"], fell.state["clock"]["elapsed"]) == (0, 30)
    assert "The party: It falls. Rolled 3d6" in gm.players_know()


def test_a_mark_goes_by_the_row_that_is_really_drawn_and_its_odds_stay_secret(gm):
    gm.imports("## Events\n\n1. ! Ogre\n2. Drip\n3. Wind\n4. ! Ghoul\n")
    gm("pool set --recipe event-table --table Events", "row strike Events 1", "row strike Events 3")
    assert not gm("turn --dice 1").events("complication")
    assert gm("turn --dice 3").state["cards"][0]["text"] == "Ghoul"
    assert gm("campaign set --show-odds", "status --player").state["pool"]["chances"] == {}
    assert "give its table away" in gm.refused("flash turn")


def test_the_way_out_reads_each_places_table(gm):
    gm.imports("## Calm\n\n1. Drip\n2. Wind\n\n## Grim\n\n1. ! Ogre\n2. Wind\n")
    gm("pool set --recipe event-table --table Calm", "site add Mine", "site enter Mine", "go 1 --free", "go 2 --free")
    assert gm("place set 1 --table Grim", "way-out")["chance"] == 0.5


def test_sleep_is_a_rest_of_eight_hours_whatever_a_turn_takes(gm):
    gm("pool set --recipe long-watch --step 1h", "timer add Torch 1h --real", "trigger add Up rest --then 'note Dawn'")
    slept = gm("act sleep --dice none")
    assert (slept.state["clock"]["elapsed"], slept.state["timers"], len(slept.events("fired"))) == (480, [], 1)


def test_a_die_beside_a_bare_outcome_keeps_its_own_size(gm):
    gm("pool set --recipe loud-and-careful", "turn")
    assert "d8 │" in gm.run("turn --reckless --dice none,8")[1]


def test_a_buttons_hint_leaves_out_what_comes_after_a_stop():
    assert recipe("rising-danger").buttons[0].hint == "Count up by 1"
