"""The digest of what happened in downtime."""

from forebode.core.events import Event
from forebode.core.things import Sole
from forebode.kept import Kept


class Tiding(Kept, frozen=True):
    """`told` is the words in which it was revealed as news, if it has been."""

    number: int
    day: int
    text: str
    told: str = ""


class Digest(Sole, frozen=True):
    stored_as = "digest"
    prep = False

    lines: tuple[Tiding, ...] = ()
    issued: int = 0


class Finished(Event, frozen=True, tag="finished"):
    project: str
    owner: str

    def halts(self) -> bool:
        return True


class Tallied(Event, frozen=True, tag="tallied"):
    """Where a counter ended up, since the log is not told of each step."""

    listed = False

    text: str


class Digested(Event, frozen=True, tag="digest"):
    """Each line has its number, its date and its words."""

    weight, sums_up = "deed", True

    lines: tuple[tuple[int, str, str], ...]
