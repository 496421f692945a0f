"""What a site owns, and what becomes of it while the party is away."""

import pytest


@pytest.fixture
def tomb(gm):
    gm("site add Tomb", "pool new Crypts --site Tomb", "timer add Patrol 2h --site Tomb")
    gm("timer add Ritual 5d --site Tomb --runs-on", "counter add Ghouls --site Tomb", "tension set Chill 4 --site Tomb")
    return gm


def test_entering_puts_its_pool_in_play_and_leaving_brings_back_the_last(tomb):
    assert tomb.state["pool"]["name"] == "main"
    tomb("pool new Town", "site enter Tomb", "turn", "turn")
    assert tomb("site leave").state["pool"]["name"] == "Town"
    assert "Tomb" in tomb.refused("pool use Crypts")
    assert tomb("turn", "site enter Tomb").state["pool"]["dice"] == 2


def test_the_players_know_nothing_of_it_until_they_go_in(tomb):
    names = ("Tomb", "Crypts", "Patrol", "Ritual", "Ghouls", "Chill")
    tomb("wait 1h")
    assert not [name for name in names if name in tomb.players_know()]
    tomb("site enter Tomb")
    assert all(name in tomb.players_know() for name in names)


def test_only_what_runs_on_runs_and_the_gm_is_told_on_return(tomb):
    tomb("trigger add Drip turn --site Tomb --then 'counter up Ghouls'")
    tomb("trigger add Rise timer-ends --of Ritual --site Tomb --runs-on --then 'counter up Ghouls 10'")
    tomb("site enter Tomb", "turn", "site leave", "turn", "wait 9d")
    back = tomb("site enter Tomb")
    assert (back.named("timers", "Patrol")["left"], back.named("counters", "Ghouls")["value"]) == (110, 11)
    returned = back.event("returned")
    assert returned["minutes_away"] == 9 * 1440 + 10
    assert returned["meanwhile"] == ["Ghouls stands at 11 now.", "Ritual has run out."]


def test_its_triggers_fire_on_the_way_in_and_out(tomb):
    tomb("trigger add Restock enter --site Tomb --then 'counter up Ghouls 2'")
    tomb("trigger add Bar leave --site Tomb --then 'counter up Ghouls 5'", "site add Mill")
    assert tomb("site enter Tomb", "site enter Mill", "site enter Tomb").named("counters", "Ghouls")["value"] == 9


def test_all_follows_a_rename(tomb):
    tomb("place add Gate --site Tomb", "trigger add Bell enter --of 1 --site Tomb --then 'counter up Ghouls'")
    tomb("site enter Tomb", "site set Tomb --rename Barrow")
    went = tomb("go Gate")
    assert (went.state["site"]["name"], went.named("counters", "Ghouls")["value"]) == ("Barrow", 1)
    assert tomb("site leave").named("timers", "Patrol") is None


def test_a_thing_can_be_given_and_taken_back(tomb):
    assert tomb("timer add Fuse 1h", "site own Tomb timer Fuse", "wait 2h").named("timers", "Fuse") is None
    assert tomb("site own none timer Fuse").named("timers", "Fuse")["left"] == 60


def test_removing_it_takes_all_that_it_owns_and_undo_brings_that_back(tomb):
    before = tomb("site enter Tomb").state
    state = tomb("site remove Tomb").state
    assert (state["site"], state["pool"]["name"], state["timers"], state["counters"]) == (None, "main", [], [])
    assert tomb("undo").state == before


def test_leaving_goes_back_to_the_road_and_the_road_leads_out(tomb):
    tomb("journey start --food 20 --seed 1")
    assert tomb("site enter Tomb").state["mode"] == "exploration"
    assert tomb("site leave").state["mode"] == "travel"
    assert tomb("site enter Tomb", "mode travel").state["site"] is None


def test_what_ends_far_off_stops_no_wait_and_stays_secret_when_its_site_is_removed(tomb):
    assert tomb("wait 9d --stop").state["clock"]["elapsed"] == 9 * 1440
    tomb("site remove Tomb")
    assert "Ritual" not in tomb.players_know()


def test_nothing_that_sleeps_can_act(tomb):
    tomb("pool set --pool Crypts --timers clear", "pool correct 3 --pool Crypts", "timer add Torch 1h")
    assert tomb("pool set --pool Crypts --system classic").named("timers", "Torch")["left"] == 60
    tomb("counter up Ghouls", "quick set Torch --store Ghouls")
    for line in ("flash reckless --pool Crypts", "pool aside --pool Crypts", "timer light Torch"):
        assert "Tomb" in tomb.refused(line)


def test_its_steps_name_its_own_places_wherever_the_party_is(tomb):
    tomb("place add Gate --site Tomb", "place add Crypt --site Tomb", "site add Mill", "place add Race --site Mill")
    tomb("trigger add Flood timer-ends --of Ritual --site Tomb --runs-on --then 'place set Gate --note Flooded'")
    tomb("trigger add Chute enter --of Gate --site Tomb --then 'go Crypt --free'")
    tomb("place set 2 --site Tomb --rename Pit", "site enter Mill", "wait 5d")
    assert (tomb("place show 1")["note"], tomb("place show 1 --site Tomb")["note"]) == ("", "Flooded")
    assert tomb("site enter Tomb", "go 1").state["site"]["place"] == "2"


def test_a_trigger_may_lead_from_one_site_into_another(tomb):
    tomb("site add Mill", "trigger add Out leave --site Tomb --then 'site enter Mill'", "site enter Tomb")
    assert tomb("site leave").state["site"]["name"] == "Mill"


def test_what_was_renamed_meanwhile_has_not_run_out(tomb):
    tomb("site enter Tomb", "site leave", "timer set Patrol --rename Rounds", "counter set Ghouls --rename Ghasts")
    assert tomb("counter up Ghasts", "site enter Tomb").event("returned")["meanwhile"] == ["Ghasts stands at 1 now."]
