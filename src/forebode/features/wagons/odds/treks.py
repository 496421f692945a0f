"""Will we make it? Many treks, on every core. Each has its own seed, so the number of workers changes nothing."""

from collections import Counter
from collections.abc import Generator
from contextlib import closing
from functools import partial
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from msgspec import Struct, field

from forebode.core.game import Game
from forebode.core.shelf import Held
from forebode.dice.cup import Cup
from forebode.features.tables.things.cards import Card, Revelation
from forebode.features.wagons.odds import trek
from forebode.features.wagons.odds.trek import PARTS, Policy
from forebode.host import HOST

MOST_TREKS = 100_000
BATCH = 10
NINE_IN_TEN = 0.9


class Share(NamedTuple):
    """An estimate, with its 95% Wilson interval."""

    chance: float
    low: float
    high: float

    @classmethod
    def of(cls, hits: int, tries: int, z: float = 1.96) -> "Share":
        middle, spread = hits + z * z / 2, z * sqrt(hits * (tries - hits) / tries + z * z / 4)
        return cls(
            hits / tries, max(0, (middle - spread) / (tries + z * z)), min(1, (middle + spread) / (tries + z * z))
        )


class Tally(Struct):
    """Only counts are kept, so that more treks take no more memory."""

    fates: Counter[str] = field(default_factory=Counter)
    days: Counter[int] = field(default_factory=Counter)
    first_break: Counter[str] = field(default_factory=Counter)
    first_lack: Counter[str] = field(default_factory=Counter)
    losses: Counter[str] = field(default_factory=Counter)
    # How many of each of the PARTS a trek went through, when it never lacked one.
    wanted: Counter[tuple[int, ...]] = field(default_factory=Counter)

    @property
    def treks(self) -> int:
        return self.fates.total()

    def share(self, hits: int) -> Share:
        return Share.of(hits, self.treks)

    def day_by(self, share: float) -> int | None:
        """The day by which so large a share of those that arrive have done so."""
        order = sorted(self.days)
        reached = zip(order, accumulate(self.days[day] for day in order), strict=True)
        return next((day for day, count in reached if count >= share * self.days.total()), None)

    def spares(self) -> dict[str, int]:
        """A stock that lasts nine treks in ten, and from which no one part can be taken without its failing to."""
        stock, served = list(map(max, zip(*self.wanted, strict=True))), dict(self.wanted)
        while True:
            # For each part, the treks that would want for it if there were one fewer.
            failed = {
                at: sum(count for used, count in served.items() if used[at] == held)
                for at, held in enumerate(stock)
                if held
            }
            part = min(failed, key=failed.__getitem__, default=None)
            if part is None or sum(served.values()) - failed[part] < NINE_IN_TEN * self.treks:
                return dict(zip(PARTS, stock, strict=True))
            stock[part] -= 1
            served = {used: count for used, count in served.items() if used[part] <= stock[part]}


def start_of(game: Game) -> Held:
    """What is sent to the other processes."""
    return Held.of(thing for shelf in game.shelves() if shelf.of not in (Card, Revelation) for thing in shelf)


def play_batch(start: Held, policy: Policy, seeds: range) -> Tally:
    tally = Tally()
    for seed in seeds:
        real = supplied = trek.play(Game(start, Cup(seed=seed)), policy)
        if real.ran_out:
            supplied = trek.play(Game(start, Cup(seed=seed)), policy, boundless=True)
        arrived = real.fate == "arrived"
        tally.fates[real.fate] += 1
        tally.days.update([real.days] if arrived else [])
        tally.first_break[real.first_break or "nothing"] += 1
        tally.first_lack[real.first_lack or "nothing"] += 1
        tally.losses.update(wagons=real.abandoned, settlers=real.deaths, whole=arrived and not real.abandoned)
        tally.losses.update(supplied=supplied.fate == "arrived")
        tally.wanted[tuple(supplied.wanted[part] for part in PARTS)] += 1
    return tally


def simulate(start: Held, policy: Policy, treks: int, seed: int, workers: int | None = None) -> Generator[Tally]:
    """The tally as it grows. Closing the generator stops the workers."""
    seeds, total = range(seed * MOST_TREKS, seed * MOST_TREKS + treks), Tally()
    batches = [seeds[at : at + BATCH] for at in range(0, treks, BATCH)]
    with closing(HOST.spread(partial(play_batch, start, policy), batches, workers)) as tallies:
        for tally in tallies:
            for counts in Tally.__struct_fields__:
                getattr(total, counts).update(getattr(tally, counts))
            yield total
