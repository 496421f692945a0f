"""Who is on the road: to keep watch, to forage, and to be fed."""

from collections.abc import Iterable

from forebode.rules import checks
from forebode.rules.caravan.settlers import Settler
from forebode.rules.checks import Character
from forebode.rules.game import Game
from forebode.rules.travel.journey import EVEN, FULL_WATCH, Edge

NOBODY = Character("The party")


def _joined(everyone: Iterable[Settler]) -> list[Settler]:
    return [settler for settler in everyone if settler.standing == "joined"]


def _fit(everyone: Iterable[Settler]) -> list[Settler]:
    return [settler for settler in everyone if settler.able]


def _wakeful(party: Iterable[Character]) -> list[Character]:
    return [one for one in party if not one.sleeps]


def settlers(game: Game) -> list[Settler]:
    return game.settlers.derive(_joined)


def able(game: Game) -> list[Character | Settler]:
    """The characters in party order, and then the settlers who are fit to work."""
    return [*game.party, *game.settlers.derive(_fit)]


def person(game: Game, name: str) -> Character | Settler:
    settler = game.settlers.get(name)
    return settler if settler and settler.standing == "joined" and name not in game.party else game.party[name]


def best_at(game: Game, label: str) -> Character | Settler:
    return max(able(game), key=lambda one: one.mod(label), default=NOBODY)


def watchers(game: Game) -> list[Character | Settler]:
    return [*game.party.derive(_wakeful), *game.settlers.derive(_fit)]


def watch_size(game: Game) -> int:
    """With no characters entered, the party counts as four. More than that makes no difference."""
    return min(len(watchers(game)), FULL_WATCH) if any(game.party) else FULL_WATCH


def check(game: Game, who: Character | Settler, label: str, dc: int, edge: Edge = EVEN, why: str = "") -> checks.Check:
    rolled = checks.roll(who.name, label, who.mod(label), dc, game.dice(), **edge._asdict(), purpose=why)
    game.tell(rolled)
    return rolled
