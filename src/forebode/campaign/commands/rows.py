"""Editing a table, row by row."""

from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import replace

from forebode.campaign.command import command
from forebode.refusal import Refusal
from forebode.rules.events import Changed
from forebode.rules.game import Game
from forebode.rules.pools.system import counted
from forebode.rules.tables import editing
from forebode.rules.tables.editing import Whole, row_number
from forebode.rules.tables.table import Row, parse_range
from forebode.values import Name, Number, Text, Value


def _save(game: Game, whole: Whole, change: str) -> None:
    table, rows = whole
    game.tables.put(table)
    game.rows.put(rows)
    game.tell(Changed("table", table.name, change))


@command("row add")
def add(game: Game, table: Name, text: Text) -> None:
    """Add a row to the end of a table, or one for each line of the text. A plain list's die grows with it.

    Example: row add Trouble "1d4 rats, and all of them staring"
    """
    if not (entries := [line.strip() for line in text.splitlines() if line.strip()]):
        raise Refusal("The row is empty. Write something first.", "text")
    added = editing.add_rows(game.tables[table], game.rows[table], entries)
    _save(game, added, f"{counted(len(entries), 'row', 'rows')} added")


@command("row set")
def change(
    game: Game,
    table: Name,
    row: Number,
    *,
    text: Text | None = None,
    range: Annotated[tuple[int, int], Value("RANGE", parse_range)] | None = None,
    more: Sequence[Text] | None = None,
) -> None:
    """Rewrite a row. A struck row that gets new words is open again.

    text: Its entry.
    range: The totals that draw it, such as 3, 1-2 or 16+.
    more: Its further columns, in order. Repeat it for each.
    Example: row set Trouble 2 --text "The roof sags"
    """
    edited, rows = game.tables[table], game.rows[table]
    old = rows.rows[row_number(edited, row) - 1]
    low, high = range or (old.low, old.high)
    new = Row(low, high, old.entry if text is None else text, old.more if more is None else tuple(more))
    if new.entry != old.entry:
        edited = replace(edited, struck=tuple(number for number in edited.struck if number != row))
    _save(game, editing.rewrite_row(edited, rows, row, new), f"row {row} rewritten")


@command("row remove")
def remove(game: Game, table: Name, row: Number) -> None:
    """Remove a row. A plain list closes up, and its die shrinks.

    Example: row remove Trouble 2
    """
    edited = game.tables[table]
    _save(game, editing.remove_row(edited, game.rows[table], row_number(edited, row)), f"row {row} removed")


@command("row strike")
def strike(game: Game, table: Name, row: Number) -> None:
    """Cross a row out by hand, so that rolls pass over it.

    Example: row strike Trouble 2
    """
    edited = game.tables[table]
    game.tables.put(replace(edited, struck=tuple(sorted({*edited.struck, row_number(edited, row)}))))
    game.tell(Changed("table", edited.name, f"row {row} crossed out"))


@command("row restore")
def restore(game: Game, table: Name, row: Number | None = None) -> None:
    """Open a crossed-out row again. With no row, open them all and start an in-order table from the top.

    Example: row restore Trouble 2
    """
    edited = game.tables[table]
    if row:
        game.tables.put(replace(edited, struck=tuple(n for n in edited.struck if n != row_number(edited, row))))
    else:
        game.tables.put(replace(edited, struck=(), last_drawn=0))
    game.tell(Changed("table", edited.name, f"row {row} restored" if row else "every row restored"))
