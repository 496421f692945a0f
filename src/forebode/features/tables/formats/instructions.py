"""Sentences beside a table that say how to roll on it. Exports write them, and imports heed them."""

import re

from forebode.features.tables.formats.found import Found
from forebode.features.tables.formats.ranges import is_range
from forebode.features.tables.rules.ways import column_named
from forebode.features.tables.things.table import Rows, Table

EACH = re.compile(
    r"\broll\w*\b[^.]{0,40}?\b(?:(?:for|on|in|per) (?:each|every)|per) column|\beach column\b[^.]{0,30}\bseparately",
    re.IGNORECASE,
)
# As in “Do not roll for each column”, or “Read across, or roll for each column”.
NOT_EACH = re.compile(r"(?:\b(?:not|never|or|than|instead of)|n['’]t) (?:\w+ ){0,2}$", re.IGNORECASE)
COLUMN = re.compile(r"Draw only from column (\d{1,4})\.")
GRID = "Roll for the row, then for the column."
ROW = "Draw the whole row."
NO_DICE = "Leave the dice in its rows unrolled."
GUESSED_GRID = "Its headings were taken for a second roll"


def instructions(table: Table, rows: Rows) -> str:
    ways = {"each": "Roll once for each column.", "column": f"Draw only from column {table.column}.", "grid": GRID}
    if rows.headings and all(map(is_range, rows.headings)):
        ways["row"] = ROW  # Or it would come back as a grid.
    return f"{ways.get(table.way, '')} {'' if table.roll_dice else NO_DICE}".strip()


def instructs(text: str) -> bool:
    return bool(EACH.search(text) or COLUMN.search(text) or any(said in text for said in (GRID, ROW, NO_DICE)))


def heed(found: Found, text: str) -> None:
    if NO_DICE in text:
        found.set(roll_dice=False)
    if (one := COLUMN.search(text)) and column_named(found.whole()[1], one[1]):
        found.set(way="column", column=int(one[1]))
    elif GRID in text:
        found.set(way="grid")
    elif ROW in text:
        found.set(way="row")
    elif (each := EACH.search(text)) and found.rows[0].more and not NOT_EACH.search(text, 0, each.start()):
        found.set(way="each")
    else:
        return
    found.warnings = [warning for warning in found.warnings if not warning.startswith(GUESSED_GRID)]
