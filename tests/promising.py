"""Comparing what a release gave with what is given today."""

from forebode.features.timers.things import sounds_like_light


def _corrected(then):
    """Without the wrong results that have been put right: Suspense's rest, a screen that named a command, and a
    deadline that was said to burn.
    """
    if then.get("system") == "suspense" and then.get("chances"):
        return then | {"chances": {act: chance for act, chance in then["chances"].items() if act != "rest"}}
    if then.get("estimated"):  # A simulation promises no exact figure.
        return {key: value for key, value in then.items() if key not in ("chances", "estimated")}
    if ", or with: forebode" in str(then.get("halted")):
        return then | {"halted": then["halted"].partition(", or with:")[0] + "."}
    if then.get("roughly") and not sounds_like_light(then["name"]):
        return {key: value for key, value in then.items() if key != "roughly"}
    return then


def holds(now, then):
    """Whether today's JSON has all that a release's had. It may have more fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        then = _corrected(then)
        # A map's edition means only that it differs when the map does.
        kept = {key: value for key, value in then.items() if key != "edition"}
        return then.keys() <= now.keys() and all(holds(now[key], kept[key]) for key in kept)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then
