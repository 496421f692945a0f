"""The commands that only the command line has: those that look, serve, or touch other files."""

from collections import ChainMap
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated

from forebode.campaign import adventures, gm, players
from forebode.campaign.file import CampaignFile
from forebode.cli import drawing, playing
from forebode.cli.terminal import Terminal, paint
from forebode.core.command import COMMANDS, Command, Commands, of_features
from forebode.core.values import Name, Number, Text, Value, number, parse_name
from forebode.storage.atomic import file_named

OWN = {
    "forebode.cli.tools": ("serve", "new", "status", "log", "undo", "redo"),
    "forebode.cli.chronicle": ("recap", "campaign", "backup"),
    "forebode.cli.discord": ("discord",),
    "forebode.cli.completion": ("completion",),
}
tool = Commands(lambda: {**OWN, **of_features("terminal")})
EVERY_COMMAND: Mapping[str, Command] = ChainMap(COMMANDS, tool)  # type: ignore[arg-type]
File = Annotated[Path, Value("FILE", file_named)]


@tool("serve")
def serve(
    terminal: Terminal,
    *,
    port: Annotated[int, number(0, 65535)] | None = None,
    lan: bool = False,
    no_browser: bool = False,
    public_url: Text | None = None,
) -> None:
    """Open the GM's screen and the players' screen. This is what plain forebode does.

    port: The port to listen on. Without it, 8457 or the next one that is free.
    lan: Let phones on this network in, as the Share button does.
    no_browser: Do not open a browser.
    public_url: The address of your own tunnel or proxy, for players elsewhere.
    Example: serve --lan
    """
    from forebode.web.server import run

    def announce(links: dict[str, str]) -> None:
        lines = [
            f"GM:      {links['gm']}",
            f"Players: {links['player']}",
            "Press Ctrl+C to stop. All is saved as you go.",
        ]
        terminal.show(lambda: links, lambda: lines)

    run(terminal.named, announce, port=port, lan=lan, browser=not no_browser, public_url=public_url)


@tool("new")
def new(terminal: Terminal, file: File, *, title: Name | None = None, sample: Name | None = None) -> None:
    """Make a campaign file, with one Tension Pool named main.

    title: The name that both screens show.
    sample: Start from a sample adventure: bellfounder, lighthouse, saltmarket, thornwood or longgrass.
    Example: new tomb.forebode
    """
    if adventure := adventures.sample(sample.lower()) if sample else None:
        campaign = CampaignFile.create(file, title or adventure.title, *adventure.moves())
    else:
        campaign = CampaignFile.create(file, title or parse_name(file.stem or "Campaign"))
    terminal.show(campaign.status, lambda: [f"Made {file}. Play it with: forebode serve --campaign {file}"])


@tool("status")
def status(terminal: Terminal, *, player: bool = False) -> None:
    """Show how things stand.

    player: Show only what the players may know.
    Example: status --player
    """
    campaign = terminal.campaign()

    def lines() -> list[str]:
        with campaign.game() as game:
            return drawing.status(players.state_of(game) if player else gm.state_of(game))

    terminal.show(lambda: campaign.status(player=player), lines)


@tool("log")
def log(terminal: Terminal, *, last: Number = 50, player: bool = False) -> None:
    """Show what has happened.

    last: How many commands to go back.
    player: Show only what the players saw.
    Example: log --last 10
    """
    campaign = terminal.campaign()
    lines = campaign.log(last, player=player)

    def worded() -> Iterator[str]:
        for line in lines:
            card = f"  [card {line['card']}]" if line["card"] else ""
            day = line["date"] or f"Day {line['day']}"
            yield f"{paint(day + ' ' + line['time'], 'faint')}  {line['text']}{card}"

    terminal.show(lambda: campaign.status(player=player) | {"log": lines}, worded)


@tool("undo")
def undo(terminal: Terminal) -> None:
    """Take back the last command, with all that it did.

    Example: undo
    """
    playing.play(terminal, "undo", {})


@tool("redo")
def redo(terminal: Terminal) -> None:
    """Bring back what was undone, with the same dice.

    Example: redo
    """
    playing.play(terminal, "redo", {})
