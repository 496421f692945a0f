"""What a site owns: waking it and putting it to sleep, and what became of it meanwhile."""

from collections.abc import Iterator

from msgspec.structs import replace

from forebode.core.durations import format_duration
from forebode.core.game import Game
from forebode.core.hooks import Hook
from forebode.core.things import Home, Housed, Thing, every_kind
from forebode.features.counters.things import Counter
from forebode.features.pacing import rules as pacing
from forebode.features.pacing.things import InPlay, Pool
from forebode.features.sites.things.plan import Outline
from forebode.features.sites.things.site import Delve, Prose, Room, Site, Trail, name_of
from forebode.features.tension.things import Tension
from forebode.features.timers.rules import wearing
from forebode.features.timers.things import Timer


@Hook
def site_renamed(game: Game, old: str, new: str) -> None:
    """For what knows a site by a label, which need not be any site's name."""


def housed_kinds() -> dict[str, type[Housed]]:
    return {kind: of for kind, of in every_kind().items() if issubclass(of, Housed)}


def owned_by(game: Game, site: Site) -> list[Housed]:
    return [one for of in housed_kinds().values() for one in game[of] if one.home and one.home.site == site.name]


def parts_of(game: Game, site: Site) -> list[Thing]:
    kinds: tuple[type[Thing], ...] = (Room, Prose, Outline, Trail)
    return [part for of in kinds for part in game[of].under(name_of(site.number))]


def home_in(game: Game, site: str) -> Home:
    name = game[Site][site].name
    return Home(name, away=name != game[Delve]().site)


def rehouse(game: Game, thing: Housed, home: Home | None) -> None:
    """The real clock stops for a timer as it falls asleep, and starts again as it wakes."""
    game[type(thing)].put(replace(wearing.as_it_stands(game, thing) if isinstance(thing, Timer) else thing, home=home))


def set_away(game: Game, site: Site, *, away: bool) -> None:
    for thing in owned_by(game, site):
        assert thing.home
        rehouse(game, thing, replace(thing.home, away=away))


def settle_pools(game: Game, wanted: str | None = None) -> None:
    """No sleeping pool stays in play."""
    awake = {pool.name: pool for pool in pacing.in_use(game)}
    if game[InPlay]().pool not in awake:
        game[InPlay].update(pool=None)
        if pool := awake.get(wanted or "") or next(iter(awake.values()), None):
            pacing.put_in_play(game, pool)
    if game[InPlay]().seen_pool not in awake:
        game[InPlay].update(seen_pool=None)
    if (call := game[InPlay]().call) and call.pool not in awake:
        pacing.drop_call(game)


def pool_of(game: Game, site: Site) -> Pool | None:
    pools = (one for one in owned_by(game, site) if isinstance(one, Pool) and not one.aside)
    return min(pools, key=lambda pool: pool.scene, default=None)


def how_it_stands(thing: Housed) -> str:
    match thing:
        case Timer():
            return f"has {format_duration(thing.left)} left"
        case Counter():
            return f"stands at {thing.caption}"
        case Tension():
            return f"stands at {thing.value}"
        case Pool():
            return f"holds {thing.system.gauge().caption.lower()}"
    return "is on" if getattr(thing, "on", False) else "is off"


def standing(game: Game, site: Site) -> dict[str, str]:
    return {f"{one.stored_as} {one.name}": how_it_stands(one) for one in owned_by(game, site)}


def meanwhile(game: Game, site: Site) -> Iterator[str]:
    then, now = dict(site.as_left), standing(game, site)
    for what, was in then.items():
        kind, _, name = what.partition(" ")
        if kind == "timer" and what not in now:
            yield f"{name} has run out."
        elif now.get(what, was) != was:
            yield f"{name} {now[what]} now."
