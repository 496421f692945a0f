"""Laying out a chart of chances. The template draws it as SVG."""

from collections.abc import Sequence
from typing import NamedTuple

LEFT, RIGHT, TOP, BOTTOM = 46, 432, 44, 204
MOST_COLUMNS = 48
VISIBLE = 0.0005
CEILINGS = (0.001, 0.002, 0.004, 0.01, 0.02, 0.04, 0.1, 0.2, 0.3, 0.4, 0.6, 0.8, 1)


class Point(NamedTuple):
    x: float
    y: float
    label: str
    chance: float
    marked: bool


class Plot(NamedTuple):
    series: list[list[Point]]
    width: float
    across: list[tuple[float, int]]
    up: list[tuple[float, str]]


def plot(series: Sequence[Sequence[float]], *, first: int = 0, rates: bool = False, mark: int | None = None) -> Plot:
    """Chances by count, from `first`. Many counts share a column: `rates` are averaged in it, and others add up."""
    seen = [n for chances in series for n, chance in enumerate(chances) if rates or chance >= VISIBLE] or [0]
    seen += [] if mark is None else [mark]
    low, high = 0 if min(seen) < 6 else min(seen), max(*seen, 0 if rates else 3)
    gathered = -(-(high + 1 - low) // MOST_COLUMNS)
    columns = [range(start, min(start + gathered, high + 1)) for start in range(low, high + 1, gathered)]
    heights = [[sum(one[c.start : c.stop]) / (len(c) if rates else 1) for c in columns] for one in series]
    ceiling = next((top for top in CEILINGS if top >= max(map(max, heights))), 1)
    width = (RIGHT - LEFT) / len(columns)

    def point(n: int, chance: float) -> Point:
        counts = columns[n]
        label = f"{counts[0] + first}" + (f"–{counts[-1] + first}" if len(counts) > 1 else "")
        x, y = LEFT + (n + 0.5) * width, BOTTOM - (BOTTOM - TOP) * chance / ceiling
        return Point(round(x, 1), round(y, 1), label, chance, mark in counts)

    points = [[point(n, chance) for n, chance in enumerate(chances)] for chances in heights]
    every = -(-len(columns) // (13 if high < 100 else 7))
    across = [(points[0][n].x, columns[n][0] + first) for n in range(0, len(columns), every)]
    up = [(BOTTOM - (BOTTOM - TOP) * share, f"{100 * ceiling * share:g}%") for share in (0, 0.5, 1)]
    return Plot(points, round(width, 1), across, up)
