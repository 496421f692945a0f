"""Sites in a terminal."""

from collections.abc import Iterable

import msgspec

from forebode.campaign.gm import State
from forebode.campaign.players import PlayerState
from forebode.cli.terminal import Terminal
from forebode.cli.tools import File, tool
from forebode.core.values import Name, SiteName
from forebode.features.sites.odds.way_out import way_out
from forebode.features.sites.rules.finding import room_of, rooms_of, site_of, text_of, trail_of
from forebode.features.sites.things.site import Delve, Site
from forebode.features.sites.views import way_in_words
from forebode.refusal import Refusal
from forebode.storage.spent import used_up


@tool("site list")
def list_sites(terminal: Terminal, name: Name | None = None) -> None:
    """List the sites, or the places of one.

    Example: site list
    """
    with terminal.campaign().game() as game:
        if name:
            site = game[Site][name]
            listed = [{"key": room.key, "name": room.title} for room in rooms_of(game, site)]
            data = {"name": site.name, "notes": text_of(game, site), "places": listed}
            terminal.show(lambda: data, lambda: [f"{one['key']:>6}  {one['name']}" for one in listed])
        else:
            names = [site.name for site in game[Site]]
            terminal.show(lambda: {"sites": names}, lambda: names or ["There is no site yet."])


@tool("site export")
def export(terminal: Terminal, name: Name, file: File, *, replace: bool = False) -> None:
    """Save a site as one file, with its tables and all that it owns, as it was before play.

    replace: Write over a file that holds something else.
    Example: site export Mine mine.json
    """
    from forebode.features.sites.formats import bundle
    from forebode.features.sites.rules.bringing import take_out

    with terminal.campaign().game() as game:
        data = bundle.write(take_out(game, game[Site][name], used_up(game, game.journal)))
    terminal.export(file, data, replace=replace)


@tool("place show")
def show(terminal: Terminal, key: Name | None = None, *, site: SiteName = "") -> None:
    """Show a place's text and its exits.

    key: The place's key or its name, if not the one that the party is in.
    site: The site, if not the party's.
    Example: place show 2
    """
    with terminal.campaign().game() as game:
        within = site_of(game, site)
        if not (key := key or (game[Delve]().key if game[Delve]().site == within.name else None)):
            raise Refusal(f"Say which place of {within.name} to show.")
        room = room_of(game, within, key)
        text, visited = text_of(game, within, room.key), room.key in trail_of(game, within).rooms
    exits = [f"{exit.to}{'' if exit.is_known else ' (secret)'}" for exit in room.exits]
    data = {"key": room.key, "name": room.title, "text": text, "exits": [exit.to for exit in room.exits]}
    more = {"secret": [exit.to for exit in room.exits if not exit.is_known], "note": room.note, "visited": visited}
    lines = [
        f"{room.key}. {room.title}",
        text,
        room.note and f"Note: {room.note}",
        f"Exits: {', '.join(exits) or 'none'}",
    ]
    terminal.show(lambda: data | more, lambda: filter(None, lines))


@tool("way-out")
def show_way_out(terminal: Terminal, *, player: bool = False) -> None:
    """Show how far it is back to an entrance, the chance of trouble on the way, and whether the light lasts.

    player: Work it out from only what the players know.
    Example: way-out
    """
    with terminal.campaign().game() as game:
        way = way_out(game, site_of(game), as_seen=player)
    if not way:
        raise Refusal("The party knows no way out from where it is.", typed="forebode place join KEY KEY")
    terminal.show(lambda: msgspec.to_builtins(way), lambda: [way_in_words(way)])


def status(state: State) -> Iterable[str]:
    if site := state.site:
        yield f"Site     {site.name}{f', in {site.place}' if site.place else ''}"


def player_status(state: PlayerState) -> Iterable[str]:
    if site := state.site:
        yield f"Site     {site.name}{f': {site.place}' if site.place else ''}"
        yield from [f"         {way_in_words(site.way_out)}"] if site.way_out else []
