"""A list of cargo, or a catalogue, as a GM keeps it in a spreadsheet."""

import re
from typing import Any, NamedTuple

from forebode.formats import records
from forebode.refusal import Refusal, quoted
from forebode.rules.caravan.cargo import MOST_OF_ONE, item_fields
from forebode.values import number, parse_name

MOST_ROWS = 2000
COLUMNS = {
    "item": "name, items, cargo, item name",
    "count": "quantity, qty, number, amount",
    "wagon": "place, location",
    "group": "category",
    "weight": "weight each, unit weight, lb, lbs",
    "size": "volume, bulk",
    "parts": "components",
    "breaks": "break chance, breakage",
    "spoils": "spoilage, spoiled by",
    "keeps": "shelf life",
    "food": "rations",
    "spare": "spare part",
    "suggested": "suggestion",
}
NUMBERS = ("count", "weight", "size", "breaks", "keeps", "food")
UNIT = re.compile(r"\s*(%|lbs?\.?|pounds?|cu\.? ?ft\.?|days?)$", re.IGNORECASE)
METRIC = re.compile(r"\b(kg|kilo\w*|g|l|lit(re|er)s?|m3|m³)\b", re.IGNORECASE)


class Lot(NamedTuple):
    """One row. `figures` holds only what the sheet says, so that the catalogue can give the rest."""

    where: str
    name: str
    units: int
    wagon: str | None
    figures: dict[str, Any]


class Manifest(NamedTuple):
    lots: list[Lot]
    ignored: list[str]


def read(file_name: str, data: bytes) -> Manifest:
    sheet = records.read(file_name, data, COLUMNS, MOST_ROWS)
    for heading in sheet.headings.values():
        if METRIC.search(heading):
            raise Refusal(f"The column {quoted(heading)} is metric. Give weights in pounds, and sizes in cubic feet.")
    rows = [one for one in sheet.records if one.cells.get("item", "").casefold().strip(":") not in ("total", "totals")]
    return Manifest([_lot(record) for record in rows], sheet.ignored)


def _lot(record: records.Record) -> Lot:
    readers = {"item": parse_name, "count": number(0, MOST_OF_ONE).parse, "wagon": parse_name}
    figures: dict[str, Any] = {}
    for column, cell in ({"item": ""} | record.cells).items():
        with record.blamed(column):
            if column == "item" or cell not in "-–—":
                parse = readers.get(column) or item_fields()[column].value.parse
                figures[column] = parse(_figure(cell) if column in NUMBERS else cell)
    return Lot(record.where, figures.pop("item"), figures.pop("count", 1), figures.pop("wagon", None), figures)


def _figure(cell: str) -> str:
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", cell := UNIT.sub("", cell)):
        raise Refusal(
            f"{quoted(cell)} could be {cell.replace(',', '')} or {cell.replace(',', '.')}. Write one of those."
        )
    return re.sub(r"\.0+$", "", cell.replace(",", "."))
