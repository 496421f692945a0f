"""Foundry VTT RollTables, of every version."""

import json
import re
from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct, to_builtins

from forebode.dice import notation
from forebode.features.tables.formats.building import Unplaced, row_between, table_of, weighted_table
from forebode.features.tables.formats.documents import from_json, shaped
from forebode.features.tables.formats.found import Findings, Found, as_name
from forebode.features.tables.formats.foundry_markup import (
    ID,
    UNNAMED,
    formula_for,
    formula_from,
    markup_for,
    words_from,
)
from forebode.features.tables.things.table import Row, Rows, Table, Way, check_length, dice_for
from forebode.refusal import Refusal, quoted


class Own(Struct):
    """What Forebode's export adds under `flags`, for the things that Foundry has no place for."""

    cells: list[str] = []
    headings: list[str] = []
    formula: str = ""
    in_order: bool = False
    way: Way = "row"
    column: int = 1
    roll_dice: bool = True

    def markup(self, cells: Sequence[str]) -> str:
        if self.way == "column":
            return markup_for(cells[self.column - 1 : self.column], ())
        return markup_for(cells, self.headings)


class Flags(Struct, rename={"better": "better-rolltables"}):
    forebode: Own | None = None
    better: dict[str, Any] | None = None

    @property
    def quantity(self) -> str:
        """How many of a thing the Better Rolltables module gives, if not one."""
        older, newer = (self.better and self.better.get(f"brt-result-{key}") for key in ("formula", "custom-quantity"))
        written = "".join(str(newer or (isinstance(older, dict) and older.get("formula")) or "").split())
        return written if (written.isdecimal() and written != "1") or notation.is_dice(written) else ""


class Result(Struct, rename="camel"):
    range: list[Any] | None = None
    weight: Annotated[int, Meta(ge=0, le=10**6)] | None = 1
    drawn: bool | None = False
    type: int | str | None = 0
    text: str | int | None = None
    name: str | None = None
    description: str | None = None
    collection: str | None = None
    result_id: str | None = None
    document_collection: str | None = None
    document_id: str | None = None
    document_uuid: str | None = None
    flags: Flags | None = None


class RollTable(Struct, rename={"id": "_id"}):
    results: list[Result]
    name: str | None = None
    id: str | None = None
    formula: str | None = None
    replacement: bool | None = True
    flags: Flags | None = None


def _documents(data: Any) -> list[dict[str, Any]]:
    """One table, a list of them, or an adventure that holds some."""
    documents = data.get("tables", [data]) if isinstance(data, dict) else data
    return [one for one in documents if isinstance(one, dict)] if isinstance(documents, list) else []


def _is_loose(document: dict[str, Any]) -> bool:
    """In an unpacked pack, a table may list only the ids of its rows, which have a file each."""
    if not isinstance(results := document.get("results"), list):
        return "range" in document and "_id" in document
    return "_id" in document and bool(results) and all(isinstance(id, str) and ID.fullmatch(id) for id in results)


def _is_result(row: Any) -> bool:
    """Home-made JSON has its “results” too, with ranges and words in fields that Foundry does not read."""
    if not isinstance(row, dict):
        return False
    home_made = row.keys() & {"roll", "min", "result", "entry", "value"} or isinstance(row.get("range"), str | dict)
    return "_id" in row or not home_made


def fits(data: Any) -> bool:
    def has_results(results: Any) -> bool:
        return isinstance(results, list) and all(map(_is_result, results[:1]))

    return any(_is_loose(one) or has_results(one.get("results")) for one in _documents(data))


def read(data: Any, name: str) -> Findings:
    findings = Findings()
    for document in _documents(data):
        called = as_name(str(document.get("name") or name))
        if _is_loose(document):
            findings.loose.append(document)
        elif not document.get("results"):
            findings.skipped.append(f"{quoted(called)}: it has no results.")
        else:
            with findings.skipping(quoted(called)):
                findings.tables.append(_table(shaped(document, RollTable), called, document))
    return findings


def assemble(loose: list[dict[str, Any]]) -> Findings:
    """A row's id may be used again in another table, so its key, which names both, comes first."""
    rows = {str(one.get(key)): one for one in loose if "results" not in one for key in ("_id", "_key")}
    findings, tables = Findings(), [one for one in loose if "results" in one]
    for table in tables:
        results = [rows.get(f"!tables.results!{table['_id']}.{id}") or rows.get(id) for id in table["results"]]
        if None in results:
            lacking = f"{results.count(None)} of its {len(results)} rows are in other files"
            findings.skipped.append(f"{quoted(table.get('name'))}: {lacking}. Import the whole folder of its pack.")
        findings.add(read(table | {"results": [*filter(None, results)]}, "Table") if any(results) else Findings())
    if rows and not tables:
        findings.skipped.append("There are rows of a Foundry table, but not the table. Import the whole folder.")
    return findings


def read_db(text: str, name: str) -> Findings:
    """An object on each line. The last line for an id wins, and may delete it."""
    documents: dict[str, Any] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            if not isinstance(document := from_json(line, number), dict):
                raise Refusal(f"line {number}: it is not a JSON object.")
            documents[str(document.get("_id", number))] = document
    if not fits(kept := [one for one in documents.values() if not any(key.startswith("$$") for key in one)]):
        raise Refusal("It holds no table.")
    return read(kept, name)


def _table(table: RollTable, name: str, document: dict[str, Any]) -> Found:
    check_length(len(table.results))
    own = (table.flags and table.flags.forebode) or Own()
    cells = [_cells(result, own) for result in table.results]
    if any(end is not None for result in table.results for end in result.range or ()):
        rows = [row_between(f"result {n + 1}", result.range or (), cells[n]) for n, result in enumerate(table.results)]
        formula = _formula(table.formula or "", own, rows)
        found = table_of(name, formula, rows, own.headings)
        if table.formula and not formula:
            found.warnings.append(
                f"Its formula {quoted(table.formula)} cannot be rolled here, so one was made from its ranges."
            )
        drawn = {id(row) for row, result in zip(rows, table.results, strict=True) if result.drawn}
        found.set(struck=tuple(number for number, row in enumerate(found.rows, 1) if id(row) in drawn))
    else:
        found = weighted_table(name, [(one.weight or 1, its) for one, its in zip(table.results, cells, strict=True)])
        found.warnings.append("It has no ranges, so they were made from its weights.")
    if any(UNNAMED in row.entry and "[[id:" not in row.entry for row in found.rows):
        found.warnings.append("Some rows link to things in Foundry without naming them. Write their names in.")
    found.set(cross_out=table.replacement is False, in_order=own.in_order)
    found.set(way=own.way, column=own.column, roll_dice=own.roll_dice)
    # An exported table keeps the id that it had only in the notes on where it came from.
    sources = json.dumps([document.get("flags"), document.get("_stats")], default=str, skipkeys=True)
    found.aliases = [f"id:{id}" for id in (table.id, *re.findall(r"RollTable\.(\w{16})", sources)) if id]
    return found


def _formula(written: str, own: Own, rows: list[Row | Unplaced]) -> str | None:
    if notation.is_dice(own.formula) and formula_for(own.formula) == written:
        return notation.tidy(own.formula)
    formula, placed = formula_from(written), [row for row in rows if isinstance(row, Row)]
    # Foundry's 1d66 has 66 sides, though rows from 11 to 66 in the digits of a d6 show that two dice were meant.
    if (sides := re.fullmatch(r"1?d(6{2,4})", written.strip(), re.IGNORECASE)) and placed:
        return formula if dice_for(placed) == formula else notation.one_of(int(sides[1]))
    return formula


def _cells(result: Result, table: Own) -> list[str]:
    written = str(result.text or "") if result.text != 0 else "0"
    own = result.flags and result.flags.forebode
    if own and own.cells and table.markup(own.cells) == (result.description or written):
        return own.cells
    title, description = (words_from(result.name or ""), words_from(result.description or ""))
    if not title and not description:
        title = words_from(written)
    uuid, collection = result.document_uuid or "", result.document_collection or result.collection or ""
    if str(result.type) not in ("0", "text"):
        target = uuid.rpartition(".")[2] or result.document_id or result.result_id or ""
        quantity = result.flags.quantity if result.flags else ""
        # Before v13, a row that points into a compendium does not say what kind of thing is there.
        kind = "id" if "RollTable" in uuid + collection else "pack" if "." in collection else None
        link = f"[[{kind}:{as_name(target)}|{as_name(title) or 'a table'}]]"
        title = f"{quantity}x{link}" if kind and quantity else link if kind else f"{quantity} {title}".strip()
    return [f"{title}: {description}" if title and description and title != description else title or description]


def write(table: Table, rows: Rows) -> bytes:
    """A row's `type` is left out: it is text by default, and the word for that differs between versions."""
    own = Own([], list(rows.headings), table.formula, table.in_order, table.way, table.column, table.roll_dice)
    lowest, highest = notation.span(notation.parse(table.formula))
    struck, results = set(table.struck), []
    for number, row in enumerate(rows.rows, 1):
        markup = own.markup(row.cells)
        results.append(
            {
                "text": markup,
                "description": markup,
                "range": [row.low, row.high],
                "weight": max(1, min(min(row.high, highest) - max(row.low, lowest) + 1, 10**6)),
                "drawn": number in struck,
                "flags": {"forebode": {"cells": row.cells}},
            }
        )
    document = {
        "name": table.name,
        "formula": formula_for(table.formula),
        "replacement": not table.cross_out,
        "results": results,
        "flags": {"forebode": to_builtins(own)},
    }
    return json.dumps(document, ensure_ascii=False, indent=2).encode()
