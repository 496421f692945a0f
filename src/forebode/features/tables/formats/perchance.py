"""Perchance's lists: a name, and its items indented under it, with odds such as ^3."""

import re
from collections.abc import Iterator
from fractions import Fraction

from forebode.core.sentences import some
from forebode.core.uploads import TooBig
from forebode.dice import notation
from forebode.features.tables.formats.found import Findings, as_name
from forebode.features.tables.formats.generators import comments_told, stands_apart, tables_of
from forebode.features.tables.formats.inline import from_html
from forebode.features.tables.things.table import one_die
from forebode.refusal import quoted

DEEPEST = 20
NAME = r"[^\W\d]\w*+|\$\w++"
ASSIGNED = re.compile(rf"({NAME}) *+=(?!>) *+(.*)")
FUNCTION = re.compile(rf"(?:async )?(?:{NAME}) *+\([^()]*+\) *+=>")
ODDS = re.compile(r"(.*)(?<!\\)\^ *+(\d{1,6}(?:\.\d{1,4})?|\.\d{1,4}|\d{1,4}/[1-9]\d{0,3})")
CALL = re.compile(r"(?<!\\)\[([\w.]+?)(?:\.(?:selectOne|evaluateItem|(?:title|sentence|lower|upper)Case))*\]")
IMPORT = re.compile(r"\{import:[^{}]*\}")
BETWEEN = re.compile(r"\{(\d{1,5})-(\d{1,5})\}")
COMMENT = re.compile(r"(?<![:\\])//.*")
MARKS = re.compile(rf"\^ *+[\d.]|\{{|(?<!\[)\[[^\W\d]|=>|^(?:{NAME}) *+=|^//", re.MULTILINE)


def fits(text: str) -> bool:
    lines = [*_lines(text[:100_000])]
    tops = [line for indent, line in lines if not indent]
    items = [line for indent, line in lines if indent]
    named = sum(bool(re.fullmatch(NAME, top) or ASSIGNED.match(top) or FUNCTION.match(top)) for top in tops)
    listed = sum(bool(re.match(r"[-*+•|\d]", item)) for item in items)
    # Anyone may indent a list under its title.
    if not MARKS.search(text) and len({indent for indent, _ in lines}) < 3:
        return False
    return bool(lines) and not lines[0][0] and 5 * named >= 4 * len(tops) and 2 * listed < len(items) >= len(tops) / 3


def read(text: str) -> Findings:
    lists: dict[str, list[tuple[Fraction | int, str]]] = {}
    scripts, values, names = [], dict[str, str](), []
    # The lines above that this one may be under: the indent of each, and its name as a list. Script has none.
    above: list[tuple[int, str]] = []
    for indent, line in _lines(text):
        while above and above[-1][0] >= indent:
            above.pop()
        if len(above) > DEEPEST:
            raise TooBig(f"Its lists are nested more than {DEEPEST} deep.")
        parent = above[-1][1] if above else ""
        odds, assigned = ODDS.fullmatch(line), ASSIGNED.match(line)
        item = assigned[1] if assigned else odds[1].strip() if odds else line
        name = f"{parent}.{item}"[:200] if parent else item
        if above and not parent:
            continue
        if FUNCTION.match(line) or item.startswith("$") or IMPORT.fullmatch(assigned[2] if assigned else item):
            scripts.append(quoted(line))
            name = ""
        elif assigned:
            values[name] = assigned[2]
        elif parent:
            lists.setdefault(parent, []).append((Fraction(odds[2]) if odds else 1, item))
        else:
            names.append(name)
        above.append((indent, name))

    # A value is a list of one if it is called. Most are only settings, such as a page's title.
    called = {*CALL.findall(text)}
    used = {name: value for name, value in values.items() if name in called and name not in lists}
    lists |= {name: [(1, value)] for name, value in used.items()}

    def words(item: str) -> str:
        item = CALL.sub(lambda call: f"[[{as_name(call[1])}]]" if call[1] in lists else call[0], item)
        return from_html(re.sub(r"\\(.)", _unescaped, BETWEEN.sub(_between, item)))

    findings = tables_of(lists, words, "Perchance")
    if scripts:
        findings.skipped.append(f"Perchance's scripting is not run: {some(scripts, 6)}.")
    unused = [quoted(f"{name} = {value}") for name, value in values.items() if name not in used]
    if unused:
        findings.skipped.append(f"Perchance's settings are left out: {some(unused, 6)}.")
    bare = [quoted(name) for name in names if name not in lists]
    if bare:
        findings.skipped.append(f"Names with no list indented under them are left out: {some(bare, 6)}.")
    findings.skipped += comments_told(text, COMMENT, "Perchance")
    return findings


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for line in text.split("\n"):
        if (words := COMMENT.sub("", line).strip()) and (spread := line.expandtabs(2)):
            yield len(spread) - len(spread.lstrip()), words


def _unescaped(escape: re.Match[str]) -> str:
    return {"s": " ", "t": " ", "n": "\n"}.get(escape[1], escape[1])


def _between(found: re.Match[str]) -> str:
    low, high = int(found[1]), int(found[2])
    if high <= low or high - low + 1 in notation.DIGITS or not stands_apart(found):
        return found[0]
    return one_die(low, high)
