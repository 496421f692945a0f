"""A deck of events, and the bells that ward it. From "Tarot Crawling"."""

from forebode.core.events import Event
from forebode.core.shelf import key_of
from forebode.core.things import Sole
from forebode.core.values import PlayerName
from forebode.kept import Kept
from forebode.refusal import Refusal, quoted

MOST_CARDS = 1000
SILVER_WARDS = "boginky"
NOT_BAD_LUCK = "discovery"


class DeckCard(Kept, frozen=True):
    """A card without text is a quiet day."""

    name: str
    kind: str = ""
    text: str = ""


class Deck(Sole, frozen=True):
    stored_as = "deck"

    cards: tuple[DeckCard, ...]

    @classmethod
    def absent(cls) -> "Deck":
        raise Refusal("There is no deck yet. Draw a card, and the tarot is brought out.")

    def get(self, name: str) -> DeckCard | None:
        """By its name, with or without the "The"."""
        wanted = key_of(name)
        found = [card for card in self.cards if wanted in (key := key_of(card.name), key.removeprefix("the "))]
        return min(found, key=lambda card: key_of(card.name) != wanted, default=None)

    def __getitem__(self, name: str) -> DeckCard:
        if card := self.get(name):
            return card
        raise Refusal(f"The deck has no card named {quoted(name)}.", "card")

    @property
    def bad_luck(self) -> list[str]:
        return sorted({card.kind for card in self.cards} - {"", NOT_BAD_LUCK})


class Ringer(Kept, frozen=True):
    """A player who has been handed the bells, and has yet to choose what to ward."""

    who: PlayerName
    skill: int
    silver: bool


class Spread(Sole, frozen=True):
    """All of a deck that changes in play. A `marked` card was turned aside once, and will not be again."""

    stored_as = "spread"

    out: tuple[str, ...] = ()
    marked: tuple[str, ...] = ()
    wards: tuple[str, ...] = ()
    silver: bool = False
    redraw: bool = False
    ringer: Ringer | None = None

    def unplayed(self) -> "Spread":
        return Spread(redraw=self.redraw)

    def turns_aside(self, card: DeckCard) -> bool:
        return card.name not in self.marked and (card.kind in self.wards or (self.silver and card.kind == SILVER_WARDS))


class Turned(Kept, frozen=True):
    name: str
    warded: bool = False


class FaceUp(Sole, frozen=True):
    """The card that lies face up, until the party next acts."""

    stored_as = "face-up"
    prep = False

    card: Turned | None = None


class CardPlayed(Event, frozen=True, tag="card"):
    shows_dice = True

    name: str
    luck: str
    text: str
    at_bay: bool = False


class Warded(Event, frozen=True, tag="warded"):
    name: str


class Rung(Event, frozen=True, tag="rung"):
    wards: tuple[str, ...]
    silver: bool


class BellsHanded(Event, frozen=True, tag="bells-handed"):
    who: str


class Shuffled(Event, frozen=True, tag="shuffled"):
    pass
