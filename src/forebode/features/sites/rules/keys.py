"""A place's key, such as 12 or B4, and how a text mentions one."""

import re
from collections.abc import Callable, Iterator

from forebode.core.names import printable, visible
from forebode.core.shelf import key_of
from forebode.refusal import Refusal, quoted

LONGEST_KEY = 20
MOST_PLACES = 2000
LONGEST_PROSE = 100_000
# A level that counts from 1 again has its number before each key, as in L2-5.
LEVEL = re.compile(r"L\d{1,3}-", re.IGNORECASE)
KEY = rf"(?:{LEVEL.pattern})?[A-Z]{{0,2}}\d{{1,4}}[a-z]?(?:[-–]\d{{1,4}})?"
NAMED = rf"\b(?i:room|area|location) (?P<named>{KEY})\b"
MENTION = re.compile(rf"\[\[#(?P<linked>[^][|]+)(?:\|(?P<words>[^][]*))?\]\]|{NAMED}")
GOING = re.compile(
    r"\b(lead|door|passage|stair|step|tunnel|corridor|hall(way)?s? to|exit|connect|open|ladder|shaft|archway|goes"
    r"|north|south|east|west)",
    re.IGNORECASE,
)
SECRET = re.compile(
    r"\b(secret|hidden|concealed) (\w+ )?(door|passage|tunnel|stair|trapdoor|panel|way|exit)", re.IGNORECASE
)


def plain_key(key: str) -> str:
    """05 is 5, and 3–4 is 3-4."""
    return re.sub(r"^0+(?=\d)", "", key).replace("–", "-")


def parse_key(text: str) -> str:
    key = visible(text[: 2 * LONGEST_KEY])
    if not re.fullmatch(rf"[\w.–-]{{1,{LONGEST_KEY}}}", key):
        raise Refusal(
            f"{quoted(text)} will not do as a key. Give up to {LONGEST_KEY} letters and digits, such as 12 or B4."
        )
    return plain_key(key)


def parse_prose(text: str) -> str:
    if len(text.encode(errors="replace")) > LONGEST_PROSE:
        raise Refusal(f"That is more text than the limit of {LONGEST_PROSE // 1000} KB.")
    return printable(text).strip("\n")


def address(site: str, key: str) -> str:
    """What a trigger calls a place."""
    return f"{site}: {key}"


def with_site_renamed(said: str, old: str, new: str) -> str:
    site, _, key = said.rpartition(": ")
    return new if key_of(said) == old else address(new, key) if key_of(site) == old else said


def level_of(key: str) -> str:
    level = LEVEL.match(key)
    return level[0] if level else ""


def exits_in(text: str, find: Callable[[str], str | None]) -> Iterator[tuple[str, bool]]:
    """The key of each place that a text leads to, and whether secretly. A bare mention must be of going there."""
    for sentence in re.split(r"(?<=[.!?])\s+(?![^][]{0,200}\]\])|\n", text):
        for mention in MENTION.finditer(sentence):
            key = find(mention["linked"] or mention["named"])
            if key and (mention["linked"] or GOING.search(sentence)):
                yield key, bool(SECRET.search(sentence))
