"""Where the party goes."""

import re

from forebode.core.command import command
from forebode.core.events import Added, Proposed
from forebode.core.game import Game
from forebode.core.hooks import first
from forebode.core.values import Name
from forebode.features.clock.rules import clear_table
from forebode.features.exploration.rules import go_to
from forebode.features.exploration.things import Entered, Place
from forebode.features.pacing import rules as pacing
from forebode.features.pacing.systems.acts import RECKLESS, Act
from forebode.features.pacing.things import InPlay
from forebode.features.sites.rules import building, going
from forebode.features.sites.rules.finding import find_room, place_of, room_here, room_of, site_here, site_of
from forebode.features.sites.rules.keys import KEY, parse_key
from forebode.features.sites.things.plan import Outline
from forebode.features.sites.things.site import Room, Site
from forebode.refusal import Refusal


@command("site enter")
def enter_site(game: Game, name: Name) -> None:
    """The party goes into a site, which wakes. It takes no time.

    Example: site enter Mine
    """
    site = game[Site][name]
    if site == site_here(game):
        raise Refusal(f"The party is in {site.name} already.")
    if not game.in_step and (far := first(going.distance_to(game, site))):
        game.tell(Proposed((f"{far} Going in skips the journey, and takes no time.",)))
    clear_table(game)
    going.go_in(game, site)


@command("site leave")
def leave_site(game: Game) -> None:
    """The party leaves its site, which falls asleep. It takes no time.

    Example: site leave
    """
    site_of(game)
    clear_table(game)
    going.leave(game)


@command("go", step="go to the place {}")
def go(
    game: Game, key: Name, *, reckless: bool = False, rushed: bool = False, free: bool = False, call: bool = False
) -> None:
    """Go to a place of the site, which takes a turn. In a site of your own making, a new key or name makes a place.

    key: The place's key or its name.
    reckless: The party is loud about it.
    rushed: It hurries.
    free: It takes no time.
    call: If there is a roll, hand it to a player picked at random.
    Example: go 2
    """
    if free and rushed:
        raise Refusal("Going that takes no time cannot be rushed.")
    site, here = site_of(game), room_here(game)
    room = room_of(game, site, key) if site.imported or game.in_step else _found_or_made(game, site, key)
    if room == here:
        raise Refusal(f"The party is in {room.label} already.")
    if here and not here.exit_to(room.key) and not game.in_step and room.name in game[Outline]:
        game.tell(Proposed((f"No exit leads from {here.label} to {room.label}. Going there makes one.",)))
    clear_table(game)
    act = (RECKLESS if reckless else None) if free else Act("turn", reckless, rushed)
    going.go(game, site, room, act, call=call)


def _found_or_made(game: Game, site: Site, said: str) -> Room:
    if room := find_room(game, site, said):
        return room
    is_a_key = re.fullmatch(f"{KEY}|[A-Z]", said, re.IGNORECASE)
    room = Room(site.number, parse_key(said)) if is_a_key else Room(site.number, building.next_key(game, site), said)
    building.add_room(game, site, room)
    game.tell(Added("place", room.named_in_log))
    return game[Room][room.name]


@command("place enter")
def enter(game: Game, name: Name, *, call: bool = False) -> None:
    """The party enters a place. It takes no time, and makes no exit.

    call: If there is a roll, hand it to a player picked at random.
    Example: place enter Crypt
    """
    place = place_of(game, name)
    if place.roll_on_entry and pacing.can_go_on(game, game[InPlay]().pool or ""):
        clear_table(game)
    if isinstance(place, Place):
        if room_here(game):
            going.step_out(game)
        go_to(game, place.name)
        pacing.check_place(game)
        game.tell(Entered(place.name))
        going.roll_on_entry(game, place, call=call)
    else:
        going.arrive(game, site_of(game), place, call=call)


@command("place leave")
def leave(game: Game) -> None:
    """The party leaves its place, and the pool's own table and die come back.

    Example: place leave
    """
    going.step_out(game)
    game.tell(Entered(None))
