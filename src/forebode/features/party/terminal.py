"""The party in a terminal."""

from collections.abc import Iterable

from forebode.campaign.gm import State


def status(state: State) -> Iterable[str]:
    for one in state.party:
        mods = "".join(f", {label} {score:+}" for label, score in one.mods.items())
        yield f"Party    {one.name}{mods}{f', exhaustion {one.exhaustion}' if one.exhaustion else ''}"
