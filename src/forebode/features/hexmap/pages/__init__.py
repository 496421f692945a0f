"""The Map page."""

from typing import NamedTuple

from forebode.core.game import Game
from forebode.features.hexmap.pages import cartography, sheets
from forebode.features.hexmap.rules.atlas import atlas_of
from forebode.features.hexmap.things.grid import parse_hex
from forebode.features.hexmap.things.sheets import Hex, Legend, Territory
from forebode.features.hexmap.things.terrain import BUILDINGS, TERRAINS, Terrain, building_among
from forebode.features.hexmap.views import MapView, gm_view
from forebode.features.sites.things.site import Site
from forebode.web.pages import Pages, Visit, page
from forebode.web.rendering import offer

TERRAINS_LISTED = 60


class MapPage(NamedTuple):
    map: MapView | None
    # The hex that the GM has tapped, and what is there.
    hex: str
    land: Hex | None
    territories: list[Territory]
    terrains: list[Terrain]
    sites: list[str]


def tapped(visit: Visit) -> str:
    return visit.asked("hex") and parse_hex(visit.asked("hex"))


def terrains_listed(game: Game) -> list[Terrain]:
    names = game[Legend]().terrains if game[Legend].held else ()
    return [atlas_of(game).terrain(name) for name in names[:TERRAINS_LISTED]]


def _map(visit: Visit) -> MapPage:
    game, hex = visit.game, tapped(visit)
    land = atlas_of(game).get(hex) if hex else None
    sites = [site.name for site in game[Site]]
    return MapPage(gm_view(game), hex, land, list(game[Territory]), terrains_listed(game), sites)


offer(TERRAINS=TERRAINS, BUILDINGS=BUILDINGS, building_among=building_among, cartography=cartography)
PAGES = Pages([page("/map", "hexmap/map", _map, "road"), *sheets.ROUTES], player_routes=sheets.PLAYER_ROUTES)
