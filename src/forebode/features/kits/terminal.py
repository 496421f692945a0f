"""Looking at kits, and saving one, in a terminal."""

import sys
from typing import Annotated

from forebode.cli.terminal import Terminal
from forebode.cli.tools import File, tool
from forebode.core.events import Proposed
from forebode.features.kits import commands, shipped
from forebode.features.kits.formats.reading import Kit
from forebode.features.kits.formats.writing import write


@tool("kit list")
def list_kits(terminal: Terminal) -> None:
    """List the kits that ship.

    Example: kit list
    """
    kits = [{"name": name, "title": title, "about": about} for name, (title, about) in shipped.headings().items()]
    terminal.show(lambda: {"kits": kits}, lambda: [f"{kit['name']:<15} {kit['about']}" for kit in kits])


@tool("kit show")
def show(terminal: Terminal, file: Annotated[Kit, shipped.KIT]) -> None:
    """Say what a kit would change, and change nothing.

    file: The name of a kit that ships, or a kit's file.
    Example: kit show clocks
    """
    with terminal.campaign().game() as game:
        commands.apply(game, file)
    changes = [change for event, _, _ in game.happened if isinstance(event, Proposed) for change in event.changes]
    terminal.show(lambda: {"title": file.title, "changes": changes}, lambda: [file.title, file.about, *changes])


@tool("kit save")
def save(terminal: Terminal, file: File, *, replace: bool = False) -> None:
    """Save the campaign's set-up as a kit, with the tables that it draws from.

    replace: Write over a file that holds something else.
    Example: kit save our-rules.md
    """
    with terminal.campaign().game() as game:
        data, left_out = write(game)
    terminal.export(file, data, replace=replace)
    for name in left_out:
        print(f"The trigger {name} is left out, since it names something that is not in a kit.", file=sys.stderr)
