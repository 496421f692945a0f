"""The Road page, and the journey on the two screens."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from forebode.campaign.players import PlayerState
from forebode.core.events import Throw
from forebode.core.fields import Field
from forebode.features.hexmap.rules.atlas import atlas_of
from forebode.features.travel.odds.setting_out import usual_outset
from forebode.features.travel.pages import play, routes
from forebode.features.travel.shipped import ROAD_TABLE
from forebode.features.travel.things.day import PERIODS
from forebode.features.travel.things.journey import Journey
from forebode.features.travel.things.terms import Terms, term_fields
from forebode.web.pages import Pages, Panel, Visit, page
from forebode.web.rendering import offer


class JourneyPage(NamedTuple):
    """The journey's terms, or the usual ones for setting out."""

    terms: Terms
    fields: dict[str, Field]
    usual_table: str
    food: int | None
    water: int | None
    pioneer: bool
    bound_for: str


def _journey(visit: Visit) -> JourneyPage:
    game, (usual, food, water) = visit.game, usual_outset(visit.game)
    distance = term_fields()["distance"].parse(visit.asked("distance") or "none")  # From a forecast.
    terms = game[Journey]().terms if game[Journey].held else replace(usual, table=ROAD_TABLE, distance=distance)
    pioneer, route = "pioneer" in (usual.events, terms.events), visit.state.map.route if visit.state.map else ()
    bound_for = (atlas_of(game)[route[-1]].site or route[-1]) if route else ""
    return JourneyPage(terms, term_fields(), ROAD_TABLE, food, water, pioneer, bound_for)


def _scene(state: PlayerState, throw: Throw | None) -> Iterator[Panel]:
    if state.journey:
        yield Panel("stores", "travel/players-stores")
        yield Panel(
            "choices",
            "travel/players-choice",
            [one for one in state.journey.choices if one.travel and (one.wait or one.push)],
        )
    if state.travelling:
        yield Panel("stage", "travel/players-road", throw)
        yield Panel("around-party", "travel/fires")


offer(PERIODS=PERIODS)
PAGES = Pages([page("/road", "travel/journey", _journey)], {"/": play.panels, "/map": routes.panels}, scene=_scene)
