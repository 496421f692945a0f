"""The site that the party is in. The players know of no other, and of no place that they have not been in."""

from msgspec import Struct

from forebode.core.events import Event
from forebode.core.game import Game
from forebode.core.sentences import counted, percent
from forebode.core.values import Sight
from forebode.features.sites.odds.way_out import WayOut, way_out
from forebode.features.sites.rules import plans
from forebode.features.sites.rules.finding import room_here, site_here
from forebode.features.sites.rules.plans import Plan
from forebode.features.sites.things.site import CameOut, Delve, WentIn


class SiteState(Struct, frozen=True):
    name: str
    place: str | None


class SeenSite(Struct, frozen=True):
    name: str
    # Its name, if they have been told it.
    place: str | None
    plan: Plan | None
    way_out: WayOut | None


def way_in_words(way: WayOut) -> str:
    if not way.turns:
        return "The way out is here."
    words = [f"{counted(way.turns, 'turn', 'turns')} to the way out."]
    if way.chance is not None:
        about = "About " if way.estimated else ""
        words.append(f"{about}{percent(way.chance)} trouble." if way.chance else "No trouble on the way.")
    if way.light_turns is not None:
        light = f"light for {counted(way.light_turns, 'turn', 'turns')}" if way.light_turns else "no light"
        words.append(f"You have {light}.")
    return " ".join(words)


def for_gm(game: Game) -> dict[str, object]:
    delve = game[Delve]()
    return {"site": SiteState(delve.site, delve.key or None) if delve.site else None}


def for_players(game: Game) -> dict[str, object]:
    site, room = site_here(game), room_here(game)
    if not site:
        return {"site": None}
    title = room.title if room and (room.named or site.shows_names) else ""
    way = way_out(game, site, as_seen=True) if site.shows_way_out else None
    return {"site": SeenSite(site.name, title or None, plans.as_seen(game, site), way)}


def overheard(event: Event, shown: Sight) -> Event | None:
    return event if isinstance(event, WentIn | CameOut) else None
