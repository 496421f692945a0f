"""Which of the tables found are kept, and what the GM corrects in them first."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from forebode.core.links import relinked
from forebode.core.sentences import some
from forebode.core.shelf import key_of
from forebode.core.values import parse_text
from forebode.features.tables.formats.found import Found
from forebode.features.tables.things.table import Row, in_order, parse_formula, parse_range, parse_table_name
from forebode.refusal import Refusal, quoted


class Mend(Struct, frozen=True, forbid_unknown_fields=True):
    """One of a table's doubtful rows, counted from 1, as it should be. With no range it is left out."""

    doubt: int
    range: str
    text: str


class Choice(Struct, frozen=True, forbid_unknown_fields=True):
    """A found table to keep, perhaps with its name, its die or some rows corrected, or in place of one of that name."""

    table: str
    name: str | None = None
    formula: str | None = None
    replace: bool = False
    mends: tuple[Mend, ...] = ()


@contextmanager
def _blamed(part: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{part}: {refusal}", "only") from refusal


def parse_choice(given: Any) -> Choice:
    try:
        choice = Choice(given) if isinstance(given, str) else msgspec.convert(given, Choice)
    except msgspec.ValidationError as error:
        raise Refusal(f"{quoted(given)} does not name a table to keep.") from error
    with _blamed(f"The name for {quoted(choice.table)}"):
        name = None if choice.name is None else parse_table_name(choice.name)
    with _blamed(f"The dice for {quoted(choice.table)}"):
        return replace(choice, name=name, formula=None if choice.formula is None else parse_formula(choice.formula))


def choose(tables: list[Found], only: Sequence[Choice], name: str | None) -> list[Found]:
    """The tables to keep, with links following any that are renamed."""
    by_name = {key_of(found.name): found for found in tables}
    choices = list(only) or [
        Choice(found.name) for found in tables if not found.passed_over or (name and not tables[1:])
    ]
    if not choices:
        lists = some([quoted(found.name) for found in tables], 6)
        raise Refusal(
            f"No table was found, only what seems to be prose or for looking up: {lists}.", "only", typed="--only NAME"
        )
    if name and len(choices) > 1:
        raise Refusal(f"One name will not do for {len(choices)} tables. Pick one.", "name", typed="--only NAME")
    chosen: dict[str, Found] = {}
    renamed = {}
    for choice in choices:
        if not (found := by_name.get(key_of(choice.table))):
            known = some([found.name for found in tables], 12)
            raise Refusal(f"No table named {quoted(choice.table)} was found. There is: {known}.", "only")
        kept = replace(_mended(found, choice.mends), formula=choice.formula or found.formula)
        kept.name = name or choice.name or found.name
        if chosen.setdefault(key_of(kept.name), kept) is not kept:
            raise Refusal(f"Two tables would be named {quoted(kept.name)}. Rename one.", "only")
        if kept.name != found.name:
            renamed[key_of(found.name)] = kept.name
    for one in chosen.values() if renamed else ():
        one.rows = tuple(row.rewritten(lambda cell: relinked(cell, renamed, by_name)) for row in one.rows)
        one.set(fallback=renamed.get(key_of(one.settings.fallback), one.settings.fallback))
    return list(chosen.values())


def _mended(found: Found, mends: Sequence[Mend]) -> Found:
    if not mends:
        return found
    doubts, rows = dict(enumerate(found.doubts, 1)), list(found.rows)
    for mend in mends:
        if not (doubt := doubts.pop(mend.doubt, None)):
            raise Refusal(f"{found.name} has no doubtful row {mend.doubt} to mend.", "only")
        if doubt.placed and doubt.row in rows:
            rows.remove(doubt.row)
        if mend.range.strip():
            with _blamed(f"The row {quoted(doubt.source)} of {found.name}"):
                rows.append(Row(*parse_range(mend.range), parse_text(mend.text), doubt.row.more))
    if not rows:
        raise Refusal(f"{found.name} would have no rows. Give one of them a range.", "only")
    rows = list(in_order(rows))
    struck = {found.rows[number - 1] for number in found.settings.struck}
    numbers = tuple(number for number, row in enumerate(rows, 1) if row in struck)
    return replace(
        found, rows=tuple(rows), doubts=list(doubts.values()), settings=replace(found.settings, struck=numbers)
    )
