"""The deck and the bells, as the GM and the players see them."""

from msgspec import Struct

from forebode.core.events import Event
from forebode.core.game import Game
from forebode.core.values import Sight
from forebode.features.deck import rules
from forebode.features.deck.things import BellsHanded, CardPlayed, Deck, FaceUp, Ringer, Rung, Spread, Warded


class DeckState(Struct, frozen=True):
    cards: int
    left: int
    wards: tuple[str, ...]
    silver: bool
    redraw: bool
    ringer: str | None


def _deck(game: Game) -> DeckState | None:
    if not (deck := game[Deck].held):
        return None
    spread = game[Spread]()
    ringer = spread.ringer.who if spread.ringer else None
    return DeckState(len(deck.cards), len(rules.cards_left(game)), spread.wards, spread.silver, spread.redraw, ringer)


class SeenBells(Struct, frozen=True):
    """The `kinds` to choose from are there only while a ringer is choosing."""

    wards: tuple[str, ...]
    silver: bool
    ringer: Ringer | None
    kinds: list[str]


def _bells(game: Game) -> SeenBells | None:
    spread = game[Spread]()
    if spread.wards or spread.silver or spread.ringer:
        return SeenBells(spread.wards, spread.silver, spread.ringer, game[Deck]().bad_luck if spread.ringer else [])
    return None


def for_gm(game: Game) -> dict[str, object]:
    return {"deck": _deck(game)}


def for_players(game: Game) -> dict[str, object]:
    return {"turned": game[FaceUp]().card, "bells": _bells(game)}


def overheard(event: Event, shown: Sight) -> Event | None:
    if isinstance(event, CardPlayed):
        return CardPlayed(event.name, "", "It is for the GM to tell.")
    return event if isinstance(event, Warded | Rung | BellsHanded) else None
