"""A card is what the GM holds after a complication or a draw: theirs to reword, redraw or reveal."""

from typing import Literal

from msgspec.structs import replace

from forebode.core.events import Event, Tone
from forebode.core.links import Linking, Relink
from forebode.core.things import Sole, Thing
from forebode.core.values import TableName, TensionName


class Complication(Event, frozen=True, omit_defaults=True, tag="complication"):
    """Trouble. A `face` stands in for the table's roll, and a `grave` one is drawn from the nastier table."""

    hits: int | None = None
    face: int | None = None
    match: Literal["doubles", "triples"] | None = None
    grave: bool = False
    who: str | None = None
    watch: str | None = None
    # The table that it is drawn from, if not the usual one.
    table: str = ""

    def dread(self) -> float:
        return 1

    def verdict(self) -> tuple[str, Tone]:
        return "Trouble", "trouble"

    def halts(self) -> bool:
        return True


class Draw(Event, frozen=True, tag="draw"):
    table: str
    row: int
    entry: str
    text: str


# What a pool or a journey names as its table, to draw from the deck.
DECK = "deck"
SIGN = "A sign of what comes"


class Aside(Linking, frozen=True):
    """A line that is rolled beside a complication, such as how far off it is. It is never revealed."""

    label: str
    text: str
    rolled: str = ""

    def relinked(self, relink: Relink) -> "Aside":
        return replace(self, text=relink(self.text))

    def __str__(self) -> str:
        return f"{self.label}: {self.text}"


class AsideRolled(Event, frozen=True, tag="aside"):
    card: int
    label: str
    text: str


class Card(Thing, frozen=True):
    stored_as = "card"
    prep = False

    number: int
    table: TableName = ""
    tension: TensionName = ""
    cross_out: bool = False
    complication: Complication | None = None
    draws: tuple[Draw, ...] = ()
    text: str = ""
    # The rows that drawing it struck, to be restored if it is drawn again unseen.
    struck: tuple[tuple[TableName, int], ...] = ()
    revealed: bool = False
    # Its heading, if it is no plain complication or draw, and whether the party may be surprised by it.
    title: str = ""
    on_the_road: bool = False
    # If it is drawn from the deck, the players do not see it turned over.
    face_down: bool = False
    asides: tuple[Aside, ...] = ()

    @property
    def name(self) -> str:
        return str(self.number)


class Revelation(Thing, frozen=True):
    stored_as = "revelation"
    prep = False

    number: int
    text: str

    @property
    def name(self) -> str:
        return str(self.number)


class Hand(Sole, frozen=True):
    stored_as = "hand"
    prep = False

    dealt: int = 0
    revealed: int = 0
    last_draw: int | None = None
    # These last until the party next acts.
    cards: tuple[int, ...] = ()
    showing: str | None = None
    showing_card: int | None = None


class Dealt(Event, frozen=True, tag="dealt"):
    listed, shows_dice = False, True

    card: int
    table: str
    text: str

    def halts(self) -> bool:
        return True


class Revealed(Event, frozen=True, tag="revealed"):
    text: str


class Gap(Event, frozen=True, tag="gap"):
    table: str
    total: int


class CrossedOut(Event, frozen=True, tag="crossed-out"):
    """A roll has stayed on a struck row, which gives another table `instead`, or nothing."""

    table: str
    row: int
    instead: str


class Spent(Event, frozen=True, tag="spent"):
    table: str
