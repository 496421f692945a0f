"""The list of triggers, and their buttons on the Play page."""

from collections.abc import Iterator
from typing import NamedTuple

from forebode.features.triggers.pages.builder import builder
from forebode.features.triggers.rules.checking import faults_of
from forebode.features.triggers.rules.firing import by_occasion
from forebode.features.triggers.rules.wording import sentence_of
from forebode.features.triggers.things import Trigger
from forebode.web.listing import Listing, listing
from forebode.web.pages import Pages, Panel, Visit, page

TRIGGERS_A_PAGE = 30


class Listed(NamedTuple):
    trigger: Trigger
    sentence: str
    faults: list[str]


def _triggers(visit: Visit) -> tuple[Listing[Trigger], list[Listed]]:
    """Dated events come last, since a calendar's file may bring dozens."""
    game = visit.game
    found = listing(visit.request, sorted(game[Trigger], key=lambda one: bool(one.when.on)), TRIGGERS_A_PAGE)
    return found, [Listed(one, sentence_of(game, one), faults_of(game, one)) for one in found.shown]


def _play(visit: Visit) -> Iterator[Panel]:
    if buttons := visit.game[Trigger].derive(by_occasion).get("button"):
        yield Panel("side", "triggers/buttons", [(one.name, sentence_of(visit.game, one)) for _, one in buttons])


ROUTES = [
    page("/triggers", "triggers/triggers", _triggers, "pools"),
    page("/trigger", "triggers/builder", builder, "pools"),
]
PAGES = Pages(ROUTES, {"/": _play})
