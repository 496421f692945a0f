"""Drawing from tables, and what the GM does with a card."""

from typing import Annotated

from msgspec.structs import replace

from forebode.core.command import command
from forebode.core.editing import linked
from forebode.core.events import Changed
from forebode.core.game import Game
from forebode.core.names import printable
from forebode.core.shelf import key_of
from forebode.core.values import Name, Number, TensionName, Text, number
from forebode.features.tables.rules import dealing
from forebode.features.tables.rules.editing import row_number
from forebode.features.tables.things.cards import Card, Hand
from forebode.features.tables.things.table import Table
from forebode.features.tension.things import Tension
from forebode.refusal import Refusal, quoted


@command("table roll", step="draw from {}")
def roll(
    game: Game,
    name: Name,
    *,
    value: Annotated[int, number(-(10**9), 10**9)] | None = None,
    row: Number | None = None,
    tension: TensionName = "",
) -> None:
    """Draw from a table.

    value: The total, in place of a roll.
    row: Take this row, counted from 1, in place of a roll.
    tension: The tension to add, for a tension table.
    Example: table roll Trouble --value 3
    """
    table = game[Table][name]
    if row and value is not None:
        raise Refusal("Give a total or a row, not both.", "row")
    card = dealing.blank_card(game, table.name, linked(game[Tension], tension))
    dealing.deal(game, dealing.draw(game, card, total=value, row=row and row_number(table, row)))


@command("card deal", step="deal me the card “{}”")
def deal(game: Game, text: Text) -> None:
    """Deal yourself a card in your own words. It is what a trigger uses to remind you.

    Example: card deal "The gongs sound."
    """
    if not text:
        raise Refusal("The card would be blank. Write what happens.", "text")
    dealing.announce(game, game.in_step or "A reminder", text=text)


@command("card aside")
def roll_aside(game: Game, label: Name, *, card: Number | None = None) -> None:
    """Roll one of a complication's asides again.

    card: The card's number, if not the latest one.
    Example: card aside Distance
    """
    held = _held(game, card)
    if not (asides := [aside for aside in held.asides if key_of(aside.label) == key_of(label)]):
        known = ", ".join(aside.label for aside in held.asides) or "none"
        raise Refusal(f"Card {held.number} has no aside {quoted(label)}. It has: {known}.", "label")
    dealing.roll_asides(game, held, asides)


def _held(game: Game, number: int | None) -> Card:
    return dealing.find_card(game, number or (game[Hand]().cards[-1] if game[Hand]().cards else None))


@command("reveal")
def reveal(game: Game, card: Number | None = None, *, words: Text | None = None) -> None:
    """Show the players the latest draw, or the card of that number.

    words: What you expect it to say. It is not revealed if it says anything else.

    Example: reveal
    """
    found = dealing.find_card(game, card)
    if words is not None and words.split() != printable(found.text).split():
        raise Refusal("The card does not say what is on your screen, so it was not revealed. Look at it again.")
    dealing.reveal(game, found)


def _drawn(game: Game, number: int | None) -> Card:
    card = dealing.find_card(game, number)
    if not card.table:
        raise Refusal(f"Card {card.number} came from no table. Reword it instead.")
    return card


@command("card redraw")
def redraw(game: Game, *, card: Number | None = None) -> None:
    """Draw again in place of a card.

    card: The card's number, if not the latest draw.
    Example: card redraw
    """
    dealing.deal(game, dealing.draw(game, _drawn(game, card)))


@command("card pick")
def pick(game: Game, row: Number, *, card: Number | None = None) -> None:
    """Pick a row of a card's table in place of what was drawn.

    card: The card's number, if not the latest draw.
    Example: card pick 4
    """
    drawn = _drawn(game, card)
    dealing.deal(game, dealing.draw(game, drawn, row=row_number(game[Table][drawn.table], row)))


@command("card reword")
def reword(game: Game, text: Text, *, card: Number | None = None) -> None:
    """Put a card in your own words.

    card: The card's number, if not the latest one.
    Example: card reword "Something heavy shifts overhead"
    """
    if not text:
        raise Refusal("The card would be blank. Write what happens.", "text")
    old = _held(game, card)
    dealing.hold(game, replace(old, text=text, revealed=False))


@command("card dismiss")
def dismiss(game: Game, *, card: Number | None = None) -> None:
    """Put a card away, and take it off the players' screen. The log keeps it.

    card: The card's number, if not the latest one.
    Example: card dismiss
    """
    old = _held(game, card)
    if game[Hand]().showing_card in (old.number, None):
        dealing.take_down(game)
    game[Hand].update(cards=tuple(held for held in game[Hand]().cards if held != old.number))
    game.tell(Changed("card", str(old.number), "put away"))
