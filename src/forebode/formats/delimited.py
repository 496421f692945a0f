"""CSV and its kin, with commas, semicolons, tabs or pipes between the cells."""

import csv
import io
import re
from itertools import islice
from typing import Final

from forebode.formats.found import Findings
from forebode.formats.grid import Line, read_grid
from forebode.formats.ranges import formula_in, is_range
from forebode.refusal import Refusal
from forebode.rules.tables.table import MOST_ROWS, Rows, Table, TooBig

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
        raise Refusal(f"line {start}: a quote mark is not closed where it should be ({error}).") from error
    return read_grid(lines, name)


def separator_of(text: str) -> str:
    """The separator that sets most ranges apart, or else one that splits every line alike."""
    head = text[:50_000].splitlines()
    scores = {}
    for separator in SEPARATORS:
        rows = [cells for cells in islice(csv.reader(head, delimiter=separator), 200) if any(cells)]
        ranged = sum(len(cells) > 1 and any(is_range(_unguarded(cell.strip())) for cell in cells) for cells in rows)
        leading = sum(
            len(cells) > 1 and bool(is_range(cells[0]) or formula_in(cells[0], anywhere=False)) for cells in rows
        )
        widths = {len(cells) for cells in rows[len(rows) > 2 :]}
        even = len(widths) == 1 and widths != {1}
        scores[separator] = (ranged if 2 * ranged >= len(rows) - 2 else 0, leading if ranged else 0, even)
    best = max(SEPARATORS, key=lambda separator: scores[separator])
    return best if any(scores[best]) else NO_SEPARATOR


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def write(table: Table, rows: Rows) -> bytes:
    """With a byte-order mark and en dashes, so that a spreadsheet keeps the accents and makes no dates."""
    lines = [[f"Table: {table.name}"], [table.formula, *(rows.headings or ["Result"] * (not rows.rows[0].more))]]
    lines += [[row.range, row.entry, *row.more] for row in rows.rows]
    text = io.StringIO()
    # Every cell is quoted, since a spreadsheet that expects semicolons would otherwise split one and run a part.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerows([f"'{cell}" if FORMULA.match(cell) else cell for cell in line] for line in lines)
    return text.getvalue().encode("utf-8-sig")
