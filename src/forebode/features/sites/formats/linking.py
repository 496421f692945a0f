"""Following the links between a dungeon's notes to its places."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import combinations
from pathlib import PurePosixPath
from urllib.parse import unquote

from forebode.features.sites.formats.sections import Section, label_of, plain, unfenced
from forebode.features.sites.formats.survey import Join, Keyed, Survey
from forebode.features.sites.rules.keys import KEY, exits_in, level_of, plain_key
from forebode.refusal import quoted

LINK = re.compile(
    r"(?<!!)\[\[(?P<note>[^][|]+?)(?:\\?\|(?P<shown>[^][]*))?\]\]"
    r"|(?<!!)\[(?P<words>[^][]*)\]\((?!\w+:|//)<?(?P<path>[^()<>\"]+?)>?(?: \"[^\"]*\")?\)"
    rf"|(?P<section>§ ?{KEY})\b"
)
# As in a list of exits: “Crypt (secret)”.
MARKED_SECRET = re.compile(r"\[\[#([^][|]+)\|[^][]*\]\][ *_]*\((?:secret|hidden|concealed)\b", re.IGNORECASE)
NODE = re.compile(r"\b(\w{1,20})[\[({]{1,2}([^][(){}\n]{1,100})[\])}]{1,2}")
ARROW = re.compile(r"\b(\w{1,20}) *<?[-=.]{2,9}>?(?:\|[^|\n]{0,100}\|)? *(?=(\w{1,20}))")
ANCHOR = re.compile(r"\{#([\w-]+)\}|<a (?:name|id)=\"([^\"]+)\"")


class Atlas:
    """The keys of a survey's places, by all that a link may call them. Each is looked for near at hand first."""

    def __init__(self, survey: Survey, parts: list[tuple[Section, Keyed]]) -> None:
        self.survey = survey
        self.keys = {place.key.casefold(): place.key for place in survey.places}
        self.names: dict[tuple[str, str], str] = {}
        self.missing: set[str] = set()
        # Otherwise §3 is a part of some book.
        self.keyed_by_sign = any("§" in section.line for section, _ in parts)
        for place in survey.places:
            level = level_of(place.key)
            if span := re.fullmatch(r"(\d+)-(\d+)", place.key.removeprefix(level)):
                for number in range(int(span[1]), int(span[2]) + 1)[:20]:
                    self.keys.setdefault(f"{level}{number}".casefold(), place.key)
        seen, by_file = set[str](), defaultdict[str, set[str]](set)
        for section, place in parts:
            names = ["".join(anchor) for anchor in ANCHOR.findall(section.line)]
            if place.key not in seen:
                names += [section.words, place.title]
            seen.add(place.key)
            by_file[section.file].add(place.key)
            self._know(names, section.file, place.key)
        for file, keys in by_file.items():
            if len(keys) == 1:
                path = PurePosixPath(file)
                self._know([path.stem, f"{path.parent.name}/{path.stem}"], file, *keys)

    def _know(self, names: list[str], file: str, key: str) -> None:
        level, note = level_of(key), _note(file)
        for name in filter(None, map(_slug, names)):
            for scope in (level + note, note, level, ""):
                self.names.setdefault((scope, name), key)

    def linked(self, text: str, file: str, key: str = "") -> str:
        follow = partial(self._follow, file, key)
        return "\n".join(LINK.sub(follow, line) if free else line for line, free in unfenced(text))

    def joins(self) -> list[Join]:
        """An exit is secret if either end says so."""
        joins: dict[frozenset[str], Join] = {}
        for place in self.survey.places:
            marked = set(MARKED_SECRET.findall(place.text))
            for key, said in exits_in(f"{place.title}\n{place.text}", partial(self._find, level_of(place.key))):
                pair, secret = frozenset((place.key, key)), said or key in marked
                if key != place.key and (pair not in joins or secret):
                    joins[pair] = joins.get(pair, Join(place.key, key))._replace(secret=secret)
        for one, other in self._charted():
            joins.setdefault(frozenset((one, other)), Join(one, other))
        return [*joins.values()]

    def _charted(self) -> Iterator[tuple[str, str]]:
        """A Mermaid chart's arrows. The rooms around a node that is no room, such as a stream, are joined by it."""
        for chart in re.findall(r"```mermaid\n(.{0,100000}?)```", self.survey.notes, re.DOTALL):
            labels = {node: label_of(words.strip('"')) for node, words in NODE.findall(chart)}
            keys = {node: key for node, label in labels.items() if label and (key := self._find("", label.key))}
            beside = defaultdict[str, list[str]](list)
            for ends in ARROW.findall(NODE.sub(r"\1", chart)):
                for here, there in ends, ends[::-1]:
                    beside[there] += [keys[here]] if here in keys else []
            for node, rooms in beside.items():
                pairs = [(keys[node], room) for room in rooms] if node in keys else combinations(rooms[:6], 2)
                yield from (pair for pair in pairs if pair[0] != pair[1])

    def _find(self, level: str, key: str) -> str | None:
        key = plain_key(key).casefold()
        return self.keys.get(level.casefold() + key) or self.keys.get(key)

    def _follow(self, file: str, here: str, link: re.Match[str]) -> str:
        if sign := link["section"]:
            key = self._find(level_of(here), sign.lstrip("§ "))
            return f"[[#{key}|{sign}]]" if key and self.keyed_by_sign else sign
        target = (link["note"] or unquote(link["path"])).strip()
        path, _, heading = re.sub(r"\.(md|markdown|html)(?=#|$)", "", target).partition("#")
        *folders, note = path.rstrip("/").split("/")
        level, name = level_of(here), heading.rpartition("#")[2] or note
        wanted = [(level + _note(note or file), heading), (_note(note or file), heading)]
        wanted += [("", f"{folders[-1]}/{note}")] if folders and _slug(folders[-1]) else []
        wanted += [(level, note or heading), ("", note or heading)]
        key = next(filter(None, (self.names.get((scope, _slug(words))) for scope, words in wanted)), None)
        label = label_of(plain(name)) if not re.search(r"\.\w{2,4}$", note) else None
        # Another note may be numbered too, but only a room is called one.
        if not key and label and (label.style == "room" or not note or not label.title):
            key = self._find(level, label.key)
            if not key and target not in self.missing:
                self.missing.add(target)
                source = f"Place {here} links" if here else "The notes link"
                self.survey.warnings.append(f"{source} to {quoted(target)}, and there is no such place.")
        return f"[[#{key}|{link['shown'] or link['words'] or name.replace('_', ' ')}]]" if key else link[0]


def _note(file: str) -> str:
    return _slug(PurePosixPath(file).name.removesuffix(".md")) + "#"


def _slug(words: str) -> str:
    """The same for a heading and for each program's anchor to it."""
    return "-".join(re.findall(r"\d+|[^\W\d_]+", re.sub(r"(?<=[^\W\d])[\W_]+(?=[^\W\d])", "", words.casefold())))
