"""What features do to each other."""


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
