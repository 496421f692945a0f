"""Datasworn's compiled JSON, the oracles of Ironsworn and Starforged."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta, Struct

from forebode.core.sentences import some
from forebode.features.tables.formats.building import Unplaced, row_between, table_of
from forebode.features.tables.formats.documents import shaped
from forebode.features.tables.formats.found import Findings, Found, link_to
from forebode.features.tables.formats.inline import from_markdown
from forebode.features.tables.formats.ranges import formula_in
from forebode.features.tables.things.table import Row
from forebode.refusal import Refusal

TEXTS = ("text", "text2", "text3")
UNREAD = {"truths": "truths", "site_domains": "site domains", "site_themes": "site themes", "delve_sites": "sites"}


class Span(Struct):
    min: Any = None
    max: Any = None


class FurtherRoll(Struct):
    """On another oracle, or with none named on the same one. It is only a suggestion unless it is `auto`."""

    oracle: str | None = None
    auto: bool = False
    number_of_rolls: Annotated[int, Meta(ge=1, le=100)] = 1


class OracleRow(Span):
    oracle_rolls: list[FurtherRoll] | None = None
    roll: Span | None = None
    text: str | None = None
    text2: str | None = None
    text3: str | None = None


class Oracle(Struct, rename={"id": "_id"}):
    """A table, a collection of them, or a move that has some."""

    name: str = ""
    id: str = ""
    dice: str | None = None
    rows: list[Any] | None = None
    column_labels: dict[str, str | None] | None = None
    contents: dict[str, "Oracle"] | None = None
    collections: dict[str, "Oracle"] | None = None
    # Before 0.1.0 a move lists only the ids of its oracles.
    oracles: dict[str, "Oracle"] | list[str] | None = None


class Package(Struct):
    oracles: dict[str, Oracle] = {}
    moves: dict[str, Oracle] = {}


def read(data: dict[str, Any]) -> Findings:
    findings, package = Findings(), shaped(data, Package)
    for name, oracle in (*_tables(package.oracles, ""), *_of_moves(package.moves)):
        with findings.skipping(""):
            findings.tables.append(_table(name, oracle))
    if unread := [words for key, words in UNREAD.items() if data.get(key)]:
        findings.skipped.append(f"Its oracles and moves were read, but not its {some(unread, 6)}.")
    return findings


def _of_moves(categories: dict[str, Oracle]) -> Iterator[tuple[str, Oracle]]:
    for move in (move for category in categories.values() for move in (category.contents or {}).values()):
        if isinstance(move.oracles, dict):
            yield from _tables(move.oracles, f"Moves: {move.name}: " if len(move.oracles) > 1 else "Moves: ")


def _tables(oracles: dict[str, Oracle], within: str) -> Iterator[tuple[str, Oracle]]:
    """Names repeat, so each is qualified by its collections."""
    for key, oracle in oracles.items():
        name = within + (oracle.name or key)
        if oracle.rows is not None:
            yield name, oracle
        yield from _tables(oracle.contents or {}, f"{name}: ")
        yield from _tables(oracle.collections or {}, f"{name}: ")


def _row(row: Any, where: str) -> OracleRow:
    try:
        return shaped(row, OracleRow)
    except Refusal as refusal:
        raise Refusal(f"{where}: {refusal}") from refusal


def _table(name: str, oracle: Oracle) -> Found:
    written = [_row(row, f"{name}, row {number}") for number, row in enumerate(oracle.rows or [], 1)]
    columns = [text for text in TEXTS if text == "text" or any(getattr(row, text) for row in written)]
    rows: list[Row | Unplaced] = []
    for number, row in enumerate(written, 1):
        span = row.roll or row
        if span.min is not None and span.max is not None:
            entry, *more = (from_markdown(getattr(row, text) or "") for text in columns)
            cells = [_with_further_rolls(entry, row.oracle_rolls or [], oracle.id or name), *more]
            rows.append(row_between(f"{name}, row {number}", (span.min, span.max), cells))
    unrolled = len(written) - len(rows)
    warnings = [f"{unrolled} of its rows have no range, are never rolled, and are left out."] if unrolled else []
    headings = [(oracle.column_labels or {}).get(text) or "" for text in columns] if columns[1:] else []
    found = table_of(name, formula_in(oracle.dice or "1d100"), rows, headings, warnings)
    found.aliases = [_alias(oracle.id or name)]
    return found


def _alias(id: str) -> str:
    return f"oracle:{id.rpartition(':')[2]}"


def _with_further_rolls(entry: str, rolls: list[FurtherRoll], own: str) -> str:
    """Unless its words link to them already."""
    links = [link_to(f"{_alias(r.oracle or own)}|roll again", str(r.number_of_rolls)) for r in rolls if r.auto]
    return f"{entry.rstrip('.')}: {'; '.join(links)}" if links and "[[" not in entry else entry
