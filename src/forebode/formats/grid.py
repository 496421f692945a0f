"""Rows and columns from any source, in the layouts that GMs use, read as tables."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from forebode.formats.found import Findings, Found
from forebode.formats.ranges import formula_in, is_range, read_ranges, table_of, weighted
from forebode.refusal import Refusal, quoted
from forebode.rules.tables.table import Row, check_length, read_range

NOT_HERE = re.compile(r"[-–—−]*|n/?a", re.IGNORECASE)
WEIGHT = re.compile(r"weights?|frequency|count|odds", re.IGNORECASE)
HEADING = re.compile(r"(result|entry|entries|text|name|item|encounter|event|complication|description)s?", re.IGNORECASE)


class Line(NamedTuple):
    where: str
    cells: list[str]


class Block(NamedTuple):
    """One table's worth of lines."""

    name: str
    header: list[str]
    body: list[Line]


def read_grid(lines: Sequence[Line], name: str, *, headed: bool = False, lists: bool = True) -> Findings:
    """`headed` says that the first line is a header. Without `lists`, a grid that has no ranges is not a table."""
    findings = Findings()
    lines = _squared(lines, headed=headed)
    numbered = [_number_column(line.cells) for line in lines]
    if 2 * numbered.count(0) >= len(lines) - headed - 2 and 0 in numbered[headed:]:
        for block in _stacked(lines, name, findings.skipped):
            findings.tables += _ranges_first(block)
    elif sum(bool(column) for column in numbered) * 2 >= len(lines) - 2 and any(numbered) and lists:
        first = next(n for n, column in enumerate(numbered) if column)
        findings.tables += _results_first(_topped(lines[:first], lines[first:], name))
    elif lines and (lists or len(lines[0].cells) == 1 or formula_in(lines[0].cells[0], anywhere=False)):
        findings.tables.append(_bare(lines, name, headed=headed))
    else:
        raise Refusal(f"{lines[0].where}: its first column is not ranges." if lines else "It is empty.")
    return findings


def _squared(lines: Sequence[Line], *, headed: bool) -> list[Line]:
    """Without empty rows and columns, and with every row as wide as the widest."""
    kept = [line for n, line in enumerate(lines) if any(line.cells) or (headed and not n)]
    used = sorted({column for line in kept for column, cell in enumerate(line.cells) if cell})
    if len(kept) * len(used) > 5_000_000:
        raise Refusal(f"It has {len(kept):,} rows of {len(used):,} columns, which is too many.")
    return [Line(where, [cells[n] if n < len(cells) else "" for n in used]) for where, cells in kept if used]


def _number_column(cells: list[str]) -> int | None:
    return next((column for column, cell in enumerate(cells) if is_range(cell)), None)


def _topped(above: Sequence[Line], body: Sequence[Line], name: str) -> Block:
    """A block, with its title and its header taken from the lines above its body."""
    check_length(len(body))
    tops = [line.cells for line in above if any(line.cells)]
    header = [""] * len(body[0].cells)
    if tops and (any(tops[-1][1:]) or formula_in(tops[-1][0], anywhere=False) or HEADING.fullmatch(tops[-1][0])):
        header = tops.pop()
    titles = [re.sub(r"^Table: ", "", next(filter(None, cells))) for cells in tops if sum(map(bool, cells)) == 1]
    return Block(titles[0] if titles else name, header, list(body))


def _stacked(lines: Sequence[Line], name: str, skipped: list[str]) -> Iterator[Block]:
    """The tables of a sheet, one below another. A new one shows by its dice, or by its ranges starting again."""
    above: list[Line] = []
    between: list[Line] = []
    body: list[Line] = []
    for line in lines:
        if not is_range(line.cells[0]):
            (between if body else above).append(line)
            continue
        if between:
            ends, last = read_range(line.cells[0]), read_range(body[-1].cells[0])
            if formula_in(between[-1].cells[0]) or (ends and last and ends[0] <= last[0]):
                yield _topped(above, body, name)
                above, body = between, []
            else:
                body += between
            between = []
        body.append(line)
    notes = [line for line in between if line.cells[0] and not any(line.cells[1:])]
    skipped += [f"{line.where}: {quoted(line.cells[0])} has no range, and was taken for a note." for line in notes]
    yield _topped(above, body + [line for line in between if line not in notes], name)


def _ranges_first(block: Block) -> list[Found]:
    """Ranges, then text. Side by side may stand the two halves of one table, or several tables."""
    name, header, body = block
    if WEIGHT.fullmatch(header[0]):
        return [_by_weight(name, body, 0, header)]
    starts = [0, *(n for n in range(2, len(header) - 1) if _starts_a_half(block, n))]
    halves = []
    for start, end in zip(starts, [*starts[1:], len(header)], strict=True):
        lines = [Line(line.where, line.cells[start:end]) for line in body if any(line.cells[start:end])]
        halves.append(Block(name, header[start:end], lines))
    alike = all(half.header == halves[0].header for half in halves)
    if alike and len({half.body[0].cells[0] for half in halves}) == len(halves):
        return [_ranged(Block(name, halves[0].header, [line for half in halves for line in half.body]))]
    return [_ranged(half._replace(name=f"{name}: {half.header[1]}" if half.header[1] else name)) for half in halves]


def _starts_a_half(block: Block, column: int) -> bool:
    cells = [line.cells[column] for line in block.body if line.cells[column]]
    if not cells or not all(map(is_range, cells)) or is_range(block.body[0].cells[column - 1]):
        return False
    if heading := block.header[column]:
        return heading == block.header[0] or formula_in(heading, anywhere=False) is not None
    first, last = read_range(cells[0]), read_range(block.body[-1].cells[0])
    return bool(not block.header[0] and first and last and first[0] == last[1] + 1)


def _ranged(block: Block) -> Found:
    name, header, body = block
    if len(header) < 2:
        raise Refusal(f"{body[0].where}: there are numbers, but no results beside them.")
    warnings: list[str] = []
    lines = [body[0]]
    for line in body[1:]:
        if line.cells[0]:
            lines.append(line)
        else:
            warnings.append(f"{line.where.capitalize()} has no range, so it continues the row above.")
            joined = [f"{above} {below}".strip() for above, below in zip(lines[-1].cells, line.cells, strict=True)]
            lines[-1] = Line(lines[-1].where, joined)
    ranges = read_ranges([(line.where, line.cells[0]) for line in lines], warnings)
    rows = [_row(ends, line.cells[1:]) for ends, line in zip(ranges, lines, strict=True)]
    return table_of(name, formula_in(header[0]), rows, _headings(header[1:]), warnings[:10])


def _results_first(block: Block) -> list[Found]:
    """Group, weight and result, which is a table for each group; or a result, and a column of ranges for each table."""
    name, header, body = block
    numbers = [n for n in range(1, len(header)) if _holds_ranges([line.cells[n] for line in body])]
    if not numbers:
        raise Refusal(f"{body[0].where}: no column holds only ranges or weights.")
    if numbers == [1] and len(header) > 2 and (WEIGHT.fullmatch(header[1]) or _is_grouped(body)):
        groups: dict[str, list[Line]] = {}
        group = name
        for line in body:
            groups.setdefault(group := line.cells[0] or group, []).append(Line(line.where, line.cells[1:]))
        if formula_in(header[1]) or not all(line.cells[1].isdecimal() for line in body):
            return [_ranged(Block(group, header[1:], lines)) for group, lines in groups.items()]
        return [_by_weight(group, lines, 0, header[1:]) for group, lines in groups.items()]
    if len(numbers) == 1 and WEIGHT.fullmatch(header[numbers[0]]):
        return [_by_weight(name, body, numbers[0], header)]
    words = [n for n in range(len(header)) if n not in numbers]
    return [
        _ranged(
            Block(
                name if len(numbers) == 1 else header[n] or f"{name} {n}",
                [header[column] for column in (n, *words)],
                [Line(w, [cells[c] for c in (n, *words)]) for w, cells in body if not NOT_HERE.fullmatch(cells[n])],
            )
        )
        for n in numbers
    ]


def _holds_ranges(cells: list[str]) -> bool:
    filled = [cell for cell in cells if not NOT_HERE.fullmatch(cell)]
    return 2 * sum(map(is_range, filled)) > len(filled)


def _is_grouped(body: list[Line]) -> bool:
    return len({line.cells[0] for line in body}) < len(body)


def _by_weight(name: str, body: list[Line], column: int, header: list[str]) -> Found:
    for line in body:
        if not re.fullmatch(r"\d{1,6}", line.cells[column]):
            raise Refusal(f"{line.where}: the weight {quoted(line.cells[column])} is not a whole number.")
    drawn = [line.cells for line in body if int(line.cells[column])]
    warnings = ["Rows with a weight of 0 are left out."] * (len(drawn) < len(body))
    ranges = weighted([int(cells[column]) for cells in drawn])
    rows = [_row(ends, cells[:column] + cells[column + 1 :]) for ends, cells in zip(ranges, drawn, strict=True)]
    return table_of(name, None, rows, _headings(header[:column] + header[column + 1 :]), warnings)


def _bare(lines: list[Line], name: str, *, headed: bool) -> Found:
    """No ranges at all, so the rows are equally likely."""
    wide = len(lines[0].cells) > 1
    guesses = (
        any(cells[1:]) if wide else HEADING.fullmatch(cells[0]) or formula_in(cells[0], anywhere=False)
        for _, cells in lines[:4]
    )
    top = 1 if headed else next((n for n, is_header in enumerate(guesses, 1) if is_header), 0)
    if not lines[top:]:
        raise Refusal(f"{lines[0].where}: there is a header, but no rows under it.")
    name, header, body = _topped(lines[:top], lines[top:], name)
    guess = f"It has no ranges, so its rows are equally likely, starting from {quoted(body[0].cells[0])}."
    rows = [_row((n, n), line.cells) for n, line in enumerate(body, 1)]
    return table_of(name, None, rows, _headings(header) if wide else (), [guess] * (not headed))


def _row(ends: tuple[int, int], cells: list[str]) -> Row:
    return Row(*ends, cells[0] if cells else "", tuple(cells[1:]))


def _headings(cells: list[str]) -> tuple[str, ...]:
    """A lone column needs no heading."""
    return tuple(cells) if len(cells) > 1 and any(cells) else ()
