"""A step is a command that is kept for later: as its fields and not as a line, so that it follows renames."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Self

from msgspec.structs import replace

from forebode.core.command import COMMANDS, Command
from forebode.core.fields import parse_fields
from forebode.core.game import Game
from forebode.core.links import Linking, Relink
from forebode.core.shelf import key_of
from forebode.core.things import Referring
from forebode.core.values import Value, parse_text
from forebode.refusal import Refusal, quoted


class Step(Referring, Linking, frozen=True):
    command: str
    # A field that takes many is here once for each.
    fields: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, command: str, /, **given: object) -> Self:
        pairs = [(name, one) for name, held in given.items() for one in (held if isinstance(held, list) else [held])]
        texts = ((name, str(one).lower() if isinstance(one, bool) else one) for name, one in pairs if one is not None)
        return cls(command, tuple((name, parse_text(str(text))) for name, text in texts))

    @property
    def declared(self) -> Command:
        """A stranger's file may name any command, so this is asked each time."""
        command = COMMANDS.get(self.command)
        if not command or not command.is_step:
            raise Refusal(f"{quoted(self.command)} cannot be a step.")
        return command

    def given(self) -> dict[str, Any]:
        fields, given = self.declared.fields, dict[str, Any]()
        for name, text in self.fields:
            given[name] = [*given.get(name, ()), text] if name in fields and fields[name].many else text
        return given

    def check(self) -> None:
        parse_fields(self.declared.fields, self.given())

    def __call__(self, game: Game) -> None:
        _bound(self)(game)

    def names(self) -> list[tuple[str, str]]:
        """The kind and the key of each thing that it may name."""
        return [(kind, key_of(text)) for field, text in self.fields for kind in self.declared.refers(field)]

    def renamed(self, kind: str, key: str, name: str) -> Self:
        def followed(field: str, text: str) -> str:
            return name if key_of(text) == key and kind in self.declared.refers(field) else text

        return replace(self, fields=tuple((field, followed(field, text)) for field, text in self.fields))

    def relinked(self, relink: Relink) -> Self:
        return replace(self, fields=tuple((field, relink(text)) for field, text in self.fields))


@lru_cache(maxsize=4096)
def _bound(step: Step) -> Any:
    return step.declared.bind(step.given())


def parse_step(given: object) -> Step:
    """From a line, or from an object with the `command` beside its fields."""
    from forebode.core.lines import read_line  # The server has no other need of a parser.

    if isinstance(given, str):
        command, fields = read_line(parse_text(given))
    elif isinstance(given, Mapping) and isinstance(given.get("command"), str):
        command, fields = given["command"], {name: value for name, value in given.items() if name != "command"}
    else:
        raise Refusal("A step is a command with its fields. Choose what it does.")
    declared = Step(command).declared.fields
    parse_fields(declared, fields)
    return Step.of(command, **{name: held for name, held in fields.items() if held != declared[name].default})


STEP = Value("COMMAND", parse_step, kind="data")
