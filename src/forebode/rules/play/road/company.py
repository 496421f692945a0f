"""Who is on the road: to keep watch, to forage, and to be fed."""

from forebode.rules import checks
from forebode.rules.caravan.settlers import Settler
from forebode.rules.checks import Character
from forebode.rules.game import Game
from forebode.rules.travel.journey import EVEN, FULL_WATCH, Edge

NOBODY = Character("The party")


def settlers(game: Game) -> list[Settler]:
    return [settler for settler in game.settlers if settler.standing == "joined"]


def able(game: Game) -> list[Character | Settler]:
    """The characters in party order, and then the settlers who are fit to work."""
    return [*game.party, *(settler for settler in game.settlers if settler.able)]


def person(game: Game, name: str) -> Character | Settler:
    settler = game.settlers.get(name)
    return settler if settler and settler.standing == "joined" and name not in game.party else game.party[name]


def best_at(game: Game, label: str) -> Character | Settler:
    return max(able(game), key=lambda one: one.mod(label), default=NOBODY)


def watchers(game: Game) -> list[str]:
    return [one.name for one in able(game) if not (isinstance(one, Character) and one.sleeps)]


def watch_size(game: Game) -> int:
    """With no characters entered, the party counts as four. More than that makes no difference."""
    return min(len(watchers(game)), FULL_WATCH) if any(game.party) else FULL_WATCH


def check(game: Game, who: Character | Settler, label: str, dc: int, edge: Edge = EVEN, why: str = "") -> checks.Check:
    rolled = checks.roll(who.name, label, who.mod(label), dc, game.dice(), **edge._asdict(), purpose=why)
    game.tell(rolled)
    return rolled
