"""Reading ranges and the dice above them, and mending what spreadsheets do to ranges."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import pairwise, permutations

from forebode.core.sentences import some
from forebode.dice import notation
from forebode.features.tables.things.table import OPEN, Row, read_range
from forebode.refusal import quoted

# How the months begin in English, French, German, Spanish, Italian and Dutch.
MONTHS = (
    "jan|ene|gen fe[bv]|fév mar|mär|mrz|mrt apr|avr|abr ma[yig]|mei jun|juin|giu "
    "jul|juil|lug aug|ao[uû]|ago sep|set o[ck]t|ott nov de[cz]|déc|dic"
)
DATE = re.compile(
    r"""( \d{1,4}([-/.])\d{1,2}\2\d{1,4} | \d{1,2}/\d{1,2}           # 2024-01-02, 1/2/24, 1/2
        | \d{1,2}[-. ]+[^\W\d]{3,5}\.?(?:[- ]\d{2,4})?             # 02-Jan, 2. janv.
        | [^\W\d]{3,5}\.?-\d{1,2}                                  # Jan-50
        )(?:[ T]00:00(?::00)?)?""",
    re.VERBOSE,
)
LONGEST_RANGE = 40
SIDES = (4, 6, 8, 10, 12, 20, 100)
RARER_RANGE = re.compile(
    r"""(?P<below> [<≤] | <= | (?=\d+[-−–]$) ) \s* [-−]?\d{1,8} [-−–]?
      | (?P<above> [>≥] | >= ) \s* [-−]?\d{1,8}
      | (?P<whole> \d{1,8}\.0+ )
      | \d{1,8} (?: ,\s*\d{1,8} ){2,}
    """,
    re.VERBOSE,
)
DIGITS = re.compile(r"([1-6])(?:[-–]([1-6]))? ?; ?([1-6])(?:[-–]([1-6]))?")
DICE_IN_TEXT = re.compile(
    r"(?<!\w)(?:(?:\d*d|\d+w|w(?=(?:[468]|1[02]|20|100)\b))(?:\d+|%)|\d+df)"
    r"(?:\s*[-+]\s*(?:\d*d\d+|\d+|tension))*(?!\w)",
    re.IGNORECASE,
)
TWO_DIGITS = re.compile(r"1?d6;1?d6|\(?1?d6\*10\)?\+1?d6|\(?10\*1?d6\)?\+1?d6")


def range_in(cell: str) -> tuple[int, int] | None:
    """The ends of a range, which a file may also write as ≤5, >15, 6-, 3.0 or “1, 2, 3”."""
    if len(cell) > LONGEST_RANGE:
        return None
    if (ends := read_range(cell)) or not (written := RARER_RANGE.fullmatch(cell)):
        return ends
    numbers = [int(number) for number in re.findall(r"-?\d+", cell.replace("−", "-"))]
    match written.lastgroup:
        case "below":
            return -OPEN, numbers[0] - (written["below"] == "<")
        case "above":
            return numbers[0] + (written["above"] == ">"), OPEN
        case "whole":
            return numbers[0], numbers[0]
    return (numbers[0], numbers[-1]) if all(one + 1 == other for one, other in pairwise(numbers)) else None


def is_range(cell: str) -> bool:
    return bool(range_in(cell) or is_date(cell) or DIGITS.fullmatch(cell))


def is_date(cell: str) -> bool:
    return bool(_date_parts(cell))


def spread(cell: str) -> list[str]:
    """A d66 may be written digit by digit, so that 1-2;4-6 is two ranges: 14–16 and 24–26."""
    if not (written := DIGITS.fullmatch(cell)):
        return [cell]
    first, last, low, high = written.groups()
    return [f"{tens}{low}–{tens}{high or low}" for tens in range(int(first), int(last or first) + 1)] or [cell]


def formula_in(text: str, *, anywhere: bool = True) -> str | None:
    """The dice that a header cell or a title names: d100, dice: 1d%, Roll (2d6), 1d6;1d6."""
    written = re.sub(r"^dice[-+]?:", "", text[: notation.LONGEST + 10].strip(" `*_").lower())
    if TWO_DIGITS.fullmatch(written.replace(" ", "")):
        return "d66"
    inside = DICE_IN_TEXT.search(written) if anywhere else None
    return next((notation.tidy(d) for d in (written, inside[0] if inside else "") if notation.is_dice(d)), None)


def read_ranges(cells: Sequence[tuple[str, str]], warnings: list[str]) -> list[tuple[int, int] | None]:
    """The ends of each range in a column that can be read. Each cell comes with where it stands, for messages."""
    ranges: list[tuple[int, int] | None] = []
    mended, above = [], None
    for where, cell in cells:
        ends = range_in(cell)
        if ends and not ranges and ends == (100, 100) and "100" not in cell and len(cells) > 1:
            ends = (0, 0)
        elif guess := _mend(cell, ends, above):
            ends = guess
            mended.append(f"{quoted(cell)} ({where}) as {Row(*ends, '').range}")
        ranges.append(ends := ends if ends and ends[0] <= ends[1] else None)
        above = ends[1] if ends else above
    if mended:
        warnings.append(f"Read {some(mended, 5)}, to continue the row above.")
    return ranges


def _mend(cell: str, ends: tuple[int, int] | None, above: int | None) -> tuple[int, int] | None:
    """Spreadsheets turn 1-2 into a date, or that date's serial number, and 00 into 0."""
    if ends and ends[1] == 0 and above is not None and 0 < above < 1000 and (ends[0] or above in (9, 99, 999)):
        return above + 1 if not ends[0] else ends[0], 10 ** len(str(above))
    if ends and ends[0] == ends[1] and 30_000 < ends[0] < 60_000 and (above or 0) < 31:
        cell = str(date(1899, 12, 30) + timedelta(ends[0]))
    elif ends:
        return None
    parts = _date_parts(cell) or []
    pairs = [*permutations(parts[:2], 2), *permutations(parts, 2)]
    starts = (1, 2, 3) if above is None else (above + 1,)
    return next(((low, high) for start in starts for low, high in pairs if low == start and high > low), None)


def _date_parts(cell: str) -> list[int] | None:
    """The day and the month in either order, then any year as two digits."""
    if len(cell) > LONGEST_RANGE or not (written := DATE.fullmatch(cell.strip())):
        return None
    parts = []
    for part in re.findall(r"\d+|[^\W\d]+", written[1].lower()):
        months = [n for n, month in enumerate(MONTHS.split(), 1) if re.match(month, part)]
        if not part.isdecimal() and not months:
            return None
        parts.append(months[0] if months else int(part))
    return [part % 100 for part in sorted(parts, key=lambda part: part > 100)]
