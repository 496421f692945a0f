"""The clock, plain rolls and the campaign's settings, in the browser."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from forebode.features.clock.things import Key, Unfinished
from forebode.web.pages import Pages, Panel, Visit
from forebode.web.requests import session_of


class Settings(NamedTuple):
    key: str
    path: Path


def _play(visit: Visit) -> Iterator[Panel]:
    yield Panel("clock", "clock/clock", visit.game.now)
    if visit.game[Unfinished]().step and visit.game.now.mode != "encounter":
        yield Panel("notices", "clock/unfinished", visit.game[Unfinished]())
    yield Panel("dialogs", "clock/roll")


def _settings(visit: Visit) -> Iterator[Panel]:
    yield Panel("campaign", "clock/campaign", Settings(visit.game[Key]().text, session_of(visit.request).campaign.path))


def _customs(visit: Visit) -> Iterator[Panel]:
    yield Panel("customs", "clock/customs", visit.game.now)


PAGES = Pages(panels={"/": _play, "/places": _settings, "/game": _customs})
