"""How the map answers the rest of the game."""

from msgspec.structs import replace

from forebode.core.game import Game
from forebode.core.names import looks_of
from forebode.features.hexmap.rules.atlas import atlas_of
from forebode.features.sites.rules.housing import site_renamed


@site_renamed.answer
def relabel(game: Game, old: str, new: str) -> None:
    """A hex holds the site whose name it bears, and should go on holding it."""
    atlas = atlas_of(game)
    if holding := {name: one for name, one in atlas if one.site and looks_of(one.site) == looks_of(old)}:
        atlas.draw({name: replace(one, site=new) for name, one in holding.items()})
