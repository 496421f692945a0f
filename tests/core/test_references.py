"""A rename is followed and a removal leaves nothing dangling, for whatever can be renamed in any feature."""

import msgspec
import pytest
from crowding import SAMPLES, campaign_of

from forebode.campaign.file import Order
from forebode.core.command import COMMANDS
from forebode.features.timers.things import QuickTimers, Timer

RENAMING = [
    name
    for name, command in COMMANDS.items()
    if {"name", "rename"} <= command.fields.keys() and "file" not in command.fields
]
KINDS = {"party": "character"}
# These hold words that may happen to be a name: what a table says, what has been drawn from one, and the quick timers.
HISTORY = ("rows", "card", "quick")


@pytest.mark.parametrize("sample", SAMPLES)
def test_no_stored_thing_keeps_an_old_name(sample, tmp_path):
    campaign = campaign_of(sample, tmp_path / "x.forebode")
    with campaign.game() as game:
        names = {shelf.kind: [thing.name for thing in shelf] for shelf in game.shelves()}
        names["quick"] = {game[QuickTimers]().timers[-1].name, *(one.kind for one in game[Timer] if one.kind)}
    old = [(line, name) for line in RENAMING for name in names[KINDS.get(line.split()[0], line.split()[0])]]
    for number, (line, name) in enumerate(old):
        campaign.perform(Order(line, {"name": name, "rename": f"Renamed {number}"}))
    with campaign.game() as game:
        stored = msgspec.json.encode([list(shelf) for shelf in game.shelves() if shelf.kind not in HISTORY]).decode()
    assert old and [name for _, name in old if f'"{name}"' in stored] == []


@pytest.fixture
def ada(gm):
    gm("party add Ada", "settler add Wenna", "settler tie Wenna debt Ada", "wagon add Patience --driver Ada")
    gm("timer add Torch 9d --owner ada", "round add Ada listens", "journey start --forager Ada")
    return gm


def places_of_ada(gm):
    state, ties = gm.state, gm("settler list")["ties"]
    people = state["wagons"][0]["driver"], state["timers"][0]["owner"], state["journey"]["terms"]["forager"]
    return [*people, *(tie["b"] for tie in ties), *(action["name"] for action in state["round"])]


def test_a_character_who_is_renamed_still_drives_owns_forages_and_is_owed(ada):
    ada("party set Ada --rename Adah")
    assert places_of_ada(ada) == ["Adah"] * 5


def test_a_character_who_is_removed_leaves_nothing_dangling_and_the_gm_is_told(ada):
    lost = ada("party remove Ada").event("forfeited")["what"]
    assert lost == "the owner of Torch, the forager of the journey, the driver of Patience, the tie Wenna → Ada"
    assert places_of_ada(ada) == ["", "", None]


def test_cargo_follows_a_renamed_wagon(gm):
    gm("wagon add Patience", "cargo add Anvil", "wagon set Patience --rename Folly")
    assert gm.state["wagons"][0]["cargo"] == {"Anvil": 1}


def test_the_pioneers_tables_may_be_renamed(gm):
    gm("journey start --events pioneer", "terrain stock")
    gm("table set 'Pioneer events' --rename Trail", "table set 'Grassland monsters' --rename Beasts")
    gm(*(f"row set Trail {row} --text Monster" for row in range(1, len(gm("table show Trail")["rows"]) + 1)))
    assert gm("journey period idle --dice 6 --seed 1").event("draw")["table"] == "Beasts"


def test_a_card_that_was_put_away_can_be_drawn_again_from_its_renamed_table(gm):
    gm("table new Old", "table roll Old --value 1", "card dismiss", "table set Old --rename New")
    assert gm("card redraw --card 1 --dice 2").event("draw")["table"] == "New"
