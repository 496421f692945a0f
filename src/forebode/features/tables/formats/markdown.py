"""Markdown and Obsidian notes: pipe tables and lists, among prose that is left alone."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise, takewhile
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt, rules_block

from forebode.features.tables.formats import lists, pasted
from forebode.features.tables.formats.blocks import Line
from forebode.features.tables.formats.found import Findings, Found
from forebode.features.tables.formats.grid import read_grid
from forebode.features.tables.formats.inline import WIKI_LINK, escaped, from_markdown
from forebode.features.tables.formats.instructions import heed, instructions, instructs
from forebode.features.tables.rules.cells import LINK
from forebode.features.tables.things.table import Rows, Table, check_length
from forebode.refusal import Refusal

FRONT_MATTER = re.compile(r"\A\s*---\n(?=(?:#[^\n]*\n|[ \t]*\n)*+[^\W\d][\w -]*+:\s).*?\n---[ \t]*(?=\n|\Z)", re.DOTALL)
BLOCK_ID = re.compile(r"(?:^|\s)\^([\w-]+)\s*$")
BOLD_LINE = re.compile(r"(\*\*|__)[^*]+\1:?")
CALLOUT = re.compile(r"^\[![\w-]+\][-+]?\s+(?=\S)")
RULE = re.compile(r"[\s|:]*-[-\s|:]*")
CELL = re.compile(rf"((?:\\.|{WIKI_LINK}|`dice[^`\n]{{0,200}}`|[^|])*+)\|")


class Piece(NamedTuple):
    """A stretch of a note, as lines that each know their number. A list's lines are its items."""

    kind: Literal["heading", "prose", "table", "list"]
    lines: list[tuple[int, str]]
    numbers: tuple[str, ...] = ()
    level: int = 7  # Of a heading. A bold line is below them all.


def _whole_table(state: rules_block.StateBlock, start: int, end: int, silent: bool) -> bool:
    """One token for a table's raw lines. The usual rule makes three a cell, and drops cells past the header's."""
    if not (is_table := rules_block.table(state, start, end, silent=True)) or silent:
        return is_table
    lines = (state.src[state.bMarks[n] : state.eMarks[n]].strip() for n in range(start, end))
    rows = list(takewhile(lambda line: "|" in line, lines))
    state.line = start + max(2, len(rows))
    token = state.push("table", "table", 0)
    token.map, token.content = [start, state.line], "\n".join(rows)
    return True


BLOCKS = MarkdownIt("js-default").disable(["inline", "text_join", "code"])
BLOCKS.block.ruler.at("table", _whole_table, {"alt": ["paragraph", "reference"]})


def read(text: str, name: str) -> Findings:
    text = FRONT_MATTER.sub(lambda matter: "\n" * matter[0].count("\n"), text)
    # Parsing is slow enough that a table past the limit should be refused before it starts.
    runs = groupby(bool(re.match(r"\s*(\d+[.)]|[-*+]) |.*\|", line)) for line in text.split("\n"))
    check_length(max((sum(1 for _ in run) for rows, run in runs if rows), default=0) - 2)
    findings, pieces = Findings(), list(_pieces(text))
    titles = {0: name}
    for index, piece in enumerate(pieces):
        if piece.kind == "heading":
            titles = {level: title for level, title in titles.items() if level < piece.level}
            titles[piece.level] = _title(piece.lines[-1][1]) or name
        elif piece.kind == "prose":
            findings.skipped += _unread_in(piece)
        else:
            block_id = _take_block_id(piece, pieces[index + 1 : index + 2])
            with findings.skipping(f"the {piece.kind} under “{titles[max(titles)]}”"):
                findings.add(_tables_in(piece, pieces[index - 1] if index else None, [*titles.values()], block_id))
    if [piece.kind for piece in pieces if piece.kind != "heading"] == ["list"] and len(pieces[-1].lines) > 3:
        for table in findings.tables:
            table.passed_over = ""  # The note has nothing else that the GM could have meant.
    return findings


def _unread_in(prose: Piece) -> Iterator[str]:
    """Tables that Markdown takes for a paragraph."""
    for number, line in prose.lines:
        if "<table" in line.lower():
            yield f"line {number}: it is a table in HTML. Paste its rows, or save it as CSV."
    ranged = (number for (number, line), (_, below) in pairwise(prose.lines) if pasted.numbered([line, below]))
    if first := next(ranged, None):
        yield f"line {first}: its numbered lines are not a Markdown list. Start each with “- ”, or paste them alone."


def _tables_in(piece: Piece, above: Piece | None, titles: list[str], block_id: str | None) -> Findings:
    """`titles` are the note's name, and then the headings that the piece is under."""
    note, title = titles[0], titles[-1]
    lead = " ".join(line for _, line in above.lines) if above and above.kind == "prose" else ""
    if piece.kind == "table":
        found = _table(piece, title, rolled=bool(block_id) or instructs(lead))
    else:
        found = Findings([_list(piece, title, above, rolled=bool(block_id))])
    caption = _title(lead).rstrip(":") if len(lead) < 60 and "dice:" not in lead and lead[:1] != "^" else ""
    for table in found.tables:
        heed(table, lead)
        table.aliases = [f"{note}#{table.name if table.passed_over else title}"]
        if block_id:
            table.aliases.append(f"{note}^{block_id}")
        table.other_names += [f"{table.name}: {label}" for label in (caption, block_id) if label]
        table.other_names += [f"{heading}: {table.name}" for heading in reversed(titles[1:-1])]
    return found


def _title(heading: str) -> str:
    title = from_markdown(CALLOUT.sub("", BLOCK_ID.sub("", heading)))
    return title.removesuffix(":") if BOLD_LINE.fullmatch(heading) else title


def _pieces(text: str) -> Iterator[Piece]:
    """Blank lines between the rows of a table do not end it."""
    held: Piece | None = None
    for piece in _blocks(text):
        if held and held.kind == piece.kind == "table" and not any(RULE.fullmatch(row) for _, row in piece.lines[1:2]):
            held.lines.extend(piece.lines)
            continue
        if held:
            yield held
        held = piece
    if held:
        yield held


def _blocks(text: str) -> Iterator[Piece]:
    depth = 0
    items: list[tuple[int, str]] = []
    numbers: list[str] = []
    for token, following in pairwise([*BLOCKS.parse(text), None]):
        assert token
        start = token.map[0] if token.map else 0
        if token.type.endswith(("list_open", "list_close")):
            depth += token.nesting
            if not depth:
                yield Piece("list", items, tuple(numbers))
                items, numbers = [], []
        elif token.type == "list_item_open" and depth == 1:
            items.append((start + 1, ""))
            numbers.append(token.info)
        elif token.type == "inline" and depth:
            line, earlier = items[-1]
            joint = " " if BLOCK_ID.match(token.content) or earlier.endswith((":", ".")) else "; "
            items[-1] = line, f"{earlier}{joint}{token.content}" if earlier else token.content
        elif token.type == "table":
            yield Piece("table", list(enumerate(token.content.split("\n"), start + 1)))
        elif depth:
            continue
        elif token.type == "heading_open" and following:
            yield Piece("heading", [(start + 1, following.content)], level=int(token.tag[1]))
        elif token.type == "paragraph_open" and following:
            yield from _paragraph(start, following.content.split("\n"))


def _paragraph(start: int, lines: list[str]) -> Iterator[Piece]:
    """A bold line or a callout's title is a heading, and lines of pipes are a table whatever Markdown says."""

    def kind_of(numbered: tuple[int, str]) -> Literal["heading", "prose", "table"]:
        line = numbered[1].strip()
        if (BOLD_LINE.fullmatch(line) or CALLOUT.match(line)) and not line.strip("*_").endswith((".", "!", "?")):
            return "heading"
        return "table" if line.startswith("|") else "prose"

    for kind, run in groupby(enumerate(lines, start + 1), kind_of):
        yield Piece(kind, list(run))


def _take_block_id(piece: Piece, following: list[Piece]) -> str | None:
    number, last = piece.lines[-1]
    if own := BLOCK_ID.search(last):
        piece.lines[-1] = number, last[: own.start()]
        return own[1]
    after = BLOCK_ID.match(following[0].lines[0][1]) if following and following[0].kind == "prose" else None
    return after[1] if after else None


def _table(piece: Piece, title: str, *, rolled: bool) -> Findings:
    headed = any(RULE.fullmatch(row) for _, row in piece.lines[1:2])
    lines = [
        Line(f"line {number}", [from_markdown(cell) for cell in CELL.findall(row.strip().removeprefix("|") + " |")])
        for n, (number, row) in enumerate(piece.lines)
        if not (headed and n == 1)
    ]
    return read_grid(lines, title, headed=headed, lists=rolled)


def _list(piece: Piece, title: str, above: Piece | None, *, rolled: bool) -> Found:
    """A list is for rolling if it has a block id, follows words about dice, or stands alone under its heading."""
    items, numbered, where = [item for _, item in piece.lines], bool(piece.numbers[0]), f"line {piece.lines[0][0]}"
    if re.match(r"\[[ xX]\] ", items[0]):
        raise Refusal(f"{where}: it is a checklist.")
    found = lists.table_from(items, piece.numbers, title)
    invited = above and above.kind == "prose" and lists.invites_a_roll(above.lines[-1][1], numbered=numbered)
    alone = not above or above.kind == "heading"
    if not rolled and not invited and (not alone or lists.reads_as_prose(items, title, numbered=numbered)):
        found.passed_over = f"{where}: the list reads as prose"
        # A link to a heading does not mean a list that merely stands in its prose.
        found.name = title if alone else f"{title} (list)"
    return found


def write(table: Table, rows: Rows) -> bytes:
    width = 1 + max(len(row.more) for row in rows.rows)
    headings = [*(rows.headings or (["Result"] if width == 1 else [])), *[""] * width][:width]
    lines = [[table.formula, *headings], ["---"] * (width + 1)]
    lines += [[row.range, row.entry, *row.more] for row in rows.rows]
    body = "".join(f"| {' | '.join(map(_cell, line))} |\n" for line in lines)
    return "\n\n".join(filter(None, [f"## {_cell(table.name)}", instructions(table, rows), body])).encode()


def _cell(text: str) -> str:
    parts, done = [], 0
    for link in LINK.finditer(text):
        if not re.search(r"[\\`<\n]", link[0]):
            parts += [escaped(text[done : link.start()]), link[0].replace("|", "\\|")]
            done = link.end()
    return "".join([*parts, escaped(text[done:])]).replace("\n", "<br>").replace("![[", "\\![[")
