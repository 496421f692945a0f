"""What holds of every feature, and what was pinned before any class was renamed."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from promising import holds
from shapes import shape_of

import forebode
from forebode.campaign import gm as gm_view
from forebode.campaign import players
from forebode.campaign.file import CampaignFile
from forebode.core.command import command
from forebode.core.events import every_event
from forebode.core.features import every_feature, every_part
from forebode.core.things import Thing, every_kind
from forebode.storage.upgrading import SPLIT

SOURCE = Path(forebode.__file__).parent
RELEASED = json.loads((Path(__file__).parents[1] / "fixtures" / "a850154" / "shapes.json").read_bytes())


def test_released_events_keep_their_kinds_and_fields():
    assert holds({event.tag(): shape_of(event) for event in every_event()}, RELEASED["events"])


def test_every_kind_of_event_is_written_out_and_is_its_own():
    tags = [event.tag() for event in every_event()]
    assert all(re.fullmatch("[a-z-]+", tag) for tag in tags) and len(set(tags)) == len(tags)


def test_released_things_keep_their_kinds_and_fields():
    today = {kind: shape_of(of) for kind, of in every_kind().items()}
    today["now"] |= {old: today[kind][new] for kind, names in SPLIT.items() for old, new in names.items()}
    assert holds(today, RELEASED["things"])


@pytest.mark.parametrize(("audience", "state"), [("gm", gm_view.State), ("players", players.PlayerState)])
def test_the_two_states_keep_their_released_fields(audience, state):
    every_part("views")
    assert holds(shape_of(state), RELEASED[audience])


@pytest.mark.parametrize(("view", "state"), [("for_gm", gm_view.State), ("for_players", players.PlayerState)])
def test_each_field_of_a_state_comes_from_one_feature(gm, view, state):
    with CampaignFile(gm.path).game() as game:
        given = [name for views in every_part("views") for name in getattr(views, view)(game)]
    assert sorted(given) == sorted(state.__struct_fields__)


def test_every_folder_is_in_the_list_and_has_every_piece():
    assert {path.parent.name for path in SOURCE.glob("features/*/__init__.py")} == set(every_feature())
    pieces = {"sentences": "say", "views": "overheard", "pages": "PAGES"}
    assert all(hasattr(module, name) for part, name in pieces.items() for module in every_part(part))


def test_a_kind_or_a_command_that_its_feature_does_not_list_is_an_error():
    with pytest.raises(TypeError, match="does not list the kind dragon"):

        class Dragon(Thing, frozen=True):
            stored_as = "dragon"

    def fly(game):
        pass

    fly.__module__ = "forebode.features.clock.commands"
    with pytest.raises(TypeError, match="not listed"):
        command("fly")(fly)


@pytest.mark.parametrize(
    ("before", "line", "used"),
    [
        ([], "turn", "clock party tension counters timers tables nights pacing"),
        (["journey start"], "journey day", "-wagons"),
    ],
)
def test_a_command_imports_only_the_features_that_it_needs(gm, before, line, used):
    gm("status", *before)
    script = "import sys; from forebode.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    words = [sys.executable, "-c", script, *line.split(), "--campaign", gm.path]
    imported = set(re.findall(r"features\.(\w+)\.", subprocess.check_output(words, encoding="utf-8")))
    assert "wagons" not in imported if used == "-wagons" else imported <= set(used.split())


def test_few_files_outside_their_folder_name_wagons():
    files = [path for path in SOURCE.rglob("*.*") if not {"wagons", "__pycache__"} & set(path.parts)]
    naming = [path.name for path in files if b"wagon" in path.read_bytes().lower()]
    assert len(naming) <= 8, naming
