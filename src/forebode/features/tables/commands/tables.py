"""Bringing tables into a campaign, and their settings."""

from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import replace

from forebode.core.command import command
from forebode.core.editing import amend, changes_in_words, discard, given
from forebode.core.events import Added, Changed, Skipped
from forebode.core.game import Game
from forebode.core.references import follow
from forebode.core.shelf import key_of
from forebode.core.values import Name, Value, choice, parse_text
from forebode.features.tables.formats.choosing import Choice, choose, parse_choice
from forebode.features.tables.formats.found import Findings
from forebode.features.tables.formats.gathering import FILES
from forebode.features.tables.rules.editing import in_place_of, new_table
from forebode.features.tables.rules.templates import TEMPLATES
from forebode.features.tables.rules.ways import WAYS, column_named
from forebode.features.tables.things.table import IF_STRUCK, Imported, Rows, Table, parse_formula, parse_table_name
from forebode.refusal import Refusal, quoted

Formula = Annotated[str, Value("DICE", parse_formula)]
NewName = Annotated[str, Value("NAME", parse_table_name)]
IfStruck = Annotated[str, Value("next|nothing|TABLE", parse_text, refers=("table",))]


@command("table import")
def import_tables(
    game: Game,
    file: Annotated[Findings, FILES],
    *,
    name: NewName | None = None,
    only: Sequence[Annotated[Choice, Value("TABLE", parse_choice, kind="data")]] = (),
    replace: bool = False,
) -> None:
    """Import the tables in some files, a folder or another campaign.

    file: Markdown, text, spreadsheets or another program's tables, a folder of them, or a campaign.
    name: The name to give a lone table.
    only: Keep just this table, even if it would be passed over. Repeat it for several.
    replace: Replace tables whose names are taken.
    Example: table import notes.md
    """
    replacing = {key_of(one.name or one.table) for one in only if one.replace}
    chosen = choose(file.tables, only, name)
    coming = {key_of(found.name) for found in chosen}
    for found in chosen:
        table, rows = found.whole()
        if old := game[Table].find(found.name):
            if not replace and key_of(found.name) not in replacing:
                taken = f"There is already a table named {quoted(old.name)}. Rename one, or replace it."
                raise Refusal(taken, "name", typed="--replace")
            table, rows = in_place_of((old, game[Rows][old.name]), (table, rows))
            if old.name != table.name:
                game[Table].remove(old.name)
                follow(game, Table.stored_as, old.name, table.name)
        game[Table].put(table)
        game[Rows].put(rows)
        notes = [*found.doubted(), *found.notes()]
        if table.fallback and table.fallback not in game[Table] and key_of(table.fallback) not in coming:
            notes.append(f"Its crossed-out rows give nothing until a table is named {table.fallback}.")
        game.tell(Imported(table.name, table.formula, table.rows, tuple(notes)))
    passed = [one for one in file.tables if one.passed_over and file.tables[1:]]
    reasons = [f"{one.file}, {one.passed_over}. To keep it, ask for {quoted(one.name)} by name." for one in passed]
    for skipped in () if only else [*file.skipped, *reasons]:
        game.tell(Skipped(skipped))


@command("table new")
def new(game: Game, name: NewName, *, template: Annotated[str, choice(*TEMPLATES)] = "d6") -> None:
    """Start a table from a template.

    template: Its shape: a plain d6, doubles or triples for Suspense, a tension table, or The Angry GM's 1d8+1d12.
    Example: table new Sewers --template angry
    """
    table, rows = new_table(name, TEMPLATES[template].formula, TEMPLATES[template].rows)
    game[Table].add(table)
    game[Rows].put(rows)
    game.tell(Added("table", name))


@command("table set")
def change(
    game: Game,
    name: Name,
    *,
    cross_out: bool | None = None,
    if_struck: IfStruck | None = None,
    in_order: bool | None = None,
    way: Annotated[str, choice(*WAYS)] | None = None,
    column: Name | None = None,
    roll_dice: bool | None = None,
    formula: Formula | None = None,
    rename: NewName | None = None,
) -> None:
    """Change how a table is drawn from, or its name.

    cross_out: Strike each row as it is drawn, so that it does not come again.
    if_struck: What a roll on a struck row gives: the next open row, nothing, or a draw from another table.
    in_order: Roll nothing: each draw is the next row, and the last one repeats.
    way: What a draw takes: the whole row, one column, a roll for each column, or one cell of a grid.
    column: Draw from just this column, given by its heading or its number.
    roll_dice: Roll the dice that are written in its rows.
    formula: The dice that it rolls.
    rename: Its new name. Links to it follow.
    Example: table set Trouble --cross-out
    """
    old = game[Table][name]
    changes = given(name=rename, cross_out=cross_out, in_order=in_order, way=way, roll_dice=roll_dice, formula=formula)
    if column:
        changes = {"way": "column", "column": _column(game[Rows][name], column)} | changes
    if if_struck is not None:
        old = _set_if_struck(game, old, if_struck)
        if not changes:
            return
    table = amend(game, game[Table], old, changes)
    if table.in_order != old.in_order:
        game[Table].put(replace(table, last_drawn=0))


def _set_if_struck(game: Game, old: Table, typed: str) -> Table:
    word = key_of(typed) or "next"
    fallback = "" if word in IF_STRUCK else game[Table][typed.removeprefix("[[").removesuffix("]]")].name
    game[Table].put(table := replace(old, moves_down=word == "next", fallback=fallback))
    game.tell(Changed("table", old.name, changes_in_words(old, {"if_struck": table.if_struck})))
    return table


def _column(rows: Rows, name: str) -> int:
    if number := column_named(rows, name):
        return number
    raise Refusal(f"{rows.name} has no column {quoted(name)}. There is: {', '.join(rows.column_names[:12])}.", "column")


@command("table remove")
def remove(game: Game, name: Name) -> None:
    """Remove a table. Pools and places that drew from it are left with none.

    Example: table remove Trouble
    """
    discard(game, game[Table], name)
