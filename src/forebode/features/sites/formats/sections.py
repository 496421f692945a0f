"""Notes cut at each line that could begin a place, and the key that such a line gives."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import PurePosixPath
from typing import NamedTuple

from forebode.core.names import printable
from forebode.features.sites.formats.properties import unfolded
from forebode.features.sites.rules.keys import KEY, plain_key
from forebode.features.tables.formats.wrapping import without_ligatures

# Headings are of depth 1 to 6.
FOLDER, FILE, RUN_IN, ITEM = -1, 0, 7, 8
FENCE = re.compile(r"\s*+(`{3,}+|~{3,}+)([^`]*)")
# With one # and no space it is a tag in Obsidian.
HEADING = re.compile(r" {0,3}(#{1,6}+)(?:\s+|(?<=##)(?=[^#])|(?=\d+[.:] ))(.*)")
BOLD = re.compile(r"(?:[-*+] )?(\*\*\*?|__)(?P<words>[^*]{1,200}?)\1[.:]?\s*(?:[-–—] )?(?P<rest>.*)")
STOREY = re.compile(r"\b(?:level|floor)[ _-]?(\d{1,3})\b", re.IGNORECASE)
KEYED = re.compile(
    r"(?P<word>(?i:room|area|location|chamber|cave|zone)[ -]?#?|#|§ ?)?[(\[]?"
    rf"(?P<key>{KEY}(?:\.\d{{1,2}}(?!\d))?|[A-Z](?=[.:)] ))"
    r"(?P<mark>$|[.:)\]]+(?!\d) ?(?:[-–—] )?| ?[-–—|](?!\d) ?| (?=[^a-z]))(?P<title>.*)"
)
# A line that a page has wrapped here goes on with a number that is no key.
UNFINISHED = re.compile(r"\b(to|into|in|see|from|of|and|or|the|with|room|area|DC)$")
DICE = re.compile(r"\b\d*d(\d+|%)|\b\d*D(4|6|8|10|12|20|66|100)\b(?![.:])")


class Label(NamedTuple):
    key: str
    title: str
    # How it is written, but for its number. It is "room" if it says so.
    style: str


@dataclass(eq=False)
class Section:
    """`line` begins it as the note has it, and is its `words` and then the `rest`."""

    depth: int
    words: str
    file: str
    line: str = ""
    rest: str = ""
    label: Label | None = None
    body: list[str] = field(default_factory=list)

    @property
    def lines(self) -> list[str]:
        return [self.line, *self.body] if self.line else self.body


def plain(words: str) -> str:
    """A heading without its markup."""
    words = re.sub(r"\[\[(?:[^][|]*\|)?#?([^][]*)\]\]|\[([^][]*)\]\([^()]*\)", r"\1\2", words)
    return " ".join(re.sub(r"[*`\\]|\{[#:][^{}]*\}|</?[a-z][^<>]*>| #+$", "", words).replace("_", " ").split())


def label_of(words: str) -> Label | None:
    if not (found := KEYED.fullmatch(words)):
        return None
    style = "room" if found["word"] else found["mark"].strip()
    return Label(plain_key(found["key"]), found["title"].strip(" .:"), style)


def sections_of(notes: dict[str, str]) -> list[Section]:
    sections, folder = [], "."
    for file, text in notes.items():
        path = PurePosixPath(file)
        if folder != (folder := str(path.parent)):
            sections.append(Section(FOLDER, plain(path.parent.name), file))
        body, properties = unfolded(_tidied(text))
        note, *rest = _titled([*_counted_on(_cut(file, body))])
        note.body[:0] = properties
        sections += [note, *rest]
    return sections


def unfenced(text: str) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it is outside every fenced block."""
    opening = ""
    for line in text.split("\n"):
        fence = FENCE.fullmatch(line)
        yield line, not (opening or fence)
        if fence and not opening:
            opening = fence[1]
        elif fence and fence[1].startswith(opening) and not fence[2]:
            opening = ""


def _tidied(text: str) -> str:
    text = without_ligatures(printable(text.replace("\f", "\n").replace("\xa0", " ")))
    return "\n".join(line.rstrip() for line in text.split("\n"))


def _cut(file: str, text: str) -> Iterator[Section]:
    stem = plain(PurePosixPath(file).stem)
    section, above = Section(FILE, stem, file, label=label_of(stem)), ""
    for (line, free), (below, _) in pairwise([*unfenced(text), ("", True)]):
        if free and (begun := _begun(file, above, line, below)):
            yield section
            section = begun
        elif section.line == above and not section.body and _underlines(line) and section.depth < RUN_IN:
            section.line += f"\n{line}"
        else:
            section.body.append(line)
        above = line
    yield section


def _counted_on(sections: Iterator[Section]) -> Iterator[Section]:
    """“2 the crypt” is keyed if it is the next after 1. Otherwise it may be “2 guards”."""
    last: dict[int, str] = {}
    for section in sections:
        number, _, title = section.words.partition(" ")
        before = last.get(section.depth, "0")
        if not section.label and section.line and before.isdecimal() and number == str(int(before) + 1):
            section.label = Label(number, title, "")
        if section.label:
            last[section.depth] = section.label.key
        yield section


def _underlines(line: str) -> bool:
    return bool(re.fullmatch("={3,}|-{3,}", line))


def _begun(file: str, above: str, line: str, below: str) -> Section | None:
    if heading := HEADING.fullmatch(line):
        return Section(len(heading[1]), words := plain(heading[2]), file, line, label=label_of(words))
    if _underlines(below) and not above and line[:1].isalnum() and len(line) < 80 and not line.endswith("."):
        return Section(1 if "=" in below else 2, words := plain(line), file, line, label=label_of(words))
    if len(line) < 60 and STOREY.match(words := plain(line)) and re.fullmatch(r"\D+\d+( ?[-–—:.(].*[^.]|:)?", words):
        return Section(6, words, file, line)
    if (bold := BOLD.fullmatch(line)) and (label := label_of(words := plain(bold["words"]))):
        named = label.title or label.style == "room"
        return Section(RUN_IN if named else ITEM, words, file, line, bold["rest"], label)
    bare = re.sub(r"^ ?(\d+)\\?([.)]?)\s+", r"\1\2 ", line)
    wrapped = line[:1].islower() or (len(above) > 30 and UNFINISHED.search(above[-6:]))
    if not wrapped and (label := label_of(bare)) and (label.title or label.style):
        rest = KEYED.sub(r"\g<title>", bare)
        return Section(ITEM, bare, file, line, rest, label._replace(title=""))
    return None


def _titled(sections: list[Section]) -> list[Section]:
    """A note that is keyed by its name takes its title from the heading that opens it."""
    note, *rest = sections
    if not note.label or not rest or any(note.body) or rest[0].depth >= RUN_IN:
        return sections
    top = rest[0]
    if any(other.depth <= top.depth and (other.label or top.depth > 1) for other in rest[1:]):
        return sections
    if not top.label and top.depth > 1 and note.label.title:
        return sections
    key, title, style = top.label or note.label._replace(title=top.words)
    label = Label(key, title or note.label.title, style)
    return [Section(FILE, top.words, note.file, top.line, "", label, top.body), *rest[1:]]
