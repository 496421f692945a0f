"""A game as states and the chances between them. Each move is the real one, played once for each answer of the dice."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from forebode.core.clock import Now
from forebode.core.cues import Cue
from forebode.core.durations import DAY
from forebode.core.events import Event
from forebode.core.game import Game
from forebode.core.things import Thing
from forebode.dice.cup import Cup, Roll
from forebode.dice.readings import Dice, Reading
from forebode.dice.ways import OverBudget, every_way
from forebode.features.counters.things import Counter
from forebode.features.exploration.things import Here, Place, Task
from forebode.features.pacing import rules as pacing
from forebode.features.pacing.rules import moves
from forebode.features.pacing.systems.acts import Act
from forebode.features.pacing.systems.system import System
from forebode.features.pacing.things import InPlay, Pool
from forebode.features.sites.things.site import Delve, Room, Site
from forebode.features.tables.things.cards import Complication
from forebode.features.tension.things import Tension
from forebode.features.timers.things import Lighting, QuickTimers, Timer
from forebode.features.triggers.things import Tallies, Trigger
from forebode.refusal import Refusal

T = TypeVar("T")
# What may be spent, in steps' moves and in stops of time, for each move of a budget.
STOPS_A_MOVE = 4
# A move of more stops than this, or than a tenth of them all, is given up on: a day with a timer of two minutes, say.
LONG_MOVE = 150
# Of the occasions that a move itself can cue, these are not the complication.
ON_ANY_MOVE = {"turn", "rest", "cleared"}
BY_TIME = {"time", "date", "timer-ends", "dark", "light"}
FOLLOWED = {Now, Tension, Counter, Timer, Lighting, QuickTimers, Pool, InPlay, Place, Here, Task, Trigger, Tallies}
FOLLOWED |= {Site, Room, Delve}


class TooLong(Refusal):
    def __init__(self) -> None:
        super().__init__("These triggers pass too much time for their odds to be found.")


class State(NamedTuple):
    """The pool's system, and whatever else differs from how the game began. None stands for the goal, once reached."""

    system: System
    changed: frozenset[tuple[type[Thing], str, Any]] = frozenset()


Ways = Mapping[State | None, Fraction]
Play = Callable[[Game], None]


@lru_cache(maxsize=4096)
def _cued_branches(system: System, move: Act, resting: bool) -> Mapping[tuple[System, tuple[Cue, ...]], Fraction]:
    def played(dice: Dice) -> tuple[System, tuple[Cue, ...]]:
        outcome, cues = system.play(move, dice), list[Cue]()
        try:
            while True:
                cues += moves.cues_of(next(outcome), "", resting)
        except StopIteration as finished:
            return finished.value, tuple(cues)

    return every_way(played, system.effort())


class _Scripted(Cup):
    def __init__(self, script: Dice, words: Cup) -> None:
        self._script, self._words = script, words

    def roll(self, reading: Reading[T]) -> tuple[T, Roll]:
        return self._script.read(reading), Roll(reading.why, reading.sides, ())

    def for_words(self) -> Cup:
        return self._words

    def pick(self, options: Sequence[T]) -> T:
        return options[0]


class Model:
    def __init__(
        self, game: Game, triggers: list[Trigger], goal: Callable[[Event], bool], budget: int, pool: str | None = None
    ) -> None:
        """It follows the pool that is named, or else whichever is current. The `budget` is of moves that are played."""
        self._goal, self._budget, self._pool, self._words = goal, budget, pool, Cup(seed=0)
        self._stops_left = self._most_stops = budget * STOPS_A_MOVE
        self._occasions = {trigger.when.occasion for trigger in triggers}
        self._timely = not self._occasions.isdisjoint(BY_TIME)
        self._start = start = game.fork(self._words)
        start[Trigger].clear()
        for trigger in triggers:
            start[Trigger].put(trigger)
        if not self._timely:
            start[Timer].clear()
        start.update(mode=game.now.mode_outside_fights)
        self.first = State(pacing.in_place(start, pacing.pool_of(start, pool)))
        self._moves: dict[tuple[State, Act, bool, bool], Ways] = {}

    def ways(self, state: State, act: Act) -> Ways:
        first, *others = state.system.moves(act)
        ways = self._move(state, first, act.is_rest, not others)
        for done, move in enumerate(others, 1):
            earlier, ways = ways, defaultdict(Fraction)
            for before, reached in earlier.items():
                onward = self._move(before, move, act.is_rest, done == len(others)) if before else {None: Fraction(1)}
                for after, chance in onward.items():
                    ways[after] += reached * chance
        return ways

    def chance_through(self, plays: Sequence[Play]) -> Fraction:
        held: dict[State | None, Fraction] = {self.first: Fraction(1)}
        for play in plays:
            earlier, held = held, defaultdict(Fraction)
            for before, reached in earlier.items():
                for after, chance in (self._ways_of(before, play) if before else {None: Fraction(1)}).items():
                    held[after] += reached * chance
        return held.get(None, Fraction(0))

    def _move(self, state: State, move: Act, resting: bool, last: bool) -> Ways:
        key = state, move, resting, last and resting
        if key not in self._moves:
            whole = partial(self._whole_move, move=move, resting=resting, last=last)
            self._moves[key] = self._ways_of(state, whole) if self._timely else self._by_cues(*key)
        return self._moves[key]

    def _by_cues(self, state: State, move: Act, resting: bool, last: bool) -> Ways:
        """If no trigger minds the time, the pool's own rule gives the cues, and only what they bring is played."""
        ways: dict[State | None, Fraction] = defaultdict(Fraction)
        for (system, cues), chance in _cued_branches(state.system, move, resting).items():
            after, cues = State(system, state.changed), (*cues, Cue("rest")) if last else cues
            if any(cue.when == "complication" for cue in cues) and self._goal(Complication()):
                ways[None] += chance
            elif self._occasions.isdisjoint(cue.when for cue in cues):
                ways[after] += chance
            else:
                for later, more in self._ways_of(after, partial(self._follow, cues=cues)).items():
                    ways[later] += chance * more
        return ways

    def _follow(self, game: Game, cues: Sequence[Cue]) -> None:
        name = pacing.pool_of(game, self._pool).name
        moves.follow_move(game, [cue._replace(of=name) for cue in cues])

    def _whole_move(self, game: Game, move: Act, resting: bool, last: bool) -> None:
        _, cues = moves.make_move(game, pacing.pool_of(game, self._pool).name, move, resting=resting, last=last)
        if not game.has_told(0, self._goal):
            moves.follow_move(game, cues)

    def _ways_of(self, state: State, play: Play) -> Ways:
        return every_way(lambda dice: self._played(dice, state, play))

    def _played(self, dice: Dice, state: State, play: Play) -> State | None:
        self._budget -= 1
        if self._budget < 0:
            raise OverBudget
        game = self._start.fork(_Scripted(dice, self._words))
        for of, key, thing in state.changed:
            if thing is None:
                game[of].remove(key)
            else:
                game[of].put(Tallies(dict(thing)) if of is Tallies else thing)
        moves.keep(game, pacing.pool_of(game, self._pool), state.system)
        return None if self._reaches(game, play) else self._state_of(game)

    def _reaches(self, game: Game, play: Play) -> bool:
        """Whether it reaches the goal. A fight that a trigger starts is taken to be over at once."""
        if self._stops_left < 0:
            raise OverBudget
        allowed = max(LONG_MOVE, self._most_stops // 10)
        game.happened, game.scratch = [], {"stops_left": allowed, "foreseen": True}
        try:
            play(game)
        finally:  # A play that is cut short by the dice has cost as much.
            self._stops_left -= allowed - game.scratch["stops_left"]
            if game.scratch["stops_left"] < 0:
                raise TooLong
        if game.now.mode == "encounter":
            game.update(mode=game.now.mode_outside_fights)
        return game.has_told(0, self._goal)

    def _state_of(self, game: Game) -> State:
        pool, changed = pacing.pool_of(game, self._pool), []
        for shelf in game.changed():
            for key, thing in shelf.changed.items() if shelf.of in FOLLOWED else ():
                kept, was = (self._bare(one, pool.name) for one in (thing, self._start[shelf.of].get(key)))
                if kept != was:
                    changed.append((shelf.of, key, kept))
        return State(pacing.in_place(game, pool), frozenset(changed))

    def _bare(self, thing: Thing | None, current: str) -> Any:
        """Without what only records the past, so that more states come out alike."""
        match thing:
            case Pool():
                return replace(thing.reset(), system=thing.system.fresh() if thing.name == current else thing.system)
            case Now():
                elapsed = thing.elapsed % DAY if "time" in self._occasions else self._start.now.elapsed
                elapsed = thing.elapsed if "date" in self._occasions else elapsed
                return replace(thing, elapsed=elapsed, rounds=0, exploring_since=0)
            case Tension():
                return thing.unplayed()
            case Lighting():
                return replace(thing, run_out=())
            case Tallies():
                return tuple(sorted(thing.counts.items()))
        return thing

    def simulated(self, plan: Sequence[Act], runs: int) -> list[int | None]:
        """So many nights, or as many as the budget allows."""
        nights, self._stops_left = [], max(self._most_stops, runs * len(plan) * STOPS_A_MOVE)
        with suppress(OverBudget):
            for seed in range(runs):
                nights.append(self._night(plan, seed))
        return nights

    def tried(self, plays: Sequence[Play], runs: int) -> list[bool]:
        """Whether the goal was reached, in so many runs or as many as the budget allows."""
        reached, self._stops_left = [], self._most_stops
        with suppress(OverBudget):
            for game in (self._start.fork(Cup(seed=seed)) for seed in range(runs)):
                reached.append(any(self._reaches(game, play) for play in plays))
        return reached

    def _night(self, plan: Sequence[Act], seed: int) -> int | None:
        """The step of one night on which the goal is reached, counted from 0."""
        game = self._start.fork(Cup())
        for step, act in enumerate(plan):
            game.cup, each = Cup(seed=seed * len(plan) + step), pacing.pool_of(game, self._pool).system.moves(act)
            for done, move in enumerate(each, 1):
                if self._reaches(
                    game, partial(self._whole_move, move=move, resting=act.is_rest, last=done == len(each))
                ):
                    return step
        return None
