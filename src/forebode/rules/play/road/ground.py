"""The ground that the party is on: its terrain, whose territory it is, and whether the way is known."""

from typing import NamedTuple

from forebode.rules.game import Game
from forebode.rules.play.road import company
from forebode.rules.travel.atlas import Hex, Territory, by_road
from forebode.rules.travel.journey import Edge
from forebode.rules.travel.terrain import Terrain


class Stretch(NamedTuple):
    """What some travel would come to. It uses only a `share` of its time if the party stops on the way."""

    miles: float = 0
    share: float = 1
    hexes: tuple[str, ...] = ()
    into: float = 0


NOWHERE = Stretch()


def here(game: Game) -> Hex | None:
    return game.map.get(game.map.party().at) if game.journey().on_map else None


def terrain(game: Game) -> Terrain:
    return game.map.terrain(land.terrain if (land := here(game)) else game.journey().terms.terrain)


def territory(game: Game, stretch: Stretch = NOWHERE) -> Territory | None:
    """The unsafe territory that the party is in, or would enter: one that it knows of, if there is any."""
    lands = (here(game), *map(game.map.get, stretch.hexes)) if any(game.map.territories) else ()
    unsafe = [game.map.territories[land.territory] for land in lands if land and land.territory]
    if (called := game.journey().territory) != "safe":
        unsafe.append(Territory("", subtle=called == "subtle"))
    return min(unsafe, key=lambda one: one.subtle) if unsafe else None


def table(game: Game, stretch: Stretch = NOWHERE) -> str:
    unsafe = territory(game, stretch)
    return (unsafe and unsafe.table) or terrain(game).table or game.journey().terms.table


def knows_the_way(game: Game) -> bool:
    """A charted hex needs no navigation. Ruling: nor does a road."""
    if not (land := here(game)):
        return False
    party = game.map.party()
    edge = game.map.legend().grid.beside(party.at).index(party.ahead[0])
    return land.charted or by_road(edge, game.map[party.ahead[0]])


def notices(game: Game, dc: int, edge: Edge) -> bool:
    """Whether anyone who is trained in survival reads the signs of a subtle territory."""
    trained = [one for one in game.party if "survival" in one.trained]
    return any([company.check(game, one, "survival", dc, edge).success for one in trained])  # noqa: C419  All roll.
