"""Prep that play has used up, such as a deadline that ran out. An adventure has it again."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache

import msgspec
from msgspec.structs import replace

from forebode.core.game import Game
from forebode.core.homes import home_for
from forebode.core.references import follow
from forebode.core.shelf import Held, Unknown
from forebode.core.things import Housed, Thing, every_kind
from forebode.dice.cup import Cup
from forebode.storage.journal import Journal, Page
from forebode.storage.store import Stored


def used_up(game: Game, journal: Journal) -> Iterator[Thing]:
    """Each follows the renames that it missed. One whose site has gone stays gone."""
    gone = Game(Held({}), Cup())
    for page in journal.pages():
        if not page.undone:
            _take_note(gone, page)
    for thing in [thing for shelf in gone.changed() for thing in shelf]:
        with suppress(Unknown):
            yield _at_home(game, thing)


def _take_note(gone: Game, page: Page) -> None:
    made = {(kind, after.place): after for kind, _, before, after in page.changes if after and not before}
    for kind, key, before, after in page.changes:
        if after and not before and key in (shelf := gone[_kinds()[kind]]):
            shelf.remove(key)
        elif before and not after:
            removed = _thing(kind, before)
            if removed.used_up_by(page.command):
                gone[type(removed)].put(removed)
            elif renamed := made.get((kind, before.place)):
                follow(gone, kind, removed.name, _thing(kind, renamed).name)


def _thing(kind: str, stored: Stored) -> Thing:
    return msgspec.json.decode(stored.body, type=_kinds()[kind])


def _at_home(game: Game, thing: Thing) -> Thing:
    if not (isinstance(thing, Housed) and thing.home):
        return thing
    return replace(thing, home=home_for(game, thing.home.site, runs_on=thing.home.runs_on))


_kinds = cache(every_kind)
