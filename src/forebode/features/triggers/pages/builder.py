"""One trigger, as a sentence of menus. The page's address holds the choices that the other boxes depend on."""

from typing import NamedTuple
from urllib.parse import urlencode

from forebode.core.command import COMMANDS
from forebode.core.shelf import free_name, key_of
from forebode.core.steps import Step
from forebode.core.values import LONGEST_NAME
from forebode.features.sites.rules import finding
from forebode.features.sites.things.site import Site
from forebode.features.triggers.pages import menus
from forebode.features.triggers.pages.menus import Choices, StepForm
from forebode.features.triggers.rules.checking import faults_of
from forebode.features.triggers.rules.wording import (
    COUNTED,
    at_as_said,
    chance_in_words,
    sentence_of,
    step_in_words,
    when_in_words,
)
from forebode.features.triggers.things import OCCASIONS, Occasion, Trigger, When
from forebode.web.pages import Visit


class WhenForm(NamedTuple):
    when: When
    occasion: Occasion
    occasions: Choices
    names: list[str]
    at: str
    counted: str
    # Another occasion has been chosen for a trigger, and waits to be saved with whatever goes with it.
    unsaved: bool


class Builder(NamedTuple):
    trigger: Trigger | None
    address: str
    sentence: str
    faults: list[str]
    when: WhenForm
    steps: list[str]
    menu: list[tuple[str, Choices]]
    step: StepForm
    # The number of the step that is being changed, if one is not being added.
    editing: int | None
    chance: str
    # For a new one: a name to offer, and the others that wait for the same thing.
    name: str
    alike: list[tuple[str, str]]
    sites: list[str]
    site: str


def _when(visit: Visit, trigger: Trigger | None) -> WhenForm:
    when = trigger.when if trigger else When("complication")
    if visit.asked("when") in OCCASIONS and visit.asked("when") != when.occasion:
        when = When(visit.asked("when"))
    names = menus.names_of(visit.game, when.kind) or []
    if when.kind == "place":
        names = finding.addresses(visit.game, str(trigger.home) if trigger and trigger.home else visit.asked("site"))
    if not (trigger and when is trigger.when):
        usual = "" if when.kind == "pool" else next(iter(names), "")
        when = When(when.occasion, visit.asked("of") if visit.asked("of") in names else usual)
    occasions = [(name, occasion.label) for name, occasion in OCCASIONS.items()]
    names = list(dict.fromkeys(filter(None, [*names, when.of])))
    return WhenForm(
        when,
        OCCASIONS[when.occasion],
        occasions,
        names,
        at_as_said(when),
        COUNTED.get(when.occasion, ""),
        bool(trigger and when is not trigger.when),
    )


def _step(visit: Visit, old: Step | None) -> StepForm:
    asked = COMMANDS.get(visit.asked("step"))
    command = asked if asked and asked.is_step else COMMANDS[old.command if old else menus.USUAL_STEP]
    given = dict(old.fields) if old and old.command == command.name else {}
    if command.name.startswith("row ") and visit.asked("table", given.get("table", "")) != given.get("table", ""):
        given = {"table": visit.asked("table")}
    return menus.step_form(visit.game, command, given)


def builder(visit: Visit) -> Builder:
    game, trigger = visit.game, visit.asked_for(Trigger)
    steps = dict(enumerate(trigger.steps if trigger else (), 1))
    editing = next((number for number in steps if str(number) == visit.asked("edit")), None)
    when, query = _when(visit, trigger), dict(visit.request.query_params)
    words = when_in_words(when.when) if when.when.occasion not in ("time", "button") else f"my {when.when.occasion}"
    alike = [one for one in game[Trigger] if (one.when.occasion, one.when.of) == (when.when.occasion, when.when.of)]
    return Builder(
        trigger,
        "trigger?" + urlencode(query | {"name": trigger.name, "is": game.identity(trigger)} if trigger else query),
        sentence_of(game, trigger) if trigger else "",
        faults_of(game, trigger) if trigger else [],
        when,
        [step_in_words(game, step) for step in steps.values()],
        menus.step_menu(),
        _step(visit, steps.get(editing or 0)),
        editing,
        chance_in_words(trigger.chance) if trigger and trigger.chance else "",
        free_name(
            (words[0].upper() + words[1:]).strip()[: LONGEST_NAME - 5], {key_of(one.name) for one in game[Trigger]}
        ),
        [(one.name, sentence_of(game, one)) for one in alike[:10]],
        [site.name for site in game[Site]],
        visit.asked("site"),
    )
