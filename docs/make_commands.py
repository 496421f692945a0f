"""Write commands.md from the commands' own declarations."""

from pathlib import Path

from forebode.cli.tools import EVERY_COMMAND

HEAD = """# Commands

<!-- Written by make_commands.py. -->

Write `forebode` before each. The options that they all share, and the JSON, are in [Scripting](scripting.md).
"""


def section(command):
    fields = command.fields.values()
    arguments = [f.name.upper() if f.required else f"[{f.name.upper()}]" for f in fields if f.positional]
    lines = ["", f"### {' '.join([command.name, *arguments])}", f"{command.summary} `{command.example}`"]
    for field in fields:
        name = field.name.upper() if field.positional else f"{field.option} {field.value.metavar}".strip()
        if meaning := field.help or ", ".join(field.value.choices):
            lines.append(f"- `{name}`: {meaning}")
    return "\n".join(lines) + "\n"


def reference():
    return HEAD + "".join(section(command) for _, command in sorted(EVERY_COMMAND.items()))


if __name__ == "__main__":
    Path(__file__).with_name("commands.md").write_text(reference(), encoding="utf-8")
