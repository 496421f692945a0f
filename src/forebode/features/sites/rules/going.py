"""Going into a site, from place to place in it, and out again."""

from msgspec.structs import replace

from forebode.core.cues import cue, follow_up
from forebode.core.game import Game
from forebode.core.hooks import Hook
from forebode.core.lengths import USUAL_TURN
from forebode.core.time import pass_time
from forebode.features.clock.rules import change_mode
from forebode.features.exploration.rules import go_to
from forebode.features.exploration.things import Entered, Place
from forebode.features.pacing import rules as pacing
from forebode.features.pacing.systems.acts import RECKLESS, Act
from forebode.features.pacing.things import InPlay, Pool
from forebode.features.sites.rules import building, housing
from forebode.features.sites.rules.finding import room_here, site_here, trail_of
from forebode.features.sites.rules.keys import address
from forebode.features.sites.things.site import CameOut, Delve, Exit, Glimpse, Returned, Room, Site, Trail, WentIn
from forebode.features.tables.rules import dealing
from forebode.refusal import Refusal


@Hook
def has_a_road(game: Game) -> bool:
    """Whether there is a journey to go back to."""


@Hook
def distance_to(game: Game, site: Site) -> str | None:
    """A sentence that says how the party is somewhere else, if it is."""


def go_in(game: Game, site: Site) -> None:
    from_the_road = game[Delve]().from_the_road or game.now.mode == "travel"
    come_out(game)
    if elsewhere := site_here(game):
        raise Refusal(f"On leaving, a trigger takes the party into {elsewhere.name}. Leave first.")
    go_to(game, None)
    game.tell(WentIn(site.name), "exact")
    if game.now.mode in ("travel", "downtime"):
        change_mode(game, "exploration")
    site = game[Site][site.name]
    if site.left_at is not None:
        news = tuple(housing.meanwhile(game, site))
        game.tell(Returned(site.name, max(0, game.now.elapsed - site.left_at), news))
        if news:
            dealing.announce(game, "Meanwhile", text="\n".join(news))
    game[Delve].put(Delve(site.name, "", game[InPlay]().pool, from_the_road))
    housing.set_away(game, site, away=False)
    if pool := housing.pool_of(game, site):
        pacing.put_in_play(game, pool)
    pacing.check_place(game)
    cue(game, "enter", site.name)


def come_out(game: Game) -> None:
    """Its triggers for leaving fire before it falls asleep."""
    if site := site_here(game):
        step_out(game)
        cue(game, "leave", site.name)
        follow_up(game)
    if site and (site := game[Site].get(site.name)) and site == site_here(game):  # One may have seen the party out.
        before = game[Delve]().pool_before
        game[Delve].clear()
        housing.set_away(game, site, away=True)
        housing.settle_pools(game, before)
        game[Site].put(replace(site, left_at=game.now.elapsed, as_left=tuple(housing.standing(game, site).items())))
        game.tell(CameOut(site.name), "exact")


def leave(game: Game) -> None:
    from_the_road = game[Delve]().from_the_road
    come_out(game)
    if from_the_road and game.now.mode == "exploration" and any(has_a_road(game)):
        change_mode(game, "travel")


def step_out(game: Game) -> None:
    """Of whatever place the party is in."""
    go_to(game, None)
    if (site := site_here(game)) and (room := room_here(game)):
        trail = trail_of(game, site)
        glimpse = replace(trail.rooms[room.key], exits=room.known_exits)
        game[Trail].put(replace(trail, rooms=trail.rooms | {room.key: glimpse}))
        cue(game, "leave", address(site.name, room.key))
        game[Delve].update(key="")


def roll_on_entry(game: Game, place: Place | Room, *, call: bool) -> None:
    pool = pacing.keeping_time(game) if isinstance(place, Room) else game[Pool].get(game[InPlay]().pool or "")
    if place.roll_on_entry and pool and pacing.can_go_on(game, pool.name):
        pacing.play_or_call(game, pool, [(RECKLESS, None)], call=call, announced=False)


def arrive(game: Game, site: Site, room: Room, *, call: bool = False) -> None:
    """With its roll on entry, and then its triggers."""
    step_out(game)
    follow_up(game)
    site, room = game[Site].get(site.name) or site, game[Room].get(room.name) or room
    if site != site_here(game) or room.name not in game[Room]:
        return  # A trigger has taken the party, or the place, away.
    game[Delve].update(key=room.key)
    pacing.check_place(game)
    game.tell(Entered(room.label))
    pool, trail = pacing.keeping_time(game), trail_of(game, site)
    watched = pool and pool.sight == "exact" and not pacing.is_frozen(game, pool)
    glimpse = Glimpse(room.die or site.die, room.roll_on_entry) if watched else trail.rooms.get(room.key, Glimpse())
    game[Trail].put(replace(trail, rooms=trail.rooms | {room.key: glimpse}))
    roll_on_entry(game, room, call=call)
    cue(game, "enter", address(site.name, room.key))
    follow_up(game)


def go(game: Game, site: Site, room: Room, act: Act | None, *, call: bool = False) -> None:
    """In a fight the pool is frozen, and so it takes no time."""
    if here := room_here(game):
        _pass_between(game, site, here, room)
    waiting = game[InPlay]().call
    arrive(game, site, room, call=call)
    pool, called = pacing.keeping_time(game), game[InPlay]().call
    if not act or game.now.mode == "encounter":
        return
    if called and called != waiting:
        game[InPlay].update(call=replace(called, then=((act, None),)))
    elif pool:
        pacing.play_or_call(game, pool, [(act, None)], call=call)
    elif act.verb == "turn":
        pass_time(game, USUAL_TURN, played=True)


def _pass_between(game: Game, site: Site, here: Room, there: Room) -> None:
    exit, back = here.exit_to(there.key), there.exit_to(here.key)
    if not exit:
        building.set_exit(game, site, here.key, there.key, Exit(there.key))
    if not (exit or back):
        building.set_exit(game, site, there.key, here.key, Exit(here.key))
    secret = any(one and one.secret for one in (exit, back))
    building.mark_exits(game, here, there, used=True, **({"found": True} if secret else {}))
