"""A site out of one campaign and into another."""

import json

import pytest
from playing import GM, forebode

MILL = """# The mill
## 1. Race
A door leads to room 2. Roll on [[Eels]].
## 2. Loft
## 3. Thanks
To our testers.
## Eels
1. A small one
2. A large one
"""


@pytest.fixture
def other(tmp_path):
    (tmp_path / "other").mkdir()
    return GM(tmp_path / "other")


@pytest.fixture
def mill(tmp_path):
    (tmp_path / "mill.md").write_text(MILL)
    return tmp_path / "mill.md"


def test_a_saved_site_comes_back_whole_and_unplayed(row, other, tmp_path):
    row("pool new Cells --site Row", "timer add Rite 5d --site Row --runs-on", "counter add Rats --site Row")
    row("trigger add Squeak enter --of 2 --site Row --then 'counter up Rats'", f"site export Row {tmp_path / 'a.json'}")
    other("site add First", f"site import {tmp_path / 'a.json'}", f"site export Row {tmp_path / 'b.json'}")
    first, second = ((tmp_path / name).read_text() for name in ("a.json", "b.json"))
    assert second == first.replace('"site": 1,', '"site": 2,').replace('"number": 1,', '"number": 2,')
    went = other("site enter Row", "go 1", "go 2")
    assert (went.state["pool"]["name"], went.named("counters", "Rats")["value"]) == ("Cells", 1)
    other("place find 2 4", "place set 2 --note Spiked", f"site export Row {tmp_path / 'c.json'}")
    row(f"site import {tmp_path / 'c.json'} --name Again", "site enter Again")
    assert row("place show 2") | {"text": ""} == other("place show 2") | {
        "text": "",
        "secret": ["4"],
        "note": "",
        "visited": False,
    }


def test_nothing_is_overwritten(gm, mill):
    gm.imports("## Eels\n\n1. Mine\n2. Mine too\n")
    gm(f"site import {mill}")
    assert "already a site named “The mill”" in gm.refused(f"site import {mill}")
    assert "[[Eels 2]]" in gm("place show 1 --site 'The mill'")["text"]
    gm(f"site import {mill} --name Other --rename Eels=Pike")
    assert "[[Pike]]" in gm("place show 1 --site Other")["text"]
    assert gm("table roll Eels --dice 1").event("draw")["text"] == "Mine"


def test_a_fixed_complication_keeps_its_own_table_when_the_name_is_taken(gm, other, mill, tmp_path):
    gm(f"site import {mill} --name Mill", "place set 1 --site Mill --fixed '[[Eels]]'")
    gm(f"site export Mill {tmp_path / 'mill.json'}")
    other.imports("## Eels\n\n1. Mine\n2. Mine too\n")
    other(f"site import {tmp_path / 'mill.json'}", "site enter Mill", "go 1")
    assert other("reckless --dice 1,2").state["cards"][-1]["text"] == "A large one"


def test_what_is_unticked_joins_the_notes(gm, mill):
    assert gm(f"site import {mill} --without 3").event("site")["places"] == 2
    assert "To our testers." in gm("site list 'The mill'")["notes"]


def test_an_adventure_comes_in_as_a_site(gm, tmp_path):
    tomb, file = tmp_path / "tomb.forebode", tmp_path / "tomb.json"
    assert forebode("new", tomb, "--sample", "bellfounder")[0] == 0
    assert forebode("campaign", "export", file, "--adventure", "--campaign", tomb)[0] == 0
    assert gm(f"site import {file} --name Tomb").event("site")["places"] == 9
    assert "poured" not in gm.players_know()
    state = gm("site enter Tomb", "go 1").state
    assert (state["pool"]["options"]["table"], state["timers"][0]["left"]) == ("Tomb complications", 170)


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda things: things["room"][0]["thing"].update(exits=[{"to": "99"}]), "a place keyed “99”"),
        (lambda things: things["room"][0]["thing"].update(die=0.5), "cannot be read"),
        (lambda things: things["room"].append(things["room"][0]), "have one name"),
        (lambda things: things["outline"][0]["thing"].update(floor=[]), "a floor's parts"),
    ],
)
def test_a_spoilt_file_is_refused(row, other, tmp_path, spoil, said):
    file = tmp_path / "row-site.json"
    row(f"site export Row {file}")
    saved = json.loads(file.read_text())
    spoil(saved["things"])
    file.write_text(json.dumps(saved))
    assert said in other.refused(f"site import {file}")


def test_a_deadline_that_ran_out_is_saved_and_what_is_not_the_sites_is_let_go(gm, other, tmp_path):
    gm("site add Tomb", "timer add Rite 5h --site Tomb --runs-on", "tension set City 3")
    gm("pool new Crypts --site Tomb --tension City", "wait 6h", f"site export Tomb {tmp_path / 'tomb.json'}")
    assert "tension City" in other(f"site import {tmp_path / 'tomb.json'}").event("site")["warnings"][0]
    assert other("site enter Tomb", "pool set --die d8").named("timers", "Rite")["left"] == 300


def test_a_table_is_shared_only_if_all_that_it_leads_to_is(gm, other, tmp_path):
    for one, beast in (gm, "Rat"), (other, "Owl"):
        one.imports(f"## Top\n\n1. [[Beasts]]\n2. Nothing\n\n## Beasts\n\n1. {beast}\n2. Bat\n")
    gm("site add Tomb", "site set Tomb --table Top", f"site export Tomb {tmp_path / 'tomb.json'}")
    other(f"site import {tmp_path / 'tomb.json'}", "site enter Tomb")
    assert other("reckless --dice 1,1,1").state["cards"][0]["text"] == "Rat"


def test_an_adventures_triggers_still_find_its_places(gm, other, tmp_path):
    gm("place add Crypt", "place add Gate", "trigger add Pit enter --of Gate --then 'place enter Crypt'")
    gm(f"campaign export {tmp_path / 'all.json'} --adventure")
    other(f"site import {tmp_path / 'all.json'} --name Barrow", "site enter Barrow")
    assert other("go Gate").state["site"]["place"] == "1"


def test_a_chart_in_the_notes_gives_exits(gm, tmp_path):
    chart = "A[Room 1] --> B[Room 2]\nB <--> S[Stream]\nS -->|wet| C[Room 3] --- D[Room 4]"
    rooms = "".join(f"## {key}. Cave\nDark.\n" for key in "1234")
    (tmp_path / "caves.md").write_text(f"# Caves\n```mermaid\nflowchart TD\n{chart}\n```\n{rooms}")
    gm(f"site import {tmp_path / 'caves.md'}", "site enter Caves")
    assert [sorted(gm(f"place show {key}")["exits"]) for key in "1234"] == [["2"], ["1", "3"], ["2", "4"], ["3"]]
