"""Drawing from a table: roll, find the row, then go through its text, rolling dice and following links."""

import re
from functools import partial
from itertools import chain, zip_longest

from msgspec.structs import replace

from forebode.core.events import Event
from forebode.core.shelf import Shelf, key_of
from forebode.dice import notation
from forebode.dice.readings import Dice
from forebode.features.tables.rules.cells import can_roll, dice_to_roll, filled
from forebode.features.tables.rules.chains import target_of, ways_out
from forebode.features.tables.rules.ways import Whole, across
from forebode.features.tables.things.cards import CrossedOut, Draw, Gap, Spent
from forebode.features.tables.things.table import Row, Rows, Table
from forebode.refusal import Refusal

DEEPEST = 20
MOST_LINKS = 1000
LONGEST_DRAW = 100_000
# Past these, a table that comes round again takes the row that ends the draw soonest.
DEEP, MANY_LINKS = 8, 100
NOTHING = "Nothing happens: the row that was rolled is crossed out."


class Drawer:
    """One draw, with all that it leads to. It strikes rows and moves on through in-order tables as it goes."""

    def __init__(
        self, tables: Shelf[Table], rows: Shelf[Rows], dice: Dice, tension: int | None, *, cross_out: bool = False
    ) -> None:
        self._tables = tables
        self._rows = rows
        self._dice = dice
        self._tension = tension
        self._cross_out = cross_out
        self._chain: list[str] = []
        self._links = 0
        self._ways_out: dict[str, int] = {}
        self.notices: list[Event] = []
        self.struck: list[tuple[str, int]] = []

    def draw(self, name: str, *, total: int | None = None, row: int | None = None) -> list[Draw]:
        """Draw by the dice, or by a given total, or take the row that the GM picked."""
        draws = self._draw(self._tables[name], self._rows[name], total, row)
        if self._met_a_struck_row():
            return [draw for draw in draws if draw.text] or [replace(one, text=NOTHING) for one in draws[:1]]
        return draws

    def fill(self, label: str, text: str) -> str:
        """Roll the dice and follow the links of some words that are in no table."""
        self._chain = [f"“{label}”"]
        whole = self._joined("", [filled(text, partial(self._resolve, Table(label, "1", 1)))])
        return whole or (NOTHING if self._met_a_struck_row() else "")

    def _met_a_struck_row(self) -> bool:
        return any(isinstance(notice, CrossedOut) for notice in self.notices)

    def _draw(self, table: Table, rows: Rows, total: int | None, row: int | None) -> list[Draw]:
        # A table that falls back on itself is being rolled again, and is crossed out as it was the first time.
        first = not self._chain or self._chain[0] == table.name == table.fallback
        crossing = table.cross_out or (self._cross_out and first)
        # A row that the GM has picked is theirs to have.
        gone = frozenset() if row and not self._chain else table.gone
        self._enter(table)
        draws = []
        for number in [row] if row else self._choose(table, rows, total):
            rolled = not row and total is None and not table.in_order
            if number in gone and not (rolled and table.way == "each"):
                link = self._instead(table, number)
                draws.append(Draw(table.name, number, link, filled(link, partial(self._resolve, table))))
                continue
            taken = self._taken(table, rows, number, rolled=rolled)
            for struck in taken.values() if crossing else ():
                self._strike(table.name, struck)
            cells = [self._instead(table, n) if n in gone else rows.rows[n - 1].cell(at) for at, n in taken.items()]
            text = self._text(table, rows, cells)
            # A linked table's empty cell is often meant, as a part that may be missing.
            if not cells[0] and table.way in ("column", "grid") and not self._chain[1:]:
                column = "".join(rows.column_names[min(taken) - 1 :][:1]) or f"Column {min(taken)}"
                text = f"Row {number} has nothing under {column}."
            draws.append(Draw(table.name, number, cells[0], text))
        self._chain.pop()
        return draws

    def _instead(self, table: Table, number: int) -> str:
        """What a struck row is read as: a link to the fallback, or nothing."""
        fallback = table.fallback if table.fallback in self._tables else ""
        self._notice(CrossedOut(table.name, number, fallback))
        return fallback and f"[[{fallback}]]"

    def _notice(self, event: Event) -> None:
        if event not in self.notices:
            self.notices.append(event)

    def _taken(self, table: Table, rows: Rows, number: int, *, rolled: bool) -> dict[int, int]:
        """The columns that a draw takes, each with the row that it is taken from."""
        if table.way == "column":
            return {table.column: number}
        if table.way == "grid":
            formula, columns = across(rows)
            total = notation.total(notation.parse(formula), self._dice, f"{table.name}, its column")
            return {next((n for n, one in enumerate(columns, 1) if total <= one.high), len(columns)): number}
        if table.way == "each" and rolled:
            others = range(2, len(rows.column_names) + 1)
            # A roll that falls in a gap keeps the first row, so that every cell stays under its own heading.
            return {1: number} | {n: (self._choose(table, rows, None) or [number])[0] for n in others}
        return dict.fromkeys(range(1, len(rows.rows[number - 1].cells) + 1), number)

    def _enter(self, table: Table) -> None:
        path = " → ".join([*self._chain, table.name])
        if len(self._chain) >= DEEPEST:
            raise Refusal(f"These tables send on more than {DEEPEST} deep: {path}.")
        self._links += 1
        if self._links > MOST_LINKS:
            raise Refusal(f"One draw follows more than {MOST_LINKS:,} links, by way of {path}.")
        self._chain.append(table.name)

    def _choose(self, table: Table, rows: Rows, total: int | None) -> list[int]:
        if total is None and table.in_order:
            later = (n for n in range(table.last_drawn + 1, table.rows + 1) if n not in table.struck)
            number = next(later, table.rows)
            self._tables.put(replace(self._tables[table.name], last_drawn=number))
            return [number]
        if total is None:
            total = notation.total(notation.parse(table.rolls(self._tension)), self._dice, table.name, self._tension)
        numbers = rows_covering(rows.rows, total)
        if not numbers:
            self.notices.append(Gap(table.name, total))
        return list(dict.fromkeys(self._open_row(table, number) for number in numbers))

    def _open_row(self, table: Table, rolled: int) -> int:
        """The rolled row, or if the table moves down, the next one that is not struck, wrapping round."""
        struck = set(table.struck)
        for number in chain(range(rolled, table.rows + 1), range(1, rolled)):
            if number not in struck:
                return rolled if rolled in table.gone else number
        self._notice(Spent(table.name))
        return rolled

    def _strike(self, name: str, number: int) -> None:
        table = self._tables[name]
        if number not in table.struck:
            self._tables.put(replace(table, struck=(*table.struck, number)))
            self.struck.append((name, number))
            if table.fallback:
                self._ways_out.clear()  # That row may have been one.

    def _text(self, table: Table, rows: Rows, written: list[str]) -> str:
        cells = [filled(cell, partial(self._resolve, table)) for cell in written]
        if table.way in ("row", "each") and (any(cells[1:]) or not cells[0]):
            headed = zip_longest(rows.headings, cells, fillvalue="")
            cells = [f"{heading}: {cell}" if heading else cell for heading, cell in headed if cell]
        return self._joined(" · ", cells)

    def _joined(self, between: str, parts: list[str]) -> str:
        text = between.join(filter(None, parts))
        if len(text) > LONGEST_DRAW:
            raise Refusal(f"A draw from {self._chain[0]} comes to more than {LONGEST_DRAW:,} characters.")
        return text

    def _resolve(self, table: Table, found: re.Match[str]) -> str:
        if not found["link"]:
            written = table.roll_dice and dice_to_roll(found)
            return f"{self._total(written)} ({found[0]})" if written else found[0]
        if not target_of(found["link"], self._find):
            return found[0].partition("[[")[0] + found["shown"] if found["shown"] else found[0]
        count = found["times"] or "1"
        if not (count.isdecimal() or can_roll(count)):
            return found[0].partition("[[")[0] + self._drawn(found["link"], 1)
        return self._drawn(found["link"], int(count) if count.isdecimal() else self._total(count))

    def _drawn(self, link: str, times: int) -> str:
        return self._joined("; ", [draw.text for _ in range(times) for draw in self._follow(link)])

    def _total(self, written: str) -> int:
        return notation.total(notation.parse(written), self._dice, written)

    def _find(self, name: str) -> Whole | None:
        return (self._tables[name], self._rows[name]) if name in self._tables else None

    def _follow(self, link: str) -> list[Draw]:
        target = target_of(link, self._find)
        assert target
        if (name := target[0].name) not in self._chain:
            return self._draw(*target, None, None)
        if key_of(link) not in self._ways_out:
            self._ways_out |= ways_out([link], self._find)
        if not (way_out := self._ways_out.get(key_of(link))):
            path = " → ".join([*self._chain, name])
            mend = "Restore a row, or let one give nothing" if self._met_a_struck_row() else "Change one of the links"
            raise Refusal(f"These tables send on to each other in a loop with no end: {path}. {mend}.")
        return self._draw(*target, None, way_out if len(self._chain) >= DEEP or self._links >= MANY_LINKS else None)


def rows_covering(rows: tuple[Row, ...], total: int) -> list[int]:
    """The numbers of the rows that a total draws. A total off either end takes the row at that end."""
    total = max(rows[0].low, min(total, max(row.high for row in rows)))
    return [number for number, row in enumerate(rows, 1) if row.low <= total <= row.high]
