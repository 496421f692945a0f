"""The people at the table, and the rolls that the GM hands them."""

from msgspec import Struct

from forebode.rules.events import Event
from forebode.rules.pools.acts import Act

MOST_PLAYERS = 60


class Player(Struct, frozen=True):
    """A claimed name. `seat` is a digest of the secret that their phone holds."""

    name: str
    seat: str


class Call(Struct, frozen=True):
    """An act that waits for a player to roll it."""

    who: str
    pool: str
    act: Act
    actor: str | None


class Called(Event, frozen=True):
    who: str


class Flashed(Event, frozen=True):
    """What an act would cost, shown before the party commits to it."""

    pool: str
    label: str
    hint: str
    chance: float
