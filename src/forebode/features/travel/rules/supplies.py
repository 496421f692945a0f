"""Food and water, in person-days."""

from collections.abc import Iterable
from math import ceil

from forebode.core.game import Game
from forebode.features.hexmap.rules.atlas import atlas_of
from forebode.features.hexmap.things.sheets import Whereabouts
from forebode.features.party.things import EVEN, Character, Edge, Person
from forebode.features.travel.rules import company, progress, surroundings
from forebode.features.travel.rules.conveyance import conveyance
from forebode.features.travel.rules.surroundings import NOWHERE, Advance
from forebode.features.travel.things.day import NEARLY, PERIOD, Pace, Plan
from forebode.features.travel.things.events import Foraged, Shortage, Supply, Watered
from forebode.features.travel.things.hazard import ActiveHazard, toll_of
from forebode.features.travel.things.journey import Journey

SUPPLIES: tuple[Supply, ...] = ("food", "water")


def daily(game: Game) -> dict[Supply, int]:
    """What a day uses, as things stand. With nobody entered, nothing is used."""
    train, toll = conveyance(game), game[ActiveHazard].derive(toll_of)
    people = len(game[Character]) + len(train.followers())
    beasts = train.beasts() if people else 0
    unfed = beasts if beasts and not _has_grass(game) else 0
    return {"food": ceil((people + unfed) * toll.food), "water": ceil((people + beasts) * toll.water)}


def grazing(game: Game) -> bool:
    """Whether the animals, if there are any, can feed themselves."""
    return not conveyance(game).beasts() or _has_grass(game)


def _has_grass(game: Game) -> bool:
    journey = game[Journey]()
    return surroundings.terrain(game).grazing and journey.miles > journey.barren_until - NEARLY


def held(game: Game, supply: Supply) -> int | None:
    journey = game[Journey]()
    if supply == "water":
        return journey.water
    packed = conveyance(game).packed_food()
    return (journey.food or 0) + packed if packed else journey.food


def days_of(game: Game, supply: Supply) -> float | None:
    left, used = held(game, supply), daily(game)[supply]
    return left / used if used and left is not None else None


def days_left(game: Game) -> dict[Supply, float | None]:
    return {supply: days_of(game, supply) for supply in SUPPLIES}


def use_a_day(game: Game) -> None:
    """A party that ends its day by a river drinks from that. One command tells of each shortage once."""
    used = daily(game)
    if (land := surroundings.here(game)) and land.has_water:
        fill_up(game)
        used["water"] = 0
    conveyance(game).open_food(used["food"])
    journey = game[Journey]()
    food, hungry = _use(game, "food", journey.food, used["food"], journey.hungry)
    water, thirsty = _use(game, "water", journey.water, used["water"], journey.thirsty)
    game[Journey].update(food=food, hungry=hungry, water=water, thirsty=thirsty)


def _use(game: Game, supply: Supply, left: int | None, wanted: int, days: int) -> tuple[int | None, int]:
    """What is left of a supply after a day, and the days in a row that it has not sufficed."""
    if left is None:
        return None, days
    if left >= wanted:
        return left - wanted, 0
    if not game.has_told(0, lambda event: isinstance(event, Shortage) and event.supply == supply):
        game.tell(Shortage(supply, wanted - left), "exact")
    return 0, days + 1


def most_water(game: Game) -> int:
    most = conveyance(game).most_water()
    return game[Journey]().skins if most is None else most


def fill_up(game: Game) -> bool:
    """Returns whether there was anything to fill."""
    water = game[Journey]().water
    if water is None or water >= (most := most_water(game)):
        return False
    game[Journey].update(water=most)
    game.tell(Watered(most), "exact")
    return True


def _finds_water(game: Game, advance: Advance) -> bool:
    """Ruling: the party fills up in any hex with a river, and at the springs that the journey has."""
    journey = game[Journey]()
    every, miles = journey.terms.springs, journey.miles + NEARLY
    if every and (miles + advance.miles) // every > miles // every:
        return True
    if journey.on_map:
        for name in game[Whereabouts]().at, *advance.hexes:
            if atlas_of(game)[name].has_water:
                return True
    return False


def water_on_the_way(game: Game, advance: Advance) -> None:
    water = game[Journey]().water
    if water is not None and water < most_water(game) and _finds_water(game, advance):
        fill_up(game)


def water_is_in_reach(game: Game, pace: Pace | None, plan: Plan) -> bool:
    """Whether the party will fill up before a day finds it short."""
    journey = game[Journey]()
    minutes = (int(days_of(game, "water") or 0) + 1) * plan.count("travel") * PERIOD
    going = minutes and not journey.arrived and not journey.day.lost
    return _finds_water(game, progress.stride(game, pace or journey.terms.pace, minutes).advance if going else NOWHERE)


def forage(game: Game, foragers: Iterable[Person], dc: int, edge: Edge = EVEN) -> None:
    """From "The Pioneer Hexcrawl": as many days of food as each check beats the DC by, and at least one."""
    rolled = [company.check(game, one, "survival", dc, edge) for one in foragers]
    found = sum(max(1, (check.total or dc) - dc) for check in rolled if check.success)
    if held(game, "food") is not None:
        game[Journey].update(food=(game[Journey]().food or 0) + found)
    game.tell(Foraged(found), "exact")
