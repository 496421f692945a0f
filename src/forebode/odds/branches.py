"""Every way in which one move can turn out, found by running the real rule once for each answer of the dice."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from forebode.dice.readings import Reading
from forebode.rules.pools.acts import Act, Complication
from forebode.rules.pools.system import Outcome, System

T = TypeVar("T")


class Branch(NamedTuple):
    system: System
    complications: int


class _Fork(Exception):
    """The rule has asked for a reading that the script has no answer to."""

    def __init__(self, reading: Reading[Any]) -> None:
        self.reading = reading


class _Script:
    def __init__(self, answers: Iterable[Any]) -> None:
        self._answers = iter(answers)

    def read(self, reading: Reading[T]) -> T:
        answer: T
        for answer in self._answers:
            return answer
        raise _Fork(reading)


def finish(outcome: Outcome[System]) -> Branch:
    complications = 0
    try:
        while True:
            complications += isinstance(next(outcome), Complication)
    except StopIteration as finished:
        return Branch(finished.value, complications)


@lru_cache(maxsize=4096)
def branches(system: System, act: Act) -> Mapping[Branch, Fraction]:
    first, *others = system.moves(act)
    chances = _branches_of_move(system, first)
    for move in others:
        earlier, chances = chances, defaultdict(Fraction)
        for (state, so_far), reached in earlier.items():
            for (after, more), chance in branches(state, move).items():
                chances[Branch(after, so_far + more)] += reached * chance
    return chances


def _branches_of_move(system: System, move: Act) -> dict[Branch, Fraction]:
    found: defaultdict[tuple[Branch, int], int] = defaultdict(int)
    scripts: list[tuple[tuple[Any, ...], int, int]] = [((), 1, 1)]
    while scripts:
        answers, ways, throws = scripts.pop()
        try:
            found[finish(system.play(move, _Script(answers))), throws] += ways
        except _Fork as fork:
            throws *= fork.reading.sides**fork.reading.count
            scripts += [((*answers, answer), ways * n, throws) for answer, n in fork.reading.ways().items() if n]
    chances: dict[Branch, Fraction] = {}
    for (branch, throws), ways in found.items():
        chance = Fraction(ways, throws)
        chances[branch] = chances[branch] + chance if branch in chances else chance
    return chances


def needs_dice(system: System, act: Act) -> bool:
    try:
        for move in system.moves(act):
            system = finish(system.play(move, _Script(()))).system
    except _Fork:
        return True
    return False


def chance_of_trouble(system: System, act: Act) -> float:
    """The chance that an act brings at least one complication."""
    return float(sum(chance for branch, chance in branches(system, act).items() if branch.complications))
