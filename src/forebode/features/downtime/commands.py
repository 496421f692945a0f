"""Letting downtime pass, and setting going what moves on in it."""

from typing import Annotated

from msgspec.structs import replace

from forebode.core.command import command
from forebode.core.durations import DAY, format_duration
from forebode.core.events import Added, Changed
from forebode.core.game import Game
from forebode.core.lengths import Length
from forebode.core.steps import Step
from forebode.core.values import LONGEST_NAME, Name, Number, PersonName, Shown, Text, number
from forebode.features.clock.rules import change_mode, clear_table, leave_unfinished
from forebode.features.clock.things import Waited
from forebode.features.counters import commands as counters
from forebode.features.downtime import rules
from forebode.features.downtime.things import Digest
from forebode.features.exploration.commands import LONGEST_PROJECT
from forebode.features.exploration.things import Task
from forebode.features.party.things import Character
from forebode.features.tables.rules import dealing
from forebode.features.triggers import commands as triggers
from forebode.features.triggers.commands import Chance
from forebode.features.triggers.things import Worded
from forebode.refusal import Refusal

A_YEAR = 365 * DAY


@command("downtime", step="let downtime pass")
def downtime(game: Game, duration: Length | None = None, *, stop: bool = False) -> None:
    """Let days or weeks pass between adventures. Projects move on, slow pools are played, and you get a digest.

    duration: Such as 1d, 3w or until 24 June. Without it, until something happens, for up to 365 days.
    stop: End early, just after a card is dealt or a long timer runs out. A finished project always ends it.
    Example: downtime 7d
    """
    clear_table(game)
    if game.now.mode != "downtime":
        change_mode(game, "downtime")
    told, minutes = len(game.happened), duration or A_YEAR
    game.tell(Waited(minutes), "exact" if game.now.clock_shown == "exact" else "vague")
    if left := rules.idle(game, minutes, stop=stop or not duration):
        game.retell(told, Waited(minutes - left))
    if left and duration:
        leave_unfinished(game, left, Step.of("downtime", duration=format_duration(left), stop=stop))


@command("project add")
def add_project(
    game: Game,
    name: Name,
    days: Annotated[int, number(1, LONGEST_PROJECT)],
    *,
    owner: PersonName = "",
    hidden: bool = False,
) -> None:
    """Take up a project: a task that is measured in days of downtime. Correct or remove it as a task.

    owner: Who works at it. Each works at one at a time.
    hidden: Keep it from the players.
    Example: project add "Forge a sword" 11 --owner Ada
    """
    known = game[Character].find(owner) if owner else None
    game[Task].add(Task(name, days, hidden=hidden, is_project=True, owner=known.name if known else owner))
    game.tell(Added("project", name))


@command("faction add", step=None)
def add_faction(
    game: Game,
    name: Name,
    wants: Text,
    *,
    steps: Annotated[int, number(1, 24)] = 6,
    every: Annotated[int, number(1, 1000)] = 7,
    chance: Chance = (3, 6),
    shown: Shown = "hidden",
) -> None:
    """Set a faction going. It is a counter, a trigger that ticks it, and another that deals a card when it fills.

    wants: What comes about if it gets its way.
    steps: How many steps that takes.
    every: The days between its chances to take one.
    chance: Such as 3-in-6, or none for every time.
    shown: What players see of its clock.
    Example: faction add "The cult" "The gate under the well opens" --steps 4
    """
    if not wants:
        raise Refusal("Say what it wants.", "wants")
    told, short, today = len(game.happened), name[: LONGEST_NAME - 12], game.now.day
    counters.add(game, name, max=steps, shown=shown)
    # Counted from the campaign's first days, so that it keeps its pace in a kit or an adventure.
    on, card = f"every {every} days from day {(today - 1) % every + 1}", Step.of("card deal", text=f"{name}: {wants}")
    triggers.add(game, f"{short} moves", "date", at=on, chance=chance, then=[Step.of("counter up", name=name)])
    triggers.add(
        game, f"{short} succeeds", "counter-rises", of=name, then=[card, Step.of("trigger off", name=f"{short} moves")]
    )
    game.happened[told:] = [one for one in game.happened[told:] if not isinstance(one.event, Added | Worded)]
    game.tell(Added("faction", name))


@command("news reveal", step=None)
def reveal(game: Game, line: Number, *, words: Text = "") -> None:
    """Tell the players a line of the digest, as news.

    line: Its number.
    words: What to tell them, if not the line as it stands.
    Example: news reveal 1
    """
    lines = game[Digest]().lines
    if not (found := next((one for one in lines if one.number == line), None)):
        raise Refusal(f"The digest has no line {line}.", "line")
    game[Digest].update(lines=tuple(replace(one, told=words or one.text) if one is found else one for one in lines))
    dealing.show(game, words or found.text)


@command("news clear", step=None)
def clear(game: Game) -> None:
    """Put the digest away, and take its news off the players' screen.

    Example: news clear
    """
    game[Digest].update(lines=())
    dealing.take_down(game)
    game.tell(Changed("digest", "", "put away"))
