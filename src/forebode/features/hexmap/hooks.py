"""How the map answers the rest of the game."""

from msgspec.structs import replace

from forebode.core.game import Game
from forebode.core.names import looks_of
from forebode.features.hexmap.rules.atlas import atlas_of
from forebode.features.hexmap.things.sheets import Hex, Whereabouts
from forebode.features.sites.rules.going import distance_to
from forebode.features.sites.rules.housing import site_renamed
from forebode.features.sites.things.site import Site


def _holds(land: Hex | None, site: str) -> bool:
    """A hex holds the site whose name it bears."""
    return bool(land and land.site and looks_of(land.site) == looks_of(site))


def _holding(game: Game, site: str) -> dict[str, Hex]:
    return {name: one for name, one in atlas_of(game) if _holds(one, site)}


@distance_to.answer
def hexes_apart(game: Game, site: Site) -> str | None:
    party = game[Whereabouts].held
    if not party or _holds(atlas_of(game).get(party.at), site.name):
        return None
    if holding := _holding(game, site.name):
        return f"{site.name} is at {next(iter(holding))} on the map, and the party is at {party.at}."
    return None


@site_renamed.answer
def relabel(game: Game, old: str, new: str) -> None:
    if holding := _holding(game, old):
        atlas_of(game).draw({name: replace(one, site=new) for name, one in holding.items()})
