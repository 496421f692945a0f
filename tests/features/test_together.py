"""What features do to each other."""

from functools import partial

import pytest

from forebode.campaign.file import CampaignFile, Order, Unconfirmed


def test_a_hex_holds_its_site_through_a_rename_and_its_undo(gm):
    gm("map new 3 3", "site add Crypt", "map paint 0202 --site crypt", "map paint 0303 --site Cryptic")

    def sites():
        return [gm(f"map show {name}")["hexes"][name]["site"] for name in ("0202", "0303")]

    gm("site set Crypt --rename Barrow")
    assert sites() == ["Barrow", "Cryptic"]
    gm("undo")
    assert sites() == ["crypt", "Cryptic"]


def test_a_link_in_a_steps_words_follows_its_table(gm):
    gm("table new Omens", "trigger add Sign button --then 'card deal \"See [[Omens]]\"'")
    gm("table new 'Omens #1'", "step add Sign \"card deal '[[Omens #1]]'\"", "table set Omens --rename Portents")
    assert all(link in gm.run("trigger list")[1] for link in ("[[Portents]]", "[[Omens #1]]"))


def test_downtime_eats_the_stores_on_the_road_and_not_at_its_end(gm):
    gm("party add Ada", "journey start --food 20 --distance 6 --seed 1")
    assert gm("downtime 2d").state["journey"]["food"] == 18
    arrived = gm("mode travel", "journey until --seed 1").state["journey"]
    assert arrived["arrived"]
    assert gm("downtime 2w").state["journey"]["food"] == arrived["food"]


def test_setting_up_is_no_part_of_the_recap(gm):
    gm("turn", "kit apply fifth", "calendar use earth", "map new 3 3", "note 'The bell rang'", "downtime 2d")
    recap = gm("recap")["markdown"]
    assert "The bell rang" in recap
    assert not [word for word in ("Torches", "calendar", "hexes", "digest") if word in recap]


def test_a_kit_names_only_the_quick_timers_that_it_leaves(gm):
    def told(kit):
        return [event["change"] for event in gm(f"kit apply {kit}").events("changed") if "quick" in event["what"]]

    assert told("fifth")[0].startswith("Torch (1h), Candle (1h)")
    assert told("fifth") == []


def test_a_screen_asks_before_going_into_a_site_that_is_elsewhere_on_the_map(gm):
    gm("map new 3 3", "site add Crypt", "map paint 0303 --site Crypt", "map place 0101")
    enter = partial(CampaignFile(gm.path).perform, Order("site enter", {"name": "Crypt"}, careful=True))
    with pytest.raises(Unconfirmed) as asked:
        enter()
    assert asked.value.forfeits[0].startswith("Crypt is at 0303 on the map, and the party is at 0101.")
    gm("map place 0303")
    assert enter().state.site.name == "Crypt"


def test_where_a_faction_got_to_in_downtime_is_in_the_gms_recap_alone(gm):
    gm("turn", "faction add Cult 'The gate opens' --chance none", "downtime 15d")
    assert gm("recap")["markdown"].count("Cult: 2 of 6.") == 1
    assert "Cult" not in gm.players_know()
