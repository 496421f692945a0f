"""The table editor."""

from fractions import Fraction
from itertools import zip_longest
from typing import NamedTuple
from urllib.parse import urlencode

from forebode.features.tables.formats.writing import left_out
from forebode.features.tables.odds import column_chances, row_chances
from forebode.features.tables.rules.ways import WAYS, across
from forebode.features.tables.things.table import Row, Rows, Table, as_fallback, flaws
from forebode.features.tension.things import HIGHEST, LOWEST
from forebode.web.listing import Pager, pager
from forebode.web.pages import Visit

ROWS_A_PAGE = 100


class EditedRow(NamedTuple):
    number: int
    id: str
    row: Row
    # Each with its column's heading.
    cells: list[tuple[str, str]]
    struck: bool
    chance: Fraction | None
    # Its chance at each tension, in a tension table.
    shifts: list[Fraction]
    is_next: bool


class Editor(NamedTuple):
    table: Table
    rows: list[EditedRow]
    pager: Pager
    address: str
    hints: list[str]
    flaws: list[str]
    # To choose among, if it has several columns.
    ways: list[tuple[str, str]]
    columns: list[tuple[str, str]]
    if_struck: list[tuple[str, str]]


def editor(visit: Visit) -> Editor | None:
    table = visit.asked_for(Table)
    if not table:
        return None
    rows, paged = visit.game[Rows][table.name], pager(visit.request, table.rows, ROWS_A_PAGE)
    chances = row_chances(table, rows.rows)
    tensions = range(LOWEST, HIGHEST + 1) if table.uses_tension and not table.in_order else ()
    by_tension = list(filter(None, (row_chances(table, rows.rows, value) for value in tensions)))

    names = rows.column_names if table.way in ("column", "grid") else [*rows.headings]
    shares = column_chances(table, rows) if table.way == "grid" else []

    def edited(index: int) -> EditedRow:
        row, headings = rows.rows[index], names
        if chances and shares:
            headings = [f"{name} · {float(chances[index] * one):.1%}" for name, one in zip(names, shares, strict=True)]
        return EditedRow(
            number=index + 1,
            id=f"@{rows.ids[index]}",
            row=row,
            cells=list(zip_longest(headings[: len(row.cells)], row.cells, fillvalue="")),
            struck=index + 1 in table.struck,
            chance=chances[index] if chances else None,
            shifts=[at[index] for at in by_tension],
            is_next=table.in_order and index == min(table.last_drawn, table.rows - 1),
        )

    hints = {
        f"The column is rolled on {across(rows)[0]}, after the row. Each cell shows its own chance.": table.way
        == "grid",
        "Each column is rolled by itself, with these chances.": table.way == "each",
        "Rewrite a crossed-out row and it is open again.": table.struck,
        f"A crossed-out row keeps its chance, and gives {table.instead}.": table.gone,
        "The percentage is for 1d20, with no tension. The bars show it at each tension from 1 to 10.": by_tension,
        **dict.fromkeys(left_out(table, ".md") + left_out(table, ".json"), True),
        "These dice have too many totals to count each row's chance.": not (chances or table.in_order),
    }
    address = urlencode({"name": table.name, "is": visit.game.identity(table), "page": paged.number})
    return Editor(
        table,
        list(map(edited, paged.span)),
        paged,
        f"table?{address}",
        [hint for hint, holds in hints.items() if holds],
        flaws(table.formula, rows.rows),
        [*WAYS.items()] if rows.column_names[1:] else [],
        [(f"Column {number}", name) for number, name in enumerate(rows.column_names, 1)],
        _if_struck(visit, table),
    )


def _if_struck(visit: Visit, table: Table) -> list[tuple[str, str]]:
    names = filter(None, dict.fromkeys([*(one.name for one in visit.game[Table]), table.fallback]))
    draws = [(as_fallback(name), "Another roll" if name == table.name else f"A draw from {name}") for name in names]
    return [("next", "The next open row"), ("nothing", "Nothing"), *draws]
