"""The six periods of a day on the road, and their light."""

import re
from functools import lru_cache
from typing import Literal, get_args

from msgspec import Struct

from forebode.core.clock import DAWN, START, elapsed_at
from forebode.core.durations import DAY, HOUR
from forebode.refusal import Refusal, quoted

Activity = Literal["travel", "idle", "camp"]
Pace = Literal["slow", "normal", "fast"]
Plan = tuple[Activity, ...]

PERIODS = ("dawn", "morning", "afternoon", "evening", "night", "predawn")
PERIOD = 4 * HOUR
MILES: dict[Pace, int] = {"slow": 6, "normal": 8, "fast": 10}
NEARLY = 1e-6  # Miles and shares that differ by less are the same.
USUAL_DAY: Plan = ("travel", "travel", "travel", "idle", "camp", "camp")
EARLY_NIGHT: Plan = ("travel", "travel", "travel", "camp", "camp", "camp")

SEASONS = ("spring", "summer", "autumn", "winter")
# Daylight, twilight or night, from dawn to predawn, for each season.
LIGHT = {
    "temperate": ("DDDTNN", "DDDDTN", "DDDTNN", "TDDTNN"),
    "tropical": ("DDDDTN", "DDDDTN", "DDDDTN", "DDDDTN"),
    "subtropical": ("DDDDTN", "DDDDTN", "DDDTNN", "DDDTNN"),
    "subarctic": ("DDDDTN", "DDDDTN", "TDDTNN", "TDDTNN"),
    "polar": ("DDDDTN", "DDDDTT", "TDDTNN", "NTTNNN"),
}
DEEP_WINTER = "NDDTNN"
RISKY_LIGHT = {"T": "twilight", "N": "darkness"}


class Moment(Struct, frozen=True):
    """A day runs from dawn to dawn, and has the number that the clock gives its dawn."""

    day: int
    period: int
    left: int

    @property
    def last_period(self) -> int:
        """A later one, if what is left runs on past this one."""
        return self.period + (self.left - 1) // PERIOD


@lru_cache(maxsize=2**12)
def moment(elapsed: int) -> Moment:
    days, minutes = divmod(elapsed + START - DAWN, DAY)
    return Moment(days + 1, minutes // PERIOD, PERIOD - minutes % PERIOD)


def dawn_of(day: int) -> int:
    return elapsed_at(day, DAWN)


def parse_light(text: str) -> str:
    light = text.strip().upper().replace("DEEP-WINTER", DEEP_WINTER)
    if re.fullmatch("[DTN]{6}", light):
        return light
    raise Refusal(f"{quoted(text)} is not a day's light. Give D, T or N for each of six periods, or deep-winter.")


def parse_plan(text: str) -> Plan:
    activities: dict[str, Activity] = {activity: activity for activity in get_args(Activity)}
    words = text.lower().replace(",", " ").split()
    for word in words:
        if word not in activities:
            raise Refusal(f"{quoted(word)} is not one of: {', '.join(activities)}.")
    if len(words) != len(PERIODS):
        raise Refusal(f"A plan lists all six periods, from dawn to predawn, and {quoted(text)} has {len(words)}.")
    return tuple(activities[word] for word in words)
