"""A site and its places. Each place is a row of its own, so that going to one reads no others."""

from typing import Annotated

from msgspec.structs import replace

from forebode.core.events import Event
from forebode.core.links import Linking, Relink
from forebode.core.shelf import key_of
from forebode.core.things import Referring, Sole, Thing
from forebode.core.values import DIE, SiteName, TableName, Value, parse_name, parse_text
from forebode.kept import Kept


def name_of(site: int, key: str = "") -> str:
    """The row of a part of a site. It goes by the site's number, so that renaming the site changes just one row."""
    return f"{site}/{key}"


class Site(Thing, Referring, frozen=True):
    stored_as = "site"

    name: str
    number: int
    # For the places that have none of their own.
    table: TableName = ""
    die: int | None = None
    # It came with its places, so a key that it lacks is a slip, and not a new place.
    imported: bool = False
    has_a_plan: bool = False
    shows_way_out: bool = False
    shows_names: bool = False
    # It changes with the list of places or the plan, for a screen to fetch them again.
    edition: int = 0
    # When the party last left, and how each thing of the site's stood then.
    left_at: int | None = None
    as_left: tuple[tuple[str, str], ...] = ()

    def unplayed(self) -> "Site":
        return replace(self, left_at=None, as_left=())

    def renamed(self, kind: str, key: str, name: str) -> "Site":
        """One that is removed stays in the list, since its going is news."""
        old = f"{kind} {key}" if name else None
        as_left = tuple((f"{kind} {name}" if key_of(what) == old else what, was) for what, was in self.as_left)
        return replace(self, as_left=as_left)

    def vet(self) -> None:
        DIE.parse(str(self.die or 6))


class Exit(Kept, frozen=True, omit_defaults=True):
    to: str
    secret: bool = False
    found: bool = False
    used: bool = False

    @property
    def is_known(self) -> bool:
        return self.found or not self.secret


class Room(Thing, Linking, frozen=True, omit_defaults=True):
    """A place in a site. A `Place` is one that is in none."""

    stored_as = "room"

    site: int
    key: str
    title: str = ""
    table: TableName = ""
    die: int | None = None
    roll_on_entry: bool = False
    entrance: bool = False
    exits: tuple[Exit, ...] = ()
    # A complication that comes once, before any from its table.
    fixed: str = ""
    fixed_used: bool = False
    note: str = ""
    # Whether the players have been told its title.
    named: bool = False

    @property
    def name(self) -> str:
        return name_of(self.site, self.key)

    @property
    def label(self) -> str:
        return f"{self.title} ({self.key})" if self.title else f"place {self.key}"

    @property
    def named_in_log(self) -> str:
        """After the word "place"."""
        return self.label if self.title else self.key

    @property
    def known_exits(self) -> tuple[str, ...]:
        return tuple(exit.to for exit in self.exits if exit.is_known)

    def exit_to(self, key: str) -> Exit | None:
        return next((exit for exit in self.exits if exit.to == key), None)

    def called(self) -> str:
        return self.label

    def relinked(self, relink: Relink) -> "Room":
        return replace(self, fixed=relink(self.fixed))

    def unplayed(self) -> "Room":
        exits = tuple(Exit(exit.to, exit.secret) for exit in self.exits)
        return replace(self, exits=exits, fixed_used=False, note="", named=False)

    def vet(self) -> None:
        DIE.parse(str(self.die or 6))
        parse_name(self.title or self.key), parse_text(self.fixed), parse_text(self.note)


class Prose(Thing, Linking, frozen=True):
    """A place's text, in Markdown. With no key, it is the site's notes."""

    stored_as = "prose"

    site: int
    key: str
    text: str

    @property
    def name(self) -> str:
        return name_of(self.site, self.key)

    def called(self) -> str:
        return f"the text of place {self.key}" if self.key else "a site's notes"

    def relinked(self, relink: Relink) -> "Prose":
        return replace(self, text=relink(self.text))


class Glimpse(Kept, frozen=True, array_like=True):
    """What the players saw of a place's dangers and its exits when they were last in it."""

    die: int | None = None
    roll_on_entry: bool = False
    exits: tuple[str, ...] = ()


class Trail(Thing, frozen=True):
    """The places that the party has been in, by key, in the order of its first visits."""

    stored_as = "trail"
    prep = False

    site: int
    rooms: dict[str, Glimpse] = {}

    @property
    def name(self) -> str:
        return name_of(self.site)

    def vet(self) -> None:
        for glimpse in self.rooms.values():
            DIE.parse(str(glimpse.die or 6))


class Delve(Sole, frozen=True):
    """The site that the party is in, its place there, and what it goes back to."""

    stored_as = "delve"

    site: SiteName = ""
    key: str = ""
    pool_before: Annotated[str, Value("NAME", parse_name, refers=("pool",))] | None = None
    from_the_road: bool = False

    def unplayed(self) -> "Delve":
        return Delve(self.site, pool_before=self.pool_before)


class SiteImported(Event, frozen=True, tag="site"):
    """Its `places` are those that the source itself keys."""

    name: str
    places: int
    warnings: tuple[str, ...] = ()


class WentIn(Event, frozen=True, tag="went-in"):
    opens_line = True

    site: str


class CameOut(Event, frozen=True, tag="came-out"):
    opens_line = True

    site: str


class Returned(Event, frozen=True, tag="returned"):
    site: str
    minutes_away: int
    meanwhile: tuple[str, ...]
