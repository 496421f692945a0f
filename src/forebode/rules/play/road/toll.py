"""What time takes from a journey however it passes, on the road or in a ruin: supplies, and the lead on a pursuer."""

from msgspec.structs import replace

from forebode.durations import DAY
from forebode.rules.game import Game
from forebode.rules.play.road import supplies
from forebode.rules.play.train import perils
from forebode.rules.travel.day import MILES, PERIOD, dawn_of, moment
from forebode.rules.travel.events import Caught, Shortage
from forebode.rules.travel.journey import Pursuer


def take(game: Game, minutes: int, gained: float = 0) -> None:
    """Call when the clock has just moved by so many minutes, in which the party gained so many miles."""
    after = game.now.elapsed
    before = after - minutes
    if days := range(moment(before).day, moment(after).day):
        _end_days(game, days)
    for pursuer in game.pursuers:
        gap = max(0, pursuer.gap + gained - (_made_by(pursuer, after) - _made_by(pursuer, before)))
        game.pursuers.put(replace(pursuer, gap=round(gap, 6)))
        if pursuer.gap and not round(gap, 6):
            game.tell(Caught(pursuer.name), pursuer.shown)


def _end_days(game: Game, days: range) -> None:
    shortages: dict[str, Shortage] = {}
    for day in days:
        shortages |= {shortage.supply: shortage for shortage in supplies.use_a_day(game)}
        perils.end_with(game, day)
    for shortage in shortages.values():
        game.tell(shortage, "exact")


def _made_by(pursuer: Pursuer, elapsed: int) -> float:
    """The miles that it would have made by a time, had it always been on the road."""
    days, minutes = divmod(elapsed - dawn_of(1), DAY)
    return MILES[pursuer.pace] * (days * pursuer.periods + min(minutes / PERIOD, pursuer.periods))
