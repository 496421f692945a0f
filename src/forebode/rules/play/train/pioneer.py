"""The Pioneer Hexcrawl's day: its events, and the week's wear on a wagon train."""

import re

from forebode.refusal import Refusal
from forebode.rules.caravan import events
from forebode.rules.caravan.wagon import WRECKS
from forebode.rules.game import Game
from forebode.rules.play import drawing
from forebode.rules.play.road import ground
from forebode.rules.play.train import cargo, people, perils, wagons
from forebode.rules.tables.draw import Drawer

EVENTS = {False: "Pioneer events", True: "Pioneer events with conflicts"}
DEFAULT_HAZARDS = "Grassland hazards"
WEEK = 7


def _entry(game: Game, table: str) -> str:
    if table not in game.tables:
        raise Refusal(f"The table {table} is gone. Bring it back with: forebode journey set --events pioneer")
    return ", ".join(draw.text for draw in Drawer(game.tables, game.rows, game.dice(), None).draw(table))


def foretell(game: Game) -> str:
    return _entry(game, EVENTS[game.journey().terms.conflicts])


def befall(game: Game, entry: str) -> None:
    """An entry names one event or several. Any other words are the GM's own event, and are dealt as a card."""
    for word in re.split(r"\s*(?:[,;+&]|\band\b)\s*", entry):
        match word.casefold().strip(" ."):
            case "monster":
                game.tell(events.Monster(), "vague")
                drawing.announce(game, "Monster", ground.terrain(game).monsters, on_the_road=True)
            case "location":
                game.tell(events.Location(), "vague")
                drawing.announce(game, "Location", ground.terrain(game).locations)
            case "hazard":
                _hazard(game)
            case "depletion":
                wagons.deplete(game)
            case "conflict":
                people.quarrel(game)
            case _:
                return _own(game, entry)
    return None


def _hazard(game: Game) -> None:
    table = ground.terrain(game).hazards
    entry = _entry(game, table if table in game.tables else DEFAULT_HAZARDS)
    if hazard := game.hazards.get("-".join(entry.split())):
        perils.strike(game, hazard)
    else:
        _own(game, entry)


def _own(game: Game, text: str) -> None:
    game.tell(events.Befell(text), "vague")
    drawing.announce(game, "On the trail", text=text)


def foresee_faults(game: Game) -> None:
    for wagon in game.wagons:
        if wagon.patched:
            wagons.warn(game, wagon, WRECKS)


def reckon(game: Game, day: int) -> None:
    """Ruling: each day that supplies fall short someone falls ill, and each week people and cargo show the road."""
    journey = game.journey()
    if journey.hungry or journey.thirsty:
        people.sicken(game)
    if day - journey.reckoned >= WEEK:
        game.journey.update(reckoned=day)
        cargo.wear(game, day)
        people.take_a_week(game)
