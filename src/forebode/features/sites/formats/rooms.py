"""Choosing which of a dungeon's sections are its rooms."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from forebode.features.sites.formats.sections import DICE, FILE, ITEM, RUN_IN, STOREY, Label, Section, plain

PLACES = re.compile(r"\b(locations|rooms|areas|places|chambers|(map|room|dungeon|area) key|^key$)\b", re.IGNORECASE)
ROLLED = re.compile(r"\b(encounters|rumou?rs|events|complications|hooks|wandering|tables?)\b", re.IGNORECASE)
NO_ROOMS = re.compile(rf"{ROLLED.pattern}|\b(contents|steps|credits|clues|rules|references)\b", re.IGNORECASE)
RANDOM = re.compile(r"\b(rumou?rs|hooks|wandering|random|encounter tables?)\b", re.IGNORECASE)
INDEX = re.compile(r"readme|_? ?index|overview|introduction|notes|licen[cs]e", re.IGNORECASE)
# The style of a key that is given to a heading which only may be a room.
GUESSED = "guessed"
Tree = dict[Section | None, list[Section]]


@dataclass
class Run:
    """A numbered list, with the line that leads to it and the headings that it is under."""

    lead: str
    under: list[Section]
    items: list[Section] = field(default_factory=list)


def rooms_among(sections: list[Section], folder: str) -> list[Section]:
    """By the surest sign that the notes have. Each room that is returned has a label."""
    tree = _tree(sections)
    several = sum(section.depth == FILE for section in sections) > 1
    keyed = [*_keyed(None, tree, FILE if several else 1)]
    headed, run_in = [one for one in keyed if one.depth < RUN_IN], [one for one in keyed if one.depth == RUN_IN]
    keyed = headed if len(headed) >= min(3, len(run_in)) else run_in
    runs = [run for run in _runs(sections) if not _is_rolled(run) and (run.items[1:] or _says_room(run.items[0]))]
    sure = [item for run in runs if _is_of_places(run) for item in run.items]
    if keyed and (keyed[1:] or len(sure) < 3):
        return keyed
    lone = [one for one in sections if one.depth == FILE and _says_room(one)]
    longest = max((run.items for run in runs), key=len, default=[])
    notes = _single_notes(sections, folder) if several else []
    if lone or sure:
        return lone or sure
    if named := _named(tree):
        return _numbered(named)
    if longest or notes:
        return longest if len(longest) >= len(notes) else _numbered(notes)
    return _numbered(_most_headings(tree), GUESSED)


def _tree(sections: list[Section]) -> Tree:
    tree: Tree = defaultdict(list)
    above: list[Section] = []
    for section in sections:
        if section.depth < ITEM:
            above = [one for one in above if one.depth < section.depth]
            tree[above[-1] if above else None].append(section)
            above.append(section)
    return tree


def _keyed(parent: Section | None, tree: Tree, least: int) -> Iterator[Section]:
    """Numbered headings are chapters if more is keyed within them than among them."""
    children = tree.get(parent, [])
    within = {child: [*_keyed(child, tree, least)] for child in children}
    own = {child for child in children if child.label and child.depth >= least and not _is_table(child, parent)}
    inner = sum(not _is_part(one, child) for child in own for one in within[child])
    chapters = inner >= max(2, len(own))
    for child in children:
        holds_rooms = child.depth == FILE and sum(map(_says_room, within[child])) > 1
        if child not in own or holds_rooms or (chapters and not _says_room(child)):
            yield from within[child]
        else:
            yield child
            yield from (one for one in within[child] if _is_part(one, child) and one.depth < RUN_IN)


def _is_part(inner: Section, outer: Section) -> bool:
    """As 3a is of 3."""
    assert inner.label and outer.label
    return inner.label.key[-1].islower() and inner.label.key[:-1] == outer.label.key


def _is_table(section: Section, parent: Section | None) -> bool:
    """“D6 Rumours” is no room, and nor are its rows. Nor is “5e Conversion”."""
    if _says_room(section):
        return False
    if section.words.startswith("5e ") or (DICE.match(section.words) and ROLLED.search(section.words)):
        return True
    if not parent or parent.label or PLACES.search(parent.words) or parent.depth <= 1:
        return False
    return bool(DICE.search(parent.words) or RANDOM.search(parent.words))


def _says_room(section: Section) -> bool:
    return bool(section.label and section.label.style == "room")


def _runs(sections: list[Section]) -> list[Run]:
    """An item goes on with the latest list that it could be next in. So a room may hold a list of its own."""
    runs: list[Run] = []
    going: list[Run] = []
    under, lead = list[Section](), ""
    for section in sections:
        if section.depth < RUN_IN:
            under = [*(one for one in under if one.depth < section.depth), section]
            going = [run for run in going if not _is_rolled(run)]
        elif section.label and section.depth == ITEM:
            fits = [run for run in reversed(going) if _step(run, section) in (1, 2, 3)]
            if run := min(fits, key=lambda run: _step(run, section), default=None):
                going = going[: going.index(run) + 1]
            elif going and _step(going[-1], section) == 0 and _numbers(section)[0] > 1:
                run = going[-1]
            elif _numbers(section)[0] <= 1 or (section.label.style and not going):
                runs.append(run := Run(lead, under))
                going = [*going[-3:], run]
            if run:
                run.items.append(section)
        lead = next((line for line in reversed(section.lines) if line), lead)
    return runs


def _numbers(item: Section) -> list[int]:
    assert item.label
    return [*map(int, re.findall(r"\d+", item.label.key))] or [ord(item.label.key) - ord("@")]


def _step(run: Run, item: Section) -> int:
    """How far on from the list's last number, if it is written in the same way and the list's die has room."""
    last, die = run.items[-1], re.search(r"\b1?d(\d{1,3})\b", run.lead) if _is_rolled(run) else None
    assert last.label and item.label
    if last.label.style != item.label.style or (die and _numbers(item)[0] > int(die[1])):
        return -1
    return _numbers(item)[0] - _numbers(last)[-1]


def _is_rolled(run: Run) -> bool:
    if _says_room(run.items[0]):
        return False
    lead = plain(run.lead[-200:])
    titles = len(lead) < 60 and not lead.endswith(".")
    if re.match(r"Roll |[-*+] .*:$", run.lead) or (DICE.search(lead) and (titles or "roll" in lead.lower())):
        return True
    headings = [one.words for one in run.under if one.depth > 1]
    # The nearest title that says what the list is of decides.
    for title in reversed([*headings, lead] if titles else headings):
        if DICE.search(title) or NO_ROOMS.search(title):
            return True
        if PLACES.search(title):
            break
    return False


def _is_of_places(run: Run) -> bool:
    titles = (run.under[-1].words, plain(run.lead) if len(run.lead) < 40 else "")
    return _says_room(run.items[0]) or any(PLACES.search(title) or STOREY.search(title) for title in titles)


def _named(tree: Tree) -> list[Section]:
    """The headings under one such as “Locations”, unless they hold another such."""
    lists = [parent for parent in tree if parent and PLACES.search(parent.words)]
    under = (child for parent in lists for child in tree[parent])
    return [child for child in under if _may_be_a_place(child) and not (PLACES.search(child.words) and child in tree)]


def _may_be_a_place(heading: Section) -> bool:
    return not (DICE.search(heading.words) or ROLLED.search(heading.words) or INDEX.fullmatch(heading.words))


def _single_notes(sections: list[Section], top: str) -> list[Section]:
    """A note that is named for its folder is about the other notes in it."""
    notes = {one: PurePosixPath(top, one.file) for one in sections if one.depth == FILE}
    held = Counter(folder for path in notes.values() for folder in path.parents)
    return [
        note
        for note, path in notes.items()
        if not INDEX.fullmatch(note.words) and not (path.stem == path.parent.name and held[path.parent] > 1)
    ]


def _most_headings(tree: Tree) -> list[Section]:
    """Those of the commonest depth, if there are a few."""
    depths = defaultdict[int, list[Section]](list)
    for parent, children in tree.items():
        for child in children:
            if FILE < child.depth < RUN_IN and _may_be_a_place(child) and not _is_table(child, parent):
                depths[child.depth].append(child)
    return max((headings for headings in depths.values() if headings[2:]), key=len, default=[])


def _numbered(sections: list[Section], style: str = "") -> list[Section]:
    for number, section in enumerate(sections, 1):
        section.label = Label(str(number), section.words, style)
    return sections
