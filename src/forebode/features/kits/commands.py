"""Applying a kit: whole or not at all, and in place of the last one."""

from collections.abc import Sequence
from typing import Annotated

from forebode.core.command import bind, command
from forebode.core.editing import discard
from forebode.core.events import Added, Changed, Event, Note, Proposed
from forebode.core.game import Game, Happening
from forebode.core.narration import say
from forebode.core.shelf import Taken, key_of
from forebode.core.steps import Step
from forebode.features.counters.things import Counter
from forebode.features.kits.formats.reading import Kit, Line
from forebode.features.kits.shipped import KIT
from forebode.features.kits.things import KitApplied, Kitted
from forebode.features.pacing.things import Pool
from forebode.features.party.commands import name_skill
from forebode.features.party.things import Checks
from forebode.features.tables.things.table import Rows, Table
from forebode.features.timers.rules import light
from forebode.features.timers.things import QuickTimers
from forebode.features.triggers.rules import checking
from forebode.features.triggers.rules.wording import sentence_of
from forebode.features.triggers.things import Trigger, Worded
from forebode.refusal import Refusal


@command("kit apply")
def apply(game: Game, file: Annotated[Kit, KIT]) -> None:
    """Set the campaign up for a game. It takes away the last kit's triggers and counters, and keeps your own.

    file: One of fifth, old-school, real-torch, dungeon-events and clocks, or a kit's file.
    Example: kit apply old-school
    """
    began, last = len(game.happened), game[Kitted]()
    game.tell(KitApplied(file.title))
    had_faults = {fault for trigger in game[Trigger] for fault in checking.faults_of(game, trigger)}
    _take_away(game, last, file)
    had_triggers, had_counters = ({one.name for one in shelf} for shelf in (game[Trigger], game[Counter]))
    had_tables, had_quick = {one.name for one in game[Table]}, game[QuickTimers]().timers
    for table, rows in file.tables:
        if not game[Table].find(table.name):
            game[Table].put(table)
            game[Rows].put(rows)
            game.tell(Added("table", table.name))
    own = {key_of(name) for name in had_triggers}
    for line in file.lines:
        _follow(game, line, file.title, own)
    triggers = tuple(one.name for one in game[Trigger] if one.name not in had_triggers)
    for name in triggers:
        try:
            checking.check(game, game[Trigger][name])
        except Refusal as refusal:
            raise Refusal(f"{file.title}, the trigger {name}: {refusal}") from refusal
    counters = tuple(one.name for one in game[Counter] if one.name not in had_counters or one.name in last.counters)
    skills = tuple(line.fields["skill"].lower() for line in file.lines if line.command == "check skill")
    tables = tuple(one.name for one in game[Table] if one.name not in had_tables or one.name in last.tables)
    game[Kitted].put(Kitted(file.title, triggers, counters, skills, tables))
    light.notice(game)
    game.cues.clear()  # Setting up is not play.
    # A trigger, or the quick timers, may have been made over several lines, and each is told once, as it ended up.
    game.happened[began:] = [one for one in game.happened[began:] if not _is_told_whole(one.event)]
    if (quick := game[QuickTimers]().timers) != had_quick:
        game.tell(Changed("quick timers", "", ", ".join(f"{one.name} ({one.length})" for one in quick) or "none"))
    for trigger in game[Trigger]:
        if trigger.name in triggers:
            game.tell(Added("trigger", trigger.name))
            game.tell(Worded(sentence_of(game, trigger)))
        elif faults := [fault for fault in checking.faults_of(game, trigger) if fault not in had_faults]:
            game.tell(Note(f"Your trigger {trigger.name} will no longer work in full. {faults[0]}"))
    game.tell(Proposed((*filter(None, [file.about]), *_changes(game.happened[began + 1 :]))))


def _is_told_whole(event: Event) -> bool:
    built = isinstance(event, Added | Changed) and event.what in ("trigger", "quick timer", "quick timers")
    return built or isinstance(event, Worded)


def _changes(happened: Sequence[Happening]) -> list[str]:
    changes: list[str] = []
    for event, _, _ in happened:
        if (sentence := say(event)) and not sentence.text.endswith("no change."):
            changes.append(f"{changes.pop()} {sentence.text}" if isinstance(event, Worded) else sentence.text)
    return changes


def _take_away(game: Game, last: Kitted, kit: Kit) -> None:
    """A counter that both kits have stays as it is, and so does one that the GM's own triggers name."""
    for name in last.triggers:
        if name in game[Trigger]:
            discard(game, game[Trigger], name)
    for skill in last.skills:
        if skill in game[Checks]().skills:
            name_skill(game, skill, skill)
    for pool in game[Pool]:
        if pool.table in last.tables:
            game.take_step(Step.of("pool set", pool=pool.name, table="none"), kit.title)
    wanted = {key_of(line.fields["name"]) for line in kit.lines if line.command == "counter add"}
    for one in game[Trigger]:
        wanted |= {key_of(one.when.of), *(key for step in one.steps for _, key in step.names())}
    for name in last.counters:
        if name in game[Counter] and key_of(name) not in wanted:
            discard(game, game[Counter], name)


def _follow(game: Game, line: Line, title: str, own_triggers: set[str]) -> None:
    """Adding never overwrites, and so no line adds to a trigger that was there before."""
    changed = {"trigger set": "name", "step add": "trigger"}.get(line.command)
    if changed and key_of(line.fields[changed]) in own_triggers:
        return
    try:
        game.take_step(bind(line.command, line.fields), title)
    except Taken:
        game.tell(Note(f"The {line.command.split()[0]} {line.fields.get('name')} that you have stays as it is."))
    except Refusal as refusal:
        raise Refusal(f"{title}, line {line.number}: {refusal}", tapped=refusal.tapped) from refusal
