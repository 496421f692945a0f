"""One period, in the order that The Angry GM gives."""

from math import ceil
from typing import Any

from msgspec.structs import replace

from forebode.durations import DAY, HOUR
from forebode.refusal import Refusal
from forebode.rules.clock import ModeChanged
from forebode.rules.game import Game
from forebode.rules.play import time
from forebode.rules.play.road import company, dawn, ground, supplies
from forebode.rules.play.road.ground import Stretch
from forebode.rules.play.train import perils, wagons
from forebode.rules.pools.acts import Complication
from forebode.rules.travel import events
from forebode.rules.travel.day import MILES, PERIOD, PERIODS, Moment, Pace, moment
from forebode.rules.travel.journey import ROAD, Edge, Leg, edge_of, march_dc, tempt_fate

FINDING = ", to find the way"
SLEEP = 6 * HOUR
HEAT_DC = 10
AFTERNOON = PERIODS.index("afternoon")


def play(game: Game, leg: Leg) -> None:
    journey, now = game.journey(), moment(game.now.elapsed)
    pace, light = leg.pace or journey.terms.pace, journey.terms.lighting[now.period]
    if leg.activity == "travel":
        check_travel(game, pace)
    _take_to_the_road(game)
    if journey.day.number != now.day:
        dawn.daybreak(game, now.day, now.period, leg.card)
        if leg.activity == "travel" and wagons.halted(game):
            leg = replace(leg, activity="idle")
    perils.judge_fires(game, light)

    travelling = leg.activity == "travel"
    edge = edge_of(pace, light) if travelling else Edge(disadvantage=light == "N")
    believed, stretch, owed = Stretch(), Stretch(), 0
    if travelling:
        _navigate(game, light, edge)
        _march(game, now, pace)
        owed = min(game.journey().delay, now.left)
        miles = wagons.held_to(game, MILES[pace]) * perils.speed(game) * (now.left - owed) / PERIOD
        lost = game.journey().day.lost
        stretch = ground.survey(game, 0 if lost else miles)
        believed = Stretch(miles * (ground.terrain(game).speed or 1)) if lost else stretch
    watch = company.watch_size(game) if leg.activity == "camp" and not leg.no_watch else 0
    _face_trouble(game, leg, now, light, stretch, watched=watch > 1)

    gained, thought = round(stretch.miles, 2), round(believed.miles, 2)
    game.tell(events.Period(PERIODS[now.period], leg.activity, pace, gained, thought), "exact")
    if travelling:
        journey = game.journey()
        game.journey.update(delay=max(0, journey.delay - owed), astray=journey.astray + believed.miles - stretch.miles)
        _glean(game, pace, edge)
        ground.advance(game, stretch, edge)
    if supplies.passes_water(game, stretch):
        supplies.fill_up(game)
    _rest(game, leg, watch)
    time.pass_time(game, owed + ceil((now.left - owed) * stretch.share - ground.NEARLY), stretch.miles)
    game.journey.update(edge=edge, paused_at=game.now.elapsed)


def check_travel(game: Game, pace: Pace) -> None:
    journey = game.journey()
    if journey.arrived:
        raise Refusal("The party has arrived. Pick another destination or distance, or end the journey.")
    if journey.on_map and not game.map.party().ahead:
        raise Refusal("The party has no route. Pick a destination on the map, or with: forebode journey route HEX")
    wagons.check_travel(game, pace)


def _take_to_the_road(game: Game) -> None:
    if game.now.mode != "travel":
        game.update(mode="travel")
        game.tell(ModeChanged("travel"), "exact")
    journey = game.journey()
    # Ruling: a whole period off the road breaks a stay in camp, and a whole day ends a march.
    if (away := game.now.elapsed - journey.paused_at) >= PERIOD:
        game.journey.update(camped=0, slept=0, rested=False, marched=journey.marched * (away < DAY))


def _today(game: Game, **changes: Any) -> None:
    game.journey.update(day=replace(game.journey().day, **changes))


def _navigate(game: Game, light: str, edge: Edge) -> None:
    journey = game.journey()
    day, dc = journey.day, journey.terms.navigate
    due = not day.navigated or (day.navigated == "by day" and light == "N")
    if dc is not None and due and not ground.knows_the_way(game):
        found = company.check(game, company.best_at(game, "survival"), "survival", dc, edge, FINDING).success
        _today(game, navigated="by night" if light == "N" else "by day", lost=day.lost or not found)
        if not (found or day.lost):
            game.tell(events.Lost())
    if journey.astray and not game.journey().day.lost:
        game.journey.update(astray=0)
        game.tell(events.FoundTheWay(round(journey.astray, 2)), "exact")


def _march(game: Game, now: Moment, pace: Pace) -> None:
    journey = game.journey()
    if journey.day.marched_in == now.period:
        return
    game.journey.update(marched=journey.marched + 1, camp="open", day=replace(journey.day, marched_in=now.period))
    if dc := march_dc(journey.marched + 1):
        _tire(game, events.ForcedMarch(dc), pace)
    if journey.terms.hot and now.period == AFTERNOON:
        _tire(game, events.ForcedMarch(HEAT_DC, heat=True), pace)


def _tire(game: Game, march: events.ForcedMarch, pace: Pace) -> None:
    game.tell(march, "exact")
    for one in game.party:
        if not company.check(game, one, "con", march.dc, edge_of(pace, "D")).success:
            game.party.put(replace(one, exhaustion=one.exhaustion + 1))
            game.tell(events.Exhausted(one.name, one.exhaustion + 1), "exact")


def _face_trouble(game: Game, leg: Leg, now: Moment, light: str, stretch: Stretch, *, watched: bool) -> None:
    def trouble(hits: int) -> Complication:
        watchers = company.watchers(game) if watched else []
        return Complication(hits, watch=game.cup.pick(watchers) if watchers else None)

    journey = game.journey()
    if journey.day.trouble == now.period:
        dawn.complicate(game, trouble(journey.day.hits or 1), ground.table(game, stretch), foretold=True)
    travelling, territory = leg.activity == "travel", ground.territory(game, stretch)
    exposed = journey.camp != "hidden"
    plain_to_see = {
        "twilight": travelling and light == "T",
        "darkness": travelling and light == "N",
        "unsafe territory": exposed and (leg.unsafe or bool(territory and not territory.subtle)),
        "no watch": leg.activity == "camp" and not watched,
        "recklessness": leg.reckless,
    }
    reasons = tuple(reason for reason, holds in plain_to_see.items() if holds)
    if leg.safe or journey.day.risked_in == now.period or not (reasons or (territory and exposed)):
        return
    # Dice with no reason that the players know of would give a subtle territory away.
    game.tell(events.AtRisk(now.day, now.period, reasons or ("subtle territory",)), "exact" if reasons else "hidden")
    dice, terms = game.dice("exact" if reasons else "hidden", ROAD), journey.terms
    spare = terms.reroll and not journey.day.rerolled
    hits, spent = tempt_fate("the risk roll", now.period + 1, terms.die, dice, may_reroll=spare)
    _today(game, risked_in=now.period, rerolled=journey.day.rerolled or spent)
    if hits:
        dawn.complicate(game, trouble(hits), ground.table(game, stretch))


def _glean(game: Game, pace: Pace, edge: Edge) -> None:
    journey = game.journey()
    if pace == "slow" and journey.terms.forager and not journey.day.foraged:
        _today(game, foraged=True)
        foragers = [one for one in company.able(game) if one.name == journey.terms.forager]
        supplies.forage(game, foragers, ground.terrain(game).forage, edge)


def _rest(game: Game, leg: Leg, watch: int) -> None:
    """Each watcher is awake for their share of a period, and a long rest needs six hours of sleep."""
    journey = game.journey()
    if leg.activity != "camp":
        if journey.camped:
            game.journey.update(camped=0, slept=0, rested=False)
        return
    sleep = PERIOD - PERIOD // watch if watch > 1 else PERIOD
    journey = game.journey.update(camped=journey.camped + 1, slept=journey.slept + sleep)
    if journey.slept >= SLEEP and not journey.rested:
        heals = not any(peril.hazard.no_rest for peril in game.perils)
        game.journey.update(rested=True, marched=0)
        game.tell(events.LongRest(heals), "exact")
        for one in game.party:
            if heals and one.exhaustion:
                game.party.put(replace(one, exhaustion=one.exhaustion - 1))
