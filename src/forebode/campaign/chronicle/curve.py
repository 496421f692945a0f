"""The rise and fall of a night's tension, as columns for either chart to draw."""

from collections.abc import Sequence
from typing import NamedTuple

from forebode.campaign.telling import Telling

MOST_COLUMNS = 48


class Column(NamedTuple):
    elapsed: int
    dread: float
    trouble: bool
    omen: bool


def curve_of(tellings: Sequence[Telling]) -> list[Column]:
    """A column for each command that bore on the tension. On a long night several share one, which keeps their peak."""
    if all(telling.dread is None for telling in tellings):
        return []
    beats: list[Column] = []
    dread = 0.0
    for telling in tellings:
        tones = {line.tone for line in telling.lines}
        if telling.dread is None and not tones & {"trouble", "omen"}:
            continue
        before, dread = dread, dread if telling.dread is None else min(max(telling.dread, 0), 1)
        # Trouble often empties the pool, and belongs at the height from which it fell.
        height = max(before, dread) if "trouble" in tones else dread
        beats.append(Column(telling.lines[-1].elapsed, height, "trouble" in tones, "omen" in tones))
    share = -(-len(beats) // MOST_COLUMNS)
    return [_gathered(beats[start : start + share]) for start in range(0, len(beats), share)]


def _gathered(beats: Sequence[Column]) -> Column:
    elapsed, dread, trouble, omen = zip(*beats, strict=True)
    return Column(elapsed[-1], max(dread), any(trouble), any(omen))
