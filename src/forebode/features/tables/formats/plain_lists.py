"""JSON or YAML of no program in particular: lists, or results by their ranges, perhaps several under their names."""

import re
from collections.abc import Iterator
from typing import Any

from forebode.dice import notation
from forebode.features.tables.formats.blocks import Line, check_cells
from forebode.features.tables.formats.building import table_of, weighted_table
from forebode.features.tables.formats.found import Findings, Found
from forebode.features.tables.formats.generators import link_braces
from forebode.features.tables.formats.grid import read_grid
from forebode.features.tables.formats.ranges import formula_in, is_range
from forebode.features.tables.things.table import Row
from forebode.refusal import Refusal, quoted

BODY = re.compile(r"(result|row|item|table|value|option|roll)s?|entries")
ROLLS = ("range", "roll", "min", "max", "weight")
DEEPEST = 6


def read(data: Any, name: str) -> Findings:
    findings = Findings()
    for title, dice, rows in _lists(data, name, "", 0):
        with findings.skipping(quoted(title)):
            if isinstance(rows, list) and not all(isinstance(row, dict) for row in rows):
                findings.tables.append(_listed(title, dice, [*map(_cell, rows)]))
            else:
                lines = [Line(f"row {number}", cells) for number, cells in enumerate(_grid(rows, dice))]
                findings.add(read_grid(lines, title, headed=True))
    if not findings.tables and not findings.skipped:
        raise Refusal("It holds no table from Foundry, Datasworn, 5etools or Forebode, and no plain list.")
    return link_braces(findings)


def _lists(data: Any, name: str, dice: str, depth: int) -> Iterator[tuple[str, str, Any]]:
    """Other JSON has lists too, so only a table's own fields are followed, or an object that is mostly of tables."""
    parts: list[tuple[str, Any]] = []
    if _are_rows(data):
        yield name, dice, data
    elif isinstance(data, list):
        parts = [(name, part) for part in data if isinstance(part, dict)]
    elif isinstance(data, dict):
        name = next((data[key] for key in ("name", "title") if data.get(key) and isinstance(data[key], str)), name)
        dice = str(data.get("formula") or data.get("dice") or "")
        parts = [(name, part) for key, part in data.items() if BODY.fullmatch(str(key))]
        if 2 * len(named := [(str(key), part) for key, part in data.items() if _are_rows(part)]) > len(data) > 1:
            parts = named
        elif not parts and len(data) == 1:
            parts = [(str(key), part) for key, part in data.items()]
    for title, part in parts if depth < DEEPEST else ():
        yield from _lists(part, title, dice, depth + 1)


def _are_rows(rows: Any) -> bool:
    """Words, words by their ranges, or objects that each have a range or a weight."""
    if isinstance(rows, dict):
        return bool(rows) and 2 * sum(is_range(str(key)) and isinstance(rows[key], str) for key in rows) > len(rows)
    if not isinstance(rows, list) or not rows:
        return False
    if all(isinstance(row, dict) for row in rows):
        return 2 * sum("range" in row or any(_is_roll(row.get(key)) for key in ROLLS) for row in rows) > len(rows)
    return any(rows) and all(map(_is_words, rows))


def _is_roll(value: Any) -> bool:
    totals = isinstance(value, list) and bool(value) and all(str(part).isdecimal() for part in value)
    return totals or isinstance(value, str | int | float)


def _is_words(row: Any) -> bool:
    """YAML makes an object of “- Orc: a big one”."""
    parts = [*row.values()] if isinstance(row, dict) and len(row) == 1 else [row]
    return not isinstance(parts[0], dict | list)


def _listed(name: str, dice: str, entries: list[str]) -> Found:
    """An entry for each total of its dice, or else entries that are equally likely."""
    if formula := formula_in(dice):
        low, high = notation.span(notation.parse(formula))
        totals = notation.digit_totals(high) if re.fullmatch("d6+", formula) else range(low, high + 1)
        if len(totals) == len(entries):
            return table_of(name, formula, [Row(n, n, entry) for n, entry in zip(totals, entries, strict=True)])
    found = weighted_table(name, [(1, [entry]) for entry in entries])
    if dice:
        found.warnings.append(f"Its entries do not fit {quoted(dice)}, so they are equally likely.")
    return found


def _grid(rows: Any, dice: str) -> list[list[str]]:
    if isinstance(rows, dict):
        return [[dice or "Roll", "Result"], *([str(key), _cell(words)] for key, words in rows.items())]
    rows = [*map(_ends_joined, rows)]
    fields = dict.fromkeys(key for row in rows for key in row)
    check_cells(len(rows), len(fields))
    keys = [*(key for key in ROLLS if key in fields), *(key for key in fields if key not in ROLLS)]
    header = [(dice or "Roll") if key in ("range", "roll") else str(key) for key in keys]
    return [header, *([_cell(row.get(key)) for key in keys] for row in rows)]


def _ends_joined(row: dict[Any, Any]) -> dict[Any, Any]:
    """A range's `min` and `max` may stand in the row, or in an object of their own."""
    key = "roll" if isinstance(row.get("roll"), dict) else "range"
    ends = row.get(key, row)
    if not isinstance(ends, dict) or "min" not in ends:
        return row
    rest = {field: value for field, value in row.items() if field not in ("min", "max")}
    return rest | {key: [ends[end] for end in ("min", "max") if ends.get(end) is not None]}


def _cell(value: Any) -> str:
    if isinstance(value, list):
        is_span = len(value) == 2 and all(str(part).isdecimal() for part in value)
        return ("–" if is_span else ", ").join(map(str, value))
    if isinstance(value, dict):
        return ", ".join(f"{key}: {'' if part is None else part}".strip() for key, part in value.items())
    return "" if value is None else str(value).strip()
