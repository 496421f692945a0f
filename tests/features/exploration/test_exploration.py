import pytest
from glancing import drawn, elapsed, held, table, troubles


def test_play_is_in_one_of_four_modes_and_starts_in_exploration(gm):
    assert gm.state["mode"] == "exploration"
    for mode in ("encounter", "travel", "downtime", "exploration"):
        assert gm(f"mode {mode}").state["mode"] == mode
    assert "picnic" in gm.refused("mode picnic")


@pytest.mark.parametrize("line", ["turn", "reckless", "slow", "rest", "spend 1h", "task work Door", "round play"])
def test_an_encounter_freezes_the_pool_and_says_how_to_go_on(gm, line):
    gm("task add Door 2", "round add Ada", "turn", "mode encounter")
    assert "mode exploration" in gm.refused(line)
    assert held(gm("mode exploration", "turn")) == 2


def test_a_scene_pool_works_in_an_encounter_and_names_who_acted(gm):
    result = gm("mode encounter", "pool new bridge --scene", "reckless --who Ada --dice 1")
    assert result.event("complication")["who"] == "Ada"


@pytest.mark.parametrize(
    ("actions", "acts"),
    [
        pytest.param(["", ""], ["turn"], id="by default they share one quiet turn"),
        pytest.param(["--immediate"], [], id="a quiet moment costs nothing"),
        pytest.param(["", *["--immediate --loud"] * 2], ["reckless", "reckless", "turn"], id="moments come first"),
        pytest.param(["--loud", "", "--loud"], ["turn reckless"], id="loud if any was"),
        pytest.param(["--rushed", "--rushed", "--immediate"], ["turn rushed"], id="rushed if all were"),
        pytest.param(["--rushed", ""], ["turn reckless"], id="one rushed among the unhurried is loud"),
    ],
)
def test_a_round_of_actions(gm, actions, acts):
    result = gm(*(f"round add Hero{n} acts {how}" for n, how in enumerate(actions)), "round play --seed 1")
    played = [event["act"] for event in result.events("acted")]
    assert [" ".join([act.pop("verb"), *act]) for act in played] == acts
    assert result.state["round"] == []


def test_a_task_needs_so_many_turns_and_keeps_its_progress(gm):
    result = gm("task add Rubble 2", "task work Rubble", "turn", "wait 1d")
    assert (result.named("tasks", "Rubble")["done"], held(result)) == (1, 2)
    assert gm("task work Rubble").event("worked")["done"] == 2
    assert "done" in gm.refused("task work Rubble")


@pytest.mark.parametrize(("check", "done"), [("10", 1), ("9", 0), ("pass", 1), ("fail", 0)])
def test_work_rolls_the_check_and_then_takes_its_turn_either_way(gm, check, done):
    gm("party add Ada --mod str=2", "task add Door 3 --loud --check str --dc 12")
    result = gm(f"task work Door --dice {check},1")
    assert (result.named("tasks", "Door")["done"], troubles(result), held(result), elapsed(result)) == (done, 1, 1, 10)


def test_players_see_a_tasks_clock_unless_it_is_hidden(gm):
    gm("task add Door 3", "task add Sabotage 3 --hidden", "task work Door", "task work Sabotage")
    seen = gm("status --player").state["tasks"]
    assert [(task["name"], task["done"], task["turns"]) for task in seen] == [("Door", 1, 3)]
    assert "Sabotage" not in gm.players_know()


def test_a_places_table_and_die_replace_the_pools_while_the_party_is_there(gm):
    table(gm, "Halls")
    table(gm, "Bones")
    gm("pool set --table Halls --die d8", "place add Crypt --table Bones --die d4", "place enter Crypt")
    inside, outside = gm("reckless --dice 1,2"), gm("place leave", "reckless --dice 1,2")
    assert (inside.rolled[0], drawn(inside)) == ("1d4", ["Bones 2"])
    assert (outside.rolled[0], drawn(outside)) == ("1d8", ["Halls 2"])


def test_a_place_may_roll_on_entry_and_leaves_alone_what_it_does_not_set(gm):
    table(gm, "Halls")
    result = gm("pool set --table Halls", "place add Lair --roll-on-entry", "turn", "place enter Lair --dice 1,3")
    assert (drawn(result), held(result), elapsed(result)) == (["Halls 3"], 1, 10)


def test_a_place_whose_die_cannot_show_the_pools_hits_is_refused(gm):
    gm("pool set --hit 5,6", "place add Crypt --die d4")
    assert "d4" in gm.refused("place enter Crypt")


def test_too_much_done_is_refused_in_the_tasks_own_unit(gm):
    gm("task add Door 1", "project add Sword 3")
    assert "Door needs 1 turn, so" in gm.refused("task set Door --done 2")
    assert "Sword needs 3 days, so" in gm.refused("task set Sword --done 4")
