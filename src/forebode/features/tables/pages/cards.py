"""The cards in the GM's hand."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from forebode.core.game import Game
from forebode.features.party.things import Character
from forebode.features.tables.things.cards import Card, Complication, Hand
from forebode.features.tables.things.table import Row, Rows, Table
from forebode.web.pages import Panel, Visit

ROWS_TO_PICK = 100


class HeldCard(NamedTuple):
    card: Card
    title: str
    about: list[str]
    table: Table | None
    picks: Sequence[Row]
    # The character who is on watch, and so checks for surprise.
    watch: str | None


def _held(game: Game, card: Card) -> HeldCard:
    trouble, table = card.complication or Complication(), game[Table].get(card.table)
    about = (
        table and table.name,
        trouble.watch and f"{trouble.watch} is on watch",
        f"{trouble.hits} hits" if (trouble.hits or 0) > 1 else trouble.grave and not trouble.match and "grave",
        trouble.match,
        trouble.who,
    )
    return HeldCard(
        card,
        "Complication" if card.complication else card.title or "Drawn",
        [part for part in about if part],
        table,
        game[Rows][table.name].rows[:ROWS_TO_PICK] if table else (),
        trouble.watch if trouble.watch and trouble.watch in game[Character] else None,
    )


def _in_order(game: Game, numbers: Sequence[int]) -> list[Card]:
    """The latest first, but reminders stay under the card that they followed from, as they were dealt."""
    runs: list[list[Card]] = []
    for card in (game[Card][str(number)] for number in numbers):
        if card.table or card.complication or card.on_the_road or not runs:
            runs.append([])
        runs[-1].append(card)
    return [card for run in reversed(runs) for card in run]


def panels(visit: Visit) -> Iterator[Panel]:
    game = visit.game
    if numbers := game[Hand]().cards:
        yield Panel("hand", "tables/cards", [_held(game, card) for card in _in_order(game, numbers)])
    if visit.state.tables:
        yield Panel("roll", "tables/roll")
