"""Making, importing and changing sites."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from forebode.core.command import command
from forebode.core.editing import amend, discard, given, linked
from forebode.core.events import Added, Changed, Forfeited
from forebode.core.game import Game
from forebode.core.homes import home_for
from forebode.core.references import follow
from forebode.core.sentences import counted, some
from forebode.core.shelf import key_of
from forebode.core.values import DIE, Name, SiteName, TableName, Text, Value, choice, or_none, parse_name
from forebode.features.pacing import rules as pacing
from forebode.features.sites.rules import bringing, building, going, housing
from forebode.features.sites.rules.bringing import Bundle
from forebode.features.sites.rules.finding import rooms_of, site_here
from forebode.features.sites.rules.keys import parse_prose
from forebode.features.sites.things.site import Site
from forebode.features.tables.things.table import Table
from forebode.refusal import Refusal, quoted

Markdown = Annotated[str, Value("TEXT", parse_prose)]
OwnDie = Annotated[int | None, or_none(DIE)]
SAME_DIE = 0


def _gather(given: object) -> Bundle:
    from forebode.features.sites.formats.gathering import gather  # Going to a room should not wait for the readers.

    return gather(given)


def _parse_rename(given: object) -> tuple[str, str]:
    old, _, new = given.partition("=") if isinstance(given, str) else ("", "", "")
    if isinstance(given, Mapping):
        old, new = str(given.get("name", "")), str(given.get("to", ""))
    if not old:
        raise Refusal(f"{quoted(given)} needs the old name, an equals sign and the new one.")
    return key_of(old), parse_name(new)


DUNGEON = Value("FILE…", _gather, kind="files")


@command("site add")
def add(game: Game, name: Name) -> None:
    """Make a site: a dungeon, a town or a wood, which sleeps while the party is elsewhere.

    Example: site add Mine
    """
    game[Site].add(Site(name, building.next_number(game)))
    game.tell(Added("site", name))


@command("site import")
def import_site(
    game: Game,
    file: Annotated[Bundle, DUNGEON],
    *,
    name: Name | None = None,
    without: Sequence[Name] = (),
    rename: Sequence[Annotated[tuple[str, str], Value("OLD=NEW", _parse_rename, kind="data")]] = (),
) -> None:
    """Bring in a dungeon as a site, with its tables.

    file: Markdown, a folder of notes, JSON from Watabou or donjon, or an exported site or adventure.
    name: The site's name, if not the one that it has.
    without: The key of something that is no place. Its text joins the notes. Repeat it for several.
    rename: The new name of a table or another thing whose name is taken. Without it, that gets a number.
    Example: site import dungeon.md
    """
    bringing.bring_in(game, file, name or file.site.name, without, dict(rename))


@command("site set", step="change the site {}")
def change(
    game: Game,
    name: Name,
    *,
    table: TableName | None = None,
    die: OwnDie = SAME_DIE,
    notes: Markdown | None = None,
    way_out: bool | None = None,
    names: bool | None = None,
    rename: Name | None = None,
) -> None:
    """Change a site.

    table: The complications of its places that have none of their own, or none for the pool's.
    die: The die of its places that have none of their own, or none for the pool's.
    notes: Your notes on it, in Markdown.
    way_out: Show the players the way out.
    names: Show the players the name of each place that they are in.
    rename: Its new name.
    Example: site set Mine --way-out
    """
    site = game[Site][name]
    changes = given(name=rename, table=table and linked(game[Table], table), shows_way_out=way_out, shows_names=names)
    changes |= {} if die == SAME_DIE else {"die": die}
    if notes is not None:
        building.write(game, site, "", notes)
        game.tell(Changed("site", site.name, "notes rewritten"))
    if changes or notes is None:
        amend(game, game[Site], site, changes)
    if rename:
        housing.site_renamed(game, site.name, rename)
    pacing.check_place(game)


@command("site own")
def own(
    game: Game,
    site: SiteName,
    kind: Annotated[str, choice("pool", "timer", "counter", "tension", "trigger")],
    thing: Text,
    *,
    runs_on: bool = False,
) -> None:
    """Give a site a pool, a timer, a counter, a tension or a trigger that you have already.

    site: The site, or none to give the thing back to the world.
    runs_on: A timer or a trigger runs on while the party is away.
    Example: site own Mine counter Doom
    """
    if runs_on and kind not in ("timer", "trigger"):
        raise Refusal("Only a timer or a trigger can run on.", "runs_on")
    owned = game[housing.housed_kinds()[kind]][thing]
    home = home_for(game, linked(game[Site], site), runs_on=runs_on)
    housing.rehouse(game, owned, home)
    housing.settle_pools(game)
    game.tell(Changed(kind, owned.name, f"belongs to {home or 'the world'}{', and runs on' if runs_on else ''}"))


@command("site remove", step=None)
def remove(game: Game, name: Name) -> None:
    """Remove a site, with its places and all that it owns. Its tables stay.

    Example: site remove Mine
    """
    site = game[Site][name]
    if site == site_here(game):
        going.leave(game)
    rooms, owned = len(rooms_of(game, site)), housing.owned_by(game, site)
    lost = [counted(rooms, "place", "places")] if rooms else []
    if lost := lost + [f"the {one.stored_as} {one.name}" for one in owned]:
        game.tell(Forfeited(some(lost)))
    for thing in (*housing.parts_of(game, site), *owned):
        game[type(thing)].remove(thing.name)
    for thing in owned:
        follow(game, thing.stored_as, thing.name, None)
    discard(game, game[Site], site.name)
