"""Rows and columns from any source, in the layouts that GMs use, read as tables."""

import re
from collections.abc import Sequence
from itertools import pairwise

from forebode.dice import notation
from forebode.features.tables.formats.blocks import (
    NOT_HERE,
    Block,
    Line,
    headings_of,
    is_generic,
    names_a_column,
    squared,
    stacked,
    topped,
    without_total,
)
from forebode.features.tables.formats.building import Unplaced, row_of, table_of
from forebode.features.tables.formats.columns import (
    BELOW_ONE,
    ENDS,
    are_measures,
    are_ranges,
    are_rolls,
    arranged,
    names_a_roll,
    run_on,
    signed,
    upright,
)
from forebode.features.tables.formats.found import MOST_WARNINGS, Findings, Found
from forebode.features.tables.formats.instructions import GUESSED_GRID, heed, instructs
from forebode.features.tables.formats.ranges import (
    DICE_IN_TEXT,
    SIDES,
    formula_in,
    is_range,
    range_in,
    read_ranges,
    spread,
)
from forebode.features.tables.formats.weights import groups_of, weighted, weights_heading, with_weights
from forebode.features.tables.rules.ways import across
from forebode.features.tables.things.table import Row, Rows, dice_for, reach_of
from forebode.refusal import Refusal, quoted


def read_grid(lines: Sequence[Line], name: str, *, headed: bool = False, lists: bool = True) -> Findings:
    """`headed` says that the first line is a header. Without `lists`, a grid that has no ranges is not a table."""
    said = [
        line for line in lines[:3] if not headed and sum(map(bool, line.cells)) == 1 and instructs("".join(line.cells))
    ]
    if not (lines := squared([line for line in lines if line not in said], headed=headed)):
        raise Refusal("It is empty.")
    filled = [line for line in lines if any(line.cells)]
    if (turned := upright(filled)) is not filled:
        lines, headed = turned, False
    findings = _by_layout(signed(lines), name, headed=headed, lists=lists)
    for line in said if len(findings.tables) == 1 else ():
        heed(findings.tables[0], "".join(line.cells))
    return findings


def _by_layout(lines: list[Line], name: str, *, headed: bool, lists: bool) -> Findings:
    findings = Findings()
    weights = weights_heading(lines)
    below = Block(name, lines[0].cells, lines[1:])
    ranged = lists or any(are_ranges(below, n) for n in range(1, len(below.header)))
    lines = arranged(lines) if ranged and not weights else lines
    numbered = [_number_column(line.cells) for line in lines]
    if are_measures(lines[0].cells[0], [line.cells[0] for line in lines]):
        numbered = [None] * len(lines)
    if weights and (lists or not weights[1]):
        top, column = weights
        findings.tables += with_weights(topped(lines[:top], lines[top:], name, findings.skipped), column)
    elif 2 * numbered.count(0) >= len(lines) - headed - 2 and 0 in numbered[headed:]:
        for block in stacked(lines, name, findings.skipped):
            findings.tables += _ranges_first(block)
    elif ranged and any(numbered) and 2 * sum(map(bool, numbered)) >= len(lines) - 2:
        first = _results_start(lines, numbered)
        block = topped(lines[:first], without_total(lines[first:], findings.skipped), name, findings.skipped)
        findings.tables += _results_first(block, f"{name}: " if headed else "")
    elif lists or len(lines[0].cells) == 1 or formula_in(lines[0].cells[0], anywhere=False):
        top = 1 if headed else _header_guess(lines)
        if not lines[top:]:
            raise Refusal(f"{lines[0].where}: there is a header, but no rows under it.")
        block = topped(lines[:top], without_total(lines[top:], findings.skipped), name, findings.skipped)
        findings.tables.append(_bare(block, guessed=not headed))
    else:
        raise Refusal(f"{lines[0].where}: its first column is not ranges.")
    return findings


def _number_column(cells: list[str]) -> int | None:
    return next(
        (column for column, cell in enumerate(cells) if is_range(cell) or (column and BELOW_ONE.fullmatch(cell))), None
    )


def _ranges_first(block: Block) -> list[Found]:
    """Ranges, then text. Side by side may stand the two halves of one table, or several tables."""
    name, header, _ = block = _ends_joined(block)
    totals = block.column(0)
    if not header[0] and all(map(str.isdecimal, totals)) and len(set(totals)) < len(totals) and not run_on(totals):
        return [weighted(block, guessed=True)]
    starts = [0, *(n for n in range(2, len(header) - 1) if _starts_a_half(block, n))]
    halves = [block.columns(range(start, end)) for start, end in pairwise([*starts, len(header)])]
    halves = [half._replace(body=[line for line in half.body if any(line.cells)]) for half in halves]
    alike = all(half.header == halves[0].header for half in halves)
    if not alike or len({half.body[0].cells[0] for half in halves}) < len(halves):
        return [_ranged(half._replace(name=f"{name}: {half.header[1]}" if half.header[1] else name)) for half in halves]
    found = _ranged(Block(name, halves[0].header, [line for half in halves for line in half.body]))
    if _taken_as_grid(found, header[0]):
        return [found]
    if header[0] and not names_a_roll(header[0]):
        found.warnings.append(f"Its first column, {quoted(header[0])}, was taken for the roll.")
    if header[1] and not names_a_roll(header[0]) and found.formula.endswith(f"+{found.rows[0].low - 1}"):
        found.warnings.append(f"{quoted(header[1])} was taken for a heading. If it is the first row, give it a range.")
    return [found]


def _taken_as_grid(found: Found, corner: str) -> bool:
    """Its headings are the ranges of a second roll. The corner may name the dice for both."""
    if not found.headings or not all(map(is_range, found.headings)):
        return False
    formula, columns = across(Rows(found.name, found.rows, found.headings))
    dice = [notation.tidy(one) for one in DICE_IN_TEXT.findall(corner) if notation.is_dice(one)]
    sure = len(dice) == 2 or dice == ["d66"] or reach_of(columns) == reach_of(found.rows)
    if [(one.low, one.high) for one in columns] != [*map(range_in, found.headings)]:
        return False
    if not sure and (columns[-1].high not in SIDES or (corner and not names_a_roll(corner))):
        return False
    fitting = (one for one in dice if notation.span(notation.parse(one)) == reach_of(found.rows))
    found.set(way="grid")
    found.formula = next(fitting, dice_for(found.rows) if dice == ["d66"] else found.formula)
    if len(dice) < 2:
        found.warnings.append(f"{GUESSED_GRID}, of {formula}, that picks the column.")
    return True


def _ends_joined(block: Block) -> Block:
    """The two ends of each range may have a column each."""
    name, header, body = block
    if len(header) < 3:
        return block
    ends = [(cells[0], cells[1] or cells[0]) for _, cells in body]
    numbers = [(int(low), int(high)) for low, high in ends if re.fullmatch(r"\d{1,9} \d{1,9}", f"{low} {high}")]
    meet = all(low <= high == after - 1 for (low, high), (after, _) in pairwise(numbers))
    unheaded = not any(header) and len(numbers) == len(ends) > 1 and meet and any(low < high for low, high in numbers)
    if not unheaded and not ENDS.fullmatch(" ".join(header[:2])):
        return block
    lines = [Line(where, ["–".join(filter(None, cells[:2])), *cells[2:]]) for where, cells in body]
    return Block(name, ["", *header[2:]], lines)


def _starts_a_half(block: Block, column: int) -> bool:
    cells = list(filter(None, block.column(column)))
    if not cells or not all(map(is_range, cells)) or is_range(block.body[0].cells[column - 1]):
        return False
    if heading := block.header[column]:
        return heading == block.header[0] or formula_in(heading, anywhere=False) is not None
    first, last = range_in(cells[0]), range_in(block.body[-1].cells[0])
    return bool(not block.header[0] and first and last and first[0] == last[1] + 1)


def _ranged(block: Block) -> Found:
    name, header, body = block
    if len(header) < 2:
        raise Refusal(f"{body[0].where}: there are numbers, but no results beside them.")
    warnings: list[str] = []
    runs = [[body[0]]]
    for line in body[1:]:
        if line.cells[0]:
            runs.append([line])
        else:
            warnings.append(f"{line.where.capitalize()} has no range, so it continues the row above.")
            runs[-1].append(line)
    del warnings[MOST_WARNINGS:]
    lines = [Line(run[0].where, [cell, *_joined(run)[1:]]) for run in runs for cell in spread(run[0].cells[0])]
    ranges = read_ranges([(where, cells[0]) for where, cells in lines], warnings)
    rows: list[Row | Unplaced] = [
        row_of(ends, cells[1:]) if ends else Unplaced(where, cells[0], cells[1:])
        for ends, (where, cells) in zip(ranges, lines, strict=True)
    ]
    return _headed(table_of(name, formula_in(header[0]), rows, headings_of(header[1:]), warnings), header[1])


def _headed(found: Found, heading: str) -> Found:
    if not is_generic(heading):
        found.other_names.append(heading if found.name in heading else f"{found.name}: {heading}")
    return found


def _joined(lines: list[Line]) -> list[str]:
    return [" ".join(filter(None, column)) for column in zip(*(line.cells for line in lines), strict=True)]


def _results_start(lines: list[Line], numbered: list[int | None]) -> int:
    """The first results may be found in none of the columns, so the body starts straight after any header."""
    first = next(n for n, column in enumerate(numbered) if column)
    headers = [n for n in range(first) if not all(map(NOT_HERE.fullmatch, lines[n].cells[1:]))]
    return headers[-1] + 1 if headers else first


def _results_first(block: Block, prefix: str) -> list[Found]:
    """A result, and a column of ranges for each table; or a group, a number and a result."""
    name, header, body = block
    listed = {n: [cell for cell in block.column(n) if not NOT_HERE.fullmatch(cell)] for n in range(1, len(header))}
    numbers = [n for n, cells in listed.items() if 2 * sum(map(is_range, cells)) > len(cells)]
    if numbers == [1] and len(header) > 2 and len(set(block.column(0))) < len(body):
        groups = groups_of(block, 0)
        if all(are_rolls(header[1], group.column(0)) for group in groups):
            return [_ranged(group) for group in groups]
        return [weighted(group, guessed=True) for group in groups]
    rolls = [n for n in numbers if are_rolls(header[n], listed[n])]
    if not rolls and len(numbers) == 1 and not any(header):
        return [weighted(block.led_by(numbers[0]), guessed=True)]
    if not rolls:
        return [_bare(block, guessed=True)]
    words = [0, *(n for n, cells in listed.items() if cells and n not in rolls)]
    tables = []
    for n in rolls:
        here = [line for line in body if not NOT_HERE.fullmatch(line.cells[n])]
        title = name if len(rolls) == 1 else prefix + header[n] if header[n] else f"{name} {n}"
        tables.append(_ranged(Block(title, header, here).columns([n, *words])))
    return tables


def _header_guess(lines: list[Line]) -> int:
    """How many lines stand above the body of a grid that has no ranges."""
    tops = (any(cells[1:]) if cells[1:] else names_a_column(cells[0]) for _, cells in lines[:4])
    return next((n for n, is_header in enumerate(tops, 1) if is_header), 0)


def _bare(block: Block, *, guessed: bool) -> Found:
    """No ranges at all, so the rows are equally likely."""
    name, header, body = block
    dice = formula_in(header[0], anywhere=False)
    if dice and header[1:] and body[0].cells[0][:1].isdigit():
        return _ranged(block)  # Which says what is wrong with them.
    rows = [row_of((n, n), line.cells) for n, line in enumerate(body, 1)]
    found = _headed(table_of(name, None, rows, headings_of(header)), header[0])
    if guessed or dice not in (None, found.formula):
        found.warnings.append(
            f"It has no ranges, so its rows are equally likely, starting from {quoted(rows[0].entry)}."
        )
    return found
