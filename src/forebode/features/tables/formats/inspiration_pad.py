"""NBOS's Inspiration Pad: `Table: name`, then its settings, and an entry on each line."""

import re
from collections.abc import Iterator

from forebode.dice import notation
from forebode.features.tables.formats.building import Unplaced, row_of, table_of, weighted_table
from forebode.features.tables.formats.found import Findings, Found, as_name, link_to
from forebode.features.tables.formats.generators import comments_told, stands_apart, with_script_told
from forebode.features.tables.formats.inline import from_html
from forebode.features.tables.formats.ranges import formula_in, range_in
from forebode.refusal import Refusal, quoted

WORDS = "table|endtable|type|roll|default|shuffle|set|define|use|prompt|header|footer|title|maxreps|formatting"
SETTING = re.compile(rf"({WORDS}) ?:(.*)|endtable$", re.IGNORECASE)
OPENING = re.compile(r"^ *+table ?: *+\S", re.IGNORECASE | re.MULTILINE)
OWN_MARKS = re.compile(r"\[@|^(?:type: *+(?:lookup|weighted)|endtable|use: .*\.ipt)", re.IGNORECASE | re.MULTILINE)
LIKELY_MARKS = re.compile(r"\[[|#!]|\{|^\d{1,6}:\S|^roll: *+\d*d\d|^;", re.IGNORECASE | re.MULTILINE)
# A book's table, or a spreadsheet's, may have “Table: Weather” for its title too.
OTHER_MARKS = re.compile(r"^(?:\d*d\d|[-*+•|]|\d++(?!:\S))|\S\t", re.IGNORECASE | re.MULTILINE)
ENTRY = re.compile(r"(?:(\d{1,6}(?: ?- ?\d{1,6})?) ?:)?(.*)")
CALL = re.compile(r"\[[@!](?:(?P<times>\d{1,3}|\{[^{}\[\]]*\}) )?(?P<table>[^\[\]{}>=]+)(?:>>[\w ,>]*)?\]")
SUM = re.compile(r"\{!?([^{}]*)\}")
COMMENT = re.compile(r"^[#;].*|(?<!\S)//.*")
ESCAPES = {"n": "\n", "t": " ", "_": " ", "z": "", "a": "a"}


def fits(text: str) -> bool:
    likely = LIKELY_MARKS.search(text) and not OTHER_MARKS.search(text)
    return bool(OPENING.search(text) and (likely or OWN_MARKS.search(text)))


def read(text: str) -> Findings:
    findings = Findings()
    tables: list[tuple[dict[str, str], list[tuple[int, str]]]] = []
    within = False
    for number, line in _lines(text):
        setting = SETTING.match(line)
        word = (setting[1] or "endtable").lower() if setting else ""
        if word == "table":
            tables.append(({}, []))
        within = word == "table" or (within and word != "endtable")
        if setting and within and word in ("table", "type", "roll", "default"):
            tables[-1][0][word] = setting[2].strip()
        elif within and not setting:
            tables[-1][1].append((number, line))
        elif word in ("", "set", "define", "use", "prompt"):
            findings.skipped.append(f"line {number}: {quoted(line)} is Inspiration Pad's scripting, which is not run.")
        elif word != "endtable":
            findings.skipped.append(f"line {number}: {quoted(line)} was taken for a setting of Inspiration Pad's.")
    findings.skipped += comments_told(text, COMMENT, "Inspiration Pad")
    for settings, lines in tables:
        with findings.skipping(quoted(settings["table"])):
            findings.tables.append(with_script_told(_table(settings, lines), "Inspiration Pad"))
    return findings


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Without comments. A line that ends in & runs on."""
    held: list[str] = []
    for number, line in enumerate([*text.split("\n"), ""], 1):
        held.append(line.removesuffix("&"))
        if not line.endswith("&"):
            if whole := COMMENT.sub("", "".join(held).strip()).strip():
                yield number + 1 - len(held), whole
            held = []


def _table(settings: dict[str, str], lines: list[tuple[int, str]]) -> Found:
    name, kind = settings["table"], settings.get("type", "").lower()
    if kind == "dictionary":
        raise Refusal("which is a dictionary, is looked up by a word and not rolled.")
    entries = [(n, entry[1] or "", entry[2]) for n, line in lines if (entry := ENTRY.match(line))]
    if kind != "lookup" and "roll" not in settings and not any("-" in written for _, written, _ in entries):
        return weighted_table(name, [(int(weight or 1), [_words(text)]) for _, weight, text in entries])
    rows = [
        row_of(ends, [_words(text)])
        if (ends := range_in(written)) and ends[0] <= ends[1]
        else Unplaced(f"line {number}", written, [_words(text)])
        for number, written, text in entries
    ]
    found = table_of(name, formula := formula_in(settings.get("roll", "").strip("{}"), anywhere=False), rows)
    if "roll" in settings and not formula:
        found.warnings.append(f"{quoted(settings['roll'])} cannot be rolled here, so its dice come from its ranges.")
    if settings.get("default"):
        found.warnings.append(f"Its default, {quoted(settings['default'])}, is left out. Add a row for it.")
    return found


def _words(text: str) -> str:
    text = SUM.sub(lambda found: (_dice(found[1]) if stands_apart(found) else None) or found[0], CALL.sub(_call, text))
    return from_html(re.sub(r"\\([nt_za])", lambda escape: ESCAPES[escape[1]], text))


def _dice(written: str) -> str | None:
    return "".join(written.split()) if notation.is_dice(written) else None


def _call(found: re.Match[str]) -> str:
    times = (found["times"] or "1").strip("{!}")
    rolled = times if times.isdecimal() else _dice(times)
    return link_to(as_name(found["table"]), rolled) if rolled and " with " not in found["table"] else found[0]
