"""Bringing a site into a campaign, and taking one out. It is worked on in a game of its own, where nothing clashes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from forebode.core.editing import amend
from forebode.core.game import Game
from forebode.core.references import check_fit
from forebode.core.shelf import Held, T, free_name, key_of
from forebode.core.things import Housed, Thing
from forebode.core.values import LONGEST_NAME
from forebode.dice.cup import Cup
from forebode.features.pacing.things import Pool
from forebode.features.sites.rules import building, housing
from forebode.features.sites.rules.finding import room_of, text_of
from forebode.features.sites.things.plan import Outline
from forebode.features.sites.things.site import Prose, Room, Site, SiteImported
from forebode.features.tables.things.table import Rows, Table, parse_table_name
from forebode.features.tension.things import Tension
from forebode.features.timers.things import Stopwatch, Timer
from forebode.refusal import Refusal, quoted

AROUND_A_NAME = (('"', '"'), ("[[", "]"), ("[[", "|"), ("[[", "#"))


class Bundle(NamedTuple):
    """A site with all its parts, what it owns, and its tables."""

    site: Site
    things: Sequence[Thing]
    # The keys of the places that are only rooms of a plan.
    bare: frozenset[str] = frozenset()
    warnings: Sequence[str] = ()

    def of(self, kind: type[T]) -> list[T]:
        return [thing for thing in self.things if isinstance(thing, kind)]


class Clash(NamedTuple):
    thing: Thing
    free: str


def game_of(things: Iterable[Thing]) -> Game:
    draft = Game(Held({}), Cup())
    for thing in things:
        draft[type(thing)].put(thing)
    return draft


def things_of(draft: Game) -> list[Thing]:
    return [thing for shelf in draft.changed() for thing in shelf if not isinstance(thing, Site)]


def free_site_name(game: Game, name: str) -> str:
    return free_name(name[: LONGEST_NAME - 4].strip(), {key_of(site.name) for site in game[Site]})


def _shared(game: Game, bundle: Bundle) -> set[str]:
    """The tables that the campaign has already, row for row."""
    formulas = {table.name: table.formula for table in bundle.of(Table)}
    held = ((rows, game[Rows].get(rows.name)) for rows in bundle.of(Rows))
    alike = [new for new, old in held if new == old and game[Table][new.name].formula == formulas.get(new.name)]
    while True:  # One that leads to a table that differs is not the same either.
        others = [table for table in bundle.of(Table) if table.name not in {rows.name for rows in alike}]
        kept = [rows for rows in alike if not any(_is_named(table, _as_written([rows])) for table in others)]
        if kept == alike:
            return {rows.name for rows in alike}
        alike = kept


def clashes(game: Game, bundle: Bundle) -> Iterator[Clash]:
    shared = _shared(game, bundle)
    kinds: list[type[Thing]] = [Table, *housing.housed_kinds().values()]
    for kind in kinds:
        coming = bundle.of(kind)
        taken = {key_of(thing.name) for thing in (*game[kind], *coming)}
        for thing in coming:
            if game[kind].find(thing.name) and not (kind is Table and thing.name in shared):
                free = free_name(thing.name[: LONGEST_NAME - 4].strip(), taken)
                taken.add(key_of(free))
                yield Clash(thing, free)


def rename(draft: Game, thing: Thing, name: str) -> None:
    shelf = draft[type(thing)]
    amend(draft, shelf, shelf[thing.name], {"name": parse_table_name(name) if isinstance(thing, Table) else name})


def _leave_out(draft: Game, site: Site, keys: Sequence[str]) -> None:
    """What is no place is kept among the notes."""
    notes = [text_of(draft, site)]
    for room in dict.fromkeys(room_of(draft, site, key) for key in keys):
        notes += [f"## {room.key}. {room.title}", text_of(draft, site, room.key)]
        building.remove_room(draft, site, room)
    if keys:
        draft[Prose].put(Prose(site.number, "", "\n\n".join(filter(None, notes))))


def bring_in(game: Game, bundle: Bundle, name: str, without: Sequence[str], renames: Mapping[str, str]) -> None:
    if taken := game[Site].find(name):
        raise Refusal(
            f"There is already a site named {quoted(taken.name)}. Choose another name.", "name", typed="--name"
        )
    draft, warnings = game_of([bundle.site, *bundle.things]), [*bundle.warnings]
    _leave_out(draft, bundle.site, without)
    rename(draft, bundle.site, name)
    for thing, free in clashes(game, bundle):
        chosen = renames.get(key_of(thing.name), free)
        game[type(thing)].check_free(chosen)
        rename(draft, thing, chosen)
        warnings.append(f"You have a {thing.stored_as} named {thing.name} already, so this one is {chosen}.")
    number, shared = building.next_number(game), _shared(game, bundle)
    game[Site].put(replace(draft[Site][name], number=number))
    for thing in things_of(draft):
        if isinstance(thing, Room | Prose | Outline):
            game[type(thing)].put(replace(thing, site=number))
        elif isinstance(thing, Timer):
            game[Timer].put(replace(thing, since=game[Stopwatch]().seconds if thing.is_real else None))
        elif (
            isinstance(thing, Pool)
            and thing.tension
            and not (thing.tension in draft[Tension] or thing.tension in game[Tension])
        ):
            game[Pool].put(replace(thing, tension=""))
            warnings.append(f"The pool {thing.name} was rolled with the tension {thing.tension}, which is not here.")
        elif isinstance(thing, Housed) or thing.name not in shared:
            game[type(thing)].put(thing)
    check_fit.ask_all(game)
    game.tell(SiteImported(name, sum(room.key not in bundle.bare for room in draft[Room]), tuple(warnings)))


def take_out(game: Game, site: Site, used_up: Iterable[Thing]) -> Bundle:
    """As it was before any play."""
    game = game.fork(Cup())
    for gone in used_up:
        game[type(gone)].put(gone)
    owned = [replace(one, home=one.home and replace(one.home, away=True)) for one in housing.owned_by(game, site)]
    things = [thing for thing in (*housing.parts_of(game, site), *owned) if thing.is_prep()]
    things += _tables_of(game, [site, *things])
    return Bundle(site.unplayed(), [thing.unplayed() for thing in things])


def _tables_of(game: Game, things: list[Thing]) -> Iterator[Thing]:
    """Each that they name or link to, and so on from those. A name stands in their JSON as a text or in a link."""
    waiting = list(game[Table])
    while things:
        written = _as_written(things)
        named = [table for table in waiting if _is_named(table, written)]
        waiting = [table for table in waiting if table not in named]
        things = [*named, *(game[Rows][one.name] for one in named)]
        yield from things


def _as_written(things: Sequence[Thing]) -> str:
    return key_of(msgspec.json.encode(things).decode())


def _is_named(table: Table, written: str) -> bool:
    name = key_of(msgspec.json.encode(table.name).decode())[1:-1]
    return any(f"{before}{name}{after}" in written for before, after in AROUND_A_NAME)
