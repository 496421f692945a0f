"""Hex maps in the text of Alex Schroeder's Text Mapper."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from msgspec import Struct, field
from msgspec.structs import replace

from forebode.core.uploads import TooBig
from forebode.core.values import parse_text
from forebode.features.hexmap.things.grid import HEX, Grid, parse_hex
from forebode.features.hexmap.things.sheets import MOST_HEXES, MOST_STEPS, Hex, Way
from forebode.features.hexmap.things.terrain import building_among, known_terrain, terrain_among
from forebode.refusal import Refusal, quoted

MOST_LINES = 4 * MOST_HEXES
MOST_WORDS = 50  # On one hex.
MOST_WARNINGS = 10
# In Obsidian, a block may be inside a callout.
FENCED = re.compile(r"^[ \t>]*(```+|~~~+)[ \t]*text-mapper[ \t]*\n(.*?)(?:^[ \t>]*\1|\Z)", re.M | re.S | re.I)
PLACES = re.compile(rf"((?:{HEX})(?:-(?:{HEX}))*)(?:\s+|$)")
POINT = re.compile(rf"({HEX})(?:-|$)")
MISTYPED = re.compile(r"-?[0-9][0-9.,-]*+[a-z]?[0-9.,-]*+(\s|$)", re.I)
DRAWING = re.compile(r"#|<|(text|glow|label|other|license|url|option)\b|\S+\s+(attributes|path|lib|xml)\b", re.I)
# What follows a place. A label may have a tag before it, and a size and transforms such as rotate(30) after it.
PART = re.compile(
    r"""\#.* | (?P<tag>\w++=)? (?P<label>"[^"]*+" | ["“][^"“”]*+["”]) (?:\s*+(?:\d++%?|[a-z]++\([^()]*+\))(?![\w-]))*
    | (?P<unclosed>["“”]) | (?P<word>[^\s"“”\#,]+)""",
    re.X,
)
# The words that Text Mapper's library of pictures, Gnomeyland, draws. An export says how to draw its others.
DRAWN = re.compile(
    r"keep|tower|castle|thorp|village|(large-)?town|city|port|shrine|law|chaos|trees?|(fir-)?forest|firs?|fields"
    r"|bush(es)?|brushland|(forest-|fir-)?(hill|mountains?)|desert|sand|grass|marsh|swamp2?|lake|water|ocean"
)
PICTURES = {"hills": "hill", "jungle": "forest", "scrub": "bushes", "plains": "grass", "ruin": "keep", "cave": "hill"}
COLOURS = {"tundra": "#e6eef2", "coast": "#f3e7b8", "water": "#6ebae7"}
STROKES = {"trail": "", "river": "", "canyon": "", "stream": "#6ebae7"}
WORD = re.compile(r"[^\W\d][\w-]*")
SWAPPED = "Only Obsidian's Text Mapper can raise the even columns. The original raises the odd ones."


class MapText(Struct):
    hexes: dict[str, Hex] = field(default_factory=dict)
    ways: list[Way] = field(default_factory=list)
    grid: Grid = Grid()
    warnings: list[str] = field(default_factory=list)


def read(text: str) -> MapText:
    if text.count("\n") > MOST_LINES:
        raise TooBig(f"It has more than {MOST_LINES:,} lines. A map holds at most {MOST_HEXES:,} hexes.")
    found, first, steps = MapText(), 1, 0
    if fenced := FENCED.search(text):
        if FENCED.search(text, fenced.end()):
            found.warnings.append("The note has several maps, and the first was taken.")
        first, text = text.count("\n", 0, fenced.start(2)) + 1, fenced[2]
    # The source that Text Mapper keeps inside its SVG has its hyphens escaped.
    for number, line in enumerate(text.replace("&#45;", "-").split("\n"), first):
        try:
            steps += _line(found, number, line.strip().lstrip("> " if fenced else ""))
        except Refusal as refusal:
            raise Refusal(f"line {number}: {refusal}") from refusal
        if len(found.hexes) > MOST_HEXES or steps > MOST_STEPS:
            raise TooBig(f"It is too large: a map holds {MOST_HEXES:,} hexes, and paths of {MOST_STEPS:,} steps.")
    if not found.hexes:
        raise Refusal("It has no hex. A line of a map reads like: 0203 forest")
    return found


def _line(found: MapText, number: int, line: str) -> int:
    """Take in one line. Returns its steps of path."""
    if not line:
        return 0
    if re.match("-?[0-9]", line) and line.split(maxsplit=1)[0].count("-") > 3 * MOST_STEPS:
        return MOST_STEPS + 1
    if places := PLACES.match(line):
        return _place(found, tuple(map(parse_hex, POINT.findall(places[1]))), *_parts(line[places.end() :]))
    if re.match(r"-?\d\d-?\d\d\d\d\s|-?\d+\.-?\d+\.\d+\s", line):
        raise Refusal(
            f"{quoted(line.split()[0])} has a level after its column and row, and our maps have only level 00."
        )
    if MISTYPED.match(line):
        raise Refusal(f"{quoted(line.split()[0])} is not a hex or a path. Write it like 0203, or 0101-0302.")
    if re.match(r"option\s+horizontal", line, re.I):
        raise Refusal("Forebode's hexes are flat-topped, and this option makes them pointed.")
    if re.match(r"option\s+swap-even-odd", line, re.I):
        found.grid = Grid(swapped=True)
    elif len(found.warnings) < MOST_WARNINGS and not DRAWING.match(line):
        included = re.match(r"include\s", line, re.I)
        why = "includes another file, which was not fetched" if included else f"was skipped: {quoted(line)}"
        found.warnings.append(f"Line {number} {why}.")
    return 0


def _parts(rest: str) -> tuple[tuple[str, ...], list[str]]:
    """A line's words, and its labels."""
    words, labels = [], []
    for part in PART.finditer(parse_text(rest)):
        if part["unclosed"]:
            raise Refusal("A quote mark is not closed.")
        if part["label"] and part["tag"] in (None, "name="):
            # Obsidian shows what comes after a link's bar.
            labels.append(" ".join(part["label"][1:-1].rpartition("|")[2].split()))
        elif part["word"] and not part["word"].isdecimal():
            words.append(part["word"].lower())
    return tuple(words), labels


def _place(found: MapText, points: tuple[str, ...], words: tuple[str, ...], labels: list[str]) -> int:
    if len(points) > 1:
        found.ways.append(Way(str(len(found.ways) + 1), words[0] if words else "path", points, _joined(labels)))
        return sum(found.grid.steps(*pair) or 1 for pair in pairwise(points))
    old = found.hexes.get(points[0], Hex())
    words = tuple(dict.fromkeys(old.words + words))
    if len(words) > MOST_WORDS:
        raise Refusal(f"{points[0]} has more than {MOST_WORDS} words. Put quotes round a label.")
    found.hexes[points[0]] = replace(old, terrain=terrain_among(words), words=words, site=_joined([old.site, *labels]))
    return 0


def _joined(labels: list[str]) -> str:
    return parse_text(", ".join(dict.fromkeys(filter(None, labels))))


def write(hexes: Iterable[tuple[str, Hex]], ways: Iterable[Way], grid: Grid) -> bytes:
    def line(points: Sequence[str], words: Iterable[str], label: str) -> str:
        # Text Mapper takes no path that mixes the two ways of naming a hex, and no quote mark in a label.
        # A path in the dotted way must give each point's level.
        if points[1:] and any("." in point for point in points):
            points = [(point if "." in point else ".".join(re.findall(r"-?\d\d", point))) + ".00" for point in points]
        label = re.sub('["“”]', "'", label).replace("|", "/")
        return " ".join(["-".join(points), *words, *([f'"{label}"'] if label else [])])

    lands, paths = [(name, one.words or (one.terrain,), one.site) for name, one in sorted(hexes)], [*ways]
    lines = [f"# {SWAPPED}", "option swap-even-odd"] if grid.swapped else []
    lines += [line([name], words, site) for name, words, site in lands]
    lines += [line(way.points, [way.kind], way.label) for way in paths]
    lines += [
        "include gnomeyland.txt",
        *filter(None, map(_picture, sorted({word for _, words, _ in lands for word in words}))),
    ]
    lines += filter(None, map(_stroke, sorted({way.kind for way in paths})))
    return "\n".join([*lines, ""]).encode()


def _picture(word: str) -> str:
    """A word that Text Mapper lacks is drawn as what it means here."""
    meaning = building_among((word,)) or known_terrain((word,))
    if not meaning or DRAWN.fullmatch(word) or not WORD.fullmatch(word):
        return ""
    if meaning in COLOURS:
        return f'{word} attributes fill="{COLOURS[meaning]}"'
    return f'{word} xml <use xlink:href="#{PICTURES.get(meaning, meaning)}"/>'


def _stroke(kind: str) -> str:
    colour = STROKES.get(kind, "#8a5a2b")
    return (
        f'{kind} path attributes stroke="{colour}" stroke-width="6" fill="none"'
        if colour and WORD.fullmatch(kind)
        else ""
    )
