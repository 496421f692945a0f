"""Text pasted from a book: `d10 Title`, then numbered results that wrap over lines."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from forebode.core.sentences import some
from forebode.dice import notation
from forebode.dice.notation import DIGITS, digit_totals
from forebode.features.tables.formats.building import table_of
from forebode.features.tables.formats.found import Doubt, Findings, Found
from forebode.features.tables.formats.ranges import formula_in
from forebode.features.tables.formats.titles import is_title, title_among
from forebode.features.tables.formats.wrapping import is_footer, unwrapped
from forebode.features.tables.things.table import OPEN, Row, check_length, read_range, unsigned
from forebode.refusal import quoted

NUMBERED = re.compile(
    r"([-−]?\d{1,9}(?:\s?[-–—−=_~]\s?\d{1,9}|,\s?\d{1,2}| to [-−]?\d{1,9}|\+"
    r"| or (?:more|higher|above|less|lower|below))?)(?:[.):]|\s[-–—])?(?:\s+(.*))?"
)
SET_OFF = re.compile(r"[^.):a-zA-Z]{1,24}[.):]\s")
COUNT = re.compile(r"(\d{1,9}) [A-Z]")
MISTYPED = re.compile(r"(?<=\d)\s?[=_~]\s?(?=\d)")
GARBLED = re.compile(r"(\S{1,9})\s+([A-Z].*)")
HEADER = re.compile(r"((?:\d*[dw](?:\d+|%)|\d+df)\S*(?: \+ \S+| [-−] \d\b)?)(?:\s+(.*))?", re.IGNORECASE)
INNER_RANGE = re.compile(r"(?<=\s)(\d{1,4}(?:[-–—−]\d{1,4})?)[.):]?\s+(?=\S)")
INNER_DICE = re.compile(r"(?<=\s)\d*[dw](?:\d+|%)(?!\S)", re.IGNORECASE)
LOOK_AHEAD = 12
MOST_COLUMNS = 6
LONGEST_HEAD = 4  # Lines of title and description.
Lines = list[tuple[int, str]]


class Start(NamedTuple):
    """A line that could begin a row, though it may be only a wrapped line that begins with a number."""

    low: int
    high: int
    text: str


def _start(line: str) -> Start | None:
    written = NUMBERED.fullmatch(line)
    ends = read_range(MISTYPED.sub("-", written[1])) if written else None
    return Start(*ends, written[2] or "") if written and ends and ends[0] <= ends[1] else None


def _follows(low: int, above: int) -> bool:
    return low == above + 1 or any(
        (above, low) in pairwise(digit_totals(sides)) for sides in DIGITS if sides // 6 <= above < sides
    )


def numbered(entries: Sequence[str]) -> list[Row] | None:
    """Rows, if each entry begins with a range that continues the one before, or is set off as no count would be."""
    starts = [start for entry in entries if (start := _start(entry))]
    if not len(starts) == len(entries) > 1:
        return None
    run_on = all(_follows(below.low, above.high) for above, below in pairwise(starts))
    set_off = all(map(SET_OFF.match, entries)) and any(start.low < start.high for start in starts)
    return [Row(*start) for start in starts] if run_on or set_off else None


def read(text: str, name: str) -> Findings:
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    footers = _footers(lines)
    signed = any(re.match(r"[-−]\d", line) for _, line in lines[:LONGEST_HEAD])
    lines = [(number, unsigned(line) if signed else line) for number, line in lines if number not in footers]
    lines, unfolded = _unfolded(lines)
    starts = [_start(line) for _, line in lines]
    check_length(sum(1 for above, below in pairwise(starts) if above and below and below.low == above.high + 1))
    firsts = [n for n in range(len(lines)) if _opens_table(lines, starts, n)]
    if not firsts or (
        firsts[0] > 3 and _header_above(lines, starts, firsts[0]) is None and 2 * starts.count(None) > len(lines)
    ):
        return Findings()
    tops = [0, *(_top(lines, starts, first) for first in firsts[1:]), len(lines)]
    findings = Findings()
    for first, (top, end) in zip(firsts, pairwise(tops), strict=True):
        at = _header_above(lines, starts, first)
        header = HEADER.fullmatch(lines[at][1]) if at is not None else None
        above = {number: line for number, line in lines[top:first] if not header or line != header[0]}
        title = title_among(
            [line for _, line in lines[top : first if at is None else at]], (header and header[2]) or ""
        )
        found = _table(title or name, formula_in(header[1]) if header else None, lines[first:end], starts[first:end])
        if lines[first][0] in unfolded:
            found.warnings.append("It was set in columns side by side, which were read one after another.")
        elif header and header[1] in (header[2] or "").split():
            found.warnings.append("It seems to be set in columns side by side. Paste it one column at a time.")
        findings.tables.append(found)
        findings.skipped += [
            f"line {n}: {quoted(line)} stands above the table." for n, line in above.items() if line != title
        ]
    for number, line in footers.items():
        findings.tables[0].warnings.append(
            f"Line {number}, {quoted(line)}, was taken for a page's footer, and left out."
        )
    return findings


def _unfolded(lines: Lines) -> tuple[Lines, set[int]]:
    """With columns that stood side by side put one under another, and the numbers of the lines that they start on."""
    straight: Lines = []
    unfolded = set()
    for are_rows, group in groupby(lines, lambda line: bool(_start(line[1]))):
        run = [*group]
        for _ in range(MOST_COLUMNS if are_rows and run[1:] else 0):
            number, above = straight[-1] if straight else (0, "")
            header = HEADER.fullmatch(above)
            beside = INNER_DICE.search(above) if header else None
            last = _start(run[-1][1])
            formula = header and formula_in(header[1])
            whole = last and formula and last.high >= notation.span(notation.parse(formula))[1]
            # A column that has come to its die's end can have only another table beside it.
            if (
                not last
                or (whole and not beside)
                or not (parts := _parted(run, 0 if whole else last.high, sure=bool(beside)))
            ):
                break
            unfolded.add(run[0][0])
            if beside:
                straight[-1] = (number, above[: beside.start()].strip())
            left, run = parts
            straight += left
            if beside and whole:
                straight.append((number, above[beside.start() :]))
        straight += run
    return straight, unfolded


def _parted(run: Lines, high: int, *, sure: bool) -> tuple[Lines, Lines] | None:
    """The left column and the rest, if each line has a range inside it that runs on from `high`. The last may not."""
    left, right = [], []
    for number, line in run:
        inner = ((at, ends) for at in INNER_RANGE.finditer(line) if (ends := read_range(at[1])))
        places = [(at, ends[1]) for at, ends in inner if ends[0] <= ends[1] and _follows(ends[0], high)]
        # With no capital it may be a count, as in “4 rats”, and is taken only if the header is sure of a column.
        capitals = [one for one in places if not line[one[0].end()].islower()]
        if place := next(iter(capitals or (places if sure else [])), None):
            cut, high = place[0].start(), place[1]
            left.append((number, line[:cut].strip()))
            right.append((number, line[cut:]))
        elif len(right) > 1 and number == run[-1][0]:
            left.append((number, line))
        else:
            return None
    return (left, right) if all((start := _start(line)) and start.text for _, line in left) else None


def _footers(lines: Lines) -> dict[int, str]:
    """“4 • Bats” looks like a page's number and title, but is a row if the rows beside it need its number."""
    footers = {number: line for number, line in lines[2:] if is_footer(line)}
    if not footers or 4 * len(footers) > len(lines):
        return {}
    counted = [(number, start) for number, line in lines if (start := _start(line))]
    for n, (number, start) in enumerate(counted):
        above, below = counted[n - 1][1] if n else None, counted[n + 1][1] if n + 1 < len(counted) else None
        if number in footers and (_meet(above, start) or _meet(start, below)) and not _meet(above, below):
            del footers[number]
    return footers


def _meet(above: Start | None, below: Start | None) -> bool:
    return bool(above and below and _follows(below.low, above.high))


def _header_above(lines: Lines, starts: list[Start | None], first: int) -> int | None:
    """The line of a table's dice. A description may stand below it, unless it is only a wrapped “2d6 eels”."""
    for n in range(first - 1, max(-1, first - 1 - LONGEST_HEAD), -1):
        header = HEADER.fullmatch(lines[n][1])
        if header and formula_in(header[1]) and (n == first - 1 or not (header[2] or "")[:1].islower()):
            return n
        if starts[n]:
            break
    return None


def _top(lines: Lines, starts: list[Start | None], first: int) -> int:
    """Where a table that follows another begins. A blank line or a full stop sets its title apart."""
    if starts[first - 1]:
        return first
    at = _header_above(lines, starts, first)
    top = first - 1 if at is None else at
    for n in range(top - 1, max(0, top - LONGEST_HEAD), -1):
        if starts[n]:
            break
        apart = lines[n][0] > lines[n - 1][0] + 1 or lines[n - 1][1].endswith((".", "!", "?")) or lines[n][1].istitle()
        if apart and is_title(lines[n][1]):
            return n
    return top


def _opens_table(lines: list[tuple[int, str]], starts: list[Start | None], n: int) -> bool:
    """The first row of a table: it shows its die's lowest total, or 1 under a title or a blank line."""
    if not (start := starts[n]):
        return False
    if not n:
        return start.low <= 3 or start.low in (11, 100)
    at = _header_above(lines, starts, n)
    header = HEADER.fullmatch(lines[at][1]) if at is not None else None
    if header and (formula := formula_in(header[1])):
        lowest = notation.span(notation.parse(formula))[0]
        # A wrapped line such as "2d6 wolves" is no header, when the row after it continues the row before.
        before = next((above for above in reversed(starts[max(0, n - LOOK_AHEAD) : n]) if above), None)
        return start.low in (-OPEN, 0, 1, lowest) and not (before and _follows(start.low, before.high))
    titled = not starts[n - 1] and lines[n - 1][1][0].isupper() and not start.text[:1].islower()
    if start.low == 1 and (titled or _starts_again(lines, starts, n)):
        return True
    return start.low <= 2 and n <= 3 and not any(starts[:n])


def _starts_again(lines: Lines, starts: list[Start | None], n: int) -> bool:
    """With no title, only a blank line sets a table apart from the last row of another."""
    if not starts[n - 1] or lines[n - 1][1].endswith(":") or n + 1 == len(lines):
        return False
    return _meet(starts[n], starts[n + 1]) and lines[n][0] - lines[n - 1][0] > lines[n + 1][0] - lines[n][0]


def _table(name: str, formula: str | None, lines: Lines, starts: list[Start | None]) -> Found:
    highest = notation.span(notation.parse(formula))[1] if formula else None
    assert starts[0]
    begun = [Start(0, 0, starts[0].text) if lines[0][1].startswith("00") and starts[0].low else starts[0]]
    wrapped = [[lines[0][1]]]
    whys: dict[int, str] = {}
    for n in range(1, len(lines)):
        start, (number, line) = starts[n], lines[n]
        later = [other for other in starts[n + 1 : n + LOOK_AHEAD] if other]
        counts = _is_a_count(line, begun[-1], later, highest)
        garbled = _off_the_dice(start, begun[-1], later, highest) if start else _in_the_gap(line, begun[-1], later)
        if (start := garbled or start) and not counts and _begins_row(start, begun[-1], later, highest):
            begun.append(start)
            wrapped.append([])
            if garbled or MISTYPED.search(line.removesuffix(start.text)):
                whys[len(begun) - 1] = f"Line {number}, {quoted(line)}, was taken for {Row(*start).range}."
        elif counts or _stands_out(line, start, begun[-1], highest):
            whys[len(begun) - 1] = f"Line {number}, {quoted(line)}, was taken to continue the row above."
        wrapped[-1].append(line)
    usual = max(map(len, wrapped[:-1]), default=1)
    if any(not line[0].islower() for line in wrapped[-1][usual:]) or wrapped[-1][usual + 1 :]:
        whys[len(begun) - 1] = f"Its last row runs on to line {lines[-1][0]}, and may hold text from below the table."
    joined: list[str] = []
    rows = [
        Row(low, high, unwrapped([text, *own[1:]], joined))
        for (low, high, text), own in zip(begun, wrapped, strict=True)
    ]
    warnings = [f"Words split over two lines were joined: {some(joined, 6)}."] if joined else []
    found = table_of(name, formula, rows, (), warnings)
    found.doubts += [Doubt(" ".join(wrapped[n]), why, rows[n]) for n, why in whys.items()]
    return found


def _in_the_gap(line: str, above: Start, later: list[Start]) -> Start | None:
    """A line such as “2x Bats” or “3-2 Bats” is a row, if it has a number that the rows beside it lack."""
    written = GARBLED.fullmatch(line)
    if not written or not later or _follows(later[0].low, above.high) or notation.is_dice(written[1]):
        return None
    gap = range(above.high + 1, later[0].low)
    lacking = any(int(number) in gap for number in re.findall(r"\d+", written[1]))
    return Start(gap[0], gap[-1], written[2]) if lacking else None


def _off_the_dice(start: Start, above: Start, later: list[Start], highest: int | None) -> Start | None:
    """A line such as “88 Bones” on a d8 is a row, if the rows beside it leave a gap."""
    if not highest or start.low <= highest or _follows(start.low, above.high) or not start.text[:1].isupper():
        return None
    end = later[0].low if later else highest + 1
    fits = above.high < end - 1 <= highest and not _follows(end, above.high)
    return Start(above.high + 1, end - 1, start.text) if fits else None


def _stands_out(line: str, start: Start | None, above: Start, highest: int | None) -> bool:
    """A wrapped line that may be a row of its own, or a page's number or running title."""
    likely = start and (above.high < start.low <= (highest or above.high + 1) or start.text[:1].isupper())
    return bool(likely) or line.isdecimal() or (line.isupper() and len(line.split()) > 1)


def _is_a_count(line: str, above: Start, later: list[Start], highest: int | None) -> bool:
    """Such as “2 Orcs” wrapped under row 2: it repeats that row's number, and no number is missing after it."""
    count = COUNT.match(line)
    if not count or not above.low <= int(count[1]) <= above.high:
        return False
    return _follows(later[0].low, above.high) if later else above.high == highest


def _begins_row(start: Start, above: Start, later: list[Start], highest: int | None) -> bool:
    fresh = not start.text[:1].islower()
    if _follows(start.low, above.high):
        if highest and start.low > highest and not fresh:
            return False
        # If the same number comes again before the next one does, only one of the two begins a row.
        rival = next((other for other in later if other.low in (start.low, start.high + 1)), None)
        return not (rival and rival.low == start.low) or fresh
    if above.low <= start.low <= above.high:
        # Rows overlap, or a number is given twice. A wrapped line would have no capital, and would be no span.
        return (fresh and bool(start.text)) or (
            above.high < start.high and any(one.low == start.high + 1 for one in later)
        )
    skips = above.high < start.low <= (highest or above.high + 10)
    return skips and fresh and not any(above.high < other.low <= start.low for other in later)
