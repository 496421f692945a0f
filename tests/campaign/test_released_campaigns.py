"""Campaigns, backups and exports that a release wrote open whole, with their logs and their undo."""

import gzip
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from fixtures.play import script_of
from playing import forebode
from promising import holds

from forebode import Campaign, Refusal
from forebode.campaign.file import CampaignFile
from forebode.storage import schema, upgrading

FIXTURES = Path(__file__).parent.parent / "fixtures"
PLAYED = [path.with_name(path.name.partition(".")[0]) for path in sorted(FIXTURES.glob("*/*.shown.json.gz"))]


def unpacked(played, ending, path):
    path.write_bytes(gzip.decompress(Path(f"{played}.{ending}.gz").read_bytes()))
    return path


def as_a_file(played, path):
    unpacked(played, "forebode", path)


def as_a_backup(played, path):
    Campaign.new(path).run("note", text="Something else")
    (folder := CampaignFile(path).backups.folder).mkdir()
    unpacked(played, "forebode", folder / "2026-01-01T120000.000000Z-r9-play.forebode")
    assert forebode("backup", "restore", 1, "--campaign", path)[0] == 0


def as_a_backup_of_a_lost_file(played, path):
    (folder := CampaignFile(path).backups.folder).mkdir()
    unpacked(played, "forebode", folder / "2026-01-01T120000.000000Z-r9-play.forebode")
    assert forebode("backup", "restore", 1, "--campaign", path)[0] == 0


def as_an_export(played, path):
    assert forebode("campaign", "import", unpacked(played, "export.json", path.with_suffix(".json")), path)[0] == 0


def shown(campaign):
    return {"gm": campaign.status()["state"], "player": campaign.status(player=True)["state"]}


@pytest.mark.parametrize("bring", [as_a_file, as_a_backup, as_a_backup_of_a_lost_file, as_an_export])
@pytest.mark.parametrize("played", PLAYED, ids=lambda played: f"{played.parent.name} {played.name}")
def test_it_opens_whole_and_undoes_to_its_start(played, bring, tmp_path):
    then = json.loads(unpacked(played, "shown.json", tmp_path / "shown").read_bytes())
    bring(played, path := tmp_path / "old.forebode")
    campaign = Campaign(path)
    assert holds(shown(campaign), then["steps"][-2])
    assert holds([campaign.log(1000), campaign.log(1000, player=True)], then["logs"])
    for audience, recap in zip(([], ["--player"]), then["recaps"], strict=True):
        told = json.loads(forebode("recap", *audience, "--json", "--campaign", path)[1])["markdown"]
        # The date is in the computer's own time zone.
        assert set(recap.split("\n")[3:]) <= set(told.split("\n"))
    campaign.run("redo")
    for step in reversed(then["steps"][1:]):
        assert holds(shown(campaign), step)
        campaign.run("undo")
    assert holds(shown(campaign), then["steps"][0])


@pytest.mark.parametrize("played", PLAYED, ids=lambda played: played.name)
def test_an_adventure_opens_as_it_did(played, tmp_path):
    adventure, path = unpacked(played, "adventure.json", tmp_path / "old.json"), tmp_path / "afresh.forebode"
    assert forebode("campaign", "import", adventure, path)[0] == 0
    assert holds(shown(Campaign(path)), json.loads(unpacked(played, "afresh.json", tmp_path / "shown").read_bytes()))


@pytest.mark.parametrize("played", PLAYED, ids=lambda played: played.name)
def test_the_script_that_played_it_gives_the_same_answers(played, tmp_path):
    then = json.loads(unpacked(played, "shown.json", tmp_path / "shown").read_bytes())["steps"]
    campaign = Campaign(path := unpacked(played, "forebode", tmp_path / "old.forebode"))
    for _ in then[2:]:
        campaign.run("undo")
    now = [shown(campaign) for words in script_of(played.name) if not forebode(*words, "--campaign", path)[0]]
    differing = [number for number, pair in enumerate(zip(now, then[1:], strict=True)) if not holds(*pair)]
    # The lighthouse plays Suspense, whose rest has been put right. Its script parts from the old one there.
    assert differing[:1] == ([7] if played.name == "lighthouse" else [])


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_kill_at_any_moment_of_an_upgrade_loses_nothing(tmp_path, request):
    path = unpacked(FIXTURES / "a850154" / "bellfounder", "forebode", tmp_path / "old.forebode")
    command = [sys.executable, FIXTURES.parent / "interrupting.py", path, str(10 * request.config.getoption("rounds"))]
    count = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    assert count["as it was"] and count["upgraded"] and count["in a write"]
    assert "lost" not in count


def test_reading_changes_nothing_and_writing_first_copies_the_file_aside(tmp_path):
    path = unpacked(PLAYED[0], "forebode", tmp_path / "old.forebode")
    old, campaign = path.read_bytes(), Campaign(path)
    campaign.status(), campaign.log()
    with pytest.raises(Refusal):
        campaign.run("timer pause", name="Nothing")
    assert path.read_bytes() == old
    campaign.run("turn")
    (copy,) = CampaignFile(path).backups.folder.iterdir()
    with closing(sqlite3.connect(copy)) as aside, closing(sqlite3.connect(path)) as upgraded:
        assert [db.execute("PRAGMA user_version").fetchone() for db in (aside, upgraded)] == [(1,), (schema.FORMAT,)]
    assert Campaign(copy).status()["state"] == campaign.run("undo")["state"]


def test_a_campaign_that_was_spoilt_opens_again_whole(tmp_path):
    """It holds a child whose modifiers are a list, a command with no line, and a plain list of 666 rows."""
    path = unpacked(FIXTURES / "a850154" / "spoilt", "forebode", tmp_path / "spoilt.forebode")
    campaign = Campaign(path)

    def run(*words):
        return json.loads(forebode(*words, "--json", "--campaign", path)[1])

    assert run("settler", "list")["settlers"][0]["ill"] == 1
    assert [campaign.run("undo")["events"][0]["text"][:12] for _ in range(2)] == ["Settler Wren", "Table roll: "]
    campaign.run("redo"), campaign.run("redo")
    assert run("settler", "list")["settlers"][0]["ill"] == 1
    assert {row["chance"] for row in run("table", "show", "Long")["rows"]} == {1 / 666}
    assert run("backup", "now")


def test_an_unknown_key_in_an_old_file_is_damage_and_shows_no_secret(tmp_path):
    path = unpacked(FIXTURES / "a850154" / "saltmarket", "forebode", tmp_path / "old.forebode")
    path.write_bytes(path.read_bytes().replace(b'"shown":"hidden"', b'"showm":"hidden"'))
    with pytest.raises(Refusal, match="damaged"):
        Campaign(path).status(player=True)


@pytest.mark.parametrize(("rows", "formula"), [(3, "(1d6-1)*111+1d111"), (216, "1d666")])
def test_an_old_table_on_666_sides_keeps_them_unless_it_has_a_row_for_each_three_digits(rows, formula):
    old = json.dumps({"name": "Old", "formula": "1d666", "rows": rows})
    assert json.loads(upgrading.mended_thing("table", old))["formula"] == formula
