"""Changing a table's rows, with its struck marks staying on the rows that they belong to."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from forebode.dice.notation import one_of, parse, span
from forebode.features.tables.rules.ways import Whole
from forebode.features.tables.things.table import OPEN, Row, Rows, Table, in_order, is_plain_list, one_die
from forebode.refusal import Refusal

NUMBERED = re.compile(r"([-−+]?\d{1,9})(?:(?: ?[-–] ?| to )([-−+]?\d{1,9}))?[.):]?\s+(\S.*)")


def new_table(name: str, formula: str, rows: Sequence[Row], headings: Sequence[str] = ()) -> Whole:
    return Table(name, formula, len(rows)), Rows(name, in_order(rows), tuple(headings))


class RowId(NamedTuple):
    id: int


def find_row(table: Table, rows: Rows, row: int | RowId) -> int:
    """The number that a row has now."""
    if isinstance(row, int):
        return row_number(table, row)
    if row.id not in rows.ids:
        raise Refusal(f"That row is no longer in {table.name}.", "row")
    return rows.ids.index(row.id) + 1


def row_number(table: Table, number: int) -> int:
    if not 1 <= number <= table.rows:
        raise Refusal(f"{table.name} has no row {number}: its rows run from 1 to {table.rows}.", "row")
    return number


def add_rows(table: Table, rows: Rows, entries: Sequence[str]) -> Whole:
    """Rows at the end, one total each unless they start with the next range. A plain list grows its die."""
    top = max(row.low if row.high == OPEN else row.high for row in rows.rows)
    added: list[Row] = []
    low, high = rows.rows[0].low, top
    for entry in entries:
        added.append(row := _next_row(low, high, entry))
        low, high = min(low, row.low), max(high, row.high)
    # A row such as 16+ closes, or it would be drawn along with each new one.
    kept = [replace(row, high=top) if row.high == OPEN else row for row in rows.rows]
    lowest = span(parse(table.formula))[0]
    bottom = min(lowest, *(row.low for row in added))
    grown = one_die(bottom, high) if table.formula == one_die(lowest, top) else table.formula
    return _arranged(replace(table, formula=grown), rows, [*enumerate(kept, 1), *((0, row) for row in added)])


def _next_row(bottom: int, top: int, entry: str) -> Row:
    """Only a table that goes down to zero has signed totals, and it may grow downwards. Elsewhere +7 is a bonus."""
    signed = bottom <= 0
    if (numbered := NUMBERED.fullmatch(entry)) and (signed or entry[0].isdecimal()):
        low, high = (int(end.replace("−", "-")) for end in (numbered[1], numbered[2] or numbered[1]))
        if low <= high and (low == top + 1 or (signed and high == bottom - 1)):
            return Row(low, high, numbered[3])
    return Row(top + 1, top + 1, entry)


def rewrite_row(table: Table, rows: Rows, number: int, row: Row) -> Whole:
    return _arranged(table, rows, [(n, row if n == number else old) for n, old in enumerate(rows.rows, 1)])


def remove_row(table: Table, rows: Rows, number: int) -> Whole:
    """A plain list closes up and its die shrinks. Any other table is left with a gap."""
    if table.rows == 1:
        raise Refusal(f"That is the only row of {table.name}. Rewrite it, or remove the table.")
    kept = [(n, row) for n, row in enumerate(rows.rows, 1) if n != number]
    if is_plain_list(table.formula, rows.rows):
        kept = [(n, replace(row, low=total, high=total)) for total, (n, row) in enumerate(kept, 1)]
        table = replace(table, formula=one_of(len(kept)))
    return _arranged(replace(table, last_drawn=table.last_drawn - (number <= table.last_drawn)), rows, kept)


def in_place_of(old: Whole, new: Whole) -> Whole:
    """A table that replaces another is drawn from as that was, and a row with the same words stays crossed out."""
    (table, rows), (fresh, fresh_rows) = old, new
    spent = Counter(rows.rows[number - 1].words for number in table.struck)
    struck = set(fresh.struck)
    for number, row in enumerate(fresh_rows.rows, 1):
        if spent[row.words]:
            spent[row.words] -= 1
            struck.add(number)
    if fresh.way == "row" and fresh_rows.column_names == rows.column_names:
        fresh = replace(fresh, way=table.way, column=table.column)
    if fresh.moves_down:
        fresh = replace(fresh, moves_down=table.moves_down, fallback=table.fallback)
    settings = {"cross_out": table.cross_out or fresh.cross_out, "in_order": table.in_order or fresh.in_order}
    settings["roll_dice"] = table.roll_dice and fresh.roll_dice
    last_drawn = min(fresh.last_drawn or table.last_drawn, fresh.rows)
    return replace(fresh, **settings, struck=tuple(sorted(struck)), last_drawn=last_drawn), fresh_rows


def _arranged(table: Table, rows: Rows, numbered: list[tuple[int, Row]]) -> Whole:
    """The table with these rows, each given with the number that it had."""
    numbered.sort(key=lambda pair: pair[1].low)
    was_struck = set(table.struck)
    struck = tuple(new for new, (old, _) in enumerate(numbered, 1) if old in was_struck)
    fresh = count(max(rows.issued, *rows.ids) + 1)
    ids = tuple(rows.ids[old - 1] if old else next(fresh) for old, _ in numbered)
    arranged = replace(rows, rows=in_order([row for _, row in numbered]), moved_ids=ids, issued=next(fresh) - 1)
    return replace(table, rows=len(numbered), struck=struck), arranged
