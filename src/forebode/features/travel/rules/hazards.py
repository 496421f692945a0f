"""Hazards that are upon the party: how they strike, what they cost, and how they pass."""

from functools import partial

from msgspec.structs import replace

from forebode.core.durations import DAY, HOUR
from forebode.core.game import Game
from forebode.core.sentences import spaced
from forebode.core.shelf import free_name
from forebode.dice import notation
from forebode.dice.readings import Face
from forebode.features.hexmap.things.sheets import Legend
from forebode.features.party import rules as checks
from forebode.features.party.things import Person
from forebode.features.tables.rules.cells import filled
from forebode.features.travel.rules import company, progress
from forebode.features.travel.rules.conveyance import conveyance
from forebode.features.travel.things import events
from forebode.features.travel.things.day import moment
from forebode.features.travel.things.hazard import SMOKE, ActiveHazard, Fire, Hazard
from forebode.features.travel.things.journey import Journey
from forebode.refusal import Refusal

PUSHING = "1d6"
STAMPEDES_ON = (1, 2)


def _amount(game: Game, written: str, why: str) -> int:
    return notation.total(notation.parse(written), game.dice(), why)


def strike(game: Game, hazard: Hazard) -> None:
    journey, elapsed = game[Journey](), game.now.elapsed
    now, fire = moment(elapsed), None
    days = max(1, _amount(game, hazard.days, f"days of {hazard.name}")) if hazard.days else None
    if hazard.fire:
        light = journey.terms.lighting[now.period]
        fire = Fire.sighted(elapsed, game.dice()).judged(elapsed, light, journey.terms.sea, game.dice())
    minutes = _amount(game, hazard.delay, "hours of delay") * HOUR if hazard.delay else 0
    if fire:  # Two fires each have their own bearing.
        name = free_name(hazard.name, {spaced(active.name) for active in game[ActiveHazard]})
        hazard = replace(hazard, name=name.replace(" ", "-"))
    game.tell(report(hazard.name, days, fire, elapsed), "exact")
    # A fire's day is counted from the minute that it is seen, or one seen at night would be gone before it came.
    last_day = moment(elapsed + (days or 1) * DAY - 1).day if fire else now.day + (days or 1) - 1
    active = ActiveHazard(hazard, last_day, minutes * (days or 1), fire=fire, daily=minutes if days else 0)
    driver = conveyance(game).lead_driver() if hazard.mires else None
    if driver and hazard.check and not company.check(game, driver, hazard.check, hazard.dc).success:
        active = replace(active, delay=active.delay + hazard.mires * HOUR)
    _add(game, active)
    if hazard.no_grazing:
        game[Journey].update(barren_until=journey.miles + (game[Legend].held or Legend()).miles)
    if hazard.damage:
        conveyance(game).batter(hazard.damage)
    if hazard.spoils:
        conveyance(game).spoil(hazard.spoils)


def _add(game: Game, new: ActiveHazard) -> None:
    """Two of a kind that last for days run side by side. Two that are only delays add up."""
    old = game[ActiveHazard].get(new.name)
    if old:
        delay = max(old.delay, new.delay) if new.daily else old.delay + new.delay
        new = replace(new, last_day=max(old.last_day, new.last_day), delay=delay)
        new = replace(new, choice="wait", delay=0) if old.waiting else new
    game[ActiveHazard].put(new)
    progress.delay(game, new.delay - (old.delay if old else 0))


def set_length(game: Game, active: ActiveHazard, days: int) -> None:
    """Its delay grows and shrinks with it, unless the party has chosen another way to meet it."""
    last_day = moment(game.now.elapsed).day + days - 1
    delay = active.delay if active.choice else max(0, active.delay + (last_day - active.last_day) * active.daily)
    game[Journey].update(delay=max(0, game[Journey]().delay + delay - active.delay))
    game[ActiveHazard].put(replace(active, last_day=last_day, delay=delay))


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
    return [
        report(one.name, max(1, one.last_day - moment(elapsed).day + 1), one.fire, elapsed)
        for one in game[ActiveHazard]
    ]


def judge_fires(game: Game, light: str) -> None:
    for active in game[ActiveHazard]:
        if active.fire:
            fire = active.fire.judged(game.now.elapsed, light, game[Journey]().terms.sea, game.dice())
            game[ActiveHazard].put(replace(active, fire=fire))
            if fire.menaces > active.fire.menaces:
                game.tell(report(active.name, 1, fire, game.now.elapsed), "exact")


def next_fire(game: Game) -> int | None:
    """The minutes until any smoke or flames come. What is here already is a minute off, to allow a choice."""
    fires = (active.fire.minutes_until_next(game.now.elapsed) for active in game[ActiveHazard] if active.fire)
    return min((max(1, minutes) for minutes in fires if minutes is not None), default=None)


def let_fires_come(game: Game) -> None:
    for active in game[ActiveHazard]:
        fire = active.fire
        while fire and fire.minutes_until_next(game.now.elapsed) == 0:
            game.tell(events.FireCame("flames" if fire.come else "smoke"), "exact")
            if not fire.come:
                conveyance(game).panic(active.hazard.dc)
            fire = replace(fire, come=fire.come + 1)
            game[ActiveHazard].put(replace(active, fire=fire))


def travel_on(game: Game, owed: int) -> None:
    """Travel pays the hazards' delays before any other."""
    for active in game[ActiveHazard]:
        paid = min(owed, active.delay)
        game[ActiveHazard].put(replace(active, delay=active.delay - paid, travelled=True))
        owed -= paid


def move_back(game: Game, minutes: int) -> None:
    """The clock has been put back by so much, and each hazard has as long to run as it had."""
    days = moment(game.now.elapsed + minutes).day - moment(game.now.elapsed).day
    for active in game[ActiveHazard]:
        fire = active.fire and replace(active.fire, since=active.fire.since - minutes)
        game[ActiveHazard].put(replace(active, last_day=active.last_day - days, fire=fire))


def trim_delays(game: Game) -> None:
    """After a correction, the hazards cannot be owed more than the journey is."""
    left = game[Journey]().delay
    for active in game[ActiveHazard]:
        game[ActiveHazard].put(replace(active, delay=min(left, active.delay)))
        left -= min(left, active.delay)


def _forgive(game: Game, active: ActiveHazard) -> ActiveHazard:
    """Take back what is still owed of its delay."""
    game[Journey].update(delay=max(0, game[Journey]().delay - active.delay))
    return replace(active, delay=0)


def wait(game: Game, active: ActiveHazard) -> None:
    """Stay put until it has passed. One with no length is waited out by paying its delay."""
    game[ActiveHazard].put(replace(_forgive(game, active) if active.hazard.days else active, choice="wait"))
    game.tell(events.Chose(active.name, "wait"), "exact")


def push(game: Game, active: ActiveHazard) -> None:
    """Lose no more time or speed to it. What it does to supplies and rest goes on."""
    if active.choice == "push":
        raise Refusal(f"The party is pushing through the {spaced(active.name)} already.")
    game[ActiveHazard].put(replace(_forgive(game, active), choice="push"))
    game.tell(events.Chose(active.name, "push"), "exact")
    conveyance(game).batter(PUSHING)
    stampede = active.hazard.stampede
    if stampede and game.dice("exact").read(Face("a stampede", 1, 6, bad=STAMPEDES_ON)) in STAMPEDES_ON:
        game.tell(events.Stampede(), "exact")
        conveyance(game).batter(stampede)


def end(game: Game, active: ActiveHazard) -> None:
    game[ActiveHazard].remove(_forgive(game, active).name)
    game.tell(events.Passed(active.name), "exact")


def end_with(game: Game, day: int) -> None:
    """One that has no length of its own lasts until its delay is paid."""
    for active in game[ActiveHazard]:
        if active.last_day <= day and (active.hazard.days or not min(active.delay, game[Journey]().delay)):
            end(game, active)


def expose(game: Game, hazard: Hazard, who: Person, *, fails: bool = False) -> None:
    """Make the check that a hazard calls for. Against smoke, athletics may stand in."""
    if not hazard.check:
        raise Refusal(f"The {spaced(hazard.name)} calls for no check.")
    label = max([hazard.check, "athletics"] if hazard.fire else [hazard.check], key=partial(checks.ability, game, who))
    if fails or not company.check(game, who, label, hazard.dc).success:
        rolled = filled(
            hazard.failure,
            lambda found: str(_amount(game, found[0], found[0])) if notation.is_dice(found[0]) else found[0],
        )
        game.tell(events.Suffered(who.name, rolled or "fails"), "exact")
