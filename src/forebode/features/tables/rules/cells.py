"""What the words of a row may hold: dice, and links to other tables."""

import re
from collections.abc import Callable
from functools import cache

from forebode.dice import notation

# With no count before it, a German W is a die only in the sizes that dice have.
_DICE = (
    r"(?:\d{0,9}d|\d{1,3}w|w(?=(?:[3468]|1[02]|20|66|100)(?!\d)|%))(?:\d+|%)"
    r"(?:!(?=\s*(?-i:[a-z])|[-+*)]))?(?:(?:k[hl]?|d[hl]?|ro?)\d+|k[hl])?"
)
_NUMBER = r"\d+(?:[.,]\d+)*"
# A spaced hyphen is punctuation more often than it is a minus sign.
# An en dash between two lots of dice means “to”.
_SIGN = rf"(?: ?[+*x×/÷] ?|[-−]|–(?!{_DICE})| − )"
# Any word may be added to dice. After other signs most are no part of the sum: 1d6-foot poles, 1d4 x Torch.
_SCORE = r"(?:(?-i:[A-Z]{2,4})|level|stufe)\b"
_MORE = (
    rf"(?: ?[*x×] ?\d{{1,3}}(?:\s\d00(?![\w-]))+|{_SIGN}(?:{_DICE}|{_NUMBER}|{_SCORE})"
    r"|(?:\+| \+ )[^\W\d]\w*)"
)
_LEAD = rf"(?:\d{{1,9}}(?:[.,]\d{{1,3}}){{0,3}} ?[+*×] ?|{_SCORE}\+)"
# Coins and measures are often written hard against their dice, as in 3d6gp.
_UNIT = r"(?:[csegp]p|hp|xp|ft|lbs?)"
# All of a sum is taken, even if it cannot be rolled, so that none is rolled by halves.
_SUM = rf"(?>\({_DICE}{_MORE}+\)(?= ?[*x×/÷] ?\d){_MORE}+|{_LEAD}?{_DICE}{_MORE}*)"
_THOUSANDS = re.compile(r"(?<=\d)[.,\s](?=\d{3}(?!\d))")

LINK = re.compile(r"\[\[(?P<link>[^\[\]|]+)(?:\|(?P<shown>[^\[\]]*))?\]\]")
# These take a third of a turn's time to compile, so they wait until some words may hold dice.
_LINK_OR_DICE = (
    rf"(?i)(?:(?<!\w)(?P<times>{_SUM}|\d{{1,9}})[x×])?{LINK.pattern}|(?<![\w/])(?P<dice>{_SUM})(?={_UNIT}?(?!\w))"
)
_KINDS = "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder"
# Between dice and their damage may stand its kind, but not a plural: “1d4 rats damage the rope” counts rats.
_DAMAGE_AFTER = (
    rf"(?i)\)?(?: (?:{_KINDS}) (?:and|plus) {_SUM})?(?: (?:points|[^\W\d]+(?<!s))){{0,4}}? ?(?:damage|dmg|\w*schaden)\b"
)
_DAMAGE_BEFORE = r"(?i)\b(?:damage|dmg|schaden):? \(?$"
_ROOM_KEY = r"(?i)\b(?:room|area|hex|raum|bereich|feld) W\d+$"
_ROLLED = rf"(?i)(?<=\d) \({_SUM}\)"
_compiled = cache(re.compile)


def filled(text: str, fill: Callable[[re.Match[str]], str]) -> str:
    """With each link, and each sum of dice, replaced."""
    return _compiled(_LINK_OR_DICE).sub(fill, text) if re.search(r"(?i)\[\[|[dw][\d%]", text) else text


def dice_to_roll(found: re.Match[str]) -> str | None:
    """The dice that were found in a row, unless they are damage, which is for later, or cannot be rolled."""
    text, start = found.string, found.start()
    near = max(0, start - 12)
    if _compiled(_DAMAGE_AFTER).match(text, found.end()) or _compiled(_DAMAGE_BEFORE).search(text, near, start):
        return None
    if start > 1 and _compiled(_ROLLED).match(text, start - 2):
        return None  # Its average is given, as in “7 (2d6)”.
    if _compiled(_ROOM_KEY).search(text, near, found.end()):
        return None
    written = _THOUSANDS.sub("", found["dice"])
    return written if can_roll(written) else None


def can_roll(written: str) -> bool:
    """Only a table's own formula has a tension to add."""
    return notation.is_dice(written) and "tension" not in written.lower()


def without_dice(text: str) -> str:
    """The GM reads “4 (1d6) wolves”, and the players “4 wolves”."""
    return _compiled(_ROLLED).sub("", text) if " (" in text else text
