"""Food and water, in person-days."""

from collections.abc import Iterable
from math import ceil, prod

from forebode.rules.caravan.settlers import Settler
from forebode.rules.caravan.wagon import ANIMAL, BARREL, train_of
from forebode.rules.checks import Character
from forebode.rules.game import Game
from forebode.rules.play.road import company, ground
from forebode.rules.play.train import cargo
from forebode.rules.travel.events import Foraged, Shortage, Supply, Watered
from forebode.rules.travel.journey import EVEN, Edge

LACKING = {"food": "hungry", "water": "thirsty"}


def daily(game: Game) -> dict[Supply, int]:
    """What a day uses, as things stand. With nobody entered, nothing is used."""
    people = len(list(game.party)) + len(company.settlers(game))
    beasts = ANIMAL * game.wagons.derive(train_of).animals if people else 0
    perils = [peril.hazard for peril in game.perils]
    return {
        "food": ceil((people + (0 if grazing(game) else beasts)) * prod(hazard.food for hazard in perils)),
        "water": ceil((people + beasts) * prod(hazard.water for hazard in perils)),
    }


def grazing(game: Game) -> bool:
    """Whether the animals, if there are any, can feed themselves."""
    journey = game.journey()
    return not any(game.wagons) or (ground.terrain(game).grazing and journey.miles >= journey.barren_until)


def stock(game: Game, supply: Supply) -> int | None:
    journey = game.journey()
    if supply == "water":
        return journey.water
    packed = cargo.packed_food(game)
    return (journey.food or 0) + packed if packed else journey.food


def days_left(game: Game) -> dict[Supply, float | None]:
    stocks = {supply: (stock(game, supply), used) for supply, used in daily(game).items()}
    return {supply: held / used if used and held is not None else None for supply, (held, used) in stocks.items()}


def use_a_day(game: Game) -> list[Shortage]:
    """A party that ends its day by a river drinks from that."""
    used = daily(game)
    if (land := ground.here(game)) and land.has_water:
        fill_up(game)
        used["water"] = 0
    cargo.open_food(game, used["food"])
    shortages = []
    for supply, wanted in used.items():
        journey, lacking = game.journey(), LACKING[supply]
        if (held := getattr(journey, supply)) is not None:
            days = getattr(journey, lacking) + 1 if held < wanted else 0
            game.journey.update(**{supply: max(0, held - wanted), lacking: days})
            shortages += [Shortage(supply, wanted - held)] if days else []
    return shortages


def most_water(game: Game) -> int:
    return BARREL * game.wagons.derive(train_of).barrels if any(game.wagons) else game.journey().skins


def fill_up(game: Game) -> bool:
    """Returns whether there was anything to fill."""
    if (water := game.journey().water) is not None and (most := most_water(game)) > water:
        game.journey.update(water=most)
        game.tell(Watered(most), "exact")
    return game.journey().water != water


def water_on_the_way(game: Game, stretch: ground.Stretch) -> None:
    """Ruling: the party fills up in any hex with a river, or every so many miles where there is no map."""
    journey = game.journey()
    if journey.water is None or journey.water >= most_water(game):
        return
    if journey.on_map:
        found = any(game.map[name].has_water for name in (game.map.party().at, *stretch.hexes))
    else:
        every = journey.terms.springs
        found = bool(every and (journey.miles + stretch.miles) // every > journey.miles // every)
    if found:
        fill_up(game)


def forage(game: Game, foragers: Iterable[Character | Settler], dc: int, edge: Edge = EVEN) -> None:
    """From "The Pioneer Hexcrawl": as many days of food as each check beats the DC by, and at least one."""
    rolled = [company.check(game, one, "survival", dc, edge) for one in foragers]
    found = sum(max(1, (check.total or dc) - dc) for check in rolled if check.success)
    if stock(game, "food") is not None:
        game.journey.update(food=(game.journey().food or 0) + found)
    game.tell(Foraged(found), "exact")
