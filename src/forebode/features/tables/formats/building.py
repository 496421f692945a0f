"""From the rows that a reader found to a table: placing those with a bad range, weights, and working out the dice."""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from forebode.dice import notation
from forebode.features.tables.formats.found import Doubt, Found
from forebode.features.tables.formats.ranges import formula_in, is_date
from forebode.features.tables.things.table import OPEN, Row, check_length, dice_for, in_order, reach_of
from forebode.refusal import Refusal, quoted

END = re.compile(r"-?\d{1,10}")


class Unplaced(NamedTuple):
    """A row whose range, as it is `written`, cannot be read."""

    where: str
    written: str
    cells: Sequence[str]

    @property
    def cause(self) -> str:
        if not self.written:
            return "it has no range"
        fault = "looks like a date, and continues no range" if is_date(self.written) else "is not a range"
        return f"{quoted(self.written)} {fault}"


def row_of(ends: tuple[int, int], cells: Sequence[str]) -> Row:
    return Row(*ends, cells[0] if cells else "", tuple(cells[1:]))


def row_between(where: str, ends: Sequence[object], cells: Sequence[str]) -> Row | Unplaced:
    """A row whose ends a program wrote, which should be two whole numbers."""
    written = ["?" if end is None else str(end).removesuffix(".0") for end in ends]
    if len(written) == 2 and all(map(END.fullmatch, written)) and -OPEN <= int(written[0]) <= int(written[1]) <= OPEN:
        return row_of((int(written[0]), int(written[1])), cells)
    return Unplaced(where, " to ".join(written), cells)


def table_of(
    name: str,
    formula: str | None,
    rows: Sequence[Row | Unplaced],
    headings: Sequence[str] = (),
    warnings: Sequence[str] = (),
) -> Found:
    """A found table. With no formula of its own, it takes the one in its name if that fits, or one from its ranges."""
    if not rows:
        raise Refusal(f"{quoted(name)} has no rows.")
    check_length(len(rows))
    placed, doubts = _placed(rows, formula)
    found = Found(name, formula or "", in_order(placed), tuple(headings), list(warnings), doubts)
    if not formula:
        low, high = reach_of(placed)
        named = formula_in(name)
        fits = named and _fits(named, placed)
        found.formula = named if named and fits else dice_for(placed)
        if not notation.is_dice(found.formula):
            raise Refusal(f"{name} runs from {low:,} to {high:,}, and no die is that large.")
        open_ended = any(row.low == -OPEN or row.high == OPEN for row in placed)
        if not fits and (open_ended or not re.fullmatch(r"1d\d+|2d6|3d6|d6+", found.formula)):
            found.warnings.append(f"It names no dice, so {found.formula} is a guess from its ranges.")
    return found


def _fits(formula: str, rows: Sequence[Row]) -> bool:
    """The rows end where the dice do. One such as 16+ ends wherever they do."""
    (lowest, highest), (low, high) = notation.span(notation.parse(formula)), reach_of(rows)
    below, above = any(row.low == -OPEN for row in rows), any(row.high == OPEN for row in rows)
    return (lowest == low or (below and lowest < low)) and (highest == high or (above and highest > high))


def weighted_table(
    name: str, rows: Sequence[tuple[Fraction | int, Sequence[str]]], headings: Sequence[str] = ()
) -> Found:
    """Each row is a weight and its cells. Weights such as 0.5 are scaled up until all are whole."""
    scale, top, ranged = lcm(*{weight.denominator for weight, _ in rows}), 0, []
    if scale > OPEN:
        raise Refusal(f"The weights of {quoted(name)} are too fine for any die. Round them.")
    for weight, cells in rows:
        if weight:
            ranged.append(row_of((top + 1, top := top + int(weight * scale)), cells))
    warnings = ["Rows with a weight of 0 are left out."] if len(ranged) < len(rows) else []
    return table_of(name, notation.one_of(top) if top in notation.DIGITS else None, ranged, headings, warnings)


def _placed(rows: Sequence[Row | Unplaced], formula: str | None) -> tuple[list[Row], list[Doubt]]:
    """A few bad ranges are doubts. If most are bad, this is no table."""
    placed = [row for row in rows if isinstance(row, Row)]
    bad = {n: row for n, row in enumerate(rows) if isinstance(row, Unplaced)}
    if len(bad) > len(placed):
        first = bad[min(bad)]
        raise Refusal(f"{first.where}: {first.cause}. Write it like 3, 1–2 or 16+.")
    lowest, highest = notation.span(notation.parse(formula)) if formula else (1, None)
    doubts = []
    for n, row in bad.items():
        above, below = rows[n - 1] if n else None, rows[n + 1] if n + 1 < len(rows) else None
        low = above.high + 1 if isinstance(above, Row) else None if above else lowest
        high = below.low - 1 if isinstance(below, Row) else None if below else highest
        ends = _likely(row.written, low, high)
        guess = row_of(ends or (0, 0), row.cells)
        done = f"was taken for {guess.range}" if ends else "is left out"
        why = f"{row.where.capitalize()}: {row.cause}, so the row {quoted(guess.words)} {done}."
        doubts.append(Doubt(" ".join([row.written, *row.cells]).strip(), why, guess, bool(ends)))
        if ends:
            placed.append(guess)
    return placed, doubts


def _likely(written: str, low: int | None, high: int | None) -> tuple[int, int] | None:
    """The gap that its neighbours leave, or else its own numbers if they meet one of the neighbours."""
    if low is not None and high is not None:
        return (low, high) if low <= high else None
    numbers = sorted(int(number) for number in re.findall(r"\d{1,8}", written))
    meets = len(numbers) in (1, 2) and (numbers[0] == low or numbers[-1] == high)
    return (numbers[0], numbers[-1]) if meets else None
