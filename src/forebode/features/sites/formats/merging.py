"""A dungeon's words and its floor plan, as one."""

from forebode.core.sentences import some
from forebode.features.sites.formats.survey import Survey


def merged(words: Survey, plan: Survey) -> Survey:
    """By key. What only the plan says of a place is kept under what the note says."""
    drawn = {place.key.casefold(): place for place in plan.places}
    unwritten = drawn.keys() - {place.key.casefold() for place in words.places}
    only_plan = [place.key for name, place in drawn.items() if name in unwritten and place.keyed]
    only_words, keys = [], {}
    for place in words.places:
        if room := drawn.get(place.key.casefold()):
            room.title, room.text, room.keyed = place.title, _both(place.text, room.text), True
        else:
            only_words.append(place.key)
            plan.places.append(place)
        keys[place.key] = (room or place).key
    # The plan knows nothing of the ways to a place that is not on it.
    off_plan = set(only_words)
    plan.joins += [
        join._replace(one=keys[join.one], other=keys[join.other]) for join in words.joins if off_plan & {*join[:2]}
    ]
    plan.name, plan.notes = words.name or plan.name, _both(words.notes, plan.notes)
    names = {table.name.casefold() for table in words.tables}
    for table in plan.tables:
        if table.name.casefold() in names:
            table.name += " (plan)"
    plan.wandering = words.wandering or next((table.name for table in plan.tables), "")
    plan.tables = words.tables + plan.tables
    plan.warnings = words.warnings + plan.warnings
    if only_words and drawn:
        plan.warnings.append(f"These places are in the text but not on the plan: {some(only_words, 20)}.")
    if only_plan and words.places:
        plan.warnings.append(f"These places are on the plan but not in the text: {some(only_plan, 20)}.")
    return plan


def _both(written: str, drawn: str) -> str:
    return written if drawn in written else f"{written}\n\n{drawn}".strip("\n")
