"""Outfitting: buying cargo, loading it, and using it up."""

from typing import TYPE_CHECKING, Annotated, Any

from msgspec.structs import replace

from forebode.core.command import command
from forebode.core.editing import amend
from forebode.core.events import Changed, Skipped
from forebode.core.game import Game
from forebode.core.sentences import counted
from forebode.core.shelf import key_of
from forebode.core.uploads import one_file
from forebode.core.values import Count, Name, number
from forebode.features.wagons import shipped
from forebode.features.wagons.rules import cargo
from forebode.features.wagons.shipped import suggestions
from forebode.features.wagons.things.cargo import LOOSE, MOST_OF_ONE, Item, item_fields, load_of
from forebode.features.wagons.things.wagon import Wagon
from forebode.refusal import Refusal, quoted

if TYPE_CHECKING:
    from forebode.features.wagons.formats import Manifest

Units = Annotated[int, number(1, MOST_OF_ONE)]


def _read(file_name: str, data: bytes) -> "Manifest":
    from forebode.features.wagons.formats import read

    return read(file_name, data)


def _item(game: Game, name: str, figures: dict[str, Any]) -> Item:
    """An item that is aboard or in the catalogue, with any figures changed, or else a new one."""
    known = game[Item].get(name) or shipped.catalogue().get(key_of(name))
    if not known and "weight" not in figures:
        from difflib import get_close_matches

        near = get_close_matches(name, [item.name for item in shipped.catalogue().values()], cutoff=0.45)
        hint = f" The catalogue has: {', '.join(near)}." if near else ""
        raise Refusal(f"{quoted(name)} is not in the catalogue, so give its weight.{hint}", "name")
    return replace(known or Item(name), **figures)


def _more_of(game: Game, name: str, figures: dict[str, Any]) -> Item:
    """Adding some never changes those that are aboard."""
    item, aboard = _item(game, name, figures), game[Item].get(name)
    if aboard and aboard.count and item != aboard:
        differing = ", ".join(figure for figure in figures if getattr(item, figure) != getattr(aboard, figure))
        message = f"{aboard.name} is aboard already, with other figures for {differing}. Give this one another name."
        raise Refusal(message, "name", typed=f'forebode cargo set "{aboard.name}"')
    return item


def _check_loads(game: Game) -> None:
    for wagon in game[Wagon]:
        cargo.check_load(wagon, load_of(wagon.name, game[Item]))


@command("cargo add", item_fields)
def add(game: Game, name: Name, count: Units = 1, *, wagon: Name | None = None, **figures: Any) -> None:
    """Add cargo from the catalogue, or of your own. It is shared among the wagons, and what does not fit is loose.

    wagon: Load it all into this wagon.
    Example: cargo add "Sack of flour" 10
    """
    cargo.acquire(game, _more_of(game, name, figures), count, wagon)
    _check_loads(game)
    cargo.stow(game)


@command("cargo import")
def import_cargo(game: Game, file: Annotated[Any, one_file(_read)]) -> None:
    """Add the cargo that a spreadsheet lists. The catalogue gives any figures that it leaves out.

    file: CSV, TSV, Markdown, xlsx or ods, with the column item, and any of count, wagon and cargo add's options.
    Example: cargo import stores.csv
    """
    manifest: Manifest = file
    for lot in manifest.lots:
        try:
            cargo.acquire(game, _more_of(game, lot.name, lot.figures), lot.units, lot.wagon)
        except Refusal as refusal:
            raise Refusal(f"{manifest.file}, {lot.where}: {refusal}") from refusal
    _check_loads(game)
    cargo.stow(game)
    for heading in manifest.ignored:
        game.tell(Skipped(f"the column {quoted(heading)}, which Forebode has no use for."))


@command("cargo suggest")
def suggest(game: Game, days: Count) -> None:
    """Bring the cargo up to what is suggested for a trip of so many days.

    Example: cargo suggest 90
    """
    for name, wanted in suggestions(game, days).items():
        if (lacking := wanted - (item := _item(game, name, {})).count) > 0:
            cargo.acquire(game, item, lacking)
    cargo.stow(game)
    game.tell(Changed("cargo", "", f"made up for {counted(days, 'day', 'days')}"))


@command("cargo set", item_fields)
def change(
    game: Game, name: Name, *, count: Annotated[int, number(0, MOST_OF_ONE)] | None = None, **figures: Any
) -> None:
    """Change how many of an item the train has, or its figures.

    count: How many there are in all.
    Example: cargo set "Sack of flour" --count 30
    """
    item = _item(game, name, figures if name not in game[Item] else {})
    if count is not None and count > item.count:
        cargo.acquire(game, item, count - item.count)
    elif count is not None and count < item.count:
        cargo.lose(game, item.name, item.count - count, "dropped")
    if figures or count in (None, item.count):
        amend(game, game[Item], game[Item].get(name) or item, figures | ({} if count is None else {"name": item.name}))
    _check_loads(game)
    cargo.stow(game)


@command("cargo load")
def load(game: Game, name: Name, wagon: Name, *, count: Units | None = None, out_of: Name | None = None) -> None:
    """Move cargo into a wagon.

    count: How many, if not all.
    out_of: The wagon to take them from, if not from what is loose and then from any.
    Example: cargo load "Sack of flour" Patience --count 4
    """
    item, into = game[Item][name], game[Wagon][wagon]
    places = [game[Wagon][out_of].name] if out_of else sorted(item.stowed)
    sources = {place: item.stowed.get(place, 0) for place in places if place != into.name}
    if not 0 < (count := count or sum(sources.values())) <= sum(sources.values()):
        raise Refusal(f"There is only {sum(sources.values())} × {item.name} to move into {into.name}.", "count")
    left = count
    for place, held in sources.items():
        item, left = item.moved(place, -min(left, held)).moved(LOOSE, min(left, held)), left - min(left, held)
    game[Item].put(item)
    cargo.load(game, item.name, count, into)
    game.tell(Changed("cargo", "", f"{count} × {item.name} into {into.name}"))


@command("cargo stow")
def stow(game: Game) -> None:
    """Unload everything, and share it out again among the wagons.

    Example: cargo stow
    """
    for wagon in game[Wagon]:
        cargo.unload(game, wagon.name)
    cargo.stow(game)
    game.tell(Changed("cargo", "", "stowed afresh"))


@command("cargo use")
def use(game: Game, name: Name) -> None:
    """Put one of an item to hard use, with its chance of breaking.

    Example: cargo use "Felling axe"
    """
    item = game[Item][name]
    if not (item.breaks and item.count):
        raise Refusal(f"{item.name} {'does not break in use' if item.count else 'is all gone'}.")
    if not cargo.strain(game, item):
        game.tell(Changed("item", item.name, "it holds"))
