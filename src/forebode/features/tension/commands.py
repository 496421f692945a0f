"""D12 Tension: setting values, moving them with reasons, and asking questions of them."""

from typing import Annotated

from msgspec.structs import replace

from forebode.core.command import command
from forebode.core.editing import amend, discard, given, sight
from forebode.core.events import Changed
from forebode.core.game import Game
from forebode.core.homes import home_for
from forebode.core.values import Count, Name, Shown, SiteName, Text, number
from forebode.features.tension import rules
from forebode.features.tension.things import HIGHEST, LOWEST, Mark, Tension, TensionMoved
from forebode.refusal import Refusal

Level = Annotated[int, number(LOWEST, HIGHEST)]


@command("tension add")
def add(game: Game, name: Name, value: Level = 3, *, shown: Shown = "exact", site: SiteName = "") -> None:
    """Make a tension, with a value from 1 to 10.

    shown: What players see of it: the number, a word such as "uneasy", or nothing.
    site: The site that it belongs to, and sleeps with.
    Example: tension add Docks 4
    """
    game[Tension].check_free(name)
    set_tension(game, name, value, shown=shown, site=site)


@command("tension set")
def set_tension(
    game: Game,
    name: Name,
    value: Level | None = None,
    *,
    hidden: bool = False,
    shown: Shown | None = None,
    markup: Annotated[int, number(0, 100)] | None = None,
    why: Text = "",
    site: SiteName = "",
) -> None:
    """Make a tension, or set one, to a value from 1 to 10.

    hidden: Keep it from the players.
    shown: What players see of it: the number, a word such as "uneasy", or nothing.
    markup: The percentage that prices rise by for each point above 1.
    why: The reason, for the GM's log.
    site: The site that it belongs to, and sleeps with.
    Example: tension set Docks 4 --hidden
    """
    settings = given(shown=sight(hidden, shown), markup=markup, home=home_for(game, site))
    value = value or game[Tension][name].value
    if (tension := game[Tension].find(name)) is None:
        game[Tension].put(tension := Tension(name, value, **settings))
        game.tell(TensionMoved(name, value, value, why), tension.sight)
    elif settings and value == tension.value and not why:
        amend(game, game[Tension], tension, settings)
    else:
        rules.move(game, replace(tension, **settings), value, why)


@command("tension raise", step="raise the tension {}")
def raise_tension(game: Game, name: Name, by: Count = 1, *, why: Text = "") -> None:
    """Raise a tension. It stops at 10.

    why: The reason, for the GM's log.
    Example: tension raise City 2 --why "A door smashed"
    """
    rules.move(game, game[Tension][name], game[Tension][name].value + by, why)


@command("tension lower", step="lower the tension {}")
def lower_tension(game: Game, name: Name, by: Count = 1, *, why: Text = "") -> None:
    """Lower a tension. It stops at 1.

    why: The reason, for the GM's log.
    Example: tension lower City --why "The debt is paid"
    """
    rules.move(game, game[Tension][name], game[Tension][name].value - by, why)


@command("tension threshold")
def threshold(game: Game, name: Name, value: Level, text: Text, *, remove: bool = False) -> None:
    """Say what happens when a tension rises to a value. With empty text, remove the thresholds at that value.

    remove: Remove just the threshold with this text.

    Example: tension threshold City 8 "The gates close"
    """
    tension = game[Tension][name]
    if not text and all(mark.value != value for mark in tension.thresholds):
        raise Refusal(f"Say what happens at {value}. {tension.name} has no threshold there to remove.", "text")
    kept = [mark for mark in tension.thresholds if mark.value != value or (text and mark.text != text)]
    marks = sorted([*kept, Mark(value, text)] if text and not remove else kept, key=lambda mark: mark.value)
    game[Tension].put(replace(tension, thresholds=tuple(marks)))
    game.tell(
        Changed("tension", tension.name, f"at {value}, {'no longer ' if remove else ''}{text or 'nothing happens'}")
    )


@command("tension ask")
def ask(game: Game, name: Name, question: Text) -> None:
    """Ask a yes/no question to which yes is the dangerous answer.

    Example: tension ask City "Is the gate watched?"
    """
    game.tell(rules.ask(game[Tension][name], question, game.dice()))


@command("tension remove")
def remove(game: Game, name: Name) -> None:
    """Remove a tension.

    Example: tension remove City
    """
    discard(game, game[Tension], name)
