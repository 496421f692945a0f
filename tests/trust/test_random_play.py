"""Every command, with made-up fields, on each sample. What must always hold is checked after each step."""

import json
import shutil

import pytest
from crowding import SAMPLES, campaign_of
from improvising import Improviser
from screens import Screens
from secrecy import scramble_secrets

from forebode.campaign import seats
from forebode.campaign.exports import archive, unpacking
from forebode.campaign.file import CampaignFile, Order
from forebode.chronicle.markdown import markdown_of
from forebode.chronicle.recap import recap_of
from forebode.core.command import COMMANDS
from forebode.features.nights.rules import nights_of
from forebode.features.triggers.odds import questions
from forebode.web.stopwatch import LONGEST_GAP, RealClock


def things(campaign):
    with campaign.game() as game:
        return {shelf.kind: list(shelf) for shelf in game.shelves()}


def check_undo(campaign, before):
    after = things(campaign)
    campaign.perform(Order("undo"))
    assert things(campaign) == before
    campaign.perform(Order("redo"))
    assert things(campaign) == after


def check_the_way_back(campaign, first):
    """The real clock is no part of the game, and a timer that it has ended comes back paused."""
    last, undone = things(campaign), 0
    while campaign.log(1):
        campaign.perform(Order("undo"))
        undone += 1
    assert {kind for kind, held in things(campaign).items() if held != first[kind]} <= {"stopwatch", "timer"}
    for _ in range(undone):
        campaign.perform(Order("redo"))
    assert things(campaign) == last


def check_recaps(campaign):
    with campaign.snapshot() as snapshot:
        for night in nights_of(snapshot.game)[-1:]:
            assert all(markdown_of(recap_of(snapshot.game, night, audience)) for audience in ("gm", "players"))


def check_export(campaign, copy):
    exported = archive.export(campaign.path)
    copy.unlink(missing_ok=True)
    imported = unpacking.unpack(unpacking.read(exported), copy)
    assert archive.export(imported.path) == exported
    assert imported.status() | {"revision": 0} == campaign.status() | {"revision": 0}


def check_secrets(screens, twin):
    shutil.copy(screens.campaign.path, twin.campaign.path)
    scramble_secrets(twin.campaign)
    assert twin.sent_to_players() == screens.sent_to_players()


def play(folder, sample, seed, names):
    """Returns the commands that were accepted."""
    campaign, clock = campaign_of(sample, folder / "random.forebode", seed), RealClock()
    seats.claim(campaign, "Sam", "a phone's secret")
    improviser, accepted = Improviser(campaign, (sample, seed)), []
    screens, twin = Screens(campaign), Screens(CampaignFile(folder / "twin.forebode"))
    first = things(campaign)
    # One that is refused gets another chance, when the others may have set the stage for it.
    for step, name in enumerate(2 * improviser.random.sample(names, len(names))):
        if name in accepted:
            continue
        clock.look(campaign, campaign.version(), step * LONGEST_GAP, watched=True)
        before = things(campaign)
        if not (order := improviser.attempt(name)):
            assert things(campaign) == before, f"A refused {name} changed something."
            continue
        print(order)
        accepted.append(name)
        check_undo(campaign, before)
        json.dumps(campaign.status(), allow_nan=False)
        screens.get("gm")
        check_recaps(campaign)
        check_secrets(screens, twin)
        check_export(campaign, folder / "imported.forebode")
        emptied = any(before[kind] and not held for kind, held in things(campaign).items())
        if emptied and improviser.random.random() < 0.8:
            campaign.perform(Order("undo"))
    screens.pages()
    check_the_way_back(campaign, first)
    unpacking.unpack(unpacking.read(archive.export(campaign.path, adventure=True)), folder / "adventure.forebode")
    return accepted


@pytest.mark.parametrize("sample", SAMPLES)
def test_whatever_is_played_can_be_read_undone_exported_and_kept_secret(sample, tmp_path, request, monkeypatch):
    """Each command is dealt to one of the samples. With --rounds N, each then gets them all, N - 1 times over."""
    monkeypatch.setattr(questions, "FOR_A_BUTTON", (40, 20))  # Each step asks for the buttons' odds many times.
    place = SAMPLES.index(sample)
    dealt = [name for number, name in enumerate(COMMANDS) if number % len(SAMPLES) == place]
    for seed in range(request.config.getoption("rounds")):
        (folder := tmp_path / str(seed)).mkdir()
        names = list(COMMANDS) if seed else dealt
        assert len(play(folder, sample, seed, names)) > len(names) / 3
