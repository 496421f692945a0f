"""Looking at the wagon train, and forecasting its trek."""

import sys
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from forebode.campaign import stock
from forebode.campaign.commands.cargo import suggestions
from forebode.campaign.narration.caravan import BONDS
from forebode.cli.drawing import bar
from forebode.cli.terminal import Terminal, paint
from forebode.cli.tools import tool
from forebode.fields import Field
from forebode.rules.caravan.settlers import ENOUGH, GROWN
from forebode.rules.play.road import company
from forebode.values import Count

if TYPE_CHECKING:
    from forebode.campaign.trekking import Answer


@tool("cargo list")
def list_cargo(terminal: Terminal) -> None:
    """List the cargo, and where it is stowed.

    Example: cargo list
    """
    with terminal.campaign().snapshot() as (game, _, _):
        items = [item for item in game.cargo if item.count]

    def lines() -> Iterator[str]:
        for item in items:
            places = ", ".join(f"{count} {f'in {place}' if place else 'LOOSE'}" for place, count in item.stowed.items())
            yield f"{item.count:>5} × {item.name}, {item.count * item.weight:,g} lb: {places}"

    terminal.show(lambda: {"cargo": items}, lambda: list(lines()) or ["No cargo yet. See: forebode cargo catalogue"])


@tool("cargo catalogue")
def catalogue(terminal: Terminal, *, days: Count = 90) -> None:
    """List what can be bought, how each thing fails, and how many are suggested.

    days: The length of the trip.
    Example: cargo catalogue --days 60
    """
    with terminal.campaign().snapshot() as (game, _, _):
        wanted, items = suggestions(game, days), list(stock.catalogue().values())
    terminal.show(
        lambda: {"catalogue": items, "suggested": wanted},
        lambda: (
            f"{wanted.get(i.name) or '':>5}  {i.name}: {i.weight:g} lb, {i.size:g} cu ft; {i.failing}" for i in items
        ),
    )


@tool("settler list")
def roster(terminal: Terminal) -> None:
    """List the settlers, their ties, and the trades that the settlement will lack.

    Example: settler list
    """
    with terminal.campaign().snapshot() as (game, _, _):
        settlers, ties, aboard = list(game.settlers), list(game.ties), company.settlers(game)
        people = len(aboard) + len(list(game.party))
    lacking = stock.settler_lists().trades_lacking(aboard)

    def lines() -> Iterator[str]:
        for one in settlers:
            state = one.fate or (one.standing, "ill", "gravely ill")[one.ill]
            trade = one.trade or ("child" if one.age < GROWN else "no trade")
            yield f"{paint(one.name, 'strong')}, {one.age}, {trade} ({one.cluster}): {state}"
        yield from (
            f"{tie.a} {BONDS[tie.bond]} {tie.b} ({tie.strength}{', in conflict' * tie.strained})" for tie in ties
        )
        yield f"The settlement will lack: {', '.join(lacking) or 'nothing'}."
        if people < ENOUGH:
            yield f"An expedition should number at least {ENOUGH}, and this has {people}."

    terminal.show(lambda: {"settlers": settlers, "ties": ties, "lacking": lacking}, lines)


@tool("hazard list")
def list_hazards(terminal: Terminal) -> None:
    """List the hazards that can be called up.

    Example: hazard list
    """
    with terminal.campaign().snapshot() as (game, _, _):
        stock.hazards(game)
        hazards = list(game.hazards)
    terminal.show(lambda: {"hazards": hazards}, lambda: (f"{paint(one.name, 'strong')} {one.text}" for one in hazards))


def _question() -> Mapping[str, Field]:
    from forebode.campaign.trekking import question_fields

    return question_fields()


@tool("journey forecast", _question)
def forecast(terminal: Terminal, **question: Any) -> None:
    """Will we make it? Simulate the rest of the trek by the real rules. The campaign is not changed.

    Example: journey forecast --treks 1000 --hazards push
    """
    from forebode.campaign.trekking import answers

    for answer in answers(terminal.campaign(), **question):
        if sys.stderr.isatty():
            progress = f"{bar(answer.treks / answer.of, 30)} {answer.arrives.chance:.0%} so far. Ctrl+C cancels."
            print("\r\x1b[K" + progress * (answer.treks < answer.of), end="", file=sys.stderr, flush=True)
    terminal.show(lambda: answer, lambda: _told(answer))


def _told(answer: "Answer") -> Iterator[str]:
    yield paint("{:.0%} of treks arrive (95% interval {:.0%} to {:.0%}).".format(*answer.arrives), "strong")
    if answer.days:
        yield "Nine in ten of those take {0} to {2} days, and half take {1} or fewer.".format(*answer.usual_days)
    parts = {
        "How it ends": answer.fates,
        "What breaks first": answer.first_break,
        "What runs out first": answer.first_lack,
    }
    for title, shares in parts.items():
        yield paint(title, "strong")
        yield from (
            f"  {bar(s.chance, 20)} {s.chance:4.0%} ({s.low:.0%} to {s.high:.0%}) {n}" for n, s in shares.items()
        )
    spares = (f"{part} {count} (has {answer.spares_held[part]})" for part, count in answer.spares_wanted.items())
    yield f"Spares that last nine treks in ten: {', '.join(spares)}."
    yield f"With spares enough, {answer.supplied.chance:.0%} arrive."
    yield paint(f"Simulated: {answer.treks:,} treks, seed {answer.seed}. {answer.policy}", "faint")
