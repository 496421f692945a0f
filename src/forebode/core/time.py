"""The one path for all time. It runs to the next thing that is due, lets that happen, and goes on."""

from collections.abc import Callable

from msgspec import Struct

from forebode.core.cues import follow_up
from forebode.core.events import Event
from forebode.core.game import Game
from forebode.core.hooks import Hook
from forebode.core.values import Sight
from forebode.refusal import Refusal

# For all the steps of one command together, since a stranger's triggers or kit could ask for any number.
MOST_STOPS = 10_000


class Passage(Struct):
    """A length of time that is passing, and how much of it is `left`.

    One that `wears` runs the timers down. One that is `played` at the table has been counted by the real clock.
    """

    whole: int
    left: int
    wears: bool
    played: bool
    # It is downtime, in which projects move on and the dungeon's routines sleep.
    idle: bool = False
    # What comes round too often to be told each time. It is told at the end.
    untold: dict[str, tuple[Event, Sight]] = {}


@Hook
def next_due(game: Game, passage: Passage) -> int | None:
    """The minutes until something of the feature's happens, if anything will."""


@Hook
def time_passed(game: Game, minutes: int, passage: Passage) -> None:
    """The clock has moved, and no further than to the next thing that is due."""


@Hook
def time_stopped(game: Game, minutes: int) -> None:
    """So many minutes have passed in all."""


def count_a_stop(game: Game) -> None:
    """A step is about to make a move or to run time on, or a forecast to run it on."""
    game.scratch["stops_left"] = game.scratch.get("stops_left", MOST_STOPS) - 1
    if game.scratch["stops_left"] < 0:
        raise Refusal("Too much would happen in that time, for one command. Let less time pass at once.")


def pass_time(game: Game, minutes: int, *, wears: bool = True, played: bool = False, stop: bool = False) -> int:
    """With `stop`, it ends at the first thing that needs the GM. Returns the minutes that are left."""
    return run(game, Passage(minutes, minutes, wears, played), halts if stop else None)


def run(game: Game, passage: Passage, stops: Callable[[Event], bool] | None) -> int:
    told = len(game.happened)
    while passage.left > 0:
        for follow in follow_up.answers(game):
            follow(game)
        if stops and game.has_told(told, stops):
            break
        if game.in_step or "foreseen" in game.scratch:
            count_a_stop(game)
        step, told = passage.left, len(game.happened)
        for ask in next_due.answers(game):
            if (due := ask(game, passage)) and 0 < due < step:
                step = due
        game.update(elapsed=game.now.elapsed + step)
        passage.left -= step
        for tell in time_passed.answers(game):
            tell(game, step, passage)
    for untold in passage.untold.values():
        game.tell(*untold)
    for tell_all in time_stopped.answers(game):
        tell_all(game, passage.whole - passage.left)
    return passage.left


def halts(event: Event) -> bool:
    return event.halts()
