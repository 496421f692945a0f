"""The digest and what is coming, in a terminal."""

from collections.abc import Iterable

from forebode.campaign.gm import State
from forebode.campaign.players import PlayerState
from forebode.cli.terminal import Terminal
from forebode.cli.tools import tool
from forebode.core.days import day_in_words
from forebode.core.values import Count
from forebode.features.triggers.rules.coming import between


@tool("coming")
def coming(terminal: Terminal, days: Count = 30, *, player: bool = False) -> None:
    """List the dated events of today and the days to come.

    player: List only those that the players are shown.
    Example: coming 60
    """
    with terminal.campaign().game() as game:
        today = game.now.day
        events = between(game, today, today + days, as_seen=player)
        listed = [{"day": one.day, "date": day_in_words(game, one.day), "name": one.name} for one in events]
    terminal.show(
        lambda: {"coming": listed}, lambda: [f"{one['date']}: {one['name']}" for one in listed] or ["Nothing is due."]
    )


def status(state: State) -> Iterable[str]:
    return (f"Digest   {one.number}. {one.date}: {one.text}{' (revealed)' if one.told else ''}" for one in state.digest)


def player_status(state: PlayerState) -> Iterable[str]:
    return (f"News     {text}" for text in state.news)
