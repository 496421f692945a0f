"""What mattered in a night, for one audience.

The players' recap is chosen by looking at their own log alone, so that even a choice betrays nothing.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from forebode.chronicle import old_lines
from forebode.chronicle.curve import Column, curve_of
from forebode.chronicle.old_lines import ALARMS
from forebode.core.clock import Clock
from forebode.core.days import dated
from forebode.core.events import Weight, every_event
from forebode.core.narration import Line, Narration
from forebode.features.nights.rules import Night
from forebode.storage.journal import Audience, Journal
from forebode.storage.saved import SavedGame

REVEALED = "Revealed: "
# Commands with no other kinds of event than these change the setup or roll loose dice, and tell no story.
UPKEEP = {"added", "changed", "removed", "imported", "skipped", "total", "forfeited"}
# And so does any command with one of these.
SETUP = {"kit-applied", "calendar", "map", "site"}

# Where each card that has not been revealed stands in the recap, by its number.
Unseen = dict[int, tuple[list[Line], int]]


class Moment(NamedTuple):
    clock: Clock
    lines: list[Line]


class Recap(NamedTuple):
    campaign: str
    title: str
    date: str
    summary: str
    curve: list[Column]
    moments: list[Moment]


def recap_of(game: SavedGame, night: Night, audience: Audience) -> Recap:
    journal = game.journal
    first, last, _, _, marked, _ = night.span
    told = list(journal.narrations(audience, first + marked, last))
    narrations = [narration for _, narration in told]
    if audience == "gm":
        story = [narration for number, narration in told if not _is_upkeep(journal, number)]
    else:
        story, night = narrations, night._replace(name="")
    moments = [Moment(dated(game, clock), lines) for clock, lines in _moments(story)]
    return Recap(game.now.title, night.title, night.date, _summary(game, narrations), curve_of(narrations), moments)


def _is_upkeep(journal: Journal, number: int) -> bool:
    kinds = {event.get("kind") for event in journal.record(number).events}
    return bool(kinds) and (kinds <= UPKEEP or bool(kinds & SETUP))


def _summary(game: SavedGame, narrations: Iterable[Narration]) -> str:
    if not (lines := [line for narration in narrations for line in narration.lines]):
        return "There is nothing to tell yet."
    timed = [line.clock for line in lines if line.clock.day] or [lines[0].clock]
    start, end = dated(game, timed[0]), dated(game, timed[-1])
    span = f"On {start}" if start == end else f"From {start} to {end.time if end.day == start.day else end}"
    troubles = sum(line.tone == "trouble" for line in lines)
    came = {0: "no trouble came", 1: "trouble came once", 2: "trouble came twice"}
    return f"{span}, {came.get(troubles, f'trouble came {troubles} times')}."


def _moments(narrations: Iterable[Narration]) -> list[Moment]:
    told: list[list[Line]] = []
    unseen: Unseen = {}
    for narration in narrations:
        lines: list[Line] = []
        for line in _mattering(narration.lines):
            if not _amends(unseen, line, struck=bool(lines)):
                if line.card:
                    unseen[line.card] = lines, len(lines)
                lines.append(replace(line, text=_revealed(line) or line.text))
        told.append(lines)
    return [_moment(list(together)) for lines in told for _, together in groupby(lines, _when)]


def _when(line: Line) -> int:
    """Format 1 knew the day of a line, but gave many the minute at which their command ended."""
    return line.elapsed if line.kinds else line.clock.day


def _moment(lines: list[Line]) -> Moment:
    chief = next((line for line in lines if line.tone in ALARMS), lines[0])
    return Moment(chief.clock, lines)


def _amends(unseen: Unseen, line: Line, *, struck: bool) -> bool:
    """A card is told where it was dealt, in the words that it ended with. One foretold is told again if it strikes."""
    for card, (lines, at) in reversed(unseen.items()):
        if line.card == card and not struck:
            lines[at] = replace(lines[at], text=line.text)
            return True
        if (shown := _revealed(line)) and lines[at].text.endswith(shown):
            lines[at] = replace(lines[at], text=f"{lines[at].text} (revealed)")
            del unseen[card]
            return True
    return False


def _revealed(line: Line) -> str:
    is_revelation = line.tone == "card" and not line.card and line.text.startswith(REVEALED)
    return line.text.removeprefix(REVEALED) if is_revelation else ""


def _mattering(lines: Sequence[Line]) -> list[Line]:
    """Routine is left out, and a deed is kept only if trouble came of it."""
    if not all(line.kinds for line in lines):
        return old_lines.mattering(lines)
    kept: list[Line] = []
    cause = None
    for line in lines:
        weighed = [(_weights().get(kind, "story"), text) for kind, text in line.sentences()]
        deed, story = (" ".join(text for weight, text in weighed if weight == wanted) for wanted in ("deed", "story"))
        if deed:
            cause = len(kept), replace(line, text=deed)
        if story and cause and line.tone in ALARMS:
            kept.insert(*cause)
            cause = None
        if story:
            kept.append(replace(line, text=story))
    return kept


@cache
def _weights() -> dict[str, Weight]:
    return {event.tag(): event.weight for event in every_event()}
