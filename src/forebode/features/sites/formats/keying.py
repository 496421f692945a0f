"""What all the readers ask of a place: a key of its own, a short title, and room in the site."""

from collections.abc import Iterable, Iterator
from itertools import count

from forebode.core.names import visible
from forebode.core.uploads import TooBig
from forebode.core.values import LONGEST_NAME
from forebode.features.sites.formats.survey import Keyed
from forebode.features.sites.rules.keys import LONGEST_KEY, LONGEST_PROSE, MOST_PLACES
from forebode.refusal import quoted


def as_title(words: str) -> str:
    title = visible(words)
    return title if len(title) <= LONGEST_NAME else title[: LONGEST_NAME - 1].rstrip() + "…"


def check_count(places: int) -> None:
    if places > MOST_PLACES:
        raise TooBig(f"It has {places:,} places, and a site holds at most {MOST_PLACES:,}.")


def check_text(place: Keyed) -> None:
    if len(place.text.encode()) > LONGEST_PROSE:
        raise TooBig(f"Place {place.key} has more text than the limit of {LONGEST_PROSE // 1000} KB.")


def spare_keys(taken: Iterable[str], stem: str = "R") -> Iterator[str]:
    used = {key.casefold() for key in taken}
    return (key for number in count(1) if (key := f"{stem}{number}").casefold() not in used)


def settle_clashes(places: list[Keyed], warnings: list[str]) -> None:
    """The second place that is keyed 5 becomes 5.2."""
    taken, seen = {place.key.casefold() for place in places}, dict[str, int]()
    for place in places:
        key, folded = place.key, place.key.casefold()
        if folded in seen:
            while place.key.casefold() in taken:
                seen[folded] += 1
                place.key = f"{key[: LONGEST_KEY - 5]}.{seen[folded]}"
            taken.add(place.key.casefold())
            later = quoted(place.title) if place.title else "the later one"
            warnings.append(f"More than one place is keyed {key}, so {later} is now {place.key}.")
        seen.setdefault(folded, 1)
