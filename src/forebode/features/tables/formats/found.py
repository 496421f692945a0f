"""What a reader finds in a file, before anything is saved."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from forebode.core.names import printable, visible
from forebode.core.sentences import some
from forebode.core.uploads import TooBig
from forebode.core.values import LONGEST_NAME
from forebode.features.tables.rules.ways import Whole
from forebode.features.tables.things.table import Row, Rows, Table, Way, flaws
from forebode.refusal import Refusal

MOST_WARNINGS = 10


class Doubt(Struct):
    """A row that may be misread, with its `source` as the file has it. One that is not `placed` has no range."""

    source: str
    # Empty if the table's notes say it.
    why: str
    row: Row
    placed: bool = True


class Found(Struct):
    """A table, with its rows in order. `aliases` are the ids by which links in the same import may know it."""

    name: str
    formula: str
    rows: tuple[Row, ...]
    headings: tuple[str, ...] = ()
    warnings: list[str] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    # The best first, in case another table has its name.
    other_names: list[str] = field(default_factory=list)
    file: str = ""
    # Why it seems not to be for rolling, if so. Such a one comes in only if it is asked for.
    passed_over: str = ""
    # How it is drawn from. The name, the formula and the number of rows in this are not read.
    settings: Table = Table("", "", 0)

    @property
    def way(self) -> Way:
        return self.settings.way

    def set(self, **settings: Any) -> None:
        self.settings = replace(self.settings, **settings)

    def whole(self) -> Whole:
        table = replace(self.settings, name=self.name, formula=self.formula, rows=len(self.rows))
        return table, Rows(self.name, self.rows, self.headings)

    def rewrite(self, rewrite: Callable[[str], str]) -> None:
        self.rows = tuple(row.rewritten(rewrite) for row in self.rows)
        for doubt in self.doubts:
            doubt.row = doubt.row.rewritten(rewrite)

    def notes(self) -> list[str]:
        """All that the GM should know, but for the doubtful rows."""
        blank = [row.range for row in self.rows if not row.entry and not any(row.more)]
        warnings = [*self.warnings, f"There is no text for {some(blank, 6)}."] if blank else self.warnings
        return [*map(printable, warnings), *flaws(self.formula, self.rows)]

    def doubted(self) -> list[str]:
        whys = [printable(doubt.why) for doubt in self.doubts if doubt.why]
        if (more := len(whys) - MOST_WARNINGS) > 0:
            whys[MOST_WARNINGS:] = [f"{more:,} more of its rows are in doubt."]
        return whys


class Findings(Struct):
    tables: list[Found] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    # Parts of an unpacked Foundry pack, which make sense only with those in other files.
    loose: list[dict[str, Any]] = field(default_factory=list)

    def add(self, more: "Findings") -> None:
        self.tables += more.tables
        self.skipped += more.skipped
        self.loose += more.loose

    @contextmanager
    def skipping(self, part: str) -> Iterator[None]:
        """Note a part that cannot be read, and go on with the others."""
        try:
            yield
        except TooBig:
            raise
        except Refusal as refusal:
            self.skipped.append(f"{part}, {refusal}" if part else str(refusal))


def as_name(text: str) -> str:
    """Any text, made fit to be a table's name and to stand in a link."""
    name = re.sub(r"[][|]", lambda mark: {"[": "(", "]": ")", "|": "/"}[mark[0]], visible(text))
    return visible(name[:LONGEST_NAME])


def link_to(target: str, times: str = "1") -> str:
    """A link that draws so many times, as a number or as dice."""
    if re.fullmatch("[1-9]", times):
        return "; ".join([f"[[{target}]]"] * int(times))
    return f"{times}x[[{target}]]"
