"""The deck and the bells."""

from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import replace

from forebode.core.command import command
from forebode.core.editing import given
from forebode.core.events import Changed, Forfeited
from forebode.core.game import Game
from forebode.core.sentences import counted
from forebode.core.uploads import one_file
from forebode.core.values import Label, Name, Text, number, parse_label
from forebode.features.deck import rules, shipped
from forebode.features.deck.things import BellsHanded, Deck, Ringer, Rung, Spread
from forebode.features.party.things import Player
from forebode.refusal import Refusal

Skill = Annotated[int, number(0, 100)]


def _read(file_name: str, data: bytes) -> Deck:
    from forebode.features.deck.formats import read

    return read(file_name, data)


def _replace(game: Game, deck: Deck) -> None:
    if game[Deck].held not in (None, deck, shipped.tarot()):
        game.tell(Forfeited("the deck that you have now, with your own words on its cards"))
    game[Deck].put(deck)
    game[Spread].put(Spread(redraw=game[Spread]().redraw))
    rules.deck_replaced(game)
    game.tell(Changed("deck", "", f"now {counted(len(deck.cards), 'card', 'cards')}, all shuffled in"))


@command("deck import")
def import_deck(game: Game, file: Annotated[Deck, one_file(_read)]) -> None:
    """Replace the deck with one of your own.

    file: A table with the columns card, kind and text: CSV, TSV, Markdown, xlsx or ods.
    Example: deck import deck.csv
    """
    _replace(game, file)


@command("deck tarot")
def tarot(game: Game) -> None:
    """Replace the deck with the 78 cards that Forebode ships.

    Example: deck tarot
    """
    _replace(game, shipped.tarot())


@command("deck draw")
def draw(game: Game, *, card: Name | None = None) -> None:
    """Draw a card.

    card: The card that you turned over from a real deck.
    Example: deck draw --card "The Tower"
    """
    shipped.deck(game)
    rules.play_card(game, rules.take(game, card))


@command("deck shuffle")
def shuffle(game: Game) -> None:
    """Put every drawn card back.

    Example: deck shuffle
    """
    shipped.deck(game)
    rules.shuffle(game)


@command("deck set")
def change(game: Game, *, redraw: bool | None = None) -> None:
    """Change how the deck is drawn from.

    redraw: When the bells turn a card aside, draw another at once.
    Example: deck set --redraw
    """
    if redraw is None:
        raise Refusal("Say what to change about the deck.", typed="forebode deck set --help")
    game[Spread].put(replace(game[Spread](), redraw=redraw))
    game.tell(Changed("deck", "", f"redraw {'on' if redraw else 'off'}"))


@command("deck rewrite")
def rewrite(game: Game, card: Name, *, kind: Text | None = None, text: Text | None = None) -> None:
    """Rewrite a card.

    kind: Its kind of luck, or nothing.
    text: What happens. With nothing, it is a quiet day.
    Example: deck rewrite "The Sun" --kind discovery --text "An orchard, run wild"
    """
    deck = shipped.deck(game)
    old = deck[card]
    new = replace(old, **given(kind=kind and parse_label(kind), text=text))
    game[Deck].put(Deck(tuple(new if one is old else one for one in deck.cards)))
    game.tell(Changed("card", old.name, "rewritten"))


@command("deck ward")
def ward(game: Game, kind: Sequence[Label] = (), *, skill: Skill | None = None, silver: bool = False) -> None:
    """Ring the bells against some kinds of bad luck, in place of any earlier ones. With none, they fall silent.

    skill: The ringer's skill, which is how many kinds they can ward.
    silver: The bells are silver, and ward boginky as well.
    Example: deck ward storm thieves --skill 2 --silver
    """
    spread, kinds = game[Spread](), tuple(dict.fromkeys(kind))
    if skill is None and spread.ringer:
        skill, silver = spread.ringer.skill, spread.ringer.silver
    if skill is None and kinds:
        raise Refusal("Give the ringer's skill, which is how many kinds they can ward.", "skill")
    rules.check_wards(shipped.deck(game), kinds, skill or 0)
    game[Spread].put(replace(spread, wards=kinds, silver=silver, ringer=None))
    game.tell(Rung(kinds, silver), "exact")


@command("deck bells")
def hand_bells(game: Game, who: Name, *, skill: Skill, silver: bool = False) -> None:
    """Hand the bells to a player, who chooses the wards on their own phone.

    skill: The ringer's skill, which is how many kinds they can ward.
    silver: The bells are silver, and ward boginky as well.
    Example: deck bells Sam --skill 2
    """
    shipped.deck(game)
    ringer = Ringer(game[Player][who].name, skill, silver)
    game[Spread].put(replace(game[Spread](), ringer=ringer))
    game.tell(BellsHanded(ringer.who), "exact")
