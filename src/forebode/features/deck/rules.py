"""Drawing from the deck, past the bells."""

from msgspec.structs import replace

from forebode.core.game import Game
from forebode.core.hooks import Hook
from forebode.core.values import Sight
from forebode.dice.readings import one_among
from forebode.features.deck.things import (
    NOT_BAD_LUCK,
    SILVER_WARDS,
    CardPlayed,
    Deck,
    DeckCard,
    FaceUp,
    Shuffled,
    Spread,
    Turned,
    Warded,
)
from forebode.features.tables.rules.dealing import blank_card, hold
from forebode.features.tables.things.cards import DECK, Card
from forebode.refusal import Refusal, quoted


@Hook
def deck_replaced(game: Game) -> None:
    """Cards that were drawn ahead from the old deck mean nothing now."""


def cards_left(game: Game) -> list[DeckCard]:
    out = set(game[Spread]().out)
    return [card for card in game[Deck]().cards if card.name not in out]


def shuffle(game: Game) -> None:
    game[Spread].put(replace(game[Spread](), out=()))
    game.tell(Shuffled())


def take(game: Game, named: str | None = None) -> DeckCard:
    """Take a card from the deck, face down: the one named, or the one that a die picks."""
    if not cards_left(game):
        shuffle(game)
    left = cards_left(game)
    card = game[Deck]()[named] if named else left[one_among("the card", len(left), game.dice(use="words"))]
    if card not in left:
        raise Refusal(
            f"{card.name} has been drawn already. If you have shuffled, do so here too.",
            "card",
            typed="forebode deck shuffle",
        )
    game[Spread].put(replace(game[Spread](), out=(*game[Spread]().out, card.name)))
    return card


def turn_over(game: Game, drawn: DeckCard, card: Card) -> Card:
    """Play a card that was taken, unless the bells turn it aside. The GM's own `card` is filled in from it."""
    shown: Sight = "hidden" if card.face_down else "exact"
    while (spread := game[Spread]()).turns_aside(drawn):
        out = tuple(name for name in spread.out if name != drawn.name)
        game[Spread].put(replace(spread, out=out, marked=(*spread.marked, drawn.name)))
        game[FaceUp].update(card=game[FaceUp]().card if card.face_down else Turned(drawn.name, warded=True))
        game.tell(Warded(drawn.name), shown)
        if not spread.redraw:
            return replace(card, title=drawn.name, text="")
        drawn = take(game)
    game[Spread].put(replace(spread, marked=tuple(name for name in spread.marked if name != drawn.name)))
    game[FaceUp].update(card=game[FaceUp]().card if card.face_down else Turned(drawn.name))
    game.tell(CardPlayed(drawn.name, drawn.kind, drawn.text, spread.silver and drawn.kind == SILVER_WARDS), shown)
    return replace(card, title=drawn.name, text=drawn.text, revealed=False)


def play_card(game: Game, drawn: DeckCard) -> None:
    """Turn over a card of the deck. A quiet one needs nothing of the GM."""
    card = turn_over(game, drawn, blank_card(game, DECK))
    if card.text:
        hold(game, card)


def check_wards(deck: Deck, kinds: tuple[str, ...], skill: int) -> None:
    if NOT_BAD_LUCK in kinds:
        raise Refusal(f"Bells ward bad luck, and {NOT_BAD_LUCK} is none.", "kind")
    if len(kinds) > skill:
        raise Refusal(f"A ringer wards as many kinds as their skill: that is {len(kinds)}, for {skill}.", "skill")
    for kind in kinds:
        if kind not in deck.bad_luck:
            raise Refusal(f"No card is of the kind {quoted(kind)}. There is: {', '.join(deck.bad_luck)}.", "kind")
