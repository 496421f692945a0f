"""How trouble is spread through a night: the chance on each step, the wait for the first, and the lulls."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache

import numpy as np

from forebode.odds.chain import Progress
from forebode.odds.floats import Floats, Stretch


class Rhythm:
    def __init__(self, stretches: Sequence[Stretch]) -> None:
        split = {one: (one.chances[0], one.chances[1:].sum(axis=0)) for one in set(stretches)}
        self._steps = [split[stretch] for stretch in stretches]

    def by_step(self) -> tuple[list[float], list[float]]:
        """For each step, the chance of trouble on it, and the chance that it brings the night's first."""
        anyhow: Floats = np.ones(1)
        untroubled = anyhow
        trouble, first = [], []
        for quiet, loud in self._steps:
            hit = anyhow @ loud
            trouble.append(float(hit.sum()))
            first.append(float((untroubled @ loud).sum()))
            anyhow, untroubled = anyhow @ quiet + hit, untroubled @ quiet
        return trouble, first

    def longest_lulls(self, shares: Sequence[float], progress: Progress) -> list[int]:
        """For each share of nights, the longest run of quiet steps that they stay within."""
        tried = 0

        @cache
        def within(length: int) -> float:
            nonlocal tried
            progress((tried := tried + 1) / (tried + 10))
            return self._no_lull_beyond(length)

        top = 1
        while top < len(self._steps) and within(top) < max(shares):
            top = min(2 * top, len(self._steps))
        return [bisect_left(range(top), share - 1e-12, key=within) for share in shares]

    def _no_lull_beyond(self, length: int) -> float:
        """Row r of `runs` holds the chances of being r quiet steps into a lull, by state."""
        runs: Floats = np.ones((1, 1))
        for quiet, loud in self._steps:
            runs = np.concatenate((runs.sum(axis=0, keepdims=True) @ loud, runs[:length] @ quiet))
        return float(runs.sum())
