"""What a journey adds to the map: routes, pursuers and fires."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from forebode.core.game import Game
from forebode.features.hexmap.pages import tapped
from forebode.features.hexmap.rules.atlas import atlas_of
from forebode.features.hexmap.things.grid import parse_hex
from forebode.features.hexmap.things.sheets import Hex, Whereabouts
from forebode.features.hexmap.views import MapView, gm_view
from forebode.features.travel.odds import journeys
from forebode.features.travel.odds.journeys import Choice
from forebode.features.travel.things.journey import Pursuer
from forebode.refusal import Refusal
from forebode.web.pages import Panel, Visit


class Routes(NamedTuple):
    hex: str
    land: Hex | None
    # Only one, if the fastest is also the safest.
    choices: Sequence[Choice]
    no_route: str
    back: str
    via: list[str]


class Marks(NamedTuple):
    map: MapView
    # Each with its class.
    lines: list[tuple[str, tuple[str, ...]]]
    pursuers: list[str]


def _routes(game: Game, hex: str, back: str, via: list[str]) -> Routes:
    routes = Routes(hex, atlas_of(game).get(hex), (), "", back, via)
    try:
        choices = journeys.choices(game, hex, via) if game[Whereabouts].held and via[-1:] != [hex] else ()
    except Refusal as refusal:
        return routes._replace(no_route=str(refusal))
    return routes._replace(choices=choices[:1] if choices and choices[0].hexes == choices[1].hexes else choices)


def panels(visit: Visit, back: str = "map") -> Iterator[Panel]:
    game, view, hex = visit.game, gm_view(visit.game), tapped(visit)
    if not view:
        return
    routes = _routes(game, hex, back, list(map(parse_hex, visit.asked("via").split()))) if hex else None
    if routes:
        yield Panel("routes", "travel/routes", routes)
    if view.at:
        offered = {f"route {choice.name}": choice.hexes for choice in routes.choices} if routes else {}
        lines = [
            (name, (view.at, *hexes))
            for name, hexes in (offered or {"route": game[Whereabouts]().ahead}).items()
            if hexes
        ]
        trail = (*view.trail, view.at)[::-1]
        behind = [round(one.gap / view.miles) for one in game[Pursuer]]
        yield Panel("marks", "travel/marks", Marks(view, lines, [trail[back] for back in behind if back < len(trail)]))
    if visit.state.journey:
        yield Panel("around-party", "travel/fires")
    elif view.at and game[Whereabouts]().ahead:
        yield Panel("setting-out", "travel/setting-out")
