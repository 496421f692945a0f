"""Tables and cards. The players know only what has been revealed."""

from msgspec import Struct

from forebode.core.events import Event
from forebode.core.game import Game
from forebode.core.shelf import Shelf
from forebode.core.values import Sight
from forebode.features.tables.things.cards import Card, Complication, Hand, Revealed, Revelation
from forebode.features.tables.things.table import Table

REVEALED_LISTED = 100


class TableState(Struct, frozen=True):
    name: str
    formula: str
    rows: int
    cross_out: bool
    in_order: bool
    struck: tuple[int, ...]


class CardState(Struct, frozen=True):
    number: int
    table: str
    text: str
    revealed: bool
    asides: dict[str, str]


class RevealedText(Struct, frozen=True):
    text: str


def _revealed(game: Game) -> list[RevealedText]:
    return [RevealedText(shown.text) for shown in game[Revelation].latest(REVEALED_LISTED)]


def _state(card: Card) -> CardState:
    return CardState(card.number, card.table, card.text, card.revealed, {one.label: one.rolled for one in card.asides})


def _listed(tables: Shelf[Table]) -> list[TableState]:
    return [TableState(t.name, t.formula, t.rows, t.cross_out, t.in_order, t.struck) for t in tables]


def for_gm(game: Game) -> dict[str, object]:
    hand = [game[Card][str(number)] for number in game[Hand]().cards]
    return {
        "tables": game[Table].derive(_listed),
        "cards": [_state(card) for card in hand],
        "revealed": _revealed(game),
    }


def for_players(game: Game) -> dict[str, object]:
    return {"revealed": _revealed(game), "showing": game[Hand]().showing}


def overheard(event: Event, shown: Sight) -> Event | None:
    if isinstance(event, Complication):
        return event if shown == "exact" else Complication()
    return event if isinstance(event, Revealed) else None
