"""Drawing from the deck, past the bells."""

from msgspec.structs import replace

from forebode.refusal import Refusal
from forebode.rules.game import Game
from forebode.rules.tables.cards import Card
from forebode.rules.tables.deck import SILVER_WARDS, CardPlayed, DeckCard, Shuffled, Spread, Turned, Warded
from forebode.rules.travel.journey import one_among
from forebode.values import Sight


def spread_of(game: Game) -> Spread:
    return game.spread.held or Spread()


def cards_left(game: Game) -> list[DeckCard]:
    out = set(spread_of(game).out)
    return [card for card in game.deck().cards if card.name not in out]


def shuffle(game: Game) -> None:
    game.spread.put(replace(spread_of(game), out=()))
    game.tell(Shuffled())


def take(game: Game, named: str | None = None) -> DeckCard:
    """Take a card from the deck, face down: the one named, or the one that a die picks."""
    if not cards_left(game):
        shuffle(game)
    left = cards_left(game)
    card = game.deck()[named] if named else left[one_among("the card", len(left), game.dice())]
    if card not in left:
        raise Refusal(f"{card.name} has been drawn already. If you have shuffled, do so here: deck shuffle", "card")
    game.spread.put(replace(spread_of(game), out=(*spread_of(game).out, card.name)))
    return card


def turn_over(game: Game, drawn: DeckCard, card: Card) -> Card:
    """Play a card that was taken, unless the bells turn it aside. The GM's own `card` is filled in from it."""
    shown: Sight = "hidden" if card.face_down else "exact"
    while (spread := spread_of(game)).turns_aside(drawn):
        out = tuple(name for name in spread.out if name != drawn.name)
        game.spread.put(replace(spread, out=out, marked=(*spread.marked, drawn.name)))
        game.update(turned=game.now.turned if card.face_down else Turned(drawn.name, warded=True))
        game.tell(Warded(drawn.name), shown)
        if not spread.redraw:
            return replace(card, title=drawn.name, text="")
        drawn = take(game)
    game.spread.put(replace(spread, marked=tuple(name for name in spread.marked if name != drawn.name)))
    game.update(turned=game.now.turned if card.face_down else Turned(drawn.name))
    game.tell(CardPlayed(drawn.name, drawn.kind, drawn.text, spread.silver and drawn.kind == SILVER_WARDS), shown)
    return replace(card, title=drawn.name, text=drawn.text, revealed=False)
