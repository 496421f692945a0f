"""The pools, as the GM and the players see them."""

from msgspec import Struct

from forebode.core.events import Event
from forebode.core.game import Game
from forebode.core.hooks import first
from forebode.core.values import Sight
from forebode.features.pacing import rules as pacing
from forebode.features.pacing.odds.branches import chance_of_trouble, trouble_of
from forebode.features.pacing.odds.following import trouble_following
from forebode.features.pacing.systems.acts import Cleared, Omen
from forebode.features.pacing.systems.hazard_die import HazardRolled
from forebode.features.pacing.systems.system import Gauge
from forebode.features.pacing.things import Acted, Called, Flashed, Hour, InPlay, Pool, Risked, options_of


class PoolState(Struct, frozen=True):
    name: str
    system: str
    dice: int
    count: int | None
    caption: str
    frozen: bool
    options: dict[str, str]
    chances: dict[str, float]
    size: int | None
    asides: list[str]
    # The buttons whose chances were too hard to work out, and so were simulated.
    estimated: list[str]


def _pool_state(game: Game, pool: Pool) -> PoolState:
    system = pacing.in_place(game, pool)
    gauge, is_current = system.gauge(), pool.name == game[InPlay]().pool
    acts = {button.step: system.acts()[button.step] for button in system.buttons}
    # Following the triggers is dear, and only the current pool has buttons.
    followed = {step: first(trouble_following(game, pool, act)) for step, act in acts.items() if is_current}
    reached = {step: followed.get(step) or trouble_of(system, act) for step, act in acts.items()}
    return PoolState(
        name=pool.name,
        system=system.name(),
        dice=gauge.dice,
        count=gauge.count,
        caption=gauge.caption,
        frozen=pacing.is_frozen(game, pool),
        options={name: field.value.show(pool.setting(name)) for name, field in options_of(type(system)).items()},
        chances={step: one.chance for step, one in reached.items()},
        size=gauge.size,
        asides=list(map(str, pool.asides)),
        estimated=[step for step, one in reached.items() if one.runs],
    )


MOODS = ("All is still", "Something stirs", "The air grows heavy", "Any moment now")


class SeenPool(Struct, frozen=True):
    """`level` is the place of `mood` among the four moods. A vague pool has nothing more."""

    name: str
    system: str
    level: int
    mood: str
    frozen: bool
    title: str
    dice: int | None = None
    count: int | None = None
    gauge: Gauge | None = None
    hours: tuple[Hour, ...] = ()
    chances: dict[str, float] = {}


def _seen_pool(game: Game, pool: Pool) -> SeenPool:
    system = pacing.in_place(game, pool)
    gauge = system.gauge()
    level = round(gauge.dread * 3)
    title = system.title if pool.name == "main" else pool.name  # Nobody chose the first pool's name.
    roughly = (pool.name, system.name(), level, MOODS[level], pacing.is_frozen(game, pool), title)
    if pool.shown == "vague":
        return SeenPool(*roughly)
    # Only the pool's own odds, since those through triggers would tell of them.
    buttons = system.buttons if game.now.show_odds and pool.shows_odds else ()
    chances = {button.label: chance_of_trouble(system, system.acts()[button.step]) for button in buttons}
    return SeenPool(*roughly, gauge.dice, gauge.count, gauge, pool.hours, chances)


def for_gm(game: Game) -> dict[str, object]:
    in_play, pools = game[InPlay](), [_pool_state(game, pool) for pool in pacing.in_use(game)]
    current = next((pool for pool in pools if pool.name == in_play.pool), None)
    return {"pool": current, "pools": pools, "called": in_play.call and in_play.call.who}


def for_players(game: Game) -> dict[str, object]:
    in_play, pools = game[InPlay](), [_seen_pool(game, pool) for pool in pacing.in_use(game) if pool.shown != "hidden"]
    flashing = in_play.flash and any(pool.name == in_play.flash.pool and pool.gauge for pool in pools)
    return {
        "pool": next((pool for name in (in_play.pool, in_play.seen_pool) for pool in pools if pool.name == name), None),
        "pools": pools,
        "called": in_play.call and in_play.call.who,
        "flash": in_play.flash if flashing else None,
    }


def overheard(event: Event, shown: Sight) -> Event | None:
    if isinstance(event, Acted | Omen | Called):
        return event
    return event if shown == "exact" and isinstance(event, Risked | Cleared | HazardRolled | Flashed) else None
