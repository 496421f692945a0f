"""A dungeon in words: Markdown, a folder of notes, or text pasted from a page."""

import re
from itertools import groupby
from textwrap import dedent

from forebode.core.names import visible
from forebode.features.sites.formats.keying import as_title, check_count, check_text, settle_clashes
from forebode.features.sites.formats.linking import Atlas
from forebode.features.sites.formats.rolling import add_tables, titles_a_table
from forebode.features.sites.formats.rooms import GUESSED, rooms_among
from forebode.features.sites.formats.sections import BOLD, FILE, ITEM, RUN_IN, STOREY, Section, plain, sections_of
from forebode.features.sites.formats.survey import Keyed, Survey
from forebode.features.sites.rules.keys import level_of

FEW_WORDS = 5


def read(notes: dict[str, str], folder: str) -> Survey:
    """`notes` are texts, by their files' names within the `folder`."""
    sections = sections_of(notes)
    rooms = set(rooms_among(sections, folder))
    check_count(len(rooms))
    sections = _with_last_item_ended(sections, rooms)
    owners = _owners(sections, rooms)
    parts = {room: [*run] for room, run in groupby(sections, owners.get) if room}
    places = {room: _place(room, inside) for room, inside in parts.items()}
    top = next((one for one in sections if one.depth == 1 and one not in owners and "/" not in one.file), None)
    survey = Survey(top.words if top else "", places=[*places.values()])
    if any(room.label and room.label.style == GUESSED for room in rooms):
        survey.warnings.append("No room is keyed, so the headings were taken for places. Some may be none.")
    _keep_levels_apart(sections, owners, places)
    settle_clashes(survey.places, survey.warnings)
    atlas = Atlas(survey, [(section, places[room]) for section, room in owners.items()])
    for room, place in places.items():
        check_text(place)
        place.text = atlas.linked(place.text, room.file, place.key)
    between = groupby((one for one in sections if one not in owners), lambda one: one.file)
    texts = (atlas.linked(_notes([*run], titled=len(notes) > 1), file) for file, run in between)
    survey.notes = "\n\n".join(filter(None, texts))
    survey.joins = atlas.joins()
    add_tables(survey, sections, owners)
    return survey


def _with_last_item_ended(sections: list[Section], rooms: set[Section]) -> list[Section]:
    """What follows a list is not part of its last item: a table, or a paragraph where the other items have none."""
    items = [one for one in sections if one in rooms and one.depth == ITEM]
    if not items:
        return sections
    last = items[-1]
    ends = [n for n, line in enumerate(last.body) if titles_a_table(line)]
    if not any(map(_paragraphs, items[:-1])):
        ends += _paragraphs(last)
    if not ends:
        return sections
    after, last.body = Section(FILE, "", last.file, body=last.body[min(ends) :]), last.body[: min(ends)]
    at = sections.index(last) + 1
    return [*sections[:at], after, *sections[at:]]


def _paragraphs(item: Section) -> list[int]:
    return [n for n, line in enumerate(item.body) if n and line[:1].strip() and not item.body[n - 1]]


def _owners(sections: list[Section], rooms: set[Section]) -> dict[Section, Section]:
    """The room that each section is part of, if any."""
    owners, room = {}, None
    for section in sections:
        if section in rooms:
            room = section
        elif room and section.depth <= min(room.depth, RUN_IN - 1):
            room = None
        if room:
            owners[section] = room
    return owners


def _place(room: Section, inside: list[Section]) -> Keyed:
    assert room.label
    title, rest = room.label.title, room.rest
    below = "\n".join([*room.body, *(line for section in inside[1:] for line in section.lines)])
    if room.depth == ITEM:
        title, rest = _item(rest, below := dedent(below))
    elif re.search(r"\]\(|\[\[", room.line.removesuffix(rest)) or as_title(title) != visible(title):
        rest = room.line.lstrip("# ") or title  # A title cannot hold a link or run long, so the text keeps it whole.
    return Keyed(room.label.key, as_title(title), f"{rest}\n{below}".strip("\n"))


def _item(line: str, below: str) -> tuple[str, str]:
    """Its title and the rest of its line. Its name is bold, or alone on the line, or else it has none."""
    if (bold := BOLD.fullmatch(line)) and len(bold["words"]) < 100 and "[" not in bold["words"]:
        return plain(bold["words"]).strip(" .:"), bold["rest"]
    if len(line) < 50 and below.strip() and not re.search(r"[.,;!?[]", line) and not below.lstrip()[0].islower():
        return plain(line).rstrip(":"), ""
    words = re.split(r"[.,;:!?(]| [-–—] ", plain(line[:400]))[0].split()
    return " ".join(words[:FEW_WORDS]) + ("…" if words[FEW_WORDS:] else ""), line


def _keep_levels_apart(sections: list[Section], owners: dict[Section, Section], places: dict[Section, Keyed]) -> None:
    """A level begins where the keys start again after a heading. It has the number that the heading gives it."""
    levels: list[tuple[str, list[Keyed]]] = []
    number, parted = "", False
    for section in sections:
        if place := places.get(section):
            if not levels or (parted and place.key in (levels[-1][1][0].key, "1") and _has(levels[-1][1], place.key)):
                levels.append((number, []))
            levels[-1][1].append(place)
            parted = False
        elif section not in owners:
            parted = True
            number = storey[1] if (storey := STOREY.search(section.words)) else number
    numbers = [number for number, _ in levels]
    if not all(numbers) or len({*map(int, numbers)}) < len(numbers):
        numbers = [str(n + 1) for n in range(len(levels))]
    for number, (_, level) in zip(numbers, levels, strict=True):
        for place in level if levels[1:] else ():
            place.key = place.key if level_of(place.key) else f"L{int(number)}-{place.key}"


def _has(level: list[Keyed], key: str) -> bool:
    return any(place.key == key for place in level)


def _notes(sections: list[Section], *, titled: bool) -> str:
    """Among several notes, one that opens with no heading is given its file's name."""
    text = "\n".join(line for section in sections for line in section.lines).strip("\n")
    name = next((one.words for one in sections if one.depth == FILE), "")
    return f"# {name}\n\n{text}" if titled and text and name and not text.startswith("#") else text
