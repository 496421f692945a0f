"""Triggers in a terminal."""

from forebode.cli.terminal import Terminal
from forebode.cli.tools import tool
from forebode.core.lines import write_line
from forebode.features.triggers.rules.checking import faults_of
from forebode.features.triggers.rules.wording import sentence_of
from forebode.features.triggers.things import Trigger


@tool("trigger list")
def list_triggers(terminal: Terminal) -> None:
    """List the triggers, in the order in which they fire.

    Example: trigger list
    """
    with terminal.campaign().game() as game:
        listed = [(one, sentence_of(game, one), faults_of(game, one)) for one in game[Trigger]]
    data = [
        {"name": one.name, "on": one.on, "sentence": sentence, "faults": faults}
        | {"then": [write_line(step.command, step.fields) for step in one.steps]}
        for one, sentence, faults in listed
    ]
    lines = [" ".join([f"{one.name}{'' if one.on else ' (off)'}:", said, *faults]) for one, said, faults in listed]
    terminal.show(lambda: {"triggers": data}, lambda: lines or ["There is no trigger yet."])
