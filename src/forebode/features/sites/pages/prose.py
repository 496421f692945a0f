"""A place's text as HTML, in which dice, tables, places and quoted blocks are there to tap. It fetches nothing."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from markdown_it.token import Token
from markupsafe import Markup, escape

from forebode.core.game import Game
from forebode.dice import notation
from forebode.features.sites.formats.prose import BREAK, LINK, read_aloud, tokens_of, words_of
from forebode.features.sites.rules.building import mentioned
from forebode.features.sites.rules.finding import text_of
from forebode.features.sites.rules.keys import NAMED
from forebode.features.sites.things.site import Site
from forebode.features.tables.things.table import Table
from forebode.web.rendering import ENVIRONMENT

DICE = r"(?<![\w/])(?P<dice>\d{0,3}[dD]\d{1,3}(?: ?[+×x*] ?\d{1,4}\b|-\d{1,2}\b)?)(?!\w)"
TAPPABLE = re.compile(f"{LINK.pattern}|{NAMED}|{DICE}|(?P<gap>(?i:{BREAK.pattern}))")
# A page has headings of its own.
TAGS = {"h1": "h3", "h2": "h3", "h4": "h3", "h5": "h3", "h6": "h3"}


class Reading:
    """`link_to` gives the address at which a place is looked at."""

    def __init__(self, game: Game, site: Site, key: str, link_to: Callable[[str], str]) -> None:
        self.game, self.site, self.key, self.link_to = game, site, key, link_to
        self.text = text_of(game, site, key)
        self.parts: Any = ENVIRONMENT.get_template("sites/prose.html").module

    def html(self) -> Markup:
        return Markup("").join(self._blocks())

    def _blocks(self) -> Iterator[str]:
        quoted, depth = enumerate(read_aloud(self.text), 1), 0
        tokens = tokens_of(self.text)
        titled = bool(tokens) and tokens[0].tag == "h1" and tokens[1].content == self.site.name  # The page says so.
        for token in tokens[3:] if titled else tokens:
            if token.tag == "blockquote" and not (depth := depth + token.nesting):
                number, words = next(quoted)
                yield self.parts.aloud(self.key, number, words) if words else ""
            if token.children is not None:
                yield from self._inline(token.children)
            elif token.type in ("fence", "code_block"):
                yield Markup("<pre>{}</pre>").format(token.content)
            elif not token.hidden:
                yield _tag(token)

    def _inline(self, tokens: Sequence[Token]) -> Iterator[str]:
        leads_out = False
        for token in tokens:
            if token.type == "link_open":
                leads_out = bool(re.match("https?://", href := str(token.attrs["href"]), re.IGNORECASE))
                yield Markup('<a href="{}" target="_blank" rel="noreferrer">').format(href) if leads_out else ""
            elif token.type == "link_close":
                yield Markup("</a>") if leads_out else ""
                leads_out = False
            elif token.type == "image":
                yield Markup("<small>[A picture{}]</small>").format(f": {token.content}" if token.content else "")
            elif token.type in ("text", "code_inline"):
                words = token.content.removeprefix("dice:") if token.tag else token.content
                yield from [words] if leads_out else self._words(words)
            else:
                yield " " if token.type == "softbreak" else _tag(token)

    def _words(self, text: str) -> Iterator[str]:
        at = 0
        for found in TAPPABLE.finditer(text):
            yield from (text[at : found.start()], self._tappable(found))
            at = found.end()
        yield text[at:]

    def _tappable(self, found: re.Match[str]) -> str:
        if found["gap"]:
            return Markup("<br>")
        words = words_of(found) if found["target"] else found[0]
        target = found["named"] or found["dice"] or found["target"]
        if not found["dice"] and (room := mentioned(self.game, self.site, self.key, target.lstrip("#"))):
            return Markup(self.parts.place(words, self.link_to(room.key), room.title))
        if found["dice"]:
            dice = re.sub("[×x]", "*", target.lower())
            return Markup(self.parts.dice(words, dice)) if notation.is_dice(dice) else words
        tables = (self.game[Table].get(name) for name in (target, *target.split("#")[::-1]) if found["target"])
        table = next(filter(None, tables), None)
        return Markup(self.parts.table(words, table.name)) if table else escape(words)


def _tag(token: Token) -> Markup:
    start = Markup(' start="{}"').format(token.attrs["start"]) if "start" in token.attrs else ""
    return Markup("<{}{}{}>").format("/" if token.nesting < 0 else "", TAGS.get(token.tag, token.tag), start)
