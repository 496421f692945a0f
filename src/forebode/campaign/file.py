"""Running a command on a campaign, in one transaction, and reading the campaign back."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from forebode.campaign import gm, players
from forebode.core.command import bind
from forebode.core.cues import follow_up
from forebode.core.days import dated
from forebode.core.events import Forfeited, Proposed, Rolled
from forebode.core.fields import parse_fields
from forebode.core.game import Game
from forebode.core.narration import Narration, wordless
from forebode.dice.cup import Cup, DiceWanted
from forebode.features.nights.things import NIGHT_START
from forebode.features.pacing.things import InPlay, Pool, Risked
from forebode.refusal import Refusal
from forebode.storage import store
from forebode.storage.journal import Journal, Record, Report
from forebode.storage.saved import SavedGame
from forebode.storage.store import Store, Unsavable

if TYPE_CHECKING:
    from forebode.storage.backups import Backups

Move = Callable[[Game], None]


class Order(Struct, frozen=True):
    """A command with its fields, and how to run it."""

    command: str
    fields: Mapping[str, object] = {}
    dice: Sequence[int | str] = ()
    seed: int | None = None
    # Raise DiceWanted when the typed dice run out, rather than let the computer roll.
    ask: bool = False
    # The revision that the order was begun at. It is refused if the campaign has moved on.
    revision: int | None = None
    # A token that makes an order sent twice count once.
    tap: str | None = None
    # Raise Unconfirmed, rather than destroy what the command does not name.
    careful: bool = False


class Unconfirmed(Exception):
    """Nothing has changed. Ask whether these may go, then run the command again."""

    def __init__(self, question: str, forfeits: list[str]) -> None:
        self.question, self.forfeits = question, forfeits


class Done(NamedTuple):
    """A command's report, and how things stood when it was over."""

    report: Report
    state: gm.State

    def answer(self) -> dict[str, object]:
        record, _, revision = astuple(self.report)
        return {"rolls": record.rolls, "events": record.events, "state": self.state, "revision": revision}

    def as_json(self) -> dict[str, Any]:
        plain: dict[str, Any] = msgspec.to_builtins(self.answer())
        return plain


class Snapshot(NamedTuple):
    game: SavedGame
    journal: Journal
    revision: int


class CampaignFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    @classmethod
    def create(cls, path: Path, title: str, *prepare: Move, seed: int | None = None) -> Self:
        """A campaign with one Tension Pool. Preparation is where it starts from, so is not a step to undo."""
        with store.creation(path) as draft, store.transaction(draft, write=True) as things:
            game = Game(things, Cup(seed=seed))
            game[Pool].put(Pool("main"))
            game[InPlay].update(pool="main")
            game.update(title=title)
            for move in prepare:
                move(game)
                game.cues.clear()
            things.save(game.changed())
            _read_back(things)
        return cls(path)

    @contextmanager
    def snapshot(self) -> Iterator[Snapshot]:
        with store.transaction(self.path) as things:
            game = SavedGame(things, Cup())
            yield Snapshot(game, game.journal, things.revision())

    @contextmanager
    def game(self) -> Iterator[SavedGame]:
        """The game as it stands. Whatever is done to it is thrown away."""
        with self.snapshot() as snapshot:
            yield snapshot.game

    def revision(self) -> int:
        with store.transaction(self.path) as things:
            return things.revision()

    def version(self) -> store.Version:
        with store.transaction(self.path) as things:
            return things.version()

    @property
    def backups(self) -> "Backups":
        from forebode.storage.backups import Backups  # A plain turn should not wait for this.

        return Backups(self.path)

    def perform(self, order: Order, guard: Move | None = None) -> Done:
        """Carry out an order. The `guard` may refuse it, with the campaign locked so that nothing slips between.

        What the guard changes is no part of the order, and so is how an undo leaves things.
        """
        move = None if order.command in ("undo", "redo") else bind(order.command, order.fields)
        with store.transaction(self.path, write=True) as things:
            journal = Journal(things)
            if order.tap and (earlier := journal.recall_tap(order.tap)):
                return Done(replace(earlier, revision=things.revision()), _read_back(things))
            if order.revision is not None and things.played_since(order.revision):
                raise Refusal("The game moved on while those dice were being rolled. Try it again.")
            if guard:
                _set_aside(things, guard)
            if move:
                record, narration = _play(things, order, move)
            else:
                parse_fields({}, order.fields)
                record, narration = journal.undo() if order.command == "undo" else journal.redo()
            done = Done(Report(record, narration, things.revise()), _read_back(things))
            if order.tap:
                journal.keep_tap(order.tap, done.report)
        if order.command == NIGHT_START:
            self.backups.make_meanwhile("night")
        return done

    def aside(self, move: Move, *, quietly: bool = False) -> None:
        """Make a change that is no part of the game, and so none of the GM's to undo. No screen hears a quiet one."""
        with store.transaction(self.path, write=True) as things:
            if _set_aside(things, move) and not quietly:
                things.revise(aside=True)
                _read_back(things)

    def status(self, *, player: bool = False) -> dict[str, Any]:
        """How things stand, in the shape of a command's JSON."""
        with self.snapshot() as (game, _, revision):
            state = msgspec.to_builtins(players.state_of(game) if player else gm.state_of(game))
        answer = {"rolls": [], "events": [], "state": state}
        return answer if player else answer | {"revision": revision}

    def log(self, latest: int, *, player: bool = False) -> list[dict[str, Any]]:
        with self.snapshot() as snapshot:
            entries = snapshot.journal.entries("players" if player else "gm", latest)
            lines = [(dated(snapshot.game, line.clock), line) for entry in entries for line in entry.narration.lines]
        return [
            {"day": at.day, "date": at.date and at.date.words, "time": at.time, "text": line.text, "card": line.card}
            for at, line in lines
        ]


def _set_aside(things: Store, move: Move) -> bool:
    game = Game(things, Cup())
    move(game)
    return bool(things.save(game.changed()))


def _play(things: Store, order: Order, move: Move) -> tuple[Record, Narration]:
    game = SavedGame(things, Cup(order.dice, order.seed, ask=order.ask))
    try:
        move(game)
        follow_up(game)
    except DiceWanted:
        _confirm(order, game)
        raise
    game.cup.finish()
    _confirm(order, game)
    record, narration = _record(game), gm.narration_of(game.happened)
    if not narration.lines:
        narration = wordless(order.command, game.now.elapsed)
    game.journal.append(order.command, record, narration, players.narration_of(game), things.save(game.changed()))
    return record, narration


def _confirm(order: Order, game: Game) -> None:
    events = [happening.event for happening in game.happened] if order.careful else []
    if changes := [change for event in events if isinstance(event, Proposed) for change in event.changes]:
        raise Unconfirmed("This is what it does. One undo takes it all back.", changes)
    if forfeits := [event.what for event in events if isinstance(event, Forfeited)]:
        raise Unconfirmed("If you go on, this is lost:", forfeits)


def _read_back(things: Store) -> gm.State:
    """Both views are made from what was saved before it is committed, so nothing is kept that would break a screen."""
    game = Game(things, Cup())
    try:
        players.state_of(game)
        return gm.state_of(game)
    except (Refusal, ArithmeticError, AttributeError, LookupError, TypeError) as error:
        raise Unsavable(error) from error


def _record(game: Game) -> Record:
    events = [happening.event for happening in game.happened]
    return Record(
        rolls=[msgspec.to_builtins(event.roll) for event in events if isinstance(event, Rolled)],
        events=[msgspec.to_builtins(event) for event in events if event.listed],
        risks=[msgspec.to_builtins(event) for event in events if isinstance(event, Risked)],
    )
