"""A campaign or its prep, out to JSON and in again."""

import json

import pytest
from playing import forebode

from forebode import Campaign
from forebode.campaign import adventures, seats
from forebode.campaign.exports.archive import LARGEST
from forebode.campaign.file import CampaignFile
from forebode.features.pacing.systems import SYSTEMS

PREP = (
    "table set Trouble --cross-out",
    "pool set --table Trouble",
    "timer add Ritual 3h --hidden",
    "party add Ada",
    "tension set City 4",
    "place add Lair",
    "task add Door 3",
    "campaign set --key 'The butler — “Jeeves” — did it'",
)


@pytest.fixture
def prepared(gm):
    gm.imports("## Trouble\n1. Rats\n2. Bats\n")
    gm(*PREP)
    return gm


def play(gm):
    gm("place enter Lair", "task work Door", "turn", "reckless --dice 1,2,1", "reveal", "party set Ada --exhaustion 2")
    gm("round add Ada Searches", "mode encounter")
    seats.claim(CampaignFile(gm.path), "Sam", "a-secret-that-the-phone-holds")


def exported(path, *options):
    file = path.with_suffix(".json")
    assert forebode("campaign", "export", file, "--replace", "--campaign", path, *options)[0] == 0
    return file


def imported(file):
    status, _, errors = forebode("campaign", "import", file, new := file.with_name("new.forebode"))
    assert status == 0, errors
    return new


def refusal(file):
    before = set(file.parent.iterdir())
    status, _, errors = forebode("campaign", "import", file, file.with_name("new.forebode"))
    assert (status, set(file.parent.iterdir())) == (2, before)
    return errors


def known(campaign):
    return [(campaign.status(player=p)["state"], campaign.log(1000, player=p)) for p in (False, True)]


def test_an_imported_campaign_is_the_same_through_every_redo_and_undo(prepared):
    play(prepared)
    steps = prepared("undo")["revision"] - 2
    old, new = Campaign(prepared.path), Campaign(imported(exported(prepared.path)))
    for command in ["redo", *["undo"] * steps]:
        assert known(new) == known(old)
        assert new.run(command)["events"] == old.run(command)["events"]
    assert new.log() == []


@pytest.mark.parametrize("sample", adventures.samples())
def test_each_sample_exports_the_same_after_an_import(sample, tmp_path):
    forebode("new", path := tmp_path / "sample.forebode", "--sample", sample)
    Campaign(path).run("wait", duration="2h")
    first = exported(path)
    assert json.loads(exported(imported(first)).read_bytes()) == json.loads(first.read_bytes())


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_pool_of_any_system_and_preset_passes_an_imports_checks(gm, system):
    for preset in ("standard", *SYSTEMS[system].presets):
        gm(f"pool new {preset} --system {system} --preset {preset}", "rest --seed 1", "turn --seed 2")
    assert known(Campaign(imported(exported(gm.path)))) == known(Campaign(gm.path))


def test_an_adventure_is_the_same_before_play_and_after(prepared):
    state, before = prepared.state, exported(prepared.path, "--adventure").read_bytes()
    play(prepared)
    file = exported(prepared.path, "--adventure")
    assert file.read_bytes() == before
    adventure = Campaign(imported(file))
    assert (adventure.status()["state"], adventure.log()) == (state, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_that_an_editor_saved_again_still_opens(prepared, encoding):
    file = exported(prepared.path)
    file.write_text(json.dumps(json.loads(file.read_bytes()), indent=2, ensure_ascii=False), encoding, newline="\r\n")
    assert known(Campaign(imported(file))) == known(Campaign(prepared.path))


def first(data, kind):
    return data["things"][kind][0]["thing"]


SPOILT = [
    (lambda data: data.update(format=99, things=7), "newer Forebode"),
    (lambda data: data.pop("forebode"), "not a whole export"),
    (lambda data: data["things"].pop("now"), "has no “now”"),
    (lambda data: data["things"].pop("rows"), "do not fit together"),
    (lambda data: data["things"].update(dragon=data["things"]["timer"]), "“dragon” number 1 is of no kind"),
    (lambda data: data["things"]["timer"].extend(data["things"]["timer"]), "second to be named “Ritual”"),
    (lambda data: first(data, "timer").update(left="soon"), "“timer” number 1 cannot be read: “left” holds the wrong"),
    (lambda data: first(data, "timer").update(length=0), "“Ritual”, will not do"),
    (lambda data: first(data, "tension").update(value=99), "a tension runs from 1 to 10"),
    (lambda data: first(data, "pool")["system"].update(die=10**9), "is not one of: d4"),
    (lambda data: first(data, "pool").update(table="Gone"), "No table is named “Gone”"),
    (lambda data: first(data, "table").update(rows=5), "does not have the 5 rows"),
    (lambda data: data["things"].update(hand=[{"place": 1, "thing": {"cards": [7]}}]), "No card is named “7”"),
    (lambda data: data["journal"][1].update(at=1e300), "Entry 2 of the journal cannot be read"),
    (lambda data: data["journal"][1].update(undone=True), "Entry 3 of the journal stands"),
    (lambda data: data["journal"][1]["gm"].update(lines=[]), "no lines"),
    (lambda data: data["journal"][1]["changes"][0]["before"].update(thing={}), "holds a “table” that cannot be read"),
]


def test_a_spoilt_export_is_refused_with_its_fault_and_makes_no_file(prepared):
    file = exported(prepared.path)
    sound = file.read_bytes()
    for spoil, cause in SPOILT:
        spoil(data := json.loads(sound))
        file.write_text(json.dumps(data))
        assert cause in refusal(file)
    for content, cause in [(b"", "not a whole export"), (sound[:-9], "cut short"), (b"\x89PNG\r\n", "not text")]:
        file.write_bytes(content)
        assert cause in refusal(file)
    assert "not an export" in refusal(prepared.path)
    with file.open("wb") as sparse:
        sparse.truncate(LARGEST + 1)
    assert "limit of 500 MB" in refusal(file)


def test_a_strangers_file_cannot_drive_the_terminal(gm):
    file = exported(gm.path)
    first(data := json.loads(file.read_bytes()), "now").update(title="A\x1b[2J\x9b\rB\\rC")
    file.write_text(json.dumps(data))
    assert Campaign(imported(file)).status()["state"]["title"] == "A[2JB\\rC"


def test_an_import_never_writes_over_a_file(gm):
    file = exported(gm.path)
    gm("turn")
    assert "never writes over" in gm.refused(f"campaign import {file} {gm.path}")


def test_a_deadline_that_ran_out_comes_back_to_its_site_as_that_now_stands(gm):
    gm("party add Ada", "site add Mine", "site add Mill", "timer add Race 9h --site Mill", "site enter Mine")
    gm("timer add Flood 5h --site Mine --owner Ada", "wait 6h", "site leave")
    gm("site set Mine --rename Pit", "party set Ada --rename Adela", "site remove Mill")
    adventure = Campaign(imported(exported(gm.path, "--adventure")))
    assert adventure.status()["state"]["timers"] == []
    timers = adventure.run("site enter", name="Pit")["state"]["timers"]
    assert [(timer["name"], timer["owner"]) for timer in timers] == [("Flood", "Adela")]
