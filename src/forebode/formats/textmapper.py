"""Hex maps in the text of Alex Schroeder's Text Mapper."""

import re
from collections.abc import Iterable
from itertools import pairwise

from msgspec import Struct, field
from msgspec.structs import replace

from forebode.refusal import Refusal, quoted
from forebode.rules.tables.table import TooBig
from forebode.rules.travel.atlas import MOST_HEXES, MOST_STEPS, Hex, Way
from forebode.rules.travel.grid import HEX, Grid, parse_hex
from forebode.rules.travel.terrain import terrain_among
from forebode.values import parse_text

FENCED = re.compile(r"^[ \t]*(```+|~~~+)[ \t]*text-mapper[ \t]*\n(.*?)(?:^[ \t]*\1|\Z)", re.M | re.S | re.I)
PLACES = re.compile(rf"((?:{HEX})(?:-(?:{HEX}))*)(?:\s+|$)")
POINT = re.compile(rf"({HEX})(?:-|$)")
LABEL = re.compile(r'["“](.*)["”]')
DRAWING = re.compile(r"#|<|(text|glow|label|other|license|url|option)\b|\S+\s+(attributes|path|lib|xml)\b", re.I)


class MapText(Struct):
    hexes: dict[str, Hex] = field(default_factory=dict)
    ways: list[Way] = field(default_factory=list)
    grid: Grid = Grid()
    warnings: list[str] = field(default_factory=list)


def read(text: str) -> MapText:
    found, first, steps = MapText(), 1, 0
    if fenced := FENCED.search(text):
        if FENCED.search(text, fenced.end()):
            found.warnings.append("The note has several maps, and the first was taken.")
        first, text = text.count("\n", 0, fenced.start(2)) + 1, fenced[2]
    for number, line in enumerate(map(str.strip, text.split("\n")), first):
        try:
            if places := PLACES.match(line):
                steps += _place(found, places[1], line[places.end() :])
            elif re.match(r"-?[0-9][0-9.,-]*[a-z]?[0-9.,-]*(\s|$)", line, re.I):
                raise Refusal(f"{quoted(line.split()[0])} is not a hex or a path. Write it like 0203, or 0101-0302.")
            elif re.match(r"option\s+swap-even-odd", line, re.I):
                found.grid = Grid(swapped=True)
            elif re.match(r"option\s+horizontal", line, re.I):
                raise Refusal("Forebode's hexes are flat-topped, and this option makes them pointed.")
            elif line.lower().startswith("include "):
                found.warnings.append(f"Line {number} includes another file, which was not fetched.")
            elif line and not DRAWING.match(line) and len(found.warnings) < 10:
                found.warnings.append(f"Line {number} was skipped, as no hex or path: {quoted(line)}.")
        except Refusal as refusal:
            raise Refusal(f"line {number}: {refusal}") from refusal
        if len(found.hexes) > MOST_HEXES or steps > MOST_STEPS:
            raise TooBig(f"It is too large: a map holds {MOST_HEXES:,} hexes, and paths of {MOST_STEPS:,} steps.")
    if not found.hexes:
        raise Refusal("It has no hex. A line of a map reads like: 0203 forest")
    return found


def _place(found: MapText, places: str, rest: str) -> int:
    """Add one line's hex or path. Returns the steps of path."""
    points = tuple(map(parse_hex, POINT.findall(places)))
    label = LABEL.search(rest := parse_text(rest))
    if not label and re.search('["“”]', rest):
        raise Refusal("A quote mark is not closed.")
    words = tuple(word for word in LABEL.sub(" ", rest).partition("#")[0].lower().split() if not word.isdecimal())
    site = " ".join(label[1].partition("|")[0].split()) if label else ""
    if len(points) > 1:
        found.ways.append(Way(str(len(found.ways) + 1), words[0] if words else "path", points, site))
        return sum(found.grid.steps(*pair) for pair in pairwise(points))
    old = found.hexes.get(points[0], Hex())
    words = tuple(dict.fromkeys(old.words + words))
    sites = ", ".join(dict.fromkeys(filter(None, (old.site, site))))
    found.hexes[points[0]] = replace(old, terrain=terrain_among(words), words=words, site=sites)
    return 0


def write(hexes: Iterable[tuple[str, Hex]], ways: Iterable[Way], grid: Grid) -> bytes:
    def line(place: str, words: Iterable[str], label: str) -> str:
        return " ".join([place, *words, *['"' + label.replace("|", "/") + '"'] * bool(label)])

    lines = ["option swap-even-odd"] * grid.swapped
    lines += [line(name, one.words or [one.terrain], one.site) for name, one in sorted(hexes)]
    lines += [line("-".join(way.points), [way.kind], way.label) for way in ways]
    return "\n".join([*lines, "include gnomeyland.txt", ""]).encode()
