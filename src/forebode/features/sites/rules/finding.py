"""Finding a site, and a place in it by its key or its name."""

from forebode.core.game import Game
from forebode.core.names import looks_of
from forebode.core.sentences import some
from forebode.core.shelf import Unknown
from forebode.core.steps import Step
from forebode.core.things import Home
from forebode.features.exploration.things import Place
from forebode.features.sites.rules.keys import address, plain_key
from forebode.features.sites.things.site import Delve, Prose, Room, Site, Trail, name_of
from forebode.refusal import Refusal, quoted


def site_here(game: Game) -> Site | None:
    return game[Site].get(game[Delve]().site) if game[Delve]().site else None


def room_here(game: Game) -> Room | None:
    site = site_here(game)
    return game[Room].get(name_of(site.number, game[Delve]().key)) if site else None


def site_of(game: Game, name: str = "") -> Site:
    """The site of that name, or the one that the party is in."""
    if site := game[Site][name] if name else site_here(game):
        return site
    raise Refusal("The party is in no site.", typed="forebode site enter NAME", tapped="Go in, on the Places page.")


def rooms_of(game: Game, site: Site) -> list[Room]:
    return game[Room].under(name_of(site.number))


def text_of(game: Game, site: Site, key: str = "") -> str:
    prose = game[Prose].get(name_of(site.number, key))
    return prose.text if prose else ""


def trail_of(game: Game, site: Site) -> Trail:
    return game[Trail].get(name_of(site.number)) or Trail(site.number)


def keyed(game: Game, site: Site, key: str) -> Room | None:
    return game[Room].get(name_of(site.number, plain_key(key)))


def find_room(game: Game, site: Site, said: str) -> Room | None:
    """A name will do for a key, unless two places share it."""
    if room := keyed(game, site, said):
        return room
    named = [room for room in rooms_of(game, site) if room.title and looks_of(room.title) == looks_of(said)]
    if named[1:]:
        raise Refusal(f"More than one place is named {quoted(said)}. Give its key: {some([one.key for one in named])}.")
    return next(iter(named), None)


def room_of(game: Game, site: Site, said: str) -> Room:
    if room := find_room(game, site, said):
        return room
    raise Unknown(f"No place in {site.name} has the key or the name {quoted(said)}.", "place", said)


def place_of(game: Game, said: str, site: str = "") -> Place | Room:
    """One in that site, or else in the site that the party is in or in none."""
    if site or (site_here(game) and not game[Place].find(said)):
        return room_of(game, site_of(game, site), said)
    return game[Place][said]


def address_of(game: Game, said: str, home: Home | None) -> str:
    """The site, or the place in one, that a trigger waits for. Nothing, if that is not what it names."""
    if not said:
        return home.site if home else ""
    if site := game[Site].find(said):
        return site.name
    name, _, key = said.rpartition(": ")
    if site := game[Site].find(name):
        return address(site.name, room_of(game, site, key).key)
    if not game[Place].find(said) and (site := game[Site][home.site] if home else site_here(game)):
        return address(site.name, room_of(game, site, said).key)
    return ""


def addresses(game: Game, name: str) -> list[str]:
    """All that a trigger could wait for the party to enter, but for the places of other sites."""
    site = game[Site].get(name) or site_here(game)
    within = [site.name, *(address(site.name, room.key) for room in rooms_of(game, site))] if site else []
    return list(dict.fromkeys([*within, *(one.name for one in (*game[Place], *game[Site]))]))


def as_if_in(game: Game, home: Home | None) -> None:
    """For trying one of a site's own steps while the party is elsewhere."""
    if home and home.away:
        game[Delve].put(Delve(home.site))


def pinned(game: Game, step: Step, home: Home | None) -> Step:
    """One of a site's own steps names its places by key, and in that site wherever the party may be."""
    site, given = home and game[Site].get(home.site), step.given()
    if not site or step.command.split()[0] not in ("place", "go") or step.command == "place add" or given.get("site"):
        return step
    rooms = {field: find_room(game, site, given[field]) for field in ("name", "key", "to") if field in given}
    given |= {field: room.key for field, room in rooms.items() if room}
    in_site = "site" in step.declared.fields and all(rooms.values())
    return Step.of(step.command, **given | ({"site": site.name} if in_site else {}))
