"""From a table to a file's bytes, in the format that its extension names."""

from forebode.formats import delimited, foundry, markdown
from forebode.refusal import Refusal, quoted
from forebode.rules.tables.table import Rows, Table

WRITERS = {".md": markdown.write, ".csv": delimited.write, ".json": foundry.write}


def write(table: Table, rows: Rows, suffix: str) -> bytes:
    if writer := WRITERS.get(suffix.lower()):
        return writer(table, rows)
    raise Refusal(f"A table cannot be written as {quoted(suffix)}. End the file's name with {', '.join(WRITERS)}.")
