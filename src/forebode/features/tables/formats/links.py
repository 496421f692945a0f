"""Giving the tables of one import names of their own, and joining up the links between them."""

import re
from collections import Counter, defaultdict
from pathlib import PurePath

from forebode.core.names import printable
from forebode.core.sentences import some
from forebode.core.shelf import key_of
from forebode.core.values import LONGEST_NAME
from forebode.features.tables.formats.found import Found, as_name
from forebode.features.tables.rules.cells import LINK
from forebode.features.tables.rules.chains import ways_out
from forebode.features.tables.rules.ways import narrowed

# A reader's link to something by its id, which may turn out to be no table. It has a label to show instead.
BY_ID = ("id", "pack", "oracle")
COUNTED_LINK = re.compile(rf"(?P<times>(?<=\d)x)?{LINK.pattern}")


def join(tables: list[Found]) -> None:
    known: dict[tuple[str, str], Found] = {}
    in_file = Counter(found.file for found in tables if not found.passed_over)
    surest_first = sorted(tables, key=lambda found: bool(found.passed_over))
    for found in surest_first:
        found.name = as_name(found.name) or "Table"
        known.setdefault(("", key_of(found.name)), found)
    for found in surest_first:
        lone = [PurePath(found.file).stem] if in_file[found.file] == 1 else []
        for alias in (found.name, *found.aliases, *lone):
            known.setdefault((found.file, key_of(alias)), found)
            known.setdefault(("", key_of(alias)), found)
    taken: set[str] = set()
    _name_apart([found for found in tables if not found.passed_over], taken)
    _name_apart([found for found in tables if found.passed_over], taken)
    for found in surest_first:
        _relink(found, known)
    wholes = {key_of(found.name): found.whole() for found in tables}
    ending = ways_out(wholes, lambda name: wholes.get(key_of(name)))
    for found in tables:
        if key_of(found.name) not in ending:
            found.warnings.append("Every row links on in a loop with no end, so a draw from it will be refused.")


def _name_apart(tables: list[Found], taken: set[str]) -> None:
    """Tables that share a name each take another that is theirs alone, or failing that a number."""
    sharing = defaultdict[str, list[Found]](list)
    for found in tables:
        sharing[key_of(found.name)].append(found)
    clashes = {name: group for name, group in sharing.items() if group[1:] or name in taken}
    taken |= sharing.keys() - clashes.keys()
    for group in clashes.values():
        offers = [[*map(as_name, (*one.other_names, f"{PurePath(one.file).stem}: {one.name}"))] for one in group]
        offered = Counter(key for names in offers for key in {*map(key_of, names)})
        number = 1
        for found, names in zip(group, offers, strict=True):
            own = (name for name in names if offered[key_of(name)] == 1 and key_of(name) not in taken)
            name = next((name for name in own if key_of(name) not in sharing), found.name)
            while key_of(name) in taken:
                name = f"{found.name[: LONGEST_NAME - 8].rstrip()} ({(number := number + 1)})"
            found.name = name
            taken.add(key_of(name))


def _relink(found: Found, known: dict[tuple[str, str], Found]) -> None:
    elsewhere, oracles, no_column, followed = set(), set(), set(), dict[str, str]()

    def follow(link: re.Match[str]) -> str:
        """By id, then by name. A table of the same file comes first."""
        (written, _, column), shown = link["link"].partition("##"), link["shown"]
        kind, _, target = written.partition(":")
        by_id = kind in BY_ID and shown is not None
        if by_id:
            keys = [written] if kind == "oracle" else [f"id:{target}", target, shown]
        else:
            note = re.sub(r"^[^#^]*/|\.md(?=[#^]|$)", "", written).replace("#^", "^")
            keys = [written, PurePath(found.file).stem + note if note.startswith(("#", "^")) else note]
        for key in map(key_of, keys):
            if table := known.get((found.file, key)) or known.get(("", key)):
                # In Foundry a compendium row may be an item that merely shares its table's name.
                if kind == "pack" and table is found:
                    break
                table.passed_over = table.passed_over if found.passed_over else ""
                narrow = column and table.headings and narrowed(*table.whole(), column)
                if column and table.headings and not narrow:
                    no_column.add(column)
                return f"{link['times'] or ''}[[{table.name}{f'#{column}' if narrow else ''}]]"
        if by_id and kind != "id":
            if kind == "oracle":
                oracles.add(target)
            return f" {shown}" if link["times"] else shown
        name, _, part = written.rpartition("#")
        if not ((whole := known.get(("", key_of(name)))) and narrowed(*whole.whole(), part)):
            elsewhere.add(shown if by_id else written)
        # It may name a table that is in the campaign already, or comes later.
        return f"{link['times'] or ''}[[{shown}|{shown}]]" if by_id else link[0]

    def follow_once(link: re.Match[str]) -> str:
        """Finding a column may go through every row of its table."""
        return followed.get(link[0]) or followed.setdefault(link[0], follow(link))

    found.rewrite(lambda cell: COUNTED_LINK.sub(follow_once, printable(cell)) if "[[" in cell else printable(cell))
    found.headings = tuple(map(printable, found.headings))
    fallback = known.get((found.file, key_of(found.settings.fallback)))
    found.set(fallback=fallback.name if fallback else as_name(found.settings.fallback))
    if elsewhere:
        found.warnings.append(
            f"Links outside this import stay as text until a table has their name: {some(sorted(elsewhere), 6)}."
        )
    if oracles:
        found.warnings.append(
            f"Links to oracles outside this import are left as words: {some(sorted(oracles), 6)}. "
            "To join them, import both files together."
        )
    if no_column:
        found.warnings.append(f"Links to a column that is not there draw the whole row: {some(sorted(no_column), 6)}.")
