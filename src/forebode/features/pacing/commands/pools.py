"""Making pools, setting their house rules, and correcting them."""

from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import replace

from forebode.core.command import command
from forebode.core.editing import discard, linked
from forebode.core.events import Added, Changed, Corrected, Forfeited, Note
from forebode.core.game import Game
from forebode.core.homes import home_for
from forebode.core.shelf import key_of
from forebode.core.values import Name, SiteName, Value, number, parse_name, parse_text
from forebode.features.pacing import rules as pacing
from forebode.features.pacing.odds.branches import harmless
from forebode.features.pacing.rules import pool_of
from forebode.features.pacing.rules.standing import check_awake
from forebode.features.pacing.shipped import all_options, sheets
from forebode.features.pacing.systems.recipe import Recipe
from forebode.features.pacing.systems.system import System
from forebode.features.pacing.things import InPlay, Pool, configure, options_of
from forebode.features.tables.rules.cells import LINK
from forebode.features.tables.shipped import table_named
from forebode.features.tables.things.cards import Aside
from forebode.features.tables.things.table import Table
from forebode.features.tension.commands import set_tension
from forebode.features.tension.things import Tension
from forebode.refusal import Refusal, quoted

USUAL_TENSION = 3
MOST_ASIDES = 12


def _configured(game: Game, pool: Pool, options: dict[str, str]) -> Pool:
    pool = configure(pool, options)
    for name in pool.system.draws_from() if options.keys() & {"recipe", "faces"} else ():
        table_named(game, name)
    tables = {name: table_named(game, getattr(pool, name)) for name in ("table", "grave_table")}
    return replace(pool, **tables, tension=linked(game[Tension], pool.tension))


@command("pool new", all_options)
def new(game: Game, name: Name, *, site: SiteName = "", **options: str) -> None:
    """Make a pool, and make it the current one.

    site: The site that it belongs to. It is the current pool only while the party is there.
    Example: pool new audience --scene --die d8
    """
    pool = _configured(game, Pool(name, home=home_for(game, site)), options).reset()
    game[Pool].add(pool)
    if not pool.asleep:
        pacing.put_in_play(game, pool)
    game.tell(Added("pool", name))
    _warn(game, pool, options)


def _warn(game: Game, pool: Pool, options: dict[str, str]) -> None:
    if "recipe" in options and (warning := harmless(pacing.at_its_table(game, pool))):
        game.tell(Note(warning))


def _parse_aside(text: str) -> Aside | None:
    label, _, rolled = (part.strip() for part in parse_text(text).partition(":"))
    if not rolled and label.lower() not in ("", "none"):
        raise Refusal(f"{quoted(text)} needs a label, a colon and what to roll, as in “Distance: 2d6*10 feet”.")
    return Aside(parse_name(label), rolled) if rolled else None


ASIDE = Value("'LABEL: TEXT'", _parse_aside, between=r"\n")


def _asides(game: Game, given: Sequence[Aside | None]) -> tuple[Aside, ...]:
    asides = tuple(filter(None, given))
    if len(asides) > MOST_ASIDES or len({key_of(aside.label) for aside in asides}) < len(asides):
        raise Refusal(f"A pool takes up to {MOST_ASIDES} asides, each with a label of its own.", "aside")
    for link in (link["link"] for aside in asides for link in LINK.finditer(aside.text)):
        game[Table][link if link in game[Table] else link.partition("#")[0]]
    return asides


@command("pool set", all_options, step="change the pool")
def change(
    game: Game,
    *,
    pool: Name | None = None,
    aside: Sequence[Annotated[Aside | None, ASIDE]] | None = None,
    **options: str,
) -> None:
    """Change a pool's system, tables or house rules.

    pool: The pool to change, if not the current one.
    aside: A line to roll onto each complication's card, such as "Distance: 2d6*10 feet". Repeatable.
    Example: pool set --die d4 --table Trouble
    """
    if not options and aside is None:
        raise Refusal("Say what to change about the pool.", typed="forebode pool set --help")
    old = pool_of(
        game, pool or game[InPlay]().pool or next((one.name for one in game[Pool].awake() if one.aside), None)
    )
    new = _configured(game, old if aside is None else replace(old, asides=_asides(game, aside)), options)
    if new.system.chosen_by() != old.system.chosen_by():
        if (call := game[InPlay]().call) and call.pool == old.name and call.act.name:
            pacing.drop_call(game)
        if _is_the_gms_own(old.system) and old.system.title != new.system.title:
            game.tell(Forfeited(f"your recipe {old.system.title}, unless you have saved it as a file"))
        pacing.count_its_time(game, old)
        _open_rows(game, old)
    game[Pool].put(new)
    if old.aside and options.keys() & {"system", "recipe"}:
        pacing.put_in_play(game, new)
    pacing.check_place(game)
    unchanged = "back in play" if old.aside else "no change"
    game.tell(Changed("pool", old.name, ", ".join(_differences(old, new)) or unchanged))
    _warn(game, new, options)


def _is_the_gms_own(system: System) -> bool:
    return isinstance(system, Recipe) and system.rules.sheet not in sheets().values()


def _open_rows(game: Game, pool: Pool) -> None:
    """Rows that were crossed out only because the pool's system does that."""
    for table in filter(None, map(game[Table].get, {pool.table, pool.grave_table} if pool.system.crosses_out else ())):
        if table.struck and not table.cross_out:
            game[Table].put(replace(table, struck=()))
            game.tell(Changed("table", table.name, "every row restored"))


def in_words(setting: str) -> str:
    return {"true": "on", "false": "off", "": "none"}.get(setting, setting)


def _differences(old: Pool, new: Pool) -> list[str]:
    labels = ", ".join(aside.label for aside in new.asides)
    asides = [f"asides {labels or 'none'}"] if new.asides != old.asides else []
    if old.system.chosen_by() != new.system.chosen_by():
        afresh = ", afresh" if old.system.title == new.system.title else ""
        return [f"now follows {new.system.title}{afresh}", *asides]
    return asides + [
        f"{name.replace('_', ' ')} {in_words(field.value.show(new.setting(name)))}"
        for name, field in options_of(type(new.system)).items()
        if new.setting(name) != old.setting(name)
    ]


@command("pool use")
def use(game: Game, name: Name) -> None:
    """Make a pool the current one.

    Example: pool use main
    """
    pacing.put_in_play(game, game[Pool][name])
    game.tell(Changed("pool", game[Pool][name].name, "in play"))


@command("pool aside")
def put_aside(game: Game, *, pool: Name | None = None) -> None:
    """Put a pool out of sight with its tables, and play by D12 Tension. Choosing a system for it brings it back.

    pool: The pool, if not the current one.
    Example: pool aside
    """
    old = pool_of(game, pool)
    check_awake(old)
    pacing.drop_call(game)
    pacing.count_its_time(game, old)
    _open_rows(game, old)
    game[Pool].put(replace(old.reset(), aside=True))
    if game[InPlay]().pool == old.name:
        game[InPlay].update(pool=next((pool.name for pool in pacing.in_use(game)), None))
    game.tell(Changed("pool", old.name, "put aside"))
    if not game[Tension].awake():
        set_tension(game, "Tension", USUAL_TENSION)


@command("pool reset")
def reset(game: Game, *, pool: Name | None = None) -> None:
    """Make a pool as it was when new, with no roll and no time.

    pool: The pool to reset, if not the current one.
    Example: pool reset
    """
    old = pool_of(game, pool)
    game[Pool].put(old.reset())
    game.tell(Changed("pool", old.name, "reset"))


@command("pool correct")
def correct(game: Game, number: Annotated[int, number(0, 1000)], *, pool: Name | None = None) -> None:
    """Set how many dice a pool holds, or its count.

    pool: The pool to correct, if not the current one.
    Example: pool correct 4
    """
    old = pool_of(game, pool)
    system = old.system.corrected(number)
    game[Pool].put(replace(old, system=system))
    game.tell(Corrected("pool", "", old.system.gauge().caption.lower(), system.gauge().caption.lower()), old.sight)


@command("pool remove")
def remove(game: Game, name: Name) -> None:
    """Remove a pool. A campaign may have none.

    Example: pool remove main
    """
    call = game[InPlay]().call
    if call and call.pool == game[Pool][name].name:
        pacing.drop_call(game)
    discard(game, game[Pool], name)
    in_play = game[InPlay]()
    game[InPlay].update(
        pool=in_play.pool or in_play.seen_pool or next((pool.name for pool in pacing.in_use(game)), None)
    )
