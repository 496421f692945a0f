"""What is remembered from one tap to the next is never stale."""

import sqlite3
from contextlib import closing

import pytest

from forebode.campaign.file import CampaignFile, Order
from forebode.storage import journal


@pytest.mark.parametrize("damage", ["body = replace(body, 'Mud', 'Mad')", "key = key || 'x'", "place = place + 64"])
def test_a_table_is_read_again_after_any_change_and_damage_is_still_noticed(gm, damage):
    def names():
        return [table["name"] for table in gm.state["tables"]][-2:]

    gm("table new Reeds", "table new Mud")
    assert names() == ["Reeds", "Mud"]
    gm("table set Mud --rename Fen")
    assert names() == ["Reeds", "Fen"]
    gm("undo")
    assert names() == ["Reeds", "Mud"]
    sound = gm.path.read_bytes()
    with closing(sqlite3.connect(gm.path)) as db, db:
        db.execute(f"UPDATE things SET {damage} WHERE kind = 'table' AND key = 'mud'")
    assert "damaged" in gm.run("status")[2]
    gm.path.write_bytes(sound)
    assert names() == ["Reeds", "Mud"]


def test_the_players_log_is_counted_rightly_across_a_milestone_that_is_undone(gm, monkeypatch):
    monkeypatch.setattr(journal, "MILESTONE", 3)
    campaign, counts = CampaignFile(gm.path), []
    for name in ["turn"] * 4 + ["undo"] * 3 + ["note"] * 2 + ["turn"] * 2 + ["undo", "redo"]:
        campaign.perform(Order(name, {"text": "A secret"} if name == "note" else {}))
        with campaign.game() as game:
            counts.append(game.journal.seen())
    assert counts == [1, 2, 3, 4, 3, 2, 1, 1, 1, 2, 3, 2, 3]
