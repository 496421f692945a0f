"""A length of time as a GM says it, which only the game can settle: 1d4 hours, 12 turns, 6 rounds, until 1 May."""

import re
from typing import Annotated, NamedTuple

from forebode.core.clock import START, elapsed_at, time_of_day
from forebode.core.days import next_such_day
from forebode.core.durations import DAY, LONGEST, UNITS, format_duration, parse_duration, parse_time
from forebode.core.fields import Unsettled
from forebode.core.game import Game
from forebode.core.hooks import Hook, first
from forebode.core.values import Value
from forebode.dice import notation
from forebode.refusal import Refusal, quoted

USUAL_TURN = 10
DICE = r"\(?\d*d[\d%](?:[-+*x×−–()!%\d ]|[dk][hl]?(?=\d))*?"
COUNTED = re.compile(rf"(?:(?P<dice>{DICE})|(?P<number>\d{{1,9}}))(?P<gap> *)(?P<unit>[a-z]+)")
# 1d4h and 1d30min are a day and a bit. Nobody writes 1d4d, or 1d4hours, for that.
AFTER_DAYS = ("h", "hr", "hrs", "m", "min", "mins")
TURNS, ROUNDS = ("turn", "turns"), ("round", "rounds")
NAMED_TIMES = {"noon": "12:00", "midday": "12:00", "midnight": "00:00"}


@Hook
def turn_length(game: Game, as_seen: bool) -> int | None:
    """The minutes that a turn takes, or that the players take it to."""


def minutes_a_turn(game: Game, *, as_seen: bool = False) -> int:
    return first(turn_length(game, as_seen)) or USUAL_TURN


class Rounds(NamedTuple):
    number: int


class Counted(Unsettled):
    """So many of a unit, perhaps by dice."""

    def __init__(self, amount: str, unit: str) -> None:
        self._term, self._written, self.unit = notation.parse(amount), f"{notation.tidy(amount)} {unit}", unit
        lowest, highest = notation.span(self._term)
        if highest < 1 or (lowest if "!" in amount else highest) * UNITS.get(unit, USUAL_TURN) > LONGEST:
            raise Refusal(f"{quoted(self._written)} is out of range: a duration runs from one minute to ten years.")

    def settle(self, game: Game) -> int | Rounds:
        amount = notation.total(self._term, game.dice(use="noted"), self._written)
        if self.unit in ROUNDS:
            return Rounds(max(1, min(LONGEST // USUAL_TURN, amount)))
        return max(1, min(LONGEST, amount * (UNITS.get(self.unit) or minutes_a_turn(game))))


class Until(Unsettled):
    def __init__(self, time: str) -> None:
        self._minute = parse_time(NAMED_TIMES.get(time, time))

    def settle(self, game: Game) -> int:
        return (self._minute - time_of_day(game.now.elapsed)) % DAY or DAY


class UntilDate(Unsettled):
    """Its morning, unless a time follows it."""

    def __init__(self, said: str) -> None:
        timed = re.fullmatch(r"(.+?),? (?:at )?(\d\d?[:.]\d\d(?: ?[ap]m)?|\d\d? ?[ap]m|noon|midday)", said)
        self._date = timed[1] if timed else said
        self._minute = parse_time(NAMED_TIMES.get(timed[2], timed[2])) if timed else START

    def settle(self, game: Game) -> int:
        earliest = game.now.day + (self._minute <= time_of_day(game.now.elapsed))
        day = first(next_such_day.ask_all(game, self._date, earliest))
        if day is None or elapsed_at(day, self._minute) - game.now.elapsed > LONGEST:
            raise Refusal(f"{quoted(self._date)} is {'more than ten years off' if day else 'not still to come'}.")
        return elapsed_at(day, self._minute) - game.now.elapsed


def parse_length_or_rounds(text: str) -> int | Unsettled:
    said = " ".join(text.lower().split())
    if said.startswith("until "):
        said = said.removeprefix("until ")
        return Until(said) if said in NAMED_TIMES or re.fullmatch(r"[\d:.]*( ?[ap]m)?", said) else UntilDate(said[:200])
    written = COUNTED.fullmatch(said) if len(text) <= notation.LONGEST else None
    if written and written["unit"] in (*TURNS, *ROUNDS):
        return Counted(written["dice"] or written["number"], written["unit"])
    if not written or not written["dice"] or written["unit"] not in UNITS:
        return parse_duration(text)
    if not written["gap"] and written["unit"] in AFTER_DAYS and re.fullmatch(r"\d+d\d+", written["dice"]):
        return parse_duration(text)
    return Counted(written["dice"], written["unit"])


def parse_length(text: str) -> int | Unsettled:
    length = parse_length_or_rounds(text)
    if isinstance(length, Counted) and length.unit in ROUNDS:
        raise Refusal("Rounds do not move the clock, so only a timer can be given in them. Give turns or minutes.")
    return length


LENGTH = Value("DURATION", parse_length, format_duration, kind="duration")
Length = Annotated[int, LENGTH]
LengthOrRounds = Annotated[int | Rounds, Value("DURATION", parse_length_or_rounds, kind="duration")]
