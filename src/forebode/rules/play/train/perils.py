"""Hazards that are upon the party: how they strike, what they cost, and how they pass."""

from math import prod

from msgspec.structs import replace

from forebode.dice import notation
from forebode.durations import HOUR
from forebode.refusal import Refusal
from forebode.rules.caravan import events
from forebode.rules.caravan.hazard import SMOKE, Fire, Hazard, Peril
from forebode.rules.caravan.settlers import Settler
from forebode.rules.checks import Character
from forebode.rules.game import Game
from forebode.rules.play.road import company
from forebode.rules.play.train import cargo, wagons
from forebode.rules.tables.draw import LINK_OR_DICE
from forebode.rules.travel.atlas import Legend
from forebode.rules.travel.day import moment

PUSHING = "1d6"


def _amount(game: Game, written: str, why: str) -> int:
    return notation.total(notation.parse(written), game.dice(), why)


def strike(game: Game, hazard: Hazard) -> None:
    journey, elapsed = game.journey(), game.now.elapsed
    now, fire = moment(elapsed), None
    days = max(1, _amount(game, hazard.days, f"days of {hazard.name}")) if hazard.days else None
    if hazard.fire:
        light = journey.terms.lighting[now.period]
        fire = Fire.sighted(elapsed, game.dice()).judged(elapsed, light, journey.terms.sea, game.dice())
    hours = _amount(game, hazard.delay, "hours of delay") * (days or 1) if hazard.delay else 0
    game.tell(report(hazard.name, days, fire, elapsed), "exact")
    if hazard.mires and hazard.check and (lead := next(iter(game.wagons), None)):
        drivers = [one for one in company.able(game) if one.name == lead.driver]
        driver = drivers[0] if drivers else Character(f"{lead.name}'s driver")
        hours += hazard.mires * (not company.check(game, driver, hazard.check, hazard.dc).success)
    game.perils.put(Peril(hazard, now.day + (days or 1) - 1, hours * HOUR, fire=fire))
    wagons.delay(game, hours * HOUR)
    if hazard.no_grazing:
        game.journey.update(barren_until=journey.miles + (game.map.legend.held or Legend()).miles)
    if hazard.damage:
        wagons.batter(game, hazard.damage)
    if hazard.spoils:
        cargo.spoil(game, hazard.spoils)


def report(name: str, days: int | None, fire: Fire | None, elapsed: int) -> events.Struck:
    if not fire:
        return events.Struck(name, days)
    hours = fire.hours_until(SMOKE, elapsed), fire.hours_until(0, elapsed)
    return events.Struck(
        name, days, fire.edge, fire.away(elapsed), fire.menaces, fire.mph if fire.menaces else None, *hours
    )


def reports(game: Game) -> list[events.Struck]:
    """The hazards that are upon the party, each with the days that it has left."""
    elapsed = game.now.elapsed
    return [report(one.name, one.last_day - moment(elapsed).day + 1, one.fire, elapsed) for one in game.perils]


def judge_fires(game: Game, light: str) -> None:
    for peril in game.perils:
        if peril.fire:
            fire = peril.fire.judged(game.now.elapsed, light, game.journey().terms.sea, game.dice())
            game.perils.put(replace(peril, fire=fire))
            if fire.menaces > peril.fire.menaces:
                game.tell(report(peril.name, 1, fire, game.now.elapsed), "exact")


def speed(game: Game) -> float:
    return prod(peril.hazard.speed for peril in game.perils if peril.choice != "push")


def pay(game: Game, minutes: int) -> None:
    """Travel pays the hazards' delays before any other."""
    for peril in game.perils:
        if paid := min(minutes, peril.delay):
            game.perils.put(replace(peril, delay=peril.delay - paid))
            minutes -= paid


def _forgive(game: Game, peril: Peril) -> Peril:
    """Take back what is still owed of its delay."""
    game.journey.update(delay=max(0, game.journey().delay - peril.delay))
    return replace(peril, delay=0)


def wait(game: Game, peril: Peril) -> None:
    """Stay put until it has passed. One with no length is waited out by paying its delay."""
    game.perils.put(replace(_forgive(game, peril) if peril.hazard.days else peril, choice="wait"))
    game.tell(events.Chose(peril.name, "wait"), "exact")


def push(game: Game, peril: Peril) -> None:
    """Lose no more time or speed to it. What it does to supplies and rest goes on."""
    if peril.choice == "push":
        raise Refusal(f"The party is pushing through the {peril.name} already.")
    game.perils.put(replace(_forgive(game, peril), choice="push"))
    game.tell(events.Chose(peril.name, "push"), "exact")
    wagons.batter(game, PUSHING)


def end(game: Game, peril: Peril, *, early: bool = False) -> None:
    game.perils.remove((_forgive(game, peril) if early else peril).name)
    game.tell(events.Passed(peril.name), "exact")


def end_with(game: Game, day: int) -> None:
    for peril in game.perils:
        if peril.last_day <= day:
            end(game, peril)


def expose(game: Game, hazard: Hazard, who: Character | Settler, *, fails: bool = False) -> None:
    """Make the check that a hazard calls for. Against smoke, athletics may stand in."""
    if not hazard.check:
        raise Refusal(f"The {hazard.name} calls for no check.")
    label = max([hazard.check, *["athletics"] * hazard.fire], key=who.mod)
    if fails or not company.check(game, who, label, hazard.dc).success:
        rolled = LINK_OR_DICE.sub(
            lambda found: str(_amount(game, found[0], found[0])) if notation.is_dice(found[0]) else found[0],
            hazard.failure,
        )
        game.tell(events.Suffered(who.name, rolled or "fails"), "exact")
