"""What ships for the road. Each part is copied into a campaign when first needed, and is then the GM's to change."""

from functools import cache
from pathlib import Path

import msgspec

from forebode.campaign.importing import gather
from forebode.formats.found import Found
from forebode.rules.caravan.cargo import Item
from forebode.rules.caravan.hazard import Hazard
from forebode.rules.caravan.settlers import Lists
from forebode.rules.game import Game
from forebode.rules.shelf import key_of
from forebode.rules.tables.deck import DECK, Deck

CONTENT = Path(__file__).parent.parent / "content"
ROAD_TABLE = "Road complications"


def tarot() -> Deck:
    from forebode.formats import decks

    return decks.read("tarot.csv", (CONTENT / "tarot.csv").read_bytes())


def deck(game: Game) -> Deck:
    if not game.deck.held:
        game.deck.put(tarot())
    return game.deck()


@cache
def _tables(file: str) -> list[Found]:
    return gather(CONTENT / file).tables


def tables(game: Game, file: str, starting: str = "") -> list[str]:
    """Copy in those of a file's tables that the campaign lacks, and give their names."""
    lacking = [found for found in _tables(file) if found.name.startswith(starting) and found.name not in game.tables]
    for table, rows in map(Found.whole, lacking):
        game.tables.put(table)
        game.rows.put(rows)
    return [found.name for found in lacking]


def table_named(game: Game, name: str) -> str:
    """The proper name of what an option draws from: one of the campaign's tables, the deck, our road table, or none."""
    if name not in game.tables:
        if key_of(name) in ("", "none"):
            return ""
        if key_of(name) == DECK:
            return deck(game).name
        if key_of(name) == key_of(ROAD_TABLE):
            tables(game, "road.md")
    return game.tables[name].name


def hazards(game: Game) -> None:
    if not any(game.hazards):
        ours = msgspec.toml.decode((CONTENT / "hazards.toml").read_bytes(), type=dict[str, list[Hazard]])
        for hazard in ours["hazard"]:
            game.hazards.put(hazard)


@cache
def catalogue() -> dict[str, Item]:
    from forebode.formats import cargo

    lots = cargo.read("catalogue.csv", (CONTENT / "catalogue.csv").read_bytes()).lots
    return {key_of(lot.name): Item(lot.name, **lot.figures) for lot in lots}


def items(game: Game) -> list[Item]:
    """The catalogue, with the campaign's own cargo in its place or after it."""
    return list((catalogue() | {key_of(item.name): item for item in game.cargo}).values())


def settler_lists() -> Lists:
    return msgspec.toml.decode((CONTENT / "settlers.toml").read_bytes(), type=Lists)
