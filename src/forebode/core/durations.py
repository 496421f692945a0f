"""Lengths of game time, as GMs write them. Inside Forebode they are whole minutes."""

import re

from forebode.refusal import Refusal, quoted

HOUR = 60
DAY = 24 * HOUR
LONGEST = 3653 * DAY  # Ten years, with their leap days.

UNITS = {
    word: minutes
    for words, minutes in [
        ("m min mins minute minutes", 1),
        ("h hr hrs hour hours", HOUR),
        ("d day days", DAY),
        ("w week weeks", 7 * DAY),
        ("y year years", 365 * DAY),
    ]
    for word in words.split()
}
PART = r"(\d{1,9}(?:\.\d{1,6})?)\s*([a-z]+)\s*"


def parse_duration(text: str) -> int:
    written = text.strip().lower()
    parts = re.findall(PART, written) if re.fullmatch(f"(?:{PART})+", written) else []
    if not parts or any(unit not in UNITS for _, unit in parts):
        raise Refusal(f"{quoted(text)} is not a duration. Write it like 10m, 1h30m, 2 hours, 3d or 2w.")
    if re.search(r"\dd\d[\d.]*(?:\s|[dwy]|hour|minute)", written):
        raise Refusal(f"{quoted(text)} reads as dice, which cannot be rolled here. For days and hours, write 1d 4h.")
    minutes = round(sum(float(amount) * UNITS[unit] for amount, unit in parts))
    if not 1 <= minutes <= LONGEST:
        raise Refusal(f"{quoted(text)} is out of range: a duration runs from one minute to ten years.")
    return minutes


def format_duration(minutes: int) -> str:
    days, rest = divmod(minutes, DAY)
    parts = zip((days, *divmod(rest, HOUR)), "dhm", strict=True)
    return " ".join(f"{amount}{unit}" for amount, unit in parts if amount) or "0m"


def in_hours(minutes: int) -> str:
    """For time that is not spent around the clock, such as a delay on the road."""
    return f"{minutes / HOUR:.4g}h" if minutes >= DAY else format_duration(minutes)


def parse_time(text: str) -> int:
    if written := re.fullmatch(r"([01]?\d|2[0-3])[:.]([0-5]\d)", text.strip()):
        return int(written[1]) * HOUR + int(written[2])
    raise Refusal(f"{quoted(text)} is not a time of day. Write it like 08:30 or 21:00.")


def format_time(minute_of_day: int) -> str:
    return f"{minute_of_day // HOUR:02}:{minute_of_day % HOUR:02}"
