"""The tables of Alex Schroeder's Hex Describe: `;name`, then a `weight,text` on each line."""

import re
from fractions import Fraction

from forebode.core.sentences import some
from forebode.dice import notation
from forebode.features.tables.formats.found import Findings, as_name
from forebode.features.tables.formats.generators import stands_apart, tables_of
from forebode.features.tables.formats.inline import from_html

NAME = re.compile(r";([^#]+)")
ENTRY = re.compile(r"(\d{1,6}),(.*)")
OPENING = re.compile(r"^;[^#;,\n]++(?:#.*+)?\n(?:(?:#.*+| *+)\n){0,20}+\d+,", re.MULTILINE)
BRACKETS = re.compile(r"\[([^\[\]]+)\]")
KEYWORD = re.compile(r"(same|here|nearby|closest|other|append|later|with|and|save|store|global|redirect) |.*( as |\|)")
COSMETIC = re.compile(r"^(capitalize|titlecase|highlightcase|normalize-elvish) ")


def fits(text: str) -> bool:
    return bool(OPENING.search(text))


def read(text: str) -> Findings:
    lists: dict[str, list[tuple[Fraction | int, str]]] = {}
    lines, unread = None, []
    for number, line in enumerate(text.split("\n"), 1):
        if name := NAME.match(line):
            lines = lists[name[1].strip()] = []
        elif (entry := ENTRY.match(line)) and lines is not None:
            # A weight of 0 marks a row that is drawn only once.
            lines.append((int(entry[1]) or 1, entry[2]))
        elif line.strip() and not line.lstrip().startswith("#"):
            unread.append(str(number))

    def called(found: re.Match[str]) -> str:
        name = COSMETIC.sub("", found[1])
        if name not in lists and (notation.is_dice(name) or name.isdecimal()):
            return name if stands_apart(found) else found[0]
        return f"[[{as_name(name)}]]" if name in lists or not KEYWORD.match(name) else found[0]

    findings = tables_of(lists, lambda line: BRACKETS.sub(called, _plain(line)), "Hex Describe")
    if unread:
        findings.skipped.append(f"line {some(unread, 6)}: neither a table's name nor a weight and its text.")
    return findings


def _plain(line: str) -> str:
    return from_html(re.sub(r"\*{1,2}([^*]+)\*{1,2}", r"\1", line))
