"""How a site answers the rest of the game."""

from collections import Counter

from msgspec.structs import replace

from forebode.core.game import Game
from forebode.core.homes import home_in
from forebode.core.references import check_fit
from forebode.features.clock.rules import mode_changed
from forebode.features.pacing.rules import Local, local_rules, take_fixed
from forebode.features.sites.rules import going, housing
from forebode.features.sites.rules.finding import room_here, site_here, trail_of
from forebode.features.sites.rules.keys import MOST_PLACES, parse_key, parse_prose
from forebode.features.sites.things.plan import Outline
from forebode.features.sites.things.site import Delve, Prose, Room, Site, Trail
from forebode.features.tables.things.table import Table
from forebode.refusal import Refusal, quoted

home_in.answer(housing.home_in)


@local_rules.answer
def rules_of_the_place(game: Game) -> Local | None:
    site, room = site_here(game), room_here(game)
    if site and room and (room.table or room.die):
        return Local(room.label, room.table or site.table, room.die or site.die)
    return Local(site.name, site.table, site.die) if site else None


@take_fixed.answer
def fixed_here(game: Game) -> str | None:
    room = room_here(game)
    if not room or not room.fixed or room.fixed_used:
        return None
    game[Room].put(replace(room, fixed_used=True))
    return room.fixed


@mode_changed.answer
def take_to_the_road(game: Game) -> None:
    if game.now.mode == "travel":
        going.come_out(game)


@check_fit.answer
def check_sites(game: Game) -> None:
    rooms, delve = Counter(room.site for room in game[Room]), game[Delve]()
    names, numbers = {site.name for site in game[Site]}, {site.number for site in game[Site]}
    if len(numbers) < len(names) or rooms.keys() - numbers or max(rooms.values(), default=0) > MOST_PLACES:
        raise Refusal(f"Each place needs a site of its own number, which holds up to {MOST_PLACES:,}.")
    keys = {(room.site, room.key) for room in game[Room]}
    wanted = {(room.site, key) for room in game[Room] for key in (parse_key(room.key), *(one.to for one in room.exits))}
    wanted |= {(part.site, part.key) for part in (*game[Prose], *game[Outline]) if part.key}
    wanted |= {(trail.site, key) for trail in game[Trail] for key in trail.rooms}
    for _, key in wanted - keys:
        raise Refusal(f"It speaks of a place keyed {quoted(key)}, and there is none.")
    homes = [one.home for of in housing.housed_kinds().values() for one in game[of] if one.home]
    if any(home.site not in names or home.away == (home.site == delve.site) for home in homes):
        raise Refusal("Something belongs to a site that is not there, or is awake while the party is away.")
    if delve.key and not ((site := site_here(game)) and delve.key in trail_of(game, site).rooms):
        raise Refusal("The party is in a place that it has never been to.")
    for prose in game[Prose]:
        parse_prose(prose.text if prose.key else "")
    for name in {one.table for one in (*game[Site], *game[Room]) if one.table}:
        game[Table][name]
