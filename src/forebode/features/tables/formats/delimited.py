"""CSV and its kin, with commas, semicolons, tabs or pipes between the cells."""

import csv
import io
import re
from itertools import islice
from typing import Final

from forebode.core.uploads import TooBig
from forebode.features.tables.formats.blocks import Line
from forebode.features.tables.formats.found import Findings
from forebode.features.tables.formats.grid import read_grid
from forebode.features.tables.formats.instructions import instructions
from forebode.features.tables.formats.ranges import formula_in, is_range
from forebode.features.tables.things.table import MOST_ROWS, Rows, Table
from forebode.refusal import Refusal

SEPARATORS = "\t;|,"
NO_SEPARATOR = "\x1f"
# A spreadsheet would run such a cell as a formula, unless an apostrophe stands before it.
FORMULA = re.compile(r"'*[-=+@\t\r]")
MOST_LINES = 2 * MOST_ROWS + 100  # Room for a blank line after every row.


def read(text: str, name: str) -> Findings:
    text = re.sub(r"\Asep=.\n", "\n", text)
    separator = separator_of(text)
    # Text with tabs or pipes is mostly typed or pasted, so a quote mark in it may be just that.
    literal = separator not in ",;" and re.search(rf'(^|[{separator}])"[^"\n]*"[^"\n{separator}]', text, re.MULTILINE)
    quoting: Final = csv.QUOTE_NONE if literal else csv.QUOTE_MINIMAL
    reader = csv.reader(io.StringIO(text), delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True)
    lines: list[Line] = []
    start = 1
    try:
        for cells in reader:
            lines.append(Line(f"line {start}", [_unguarded(cell.strip()) for cell in cells]))
            start = reader.line_num + 1
            if len(lines) > MOST_LINES:
                raise TooBig(f"It has too many rows: a table holds at most {MOST_ROWS:,}.")
    except csv.Error as error:
        cause = (
            "a cell is too long, or a quote mark is not closed"
            if "limit" in str(error)
            else "a quote mark is not closed where it should be"
        )
        raise Refusal(f"line {start}: {cause}.") from error
    return read_grid(lines, name)


def separator_of(text: str) -> str:
    head = text[:50_000].splitlines()
    fits = {separator: _fit(head, separator) for separator in SEPARATORS}
    best = max(SEPARATORS, key=lambda separator: fits[separator])
    return best if any(fits[best]) else NO_SEPARATOR


def _fit(head: list[str], separator: str) -> tuple[bool, int, int, bool]:
    """How well a separator fits. Best is to set a header's dice apart, then most ranges, then to split lines alike."""
    rows = [cells for cells in islice(csv.reader(head, delimiter=separator), 200) if any(cells)]
    split = [[_unguarded(cell.strip()) for cell in cells] for cells in rows if len(cells) > 1]
    dice = sum(bool(formula_in(cells[0], anywhere=False)) for cells in split)
    ranged = sum(any(map(is_range, cells)) for cells in split)
    leading = dice + sum(is_range(cells[0]) for cells in split)
    widths = {len(cells) for cells in rows[len(rows) > 2 :]}
    even = len(widths) == 1 and widths != {1}
    return even and dice > 0, ranged if 2 * ranged >= len(rows) - 2 else 0, leading if ranged else 0, even


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def write(table: Table, rows: Rows) -> bytes:
    """With a byte-order mark and en dashes, so that a spreadsheet keeps the accents and makes no dates."""
    lines = [[f"Table: {table.name}"], [table.formula, *(rows.headings or ([] if rows.rows[0].more else ["Result"]))]]
    lines[1:1] = [[said]] if (said := instructions(table, rows)) else []
    lines += [[row.range, row.entry, *row.more] for row in rows.rows]
    text = io.StringIO()
    # Every cell is quoted, since a spreadsheet that expects semicolons would otherwise split one and run a part.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerows([f"'{cell}" if FORMULA.match(cell) else cell for cell in line] for line in lines)
    return text.getvalue().encode("utf-8-sig")
