"""Where links lead. A row that says to roll twice links to its own table, which is no fault if the chain can end."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable

from forebode.core.shelf import key_of
from forebode.features.tables.rules.cells import LINK
from forebode.features.tables.rules.ways import Whole, narrowed
from forebode.features.tables.things.table import Row, Table

Find = Callable[[str], Whole | None]


def target_of(link: str, find: Find) -> Whole | None:
    name, _, column = link.rpartition("#")
    return find(link) or (narrowed(*whole, column) if name and (whole := find(name)) else None)


def ways_out(links: Iterable[str], find: Find) -> dict[str, int]:
    """For these links and all that they lead to, the row by which a draw ends soonest. An endless one is left out."""
    ready = deque[tuple[str, int]]()
    waiting = defaultdict[str, list[tuple[str, int, set[str]]]](list)
    seen = set(unread := [*map(key_of, links)])
    while unread:
        link = unread.pop()
        if not (target := target_of(link, find)):
            ready.append((link, 0))
            continue
        table, gone = target[0], target[0].gone
        for number, row in enumerate(target[1].rows, 1):
            if not (onward := {key_of(table.fallback)} - {""} if number in gone else _onward(table, row)):
                ready.append((link, number))
                break
            for other in onward:
                waiting[other].append((link, number, onward))
            unread += onward - seen
            seen |= onward
    out: dict[str, int] = {}
    while ready:
        link, number = ready.popleft()
        out.setdefault(link, number)
        for earlier, its_row, onward in waiting.pop(link, ()):
            onward.remove(link)
            if not onward:
                ready.append((earlier, its_row))
    return out


def _onward(table: Table, row: Row) -> set[str]:
    """The links that a draw of this row cannot avoid."""
    cells = [row.cell(table.column)] if table.way == "column" else row.cells
    links = [{key_of(link["link"]) for link in LINK.finditer(cell)} for cell in cells]
    return min(links, key=len) if table.way in ("each", "grid") else set().union(*links)
