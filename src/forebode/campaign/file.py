"""Running a command on a campaign, in one transaction, and reading the campaign back."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

import msgspec
from msgspec import Struct

from forebode.campaign import store
from forebode.campaign.commands import COMMANDS
from forebode.campaign.commands.nights import NIGHT_START
from forebode.campaign.journal import Journal, Record, Report
from forebode.campaign.views import gm, players
from forebode.dice.cup import Cup
from forebode.fields import parse_fields
from forebode.refusal import Refusal, quoted
from forebode.rules.clock import Clock
from forebode.rules.events import Rolled
from forebode.rules.game import Game
from forebode.rules.pools.pool import Pool, Risked

if TYPE_CHECKING:
    from forebode.campaign.chronicle.backups import Backups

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


class Snapshot(NamedTuple):
    game: Game
    journal: Journal
    revision: int


class CampaignFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    @classmethod
    def create(cls, path: Path, title: str, *prepare: Move) -> Self:
        """A campaign with one Tension Pool. Preparation is where it starts from, so is not a step to undo."""
        with store.creation(path) as draft, store.transaction(draft, write=True) as things:
            game = Game(things, Cup())
            game.pools.put(Pool("main"))
            game.update(title=title, pool="main")
            for move in prepare:
                move(game)
            things.save(game.shelves())
        return cls(path)

    @contextmanager
    def snapshot(self) -> Iterator[Snapshot]:
        with store.transaction(self.path) as things:
            yield Snapshot(Game(things, Cup()), Journal(things), things.revision())

    def revision(self) -> int:
        with store.transaction(self.path) as things:
            return things.revision()

    @property
    def backups(self) -> "Backups":
        from forebode.campaign.chronicle.backups import Backups  # A plain turn should not wait for this.

        return Backups(self.path)

    def perform(self, order: Order, guard: Move | None = None) -> Report:
        """Carry out an order. The `guard` may refuse it, with the campaign locked so that nothing slips between."""
        move = None if order.command in ("undo", "redo") else bind(order.command, order.fields)
        with store.transaction(self.path, write=True) as things:
            journal = Journal(things)
            if order.tap and (earlier := journal.recall_tap(order.tap)):
                return earlier
            if order.revision not in (None, things.revision()):
                raise Refusal("The game moved on while those dice were being rolled. Try it again.")
            if move:
                game = Game(things, Cup(order.dice, order.seed, ask=order.ask))
                for step in filter(None, (guard, move)):
                    step(game)
                game.cup.finish()
                record, telling = _record(game), gm.telling_of(game.happened)
                changes = things.save(game.shelves())
                journal.append(order.command, record, telling, players.telling_of(game.happened), changes)
            else:
                parse_fields({}, order.fields)
                record, telling = journal.undo() if order.command == "undo" else journal.redo()
            report = Report(record, telling, things.revise())
            if order.tap:
                journal.keep_tap(order.tap, report)
        if order.command == NIGHT_START:
            self.backups.make_meanwhile("night")
        return report

    def aside(self, move: Move) -> None:
        """Make a change that is no part of the game, and so none of the GM's to undo."""
        with store.transaction(self.path, write=True) as things:
            game = Game(things, Cup())
            move(game)
            if things.save(game.shelves()):
                things.revise()

    def status(self, report: Report | None = None, *, player: bool = False) -> dict[str, Any]:
        """The JSON of a command: its dice and events, if there was one, and how things stand."""
        with self.snapshot() as (game, _, revision):
            state = msgspec.to_builtins(players.state_of(game) if player else gm.state_of(game))
        record = report.record if report else Record()
        answer = {"rolls": record.rolls, "events": record.events, "state": state}
        return answer if player else answer | {"revision": revision}

    def log(self, latest: int, *, player: bool = False) -> list[dict[str, Any]]:
        with self.snapshot() as snapshot:
            entries = snapshot.journal.entries("players" if player else "gm", latest)
        lines = [(Clock.at(line.elapsed), line) for entry in entries for line in entry.telling.lines]
        return [{"day": clock.day, "time": clock.time, "text": line.text, "card": line.card} for clock, line in lines]


def bind(name: str, fields: Mapping[str, object]) -> Move:
    if name not in COMMANDS:
        raise Refusal(f"There is no command {quoted(name)}.")
    return COMMANDS[name].bind(fields)


def _record(game: Game) -> Record:
    events = [happening.event for happening in game.happened]
    return Record(
        rolls=[msgspec.to_builtins(event.roll) for event in events if isinstance(event, Rolled)],
        events=[msgspec.to_builtins(event) for event in events if event.listed],
        risks=[msgspec.to_builtins(event) for event in events if isinstance(event, Risked)],
    )
