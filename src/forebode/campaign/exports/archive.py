"""A whole campaign, or its prep alone, as one JSON file."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from forebode.core.game import Game
from forebode.core.narration import Narration
from forebode.dice.cup import Cup
from forebode.refusal import Refusal
from forebode.storage import store
from forebode.storage.copies import sound_copy
from forebode.storage.journal import Journal, Page, Record
from forebode.storage.schema import FORMAT
from forebode.storage.spent import used_up
from forebode.storage.store import Store, Stored

LARGEST = 500 * 2**20
YEAR_3000 = 32_503_680_000


class Placed(Struct):
    """A thing, and its place in the order of its shelf."""

    place: Annotated[int, Meta(ge=0, le=2**53)]
    thing: Raw


class Alteration(Struct):
    kind: str
    key: str
    before: Placed | None
    after: Placed | None


class Written(Struct):
    """A page of the journal."""

    at: Annotated[float, Meta(ge=0, le=YEAR_3000)]
    command: str
    undone: bool
    gm: Narration
    players: Narration | None
    record: Record
    changes: list[Alteration]


class Heading(Struct):
    """All that every format will have in common."""

    forebode: Literal["campaign", "adventure"]
    format: Annotated[int, Meta(ge=1)]


class Archive(Heading):
    things: dict[str, list[Placed]]
    # Each is a Written, left unread until its turn, since there may be very many.
    journal: list[Raw] = []


def export(path: Path, *, adventure: bool = False) -> bytes:
    # Writing out a long journal takes a while, so it is read from a copy and the game goes on.
    with TemporaryDirectory() as folder, sound_copy(path, Path(folder)) as copy, store.transaction(copy) as things:
        if adventure:
            return msgspec.json.format(msgspec.json.encode(_adventure(things)), indent=1) + b"\n"
        data = msgspec.json.encode(_campaign(things))
    if len(data) > LARGEST:
        raise Refusal(f"That would be more than the {LARGEST // 2**20} MB that an import takes. Copy {path} instead.")
    return data


def _adventure(saved: Store) -> Archive:
    game = Game(saved, Cup())
    for thing in used_up(game, Journal(saved)):
        game[type(thing)].put(thing)
    things = {
        shelf.kind: [Placed(place, _raw(thing.unplayed())) for place, thing in enumerate(shelf, 1) if thing.is_prep()]
        for shelf in game.shelves()
        if shelf.of.prep
    }
    return Archive("adventure", FORMAT, {kind: held for kind, held in things.items() if held})


def _campaign(things: Store) -> Archive:
    shelves = {
        shelf.kind: [Placed(place, Raw(body)) for place, body in things.latest_first(shelf.kind)][::-1]
        for shelf in Game(things, Cup()).shelves()
    }
    journal = [_raw(_written(page)) for page in Journal(things).pages()]
    return Archive("campaign", FORMAT, {kind: held for kind, held in shelves.items() if held}, journal)


def _written(page: Page) -> Written:
    changes = [Alteration(kind, key, _placed(before), _placed(after)) for kind, key, before, after in page.changes]
    return Written(page.at, page.command, page.undone, page.gm, page.players, page.record, changes)


def _placed(stored: Stored | None) -> Placed | None:
    return Placed(stored.place, Raw(stored.body)) if stored else None


def _raw(value: object) -> Raw:
    return Raw(msgspec.json.encode(value))
