"""The one path for all time: moving the clock, wearing the timers, and taking a journey's toll."""

from forebode.rules import timers
from forebode.rules.game import Game
from forebode.rules.play.road import toll
from forebode.rules.timers import Expired, Timer, Wearing

MOST_LAPS_TOLD = 100


def move_clock(game: Game, minutes: int) -> None:
    game.update(elapsed=game.now.elapsed + minutes)
    if game.journey.held:
        toll.take(game, minutes)


def pass_time(game: Game, minutes: int, miles: float = 0) -> None:
    game.update(elapsed=game.now.elapsed + minutes)
    wear(game, timers.burn, minutes)
    if game.journey.held:
        toll.take(game, minutes, miles)


def wear(game: Game, wearing: Wearing, minutes: int) -> None:
    """Wear every running timer, and tell of those that end in the order that they do."""
    endings: list[tuple[int, Timer, int]] = []
    for timer in game.timers:
        if timer.paused:
            continue
        worn, ends = wearing(timer, minutes)
        if worn:
            game.timers.put(worn)
        else:
            game.timers.remove(timer.name)
        endings += [(end, timer, 1) for end in ends] if len(ends) <= MOST_LAPS_TOLD else [(ends[0], timer, len(ends))]
    for _, timer, laps in sorted(endings, key=lambda ending: ending[0]):
        game.tell(Expired(timer.name, timer.owner, laps), timer.shown)


def snuff_shortest(game: Game) -> None:
    running = [timer for timer in game.timers if not (timer.paused or timer.repeats or timer.shown == "hidden")]
    if timer := min(running, key=lambda timer: timer.left, default=None):
        game.timers.remove(timer.name)
        game.tell(Expired(timer.name, timer.owner), timer.shown)
