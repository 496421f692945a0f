"""Will this act bring trouble, and will the clock fill? Worked out within a budget, and simulated beyond it."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import lcm
from typing import Any, NamedTuple

from forebode.core.events import Event
from forebode.core.game import Game
from forebode.core.shelf import Shelf, key_of
from forebode.dice.ways import OverBudget
from forebode.features.counters.things import Counter, CounterMoved
from forebode.features.pacing import rules as pacing
from forebode.features.pacing.odds.branches import trouble_of
from forebode.features.pacing.odds.following import Reaching
from forebode.features.pacing.systems.acts import Act
from forebode.features.pacing.things import Pool
from forebode.features.tables.things.cards import Complication
from forebode.features.triggers.odds.bearing import bearing
from forebode.features.triggers.odds.model import BY_TIME, ON_ANY_MOVE, Model, Play, State, TooLong
from forebode.features.triggers.rules.firing import may_touch_a_pool
from forebode.features.triggers.things import Trigger
from forebode.refusal import Refusal

# The budgets, in moves played: to work the odds out, and failing that to simulate them.
FOR_A_BUTTON = 400, 200
FOR_A_WAY = 400, 400
FOR_A_PLAN = 15_000, 40_000
FEWEST_RUNS, MOST_RUNS = 10, 4000
MOST_STATES = 20_000
GOAL = 0
CUED_BY_A_MOVE = ON_ANY_MOVE | BY_TIME


def _for_buttons(triggers: Shelf[Trigger]) -> list[Trigger]:
    """Once trouble has come the question is answered, so what follows from it has no bearing."""
    before_trouble = [one for one in triggers.awake() if one.when.occasion != "complication"]
    return (
        bearing(before_trouble) if any(may_touch_a_pool(step) for one in before_trouble for step in one.steps) else []
    )


def trouble(game: Game, pool: Pool, act: Act) -> Reaching | None:
    triggers = game[Trigger].derive(_for_buttons)
    if not any(one.on and one.when.occasion in CUED_BY_A_MOVE for one in triggers):
        return None
    # A change of house rules comes when a move is over, which is too late for an act of one move.
    plays = any(may_touch_a_pool(s) and not s.command.startswith("pool ") for one in triggers for s in one.steps)
    if not plays and len(pacing.in_place(game, pool).moves(act)) == 1:
        return None
    model = Model(game, triggers, lambda event: isinstance(event, Complication), FOR_A_BUTTON[0], pool.name)
    try:
        try:
            return Reaching([model.ways(model.first, act).get(None, 0)])
        except OverBudget:
            return _simulated(model, [act], FOR_A_BUTTON[1])
    except TooLong:
        return trouble_of(model.first.system, act)._replace(runs=1)  # The pool's own chance is then only a guess.
    except Refusal:
        return None  # The act itself would be refused, or a trigger would take its pool away.


def trouble_along(game: Game, plays: Sequence[Play]) -> Reaching | None:
    triggers = game[Trigger].derive(_for_buttons)
    if not any(one.on and one.when.occasion in {*CUED_BY_A_MOVE, "enter", "leave"} for one in triggers):
        return None
    model = Model(game, triggers, lambda event: isinstance(event, Complication), FOR_A_WAY[0])
    try:
        try:
            return Reaching([model.chance_through(plays)])
        except OverBudget:
            runs = model.tried(plays, max(FEWEST_RUNS, FOR_A_WAY[1] // len(plays)))
            return Reaching([sum(runs) / len(runs)], len(runs)) if runs else None
    except Refusal:
        return None


def filling(game: Game, name: str, plan: Sequence[Act], *, exact: bool) -> Reaching:
    counter = game[Counter][name]
    if counter.value == counter.most:
        return Reaching([Fraction(1)] * len(plan))

    def fills(event: Event) -> bool:
        return isinstance(event, CounterMoved) and event.name == counter.name and event.value == counter.most

    model = Model(game, bearing(game[Trigger].awake(), ("counter", key_of(counter.name))), fills, FOR_A_PLAN[0])
    try:
        return Reaching(_worked_out(model, plan, exact=exact))
    except OverBudget:
        if exact:
            raise Refusal("These triggers lead to too many states for exact fractions. Shorten the plan.") from None
        return _simulated(model, plan, FOR_A_PLAN[1])


class _Edges(NamedTuple):
    """From one state by one act: the states that it leads to, by number, with their weights out of a whole."""

    weights: list[tuple[int, int]]
    whole: int


def _worked_out(model: Model, plan: Sequence[Act], *, exact: bool) -> list[float] | list[Fraction]:
    """Exact weights are whole numbers over one denominator, so that no step has to reduce a fraction."""
    numbers: dict[State | None, int] = {None: GOAL, model.first: 1}
    states, known = (
        [model.first, model.first],
        defaultdict[Act, dict[int, _Edges]](lambda: {GOAL: _Edges([(GOAL, 1)], 1)}),
    )

    def explore(number: int, act: Act) -> _Edges:
        if len(states) > MOST_STATES:
            raise OverBudget
        ways = model.ways(states[number], act)
        whole = lcm(*(chance.denominator for chance in ways.values()))
        for state in ways:
            if state and numbers.setdefault(state, len(states)) == len(states):
                states.append(state)
        return _Edges([(numbers[state], int(chance * whole)) for state, chance in ways.items()], whole)

    held: dict[int, Any] = {1: 1}
    over, by_step = 1, []
    for act in plan:
        edges, earlier, held = known[act], held, defaultdict(int)
        for number in earlier.keys() - edges.keys():
            edges[number] = explore(number, act)
        scale = lcm(*(edges[number].whole for number in earlier)) if exact else 1
        for number, weight in earlier.items():
            weights, whole = edges[number]
            share = weight * (scale // whole) if exact else weight / whole
            for target, times in weights:
                held[target] += share * times
        over *= scale
        by_step.append(Fraction(held.get(GOAL, 0), over) if exact else held.get(GOAL, 0.0))
    return by_step


def _simulated(model: Model, plan: Sequence[Act], moves: int) -> Reaching:
    length = sum(len(model.first.system.moves(act)) for act in plan)
    nights = model.simulated(plan, max(FEWEST_RUNS, min(moves // length, MOST_RUNS)))
    if not nights:
        raise TooLong
    firsts = accumulate(nights.count(step) for step in range(len(plan)))
    return Reaching([reached / len(nights) for reached in firsts], len(nights))
