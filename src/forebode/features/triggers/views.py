"""The players learn of no trigger but a dated event that is shown. The GM's state has none: every tap reads it."""

from forebode.core.events import Event
from forebode.core.game import Game
from forebode.core.values import Sight
from forebode.features.calendar.rules.months import leaf_of
from forebode.features.calendar.things import Calendar
from forebode.features.triggers.rules import coming
from forebode.features.triggers.things import DayCame


def for_gm(game: Game) -> dict[str, object]:
    return {}


def for_players(game: Game) -> dict[str, object]:
    """Those of this month, for when it is on their screen."""
    if game.now.mode != "downtime" or game.now.clock_shown == "hidden":
        return {"coming": []}
    squares = leaf_of(game[Calendar].held, game.now.day).squares
    return {"coming": coming.between(game, squares[0].day, squares[-1].day, as_seen=True)}


def overheard(event: Event, shown: Sight) -> Event | None:
    return event if isinstance(event, DayCame) else None
