"""What can happen to a wagon train."""

from typing import Literal

from forebode.rules.events import Event

Cause = Literal["broken", "wet", "heat", "age", "missing", "used", "left behind", "opened", "dropped"]


class Monster(Event, frozen=True):
    pass


class Location(Event, frozen=True):
    pass


class Conflict(Event, frozen=True):
    who: tuple[str, ...] = ()
    tie: str | None = None


class Depletion(Event, frozen=True):
    pass


class Befell(Event, frozen=True):
    """An entry of the GM's own in an event or hazard table."""

    text: str


class Struck(Event, frozen=True, tag="hazard"):
    """The last six fields are a wildfire's. `smoke` and `flames` are the hours until each arrives."""

    name: str
    days: int | None = None
    edge: str | None = None
    miles: float | None = None
    menaces: bool | None = None
    mph: int | None = None
    smoke: float | None = None
    flames: float | None = None


class Chose(Event, frozen=True):
    name: str
    choice: Literal["wait", "push"]


class Passed(Event, frozen=True):
    name: str


class Suffered(Event, frozen=True):
    who: str
    text: str


class Saved(Event, frozen=True):
    wagon: str
    success: bool


class Damaged(Event, frozen=True):
    wagon: str
    damage: int
    hp: int


class Mishap(Event, frozen=True):
    """For spokes and a wheel: which `wheel`, from 1, and how many spokes it has left."""

    wagon: str
    name: str
    wheel: int | None = None
    spokes: int | None = None


class Warned(Event, frozen=True):
    wagon: str
    fault: str


class Repaired(Event, frozen=True):
    wagon: str
    fault: str


class Tended(Event, frozen=True):
    wagon: str
    outcome: Literal["puzzling", "diagnosed", "cured", "left behind"]


class Abandoned(Event, frozen=True):
    wagon: str


class Acquired(Event, frozen=True):
    item: str
    count: int


class Depleted(Event, frozen=True):
    item: str
    count: int
    cause: Cause
    part: str = ""


class Applied(Event, frozen=True):
    cluster: str
    who: tuple[str, ...]


class Joined(Event, frozen=True):
    who: tuple[str, ...]


class Parted(Event, frozen=True):
    who: tuple[str, ...]


class FellIll(Event, frozen=True):
    who: str
    gravely: bool = False


class Recovered(Event, frozen=True):
    who: str


class Died(Event, frozen=True):
    who: str
    cause: str


class Settled(Event, frozen=True):
    who: tuple[str, str]
    tie: str
    strength: int
