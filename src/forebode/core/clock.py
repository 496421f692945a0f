"""The clock, which counts minutes since the campaign began, and the mode of play."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from forebode.core.durations import DAY, HOUR, format_time
from forebode.core.things import Sole
from forebode.core.values import Sight, parse_name, within

START = 8 * HOUR
DAWN = 4 * HOUR
PARTS_OF_THE_DAY = {
    0: "the small hours",
    4: "before dawn",
    6: "early morning",
    9: "late morning",
    12: "early afternoon",
    15: "late afternoon",
    18: "evening",
    21: "night",
}
LONGEST_ROUND = 600
Mode = Literal["encounter", "exploration", "travel", "downtime"]


class Date(Struct, frozen=True):
    year: int
    month: str
    day: int
    weekday: str | None
    # A feast of one day goes by its name alone.
    words: str


class Clock(Struct, frozen=True):
    elapsed: int
    day: int
    time: str
    date: Date | None = None

    @property
    def today(self) -> str:
        return self.date.words if self.date else f"Day {self.day}"

    @property
    def heading(self) -> str:
        return f"{self.today}, {self.time}" if self.day else "An unknown day"

    @classmethod
    def at(cls, elapsed: int) -> Self:
        days, minutes = divmod(START + elapsed, DAY)
        return cls(elapsed, days + 1, format_time(minutes))

    def seen(self, shown: Sight) -> "Clock":
        """A vague one stands at the start of its part of the day, and a hidden one on day 0."""
        if shown != "vague":
            return self if shown == "exact" else Clock(0, 0, "")
        hour = max(hour for hour in PARTS_OF_THE_DAY if hour * HOUR <= time_of_day(self.elapsed))
        return Clock(elapsed_at(self.day, hour * HOUR), self.day, PARTS_OF_THE_DAY[hour])

    def __str__(self) -> str:
        return self.heading if self.date else self.heading.lower()


def time_of_day(elapsed: int) -> int:
    return (START + elapsed) % DAY


def day_from_dawn(elapsed: int) -> int:
    """Until dawn it is still the day before, for the weather and for what is dated."""
    return (START + elapsed - DAWN) // DAY + 1


def until_dawn(elapsed: int) -> int:
    return DAY - (elapsed + START - DAWN) % DAY


def elapsed_at(day: int, minute_of_day: int) -> int:
    return (day - 1) * DAY + minute_of_day - START


class Now(Sole, frozen=True):
    stored_as = "now"

    title: str = ""
    elapsed: int = 0
    mode: Mode = "exploration"
    # The mode that a fight broke out in, for the screen to go back to.
    fought_in: Mode = "exploration"
    show_odds: bool = False
    clock_shown: Sight = "exact"
    in_turns: bool = False
    # Turns are counted from when the party last came off the road, or out of downtime.
    exploring_since: int = 0
    round_seconds: int = 6
    # Those that are over, in this fight.
    rounds: int = 0

    @property
    def day(self) -> int:
        return Clock.at(self.elapsed).day

    @property
    def mode_outside_fights(self) -> Mode:
        return self.fought_in if self.mode == "encounter" else self.mode

    def unplayed(self) -> "Now":
        return replace(self, elapsed=0, mode="exploration", fought_in="exploration", exploring_since=0, rounds=0)

    def vet(self) -> None:
        parse_name(self.title)
        within(self.round_seconds, 1, LONGEST_ROUND, "a round's seconds")
