"""Grids that give each row a weight, perhaps in groups that are a table each."""

import re
from fractions import Fraction

from forebode.core.shelf import key_of
from forebode.features.tables.formats.blocks import HEADING, TOTAL, Block, Line, headings_of
from forebode.features.tables.formats.building import weighted_table
from forebode.features.tables.formats.found import Doubt, Found
from forebode.features.tables.formats.ranges import formula_in, is_range
from forebode.refusal import Refusal, quoted

WEIGHTS = re.compile(r"weights?|frequency|odds|chance|probability", re.IGNORECASE)
GOODS = re.compile(r"items?|goods|gear|equipment|weapons?|cost|price", re.IGNORECASE)
GROUPS = re.compile(r"(group|table|category)(?: name)?", re.IGNORECASE)
WEIGHT = re.compile(r"(?P<unclear>[1-9]\d{0,2}[.,]\d{3})|(?P<number>(?:\d{1,6}|\d{1,3}\s\d{3})(?:[.,]\d{1,20})?)\s?%?")


def weights_heading(lines: list[Line]) -> tuple[int, int] | None:
    """The line that the body starts on and the column of its weights, if a header says that it has some."""
    for top, (_, cells) in enumerate(lines[:5], 1):
        if any(is_range(cell) or formula_in(cell, anywhere=False) for cell in cells):
            return None
        if len(cells) > 1 and (column := next((n for n, c in enumerate(cells) if WEIGHTS.fullmatch(c)), -1)) >= 0:
            body = [line.cells for line in lines[top:]]
            ranged = column and 2 * sum(is_range(cells[0]) for cells in body) > len(body)
            weighed = 2 * sum(bool(WEIGHT.fullmatch(cells[column])) for cells in body) >= len(body) > 0
            return (top, column) if weighed and not ranged else None
    return None


def with_weights(block: Block, column: int) -> list[Found]:
    """A table for each group, if there is a column of groups."""
    summed = len(block.body) > 1 and bool(TOTAL.fullmatch(block.body[-1].cells[0]))
    block = block._replace(body=block.body[: -1 if summed else None]).led_by(column)
    named = (n for n, heading in enumerate(block.header) if GROUPS.fullmatch(heading))
    group = next(named, 1 if column == 1 and not HEADING.fullmatch(block.header[1]) else None)
    tables = [weighted(one) for one in (groups_of(block, group) if group and len(block.header) > 2 else [block])]
    if summed:
        tables[-1].warnings.append("The last line was taken for a total, and left out.")
    heading, *others = (heading for n, heading in enumerate(block.header) if n != group or len(block.header) < 3)
    if heading.lower().startswith("weight") and (others[1:] or any(map(GOODS.fullmatch, block.header))):
        for found in tables:
            found.warnings.append(
                f"Its column {quoted(heading)} was taken for the odds. If it says how heavy things are, "
                "give it another heading, such as “Weight (lb)”, and import it again."
            )
    return tables


def groups_of(block: Block, column: int) -> list[Block]:
    """A row that names no group belongs to the one above."""
    rest = block.columns([n for n in range(len(block.header)) if n != column])
    groups: dict[str, Block] = {}
    name = block.name
    for written, line in zip(block.column(column), rest.body, strict=True):
        name = written or name
        groups.setdefault(key_of(name).rstrip(".:"), Block(name, rest.header, [])).body.append(line)
    return list(groups.values())


def weighted(block: Block, *, guessed: bool = False) -> Found:
    """Weights, then text. A weight that cannot be read counts as 1, and is a doubt."""
    weights = [_weight(line.cells[0]) for line in block.body]
    if 2 * weights.count(None) > len(weights):
        raise Refusal(f"{_fault(block.body[weights.index(None)])}. Write it in digits alone.")
    rows = [(1 if weight is None else weight, line.cells[1:]) for weight, line in zip(weights, block.body, strict=True)]
    found = weighted_table(block.name, rows, headings_of(block.header[1:]))
    drawn = [(weight, line) for weight, line in zip(weights, block.body, strict=True) if weight != 0]
    for (weight, line), row in zip(drawn, found.rows, strict=True):
        if weight is None:
            why = f"{_fault(line._replace(where=line.where.capitalize()))}, so {quoted(row.words)} was given 1."
            found.doubts.append(Doubt(" ".join(line.cells).strip(), why, row))
    if guessed:
        found.warnings.append("Its numbers do not run on as ranges do, so they were taken for weights.")
    return found


def _weight(cell: str) -> Fraction | int | None:
    if not (written := WEIGHT.fullmatch(cell)) or written["unclear"]:
        return None
    number = "".join(written["number"].split()).replace(",", ".")
    if number.isdecimal():
        return int(number)
    # A spreadsheet writes a third as 0.333333333.
    return Fraction(number).limit_denominator(10_000) or Fraction(number)


def _fault(line: Line) -> str:
    fault = "can be read in two ways" if WEIGHT.fullmatch(line.cells[0]) else "is not a number"
    return f"{line.where}: the weight {quoted(line.cells[0])} {fault}"
