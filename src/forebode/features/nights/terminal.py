"""Listing the game nights."""

from forebode.cli.terminal import Terminal, paint
from forebode.cli.tools import tool


@tool("night list")
def list_nights(terminal: Terminal) -> None:
    """List the game nights.

    Example: night list
    """
    from forebode.features.nights.rules import nights_of

    with terminal.campaign().snapshot() as snapshot:
        nights = nights_of(snapshot.game)
    listed = [{"number": n.number, "name": n.name, "began": n.span.began, "ended": n.span.ended} for n in nights]
    lines = [f"{night.title}  {paint(f'({night.date}, {night.hours})', 'faint')}" for night in nights]
    terminal.show(lambda: {"nights": listed}, lambda: lines or ["No night has been played yet."])
