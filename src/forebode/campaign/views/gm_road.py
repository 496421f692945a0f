"""The journey, the deck and the wagon train, as the GM sees them."""

from typing import Any

import msgspec
from msgspec import Struct

from forebode.odds import journeys
from forebode.odds.journeys import Outlook
from forebode.refusal import Refusal
from forebode.rules.caravan.cargo import load_of
from forebode.rules.caravan.events import Struck
from forebode.rules.caravan.wagon import Condition, Fault
from forebode.rules.game import Game
from forebode.rules.play import decks
from forebode.rules.play.road import dawn, days, ground, headway, supplies
from forebode.rules.play.train import people, perils
from forebode.rules.travel.day import PERIODS, Pace, Plan, moment
from forebode.rules.travel.events import Foretold, Supply
from forebode.rules.travel.journey import Pursuer


class JourneyState(Struct, frozen=True):
    """`outlook` is the rest of the day by the plan and `chance` its chance of trouble, unless it is `halted`."""

    period: str
    miles: float
    food: int | None
    water: int | None
    light: str
    day: int
    pace: Pace
    plan: Plan
    believed: float
    to_go: float | None
    arrived: bool
    lost: bool
    delay: int
    marched: int
    days_left: dict[Supply, float | None]
    grazing: bool
    terrain: str
    territory: str | None
    camp: str
    trouble: str | None
    outlook: list[Outlook]
    chance: float | None
    halted: str | None
    pursuers: list[Pursuer]
    hazards: list[Struck]
    foretold: list[Foretold]
    terms: dict[str, Any]


class WagonState(Struct, frozen=True):
    name: str
    hp: int
    wheels: tuple[int, ...]
    can_roll: bool
    next_fault: Fault | None
    most_hp: int
    condition: Condition
    save: int
    broken: tuple[Fault, ...]
    team: int
    lame: int
    driver: str
    seats: int
    riders: list[str]
    weight: float
    limit: int
    size: float
    room: int
    cargo: dict[str, int]


class DeckState(Struct, frozen=True):
    cards: int
    left: int
    wards: tuple[str, ...]
    silver: bool
    redraw: bool
    ringer: str | None


class MapState(Struct, frozen=True):
    hexes: int
    miles: int
    at: str | None
    route: tuple[str, ...]


def whole(number: float) -> float:
    """To two places, and with no decimal point if it needs none."""
    return int(rounded) if (rounded := round(float(number), 2)).is_integer() else rounded


def journey_state(game: Game) -> JourneyState | None:
    if not (journey := game.journey.held):
        return None
    now, territory = moment(game.now.elapsed), ground.territory(game)
    today, to_go = journey.day if journey.day.number == now.day else None, headway.to_go(game)
    outlook, chance, halted = list[Outlook](), None, None
    try:
        outlook, chance = journeys.outlook(game)
    except Refusal as refusal:
        halted = str(refusal)
    return JourneyState(
        period=PERIODS[now.period],
        miles=whole(journey.miles),
        food=supplies.stock(game, "food"),
        water=journey.water,
        light=journey.terms.lighting,
        day=now.day - journey.began + 1,
        pace=journey.terms.pace,
        plan=days.usual_plan(game),
        believed=whole(journey.miles + journey.astray),
        to_go=None if to_go is None else whole(to_go),
        arrived=journey.arrived,
        lost=bool(today and today.lost),
        delay=journey.delay,
        marched=journey.marched,
        days_left=supplies.days_left(game),
        grazing=supplies.grazing(game),
        terrain=ground.terrain(game).name,
        territory=(territory.name or "unsafe") if territory else None,
        camp=journey.camp,
        trouble=PERIODS[today.trouble] if today and today.trouble is not None and today.trouble >= now.period else None,
        outlook=outlook,
        chance=chance,
        halted=halted,
        pursuers=list(game.pursuers),
        hazards=perils.reports(game),
        foretold=[dawn.foretold(day) for day in game.days if day.number >= now.day],
        terms=msgspec.structs.asdict(journey.terms),
    )


def wagon_states(game: Game) -> list[WagonState]:
    """A wagon's sheet is the players' to hold, so both views have this."""
    seating = people.seating(game) if any(game.wagons) else {}
    return [
        WagonState(
            name=wagon.name,
            hp=wagon.hp,
            wheels=wagon.wheels,
            can_roll=not wagon.halt,
            next_fault=wagon.next_fault,
            most_hp=wagon.most_hp,
            condition=wagon.condition,
            save=wagon.save.dc,
            broken=wagon.broken,
            team=wagon.team,
            lame=wagon.lame,
            driver=wagon.driver if wagon.driver in seating[wagon.name] else "",
            seats=wagon.seats,
            riders=seating[wagon.name],
            weight=whole((load := load_of(wagon.name, game.cargo)).weight),
            limit=wagon.limit,
            size=whole(load.size),
            room=wagon.room,
            cargo={item.name: item.stowed[wagon.name] for item in game.cargo if wagon.name in item.stowed},
        )
        for wagon in game.wagons
    ]


def deck_state(game: Game) -> DeckState | None:
    if not (deck := game.deck.held):
        return None
    spread = decks.spread_of(game)
    ringer = spread.ringer.who if spread.ringer else None
    return DeckState(len(deck.cards), len(decks.cards_left(game)), spread.wards, spread.silver, spread.redraw, ringer)


def map_state(game: Game) -> MapState | None:
    legend, party = game.map.legend.held, game.map.party.held
    if not legend:
        return None
    return MapState(legend.hexes, legend.miles, party.at if party else None, party.ahead if party else ())
