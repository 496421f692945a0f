"""A thing refers to another by name, in a field whose value says what it `refers` to. These follow it."""

from collections.abc import Iterator
from functools import cache, partial
from typing import Annotated, Any, NamedTuple, cast, get_args, get_origin, get_type_hints

from msgspec import NODEFAULT, Struct, structs

from forebode.core.events import Forfeited
from forebode.core.game import Game
from forebode.core.hooks import Hook
from forebode.core.links import Linking, Relink, relinked
from forebode.core.sentences import some
from forebode.core.shelf import key_of
from forebode.core.things import Referring, Thing, every_kind

TABLE = "table"


@Hook
def check_fit(game: Game) -> None:
    """Refuse a game from a stranger's file if its things do not agree with each other."""


class _Dangling(Exception):
    """What holds the reference cannot do without it."""


class _Change(NamedTuple):
    kind: str
    old: str
    new: str | None
    relink: Relink
    # The fields that have been emptied.
    lost: list[str]


def follow(game: Game, kind: str, old: str, new: str | None) -> None:
    """Keep every reference to a thing pointed at it under its new name, or clear them if it is gone."""
    if not new and every_kind().get(kind, Thing).recurs:
        return
    losses, relink = [], partial(relinked, names={key_of(old): new or ""}, others=_tables(game, kind))
    for shelf in [shelf for shelf in game.shelves() if _refers(cast(Any, shelf.of), kind)]:
        unstored = [one for one in shelf.of.built_in() if one.name not in shelf] if new else []
        for thing in [*shelf, *unstored]:
            change = _Change(kind, key_of(old), new, relink, [])
            try:
                followed = _followed(thing, shelf.of, change)
            except _Dangling:
                shelf.remove(thing.name)
                losses += [f"the {shelf.kind} {thing.called()}"] if thing.called() else []
                continue
            if key_of(followed.name) != key_of(thing.name):
                shelf.rename(thing.name, followed)
            elif followed != thing:
                shelf.put(followed)
            losses += [f"the {field.replace('_', ' ')} of {thing.called()}" for field in change.lost if thing.called()]
    if losses:
        game.tell(Forfeited(some(list(dict.fromkeys(losses)))))


def _tables(game: Game, kind: str) -> set[str]:
    return {key_of(table.name) for table in game[every_kind()[kind]]} if kind == TABLE else set()


@cache
def _hints(of: Any) -> dict[str, Any]:
    hints = get_type_hints(of, include_extras=True)
    return {name: hints[name] for name in of.__struct_fields__}


def _inside(hint: Any) -> Iterator[Any]:
    if isinstance(hint, type(Struct)):
        yield from _hints(hint).values()
    yield from get_args(hint)


@cache
def _refers(hint: Any, kind: str) -> bool:
    if isinstance(hint, type(Struct)) and issubclass(hint, (Referring, Linking) if kind == TABLE else Referring):
        return True
    return kind in getattr(hint, "refers", ()) or any(_refers(inner, kind) for inner in _inside(hint))


def _followed(value: Any, hint: Any, change: _Change) -> Any:
    if not value or not _refers(hint, change.kind):
        return value
    if isinstance(value, Referring | Linking):
        renamed = value.renamed(change.kind, change.old, change.new or "") if isinstance(value, Referring) else value
        if isinstance(renamed, Linking) and change.kind == TABLE:
            renamed = renamed.relinked(change.relink)
        change.lost.extend([change.kind] if renamed != value and not change.new else [])
        value = renamed if change.new else value
    if isinstance(value, Struct):
        return _struct_followed(value, change)
    if isinstance(value, str):
        if key_of(value) == change.old and not change.new:
            raise _Dangling
        return change.new if key_of(value) == change.old else value
    inner = get_args(get_args(hint)[0] if get_origin(hint) is Annotated else hint)
    if isinstance(value, dict):
        return dict(_kept(value.items(), tuple[inner], change))  # type: ignore[valid-type]
    if inner[-1] is ...:
        return tuple(_kept(value, inner[0], change))
    return tuple(_followed(*pair, change) for pair in zip(value, inner, strict=True))


def _kept(items: Any, hint: Any, change: _Change) -> Iterator[Any]:
    for item in items:
        try:
            yield _followed(item, hint, change)
        except _Dangling:
            continue


def _struct_followed(value: Struct, change: _Change) -> Struct:
    changes = {}
    for field in _fields(type(value)):
        try:
            changes[field.name] = _followed(getattr(value, field.name), _hints(type(value))[field.name], change)
        except _Dangling:
            if field.default is NODEFAULT:
                raise
            changes[field.name] = None if field.default is None else ""
            change.lost.append(field.name)
    return structs.replace(value, **changes)


_fields = cache(structs.fields)
