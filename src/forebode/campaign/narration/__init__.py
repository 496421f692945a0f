"""Events in sentences. The GM hears them all; what the players hear is chosen in views/players.py."""

from forebode.campaign.narration import caravan, road, table
from forebode.campaign.narration.table import owned
from forebode.campaign.telling import Sentence
from forebode.rules.events import Event

__all__ = ["narrate", "owned"]


def narrate(event: Event) -> Sentence | None:
    return table.narrate(event) or road.narrate(event) or caravan.narrate(event)
