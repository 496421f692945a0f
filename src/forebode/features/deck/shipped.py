"""The tarot that Forebode ships."""

from functools import cache
from pathlib import Path

from forebode.core.game import Game
from forebode.features.deck.things import Deck

CONTENT = Path(__file__).with_name("content")


@cache
def tarot() -> Deck:
    from forebode.features.deck.formats import read  # A plain turn should not wait for the readers.

    return read("tarot.csv", (CONTENT / "tarot.csv").read_bytes())


def deck(game: Game) -> Deck:
    if not game[Deck].held:
        game[Deck].put(tarot())
    return game[Deck]()
