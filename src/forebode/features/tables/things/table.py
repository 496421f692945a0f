"""A table is kept in two parts: its rows, which are big and still, and the rest, which changes in play."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Literal

from msgspec.structs import replace

from forebode.core.events import Event
from forebode.core.links import Linking, Relink
from forebode.core.sentences import some
from forebode.core.things import Thing
from forebode.core.uploads import TooBig
from forebode.core.values import TableName, parse_name
from forebode.dice import notation
from forebode.kept import Kept
from forebode.refusal import Refusal, quoted

MOST_ROWS = 100_000
OPEN = 10**9  # The top of a range such as 16+.

Way = Literal["row", "column", "each", "grid"]
IF_STRUCK = ("next", "nothing")

NUMBER = r"[-−–]?\d{1,9}"
RANGE = re.compile(
    rf"({NUMBER})(?:\s*(?:[-–—−‒,]|--|\.\.|to|or|à|bis)\s*({NUMBER})|\s*(\+|or (?:more|higher|above))"
    r"|\s*(or (?:less|lower|below)))?[.):]?",
    re.IGNORECASE,
)


class Row(Kept, frozen=True, array_like=True):
    low: int
    high: int
    entry: str
    more: tuple[str, ...] = ()

    def rewritten(self, rewrite: Callable[[str], str]) -> "Row":
        return Row(self.low, self.high, rewrite(self.entry), tuple(map(rewrite, self.more)))

    @property
    def cells(self) -> tuple[str, ...]:
        return self.entry, *self.more

    def cell(self, column: int) -> str:
        return self.cells[column - 1] if 0 < column <= len(self.cells) else ""

    @property
    def words(self) -> str:
        return " · ".join(filter(None, self.cells))

    @property
    def range(self) -> str:
        if self.high == OPEN:
            return f"{self.low}+"
        if self.low == -OPEN:
            return f"{self.high} or less"
        return str(self.low) if self.low == self.high else f"{self.low}{' to ' if self.low < 0 else '–'}{self.high}"


class Rows(Thing, Linking, frozen=True, omit_defaults=True):
    """A table's rows in order of range, and the headings of its text columns."""

    stored_as = "rows"

    name: TableName
    rows: tuple[Row, ...]
    headings: tuple[str, ...] = ()
    # Each row keeps its id wherever it moves, and none is issued twice. Until one has moved, they are 1, 2, 3…
    moved_ids: tuple[int, ...] = ()
    issued: int = 0

    @property
    def ids(self) -> Sequence[int]:
        return self.moved_ids or range(1, len(self.rows) + 1)

    @property
    def column_names(self) -> list[str]:
        width = len(self.headings) or 1 + max(len(row.more) for row in self.rows)
        return [heading or f"Column {n}" for n, heading in enumerate(self.headings or [""] * width, 1)]

    def called(self) -> str:
        return ""

    def relinked(self, relink: Relink) -> "Rows":
        return replace(self, rows=tuple(row.rewritten(relink) for row in self.rows))

    def vet(self) -> None:
        check_length(len(self.rows))


class Table(Thing, frozen=True):
    stored_as = "table"

    name: str
    formula: str
    rows: int
    cross_out: bool = False
    in_order: bool = False
    # Rows are numbered from 1.
    struck: tuple[int, ...] = ()
    last_drawn: int = 0
    way: Way = "row"
    # The one that is drawn, if its way is one column.
    column: int = 1
    roll_dice: bool = True
    # Unless a roll moves down from a struck row, it draws from the fallback. With none, it gives nothing.
    moves_down: bool = True
    fallback: TableName = ""

    @property
    def if_struck(self) -> str:
        """As the GM would type it."""
        return "next" if self.moves_down else as_fallback(self.fallback) or "nothing"

    @property
    def instead(self) -> str:
        return f"a draw from {self.fallback}" if self.fallback else "nothing"

    @property
    def gone(self) -> frozenset[int]:
        """The struck rows on which a roll stays."""
        return frozenset(() if self.moves_down or self.in_order else self.struck)

    @property
    def uses_tension(self) -> bool:
        return "Tension" in self.formula

    def rolls(self, tension: int | None) -> str:
        """The formula to roll. A tension table with no value to add rolls 1d20 instead."""
        return "1d20" if self.uses_tension and tension is None else self.formula

    def unplayed(self) -> "Table":
        return replace(self, struck=(), last_drawn=0)

    def vet(self) -> None:
        parse_formula(self.formula)


class Imported(Event, frozen=True, tag="imported"):
    table: str
    formula: str
    rows: int
    warnings: tuple[str, ...] = ()


def parse_table_name(text: str) -> str:
    if re.search(r"[][|]", text):
        raise Refusal(f"{quoted(text)} will not do as a table's name: links could not hold its [, ] or |.")
    return parse_name(text)


def as_fallback(name: str) -> str:
    """A table that is named Next or Nothing is told from those words by being written as a link."""
    return f"[[{name}]]" if name.casefold() in IF_STRUCK else name


def parse_formula(text: str) -> str:
    notation.parse(text)
    if not notation.is_dice(text):
        raise Refusal(f"{quoted(text)} rolls no dice. Give a formula such as 1d6.")
    # Tidying writes d6 as 1d6, which may pass the limit on length.
    notation.parse(formula := notation.tidy(text))
    return formula


def read_range(text: str) -> tuple[int, int] | None:
    """The two ends of 3, 1–2, 16+ or 97-00, if that is what the text is. 00 is 100, except at the bottom of a range."""
    written = RANGE.fullmatch(text.strip(" *_`\t\xa0"))
    if not written:
        return None
    first, last, upward, downward = written.groups()
    low, high = (int(re.sub("[−–]", "-", end)) for end in (first, last or first))
    if (last or first) in ("00", "000"):
        high = 10 ** len(last or first)
        low = low if last else high
    return -OPEN if downward else low, OPEN if upward else high


def unsigned(text: str) -> str:
    """A range such as +1, or −1 to +1, without its plus signs."""
    return re.sub(r"^\+(?=\d)|(?<=\d)(\s?(?:to|[-–—])\s?)\+(?=\d)", r"\1", text)


def parse_range(text: str) -> tuple[int, int]:
    ends = read_range(unsigned(text.strip()))
    if ends is None or ends[0] > ends[1]:
        raise Refusal(f"{quoted(text)} is not a range. Write it like 3, 1-2 or 16+.")
    return ends


def check_length(rows: int) -> None:
    if rows > MOST_ROWS:
        raise TooBig(f"That is {rows:,} rows, and a table holds at most {MOST_ROWS:,}.")


def in_order(rows: Sequence[Row]) -> tuple[Row, ...]:
    check_length(len(rows))
    return tuple(sorted(rows, key=lambda row: row.low))


def is_plain_list(formula: str, rows: Sequence[Row]) -> bool:
    return formula == notation.one_of(len(rows)) and all(row.low == row.high == n for n, row in enumerate(rows, 1))


def reach_of(rows: Sequence[Row]) -> tuple[int, int]:
    """The lowest total that the rows name, and the highest."""
    low = min(row.high if row.low == -OPEN else row.low for row in rows)
    return low, max(row.low if row.high == OPEN else row.high for row in rows)


def dice_for(rows: Sequence[Row]) -> str:
    """The dice that ranges seem to be written for."""
    low, high = reach_of(rows)
    if high in notation.DIGITS and low == high // 6:
        ends = {end for row in rows for end in (row.low, row.high)}
        if ends <= set(notation.digit_totals(high)):
            return f"d{high}"
    if low > 1 and high % low == 0 and low <= 10 and high // low in (4, 6, 8, 10, 12, 20):
        return f"{low}d{high // low}"
    return one_die(low, high)


def one_die(low: int, high: int) -> str:
    return notation.one_of(high - low + 1) + (f"{low - 1:+}" if low != 1 else "")


def flaws(formula: str, rows: Sequence[Row]) -> list[str]:
    """Gaps, overlaps and rows out of reach, in words, for a GM to look over."""
    lowest, highest = notation.span(notation.parse(formula))
    digits = notation.digit_totals(highest) if re.fullmatch("d6+", formula) else ()
    gaps, overlaps, reach = [], [], rows[0].high
    for _, row in pairwise(rows):
        if row.low <= reach:
            overlaps.append(Row(row.low, min(reach, row.high), "").range)
        elif row.low > reach + 1 and (not digits or any(reach < total < row.low for total in digits)):
            gaps.append(Row(reach + 1, row.low - 1, "").range)
        reach = max(reach, row.high)
    unreached = [row.range for row in rows if row.high < lowest or row.low > highest]
    above = [Row(reach + 1, highest, "").range] if highest > reach and "!" not in formula else []
    below = [Row(lowest, rows[0].low - 1, "").range] if lowest < rows[0].low else []
    found = [
        ("There is a gap: no row covers {}.", gaps),
        ("There is a gap at the top: {} takes the last row.", above),
        ("There is a gap at the bottom: {} takes the first row.", below),
        ("Rows overlap on {}, and all of them are drawn.", [*dict.fromkeys(overlaps)]),
        (f"{formula} never rolls {{}}.", [] if "Tension" in formula else unreached),
    ]
    return [words.format(some(ranges, 6)) for words, ranges in found if ranges]
