"""Dice, bars and the state of the game, drawn in text."""

from collections.abc import Iterator

from forebode.campaign.gm import State
from forebode.campaign.players import PlayerState
from forebode.cli.terminal import paint
from forebode.core.events import Throw
from forebode.core.features import every_part
from forebode.core.sentences import miles

DICE_IN_A_ROW = 8
DICE_DRAWN = 24
DICE_IN_A_LINE = 12
PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


def dice(throw: Throw) -> Iterator[str]:
    thrown = list(zip(throw.faces, throw.each_size(), strict=True))
    for start in range(0, min(len(thrown), DICE_DRAWN), DICE_IN_A_ROW):
        drawn = [_die(face, sides, face in throw.lit) for face, sides in thrown[start : start + DICE_IN_A_ROW]]
        yield from map(" ".join, zip(*drawn, strict=True))


def _die(face: int, sides: int, lit: bool) -> list[str]:
    """A die that mattered has a double edge, so that it stands out with no colour."""
    top, side, bottom = ("╔═══════╗", "║", "╚═══════╝") if lit else ("╭───────╮", "│", "╰───────╯")
    rows = PIPS[face] if sides == 6 else ("", str(face), f"d{sides}".rjust(5))
    lines = [top, *(f"{side} {row:^5} {side}" for row in rows), bottom]
    return [paint(line, "trouble" if lit else "plain") for line in lines]


def bar(share: float, width: int = 12) -> str:
    filled = round(min(share, 1) * width)
    return "█" * filled + "░" * (width - filled)


def one_line(state: State) -> str:
    parts = [state.clock.heading, *_counts(state)]
    if state.journey and state.travelling:
        journey = state.journey
        parts += [journey.period, miles(journey.miles)]
        parts += [f"{supply} for {left:.1f} days" for supply, left in journey.days_left.items() if left is not None]
        parts += [f"{one.name} {miles(one.gap)} behind" for one in journey.pursuers]
    elif pool := state.pool:
        drawn = pool.size and not pool.count and pool.size <= DICE_IN_A_LINE
        parts.append(
            f"{pool.name}: {('■' * pool.dice).ljust(pool.size or 0, '□') + ' ' if drawn else ''}{pool.caption}"
        )
    parts += [f"{counter.name} {counter.caption}" for counter in state.counters]
    for timer in state.timers:
        parts.append(f"{timer.name} {timer.words}{' (paused)' if timer.paused else ''}")
    return " · ".join(parts)


def _counts(state: State | PlayerState) -> list[str]:
    return [f"{word} {number}" for word, number in (("turn", state.turn), ("round", state.fight_round)) if number]


def _heading(state: State | PlayerState) -> str:
    return paint(" · ".join([state.title, str(state.clock), state.mode, *_counts(state)]), "strong")


def status(state: State | PlayerState) -> list[str]:
    name = "status" if isinstance(state, State) else "player_status"
    tellers = [getattr(part, name) for part in every_part("terminal") if hasattr(part, name)]
    return [_heading(state), *(line for tell in tellers for line in tell(state))]
