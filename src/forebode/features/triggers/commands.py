"""Making triggers, changing their steps, and turning them on and off."""

import re
from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import replace

from forebode.core.clock import time_of_day
from forebode.core.command import command
from forebode.core.cues import cue
from forebode.core.durations import parse_time
from forebode.core.editing import amend, discard, given
from forebode.core.events import Added, Changed
from forebode.core.game import Game
from forebode.core.homes import home_for
from forebode.core.steps import STEP, Step
from forebode.core.values import Name, SiteName, Text, Value, choice, number, or_none
from forebode.features.calendar.rules import dates
from forebode.features.calendar.things import Calendar, On
from forebode.features.counters.things import LARGEST
from forebode.features.timers.rules import light
from forebode.features.triggers.rules import checking, firing
from forebode.features.triggers.rules.wording import at_as_said, sentence_of
from forebode.features.triggers.things import (
    BY_HAND,
    MOST_EVERY,
    MOST_SIDES,
    MOST_STEPS,
    MOST_TRIGGERS,
    OCCASIONS,
    Trigger,
    When,
    Worded,
)
from forebode.refusal import Refusal, quoted


def _parse_chance(text: str) -> tuple[int, int]:
    said = re.fullmatch(r"\s*(\d{1,3})[- ]*(?:in|/)[- ]*(\d{1,3})\s*|\s*(\d{1,3}) ?%\s*", text.lower())
    faces, sides = (0, 0) if not said else (int(said[3]), 100) if said[3] else (int(said[1]), int(said[2]))
    if not (1 <= faces <= sides and 2 <= sides <= MOST_SIDES):
        raise Refusal(f"{quoted(text)} is not a chance. Write it like 2-in-6, on a die of up to {MOST_SIDES} sides.")
    return faces, sides


Occasion = Annotated[str, choice(*OCCASIONS)]
Every = Annotated[int, number(1, MOST_EVERY)]
Chance = Annotated[tuple[int, int] | None, or_none(Value("N-in-M", _parse_chance))]
Then = Annotated[Step, STEP]
Place = Annotated[int, number(1, MOST_STEPS)]
UNCHANGED = (0, 0)


def _when(game: Game, occasion: str, of: str, at: str, every: int, awake: bool) -> When:
    OCCASIONS[occasion].check(of=of, at=at, every=every > 1, awake=awake)
    if occasion == "time" and not at and every == 1:
        raise Refusal("Say at what time of day, or every how many days.", "at")
    try:
        if occasion == "date":
            return When(occasion, on=_on(game, at, every))
        mark = (parse_time if occasion == "time" else number(-LARGEST, LARGEST).parse)(at.lstrip("dD")) if at else None
    except Refusal as refusal:
        raise Refusal(str(refusal), "at") from None
    return When(occasion, of, time_of_day(game.now.elapsed) if occasion == "time" and not at else mark, every, awake)


def _on(game: Game, at: str, every: int) -> On:
    calendar, today = game[Calendar].held, game.now.day
    if not at and every == 1:
        raise Refusal("Say on what day, or every how many days.")
    on = dates.parse_on(calendar, at or f"day {today}", today)
    return dates.every(calendar, on, every, today) if every > 1 else on


def _save(game: Game, trigger: Trigger, old: Trigger | None = None) -> None:
    """Only what is new is checked, since an older step may name a timer that has since run out."""
    trigger.vet()
    light.notice(game)
    game.cues.clear()  # The dark was there before the trigger was.
    game[Trigger].put(trigger)
    when = trigger.when if old and old.when == trigger.when else checking.checked_when(game, trigger.when, trigger.home)
    steps = tuple(
        step if old and step in old.steps else checking.checked_step(game, step, trigger.home) for step in trigger.steps
    )
    game[Trigger].put(trigger := replace(trigger, when=when, steps=steps))
    if old and old.when != when:
        firing.set_tally(game, trigger.name, 0)
    game.tell(Changed("trigger", old.name, "changed") if old else Added("trigger", trigger.name))
    game.tell(Worded(sentence_of(game, trigger)))


@command("trigger add")
def add(
    game: Game,
    name: Name,
    when: Occasion,
    *,
    of: Text = "",
    at: Text = "",
    every: Every = 1,
    awake: bool = False,
    once: bool = False,
    chance: Chance = None,
    off: bool = False,
    show: bool = False,
    then: Sequence[Then] = (),
    site: SiteName = "",
    runs_on: bool = False,
) -> None:
    """Say what follows when something happens.

    of: The pool, timer, counter, tension, task, site or place that it waits for. With no pool, any will do.
    at: The value that a counter or a tension must reach, if not its end. Or the time of day, or the date.
    every: Fire only on every so many turns, rounds or days.
    awake: Do not count the turns of a rest.
    once: Turn it off when it has fired.
    chance: Such as 2-in-6, for a 1 or a 2 on a d6.
    show: The players see a dated event's name on their calendar.
    off: Make it turned off, for another trigger to turn on.
    then: A step, which is any command that changes the game and reads no file. Repeat it for each.
    site: The site that it belongs to, and sleeps with. For enter and leave, it is the site itself unless you say.
    runs_on: It fires even while the party is away from its site.
    Example: trigger add Warning complication --then 'card deal "A bell rings, far off."'
    """
    game[Trigger].check_free(name)
    if len(game[Trigger]) >= MOST_TRIGGERS:
        raise Refusal(f"{quoted(name)} would be one too many: a campaign holds up to {MOST_TRIGGERS:,} triggers.")
    awaited, home = _when(game, when, of, at, every, awake), home_for(game, site, runs_on=runs_on)
    _save(
        game,
        Trigger(name, awaited, tuple(then), once, chance, not off, not off, "exact" if show else "hidden", home=home),
    )


@command("trigger set")
def change(
    game: Game,
    name: Name,
    *,
    when: Occasion | None = None,
    of: Text | None = None,
    at: Text | None = None,
    every: Every | None = None,
    awake: bool | None = None,
    once: bool | None = None,
    chance: Chance = UNCHANGED,
    then: Sequence[Then] | None = None,
    show: bool | None = None,
    rename: Name | None = None,
) -> None:
    """Change a trigger.

    when: What it waits for. Say again whatever goes with that.
    of: The thing that it waits for.
    at: The value to reach, the time of day, or the date.
    every: Fire only on every so many turns, rounds or days.
    awake: Do not count the turns of a rest.
    once: Turn it off when it has fired.
    chance: Such as 2-in-6, or none.
    then: Its steps, in place of those that it has. Repeat it for each.
    show: The players see a dated event's name on their calendar.
    rename: Its new name.
    Example: trigger set Warning --once
    """
    old, said = game[Trigger][name], given(of=of, at=at, every=every, awake=awake)
    changes = given(once=once, steps=None if then is None else tuple(then))
    changes |= {} if chance == UNCHANGED else {"chance": chance}
    if show is not None or when not in (None, "date"):
        changes["shown"] = "exact" if show else "hidden"
    if when or said:
        kept = old.when if when in (None, old.when.occasion) else When(when or "")
        was = given(of=kept.of, at=at_as_said(kept), every=kept.every, awake=kept.awake)
        changes["when"] = _when(game, kept.occasion, **was | said)
    if not changes or rename not in (None, old.name):
        old = game[Trigger][amend(game, game[Trigger], old, given(name=rename)).name]
    if changes:
        _save(game, replace(old, **changes), old)


def _turn(game: Game, name: str, *, on: bool) -> None:
    trigger = game[Trigger][name]
    game[Trigger].put(replace(trigger, on=on, starts_on=trigger.starts_on if game.in_step else on))
    firing.set_tally(game, trigger.name, 0)
    game.tell(Changed("trigger", trigger.name, "on" if on else "off"))


@command("trigger on", step="turn on the trigger {}")
def turn_on(game: Game, name: Name) -> None:
    """Turn a trigger on. One that counts turns, rounds or days starts its count again.

    Example: trigger on Warning
    """
    _turn(game, name, on=True)


@command("trigger off", step="turn off the trigger {}")
def turn_off(game: Game, name: Name) -> None:
    """Turn a trigger off.

    Example: trigger off Warning
    """
    _turn(game, name, on=False)


@command("trigger fire")
def fire(game: Game, name: Name) -> None:
    """Fire a trigger now, as its button does. Its chance is still rolled.

    Example: trigger fire Warning
    """
    trigger = game[Trigger][name]
    if not trigger.on:
        raise Refusal(f"{trigger.name} is turned off. Turn it on first.")
    if trigger.asleep:
        raise Refusal(f"{trigger.name} belongs to {trigger.home}, and sleeps while the party is elsewhere.")
    cue(game, BY_HAND, trigger.name)


@command("trigger remove", step=None)
def remove(game: Game, name: Name) -> None:
    """Remove a trigger.

    Example: trigger remove Warning
    """
    discard(game, game[Trigger], name)


def _steps(trigger: Trigger, *places: int | None) -> list[Step]:
    for place in filter(None, places):
        if place > len(trigger.steps):
            raise Refusal(f"{trigger.name} has no step {place}.")
    return list(trigger.steps)


@command("step add")
def add_step(game: Game, trigger: Name, then: Then) -> None:
    """Add a step to the end of a trigger.

    Example: step add Warning 'roll 2d6'
    """
    old = game[Trigger][trigger]
    _save(game, replace(old, steps=(*old.steps, then)), old)


@command("step set", step=None)
def change_step(game: Game, trigger: Name, number: Place, *, then: Then | None = None, to: Place | None = None) -> None:
    """Change one of a trigger's steps, or move it.

    then: What it does instead.
    to: Its new place among the steps.
    Example: step set Warning 1 --then 'roll 1d6'
    """
    old = game[Trigger][trigger]
    steps = _steps(old, number, to)
    step = steps.pop(number - 1)
    steps.insert((to or number) - 1, then or step)
    _save(game, replace(old, steps=tuple(steps)), old)


@command("step remove", step=None)
def remove_step(game: Game, trigger: Name, number: Place) -> None:
    """Remove one of a trigger's steps.

    Example: step remove Warning 1
    """
    old = game[Trigger][trigger]
    steps = _steps(old, number)
    del steps[number - 1]
    _save(game, replace(old, steps=tuple(steps)), old)
