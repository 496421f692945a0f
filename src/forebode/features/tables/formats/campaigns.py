"""The tables of another campaign, or of one that was exported whole or as an adventure."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from forebode.features.tables.formats.documents import shaped
from forebode.features.tables.formats.found import Findings, Found
from forebode.features.tables.things.table import Rows, Table, in_order, parse_formula
from forebode.refusal import Refusal, quoted
from forebode.storage import store


class PlacedTable(Struct):
    thing: Table


class PlacedRows(Struct):
    thing: Rows


class Things(Struct):
    table: list[PlacedTable] = []
    rows: list[PlacedRows] = []


def read(path: Path) -> Findings:
    with store.transaction(path) as things:
        return _paired(things.listing(Table).every(), things.listing(Rows).every())


def read_export(data: dict[str, Any]) -> Findings:
    things = shaped(data.get("things"), Things)
    return _paired([placed.thing for placed in things.table], [placed.thing for placed in things.rows])


def _paired(tables: list[Table], every_rows: list[Rows]) -> Findings:
    findings, by_name = Findings(), {rows.name: rows for rows in every_rows}
    for table in tables:
        with findings.skipping(quoted(table.name)):
            if not (rows := by_name.get(table.name)) or not rows.rows or rows.rows != in_order(rows.rows):
                raise Refusal("its rows are missing, or out of order.")
            parse_formula(table.formula)
            findings.tables.append(Found(table.name, table.formula, rows.rows, rows.headings, settings=table))
    return findings
