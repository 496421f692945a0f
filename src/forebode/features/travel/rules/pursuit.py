"""Pursuers close in as time passes, on the road or in a ruin."""

from math import ceil

from msgspec.structs import replace

from forebode.core.durations import DAY
from forebode.core.game import Game
from forebode.core.time import pass_time
from forebode.features.travel.things.day import MILES, NEARLY, PERIOD, dawn_of
from forebode.features.travel.things.events import Caught
from forebode.features.travel.things.journey import Journey, Pursuer


def pass_time_making(game: Game, minutes: int, miles: float) -> None:
    """Time passes, in which the party makes so many miles."""
    if not (miles and minutes and game[Pursuer]):
        pass_time(game, minutes)
        return
    game[Journey].update(going=miles / minutes)
    pass_time(game, minutes)
    game[Journey].update(going=0)


def next_capture(game: Game, going: float) -> int | None:
    """The minutes until a pursuer catches up, if one does before its day's march ends."""
    if not game[Pursuer]:
        return None
    into_day = (game.now.elapsed - dawn_of(1)) % DAY
    closing = ((one, MILES[one.pace] / PERIOD - going) for one in game[Pursuer] if one.gap)
    needed = ((one, max(1, ceil((one.gap - NEARLY) / rate))) for one, rate in closing if rate > 0)
    return min((minutes for one, minutes in needed if into_day + minutes <= one.periods * PERIOD), default=None)


def close_in(game: Game, minutes: int) -> None:
    after, gained = game.now.elapsed, game[Journey]().going * minutes
    for pursuer in game[Pursuer]:
        gap = pursuer.gap + gained - (_made_by(pursuer, after) - _made_by(pursuer, after - minutes))
        game[Pursuer].put(replace(pursuer, gap=round(gap, 10) if gap > NEARLY else 0))
        if pursuer.gap and gap <= NEARLY:
            game.tell(Caught(pursuer.name), pursuer.shown)


def _made_by(pursuer: Pursuer, elapsed: int) -> float:
    """The miles that it would have made by a time, had it always been on the road."""
    days, minutes = divmod(elapsed - dawn_of(1), DAY)
    return MILES[pursuer.pace] * (days * pursuer.periods + min(minutes / PERIOD, pursuer.periods))
