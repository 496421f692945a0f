"""Exact odds for the road. The real rules play a journey with dice that bring no trouble, and each roll is noted.

A complication takes no time, so the rolls that a journey asks for do not hang on how the earlier ones fell.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from math import prod
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from forebode.dice.cup import Cup, Roll
from forebode.dice.readings import Against, Face, Hits, Reading
from forebode.durations import DAY
from forebode.odds.ways import every_way
from forebode.refusal import Refusal
from forebode.rules.caravan.wagon import Wagon
from forebode.rules.game import Game
from forebode.rules.play.road import days, ground, period, supplies
from forebode.rules.play.road.dawn import DAYS_ROLL
from forebode.rules.pools.acts import Complication
from forebode.rules.travel.day import PERIODS, Activity, moment
from forebode.rules.travel.events import AtRisk, Supply
from forebode.rules.travel.journey import Leg, tempt_fate
from forebode.rules.travel.terms import Terms

T = TypeVar("T")
# An hour in unsafe territory brings about five times the trouble. The last keeps out of it at nearly any cost.
WARINESS = (5, 1000)


class _Kind(Cup):
    """Dice that always fall the party's way."""

    def __init__(self) -> None:
        super().__init__(seed=0)
        self.asked: list[Reading[Any]] = []

    def roll(self, reading: Reading[T]) -> tuple[T, Roll]:
        self.asked.append(reading)
        if passed := reading.outcomes().get("pass"):
            return passed[1], Roll(reading.why, reading.sides, ())
        highest = reading.sides - (reading.sides in reading.lit((reading.sides,)))
        faces = (highest if isinstance(reading, Face | Hits) else 1,) * reading.count
        return reading.read(faces), Roll(reading.why, reading.sides, faces)


class Rehearsed(NamedTuple):
    """One period. `fated` counts the complications that were rolled before it."""

    day: int
    period: int
    activity: Activity
    reasons: tuple[str, ...]
    readings: list[Reading[Any]]
    fated: int


class Outlook(Struct, frozen=True):
    period: str
    activity: Activity
    reasons: tuple[str, ...]
    risk: float


class Choice(Struct, frozen=True):
    """A route. Its figures hold if the party keeps its way; `lost` is the chance that it does not."""

    name: str
    hexes: tuple[str, ...]
    miles: int
    days: float
    food: int
    water: int
    trouble: float
    complications: float
    lost: float
    territories: tuple[str, ...]


def _rehearse(game: Game, cup: _Kind) -> Iterator[Rehearsed]:
    while True:
        now = moment(game.now.elapsed)
        activity, game.happened, cup.asked = days.usual_plan(game)[now.period], [], []
        period.play(game, Leg(activity))
        events = [happening.event for happening in game.happened]
        reasons = next((event.reasons for event in events if isinstance(event, AtRisk)), ())
        yield Rehearsed(
            now.day, now.period, activity, reasons, cup.asked, sum(isinstance(e, Complication) for e in events)
        )


@cache
def _outcomes(reading: Reading[Any], may_reroll: bool) -> dict[tuple[bool, bool], float]:
    """The chance of each pair: whether trouble comes, and whether the day's reroll is still to hand."""

    def rule(dice: Any) -> tuple[bool, bool]:
        if isinstance(reading, Face):
            return dice.read(reading) in reading.bad, may_reroll
        hits, spent = tempt_fate(reading.why, reading.count, reading.sides, dice, may_reroll=may_reroll)
        return bool(hits), may_reroll and not spent

    return {result: float(chance) for result, chance in every_way(rule).items()}


def _trouble(game: Game, periods: Sequence[Rehearsed]) -> tuple[float, float]:
    """The chance of at least one complication, and the number to expect."""
    journey, quiet, mean = game.journey(), 1.0, 0.0
    for number in dict.fromkeys(one.day for one in periods):
        rolled = journey.day if journey.day.number == number else game.days.get(str(number))
        states = {(False, journey.terms.reroll and not (rolled and rolled.rerolled)): 1.0}
        played = [one for one in periods if one.day == number]
        for one in played:
            quiet, mean = quiet * (not one.fated), mean + one.fated
            for reading in (r for r in one.readings if isinstance(r, Hits) or r.why == DAYS_ROLL):
                # The day's complication may be due in a period that comes after the party has arrived.
                later = isinstance(reading, Hits) and reading.why == DAYS_ROLL
                met = (played[-1].period + 1 - one.period) / (len(PERIODS) - one.period) if later else 1
                earlier, states = states, defaultdict(float)
                for (troubled, may_reroll), reached in earlier.items():
                    for (trouble, still), chance in _outcomes(reading, may_reroll).items():
                        states[troubled or trouble, still] += reached * chance * met
                        states[troubled, still] += reached * chance * (1 - met)
                        mean += reached * chance * met * trouble
        quiet *= sum(chance for (troubled, _), chance in states.items() if not troubled)
    return 1 - quiet, mean


def risk_of(game: Game, period: int) -> float:
    """The chance that a period's risk roll brings trouble, if it is made now."""
    journey = game.journey()
    spent = journey.day.rerolled and journey.day.number == moment(game.now.elapsed).day
    outcomes = _outcomes(Hits("", period + 1, journey.terms.die), journey.terms.reroll and not spent)
    return sum(chance for (trouble, _), chance in outcomes.items() if trouble)


@cache
def _success(check: Against) -> float:
    return float(sum(ways for attempt, ways in check.ways().items() if attempt.success) / check.sides**check.count)


def chance_of_damage(game: Game) -> float:
    """The chance that some wagon fails its save."""
    return 1 - prod(_success(wagon.save) for wagon in game.wagons)


def outlook(game: Game) -> tuple[list[Outlook], float]:
    """The rest of today by the usual plan, and its chance of trouble."""
    periods, today = [], moment(game.now.elapsed).day
    rehearsal = _rehearse(trial := game.fork(cup := _Kind()), cup)
    while moment(trial.now.elapsed).day == today:
        periods.append(next(rehearsal))
    ahead: dict[int, Outlook] = {}
    for one in periods:
        risk = risk_of(game, one.period) if one.reasons else 0
        ahead.setdefault(one.period, Outlook(PERIODS[one.period], one.activity, one.reasons, risk))
    return list(ahead.values()), _trouble(game, periods)[0]


def _walk(game: Game, name: str, hexes: tuple[str, ...]) -> Choice:
    start = game.fork(Cup())
    if not start.journey.held:
        days.set_out(start, Terms(), None, None, at_once=False)
    for wagon in start.wagons:
        start.wagons.put(replace(Wagon(wagon.name), team=wagon.team))
    ground.follow(start, hexes)
    rehearsal = _rehearse(trial := start.fork(cup := _Kind()), cup)
    periods, used = list[Rehearsed](), dict[Supply, int](food=0, water=0)
    while not trial.journey().arrived:
        periods.append(next(rehearsal))
        if moment(trial.now.elapsed).day > periods[-1].day:
            used = {supply: used[supply] + amount for supply, amount in supplies.daily(trial).items()}
        if periods[-1].day - periods[0].day > days.MOST_DAYS:
            raise Refusal(f"That trip would take over {days.MOST_DAYS:,} days, at this pace and by this plan.")
    checks = [r for one in periods for r in one.readings if isinstance(r, Against) and r.why.endswith(period.FINDING)]
    found = prod(map(_success, checks))
    territories = tuple(dict.fromkeys(filter(None, (game.map[at].territory for at in hexes))))
    length = round((trial.now.elapsed - start.now.elapsed) / DAY, 2)
    miles = round(trial.journey().miles - start.journey().miles)
    return Choice(
        name, hexes, miles, length, used["food"], used["water"], *_trouble(start, periods), 1 - found, territories
    )


def choices(game: Game, to: str) -> tuple[Choice, Choice]:
    """The fastest route to a hex, and the one with the fewest complications of those that shun unsafe territory."""
    tried = [_walk(game, "fastest", ground.route_through(game, [to]))]
    for wariness in WARINESS:
        if tried[-1].territories and (hexes := ground.route_through(game, [to], wariness)) != tried[-1].hexes:
            tried.append(_walk(game, "", hexes))
    return tried[0], replace(min(tried, key=lambda choice: round(choice.complications, 9)), name="safest")
