"""Drawing the weather. It takes none of the GM's real dice, since a long wait would ask for hundreds."""

from typing import TypeVar

from msgspec.structs import replace

from forebode.core.clock import day_from_dawn
from forebode.core.game import Game
from forebode.core.names import looks_of
from forebode.dice.cup import Cup
from forebode.dice.readings import Reading
from forebode.features.calendar.rules.changing import season_on
from forebode.features.calendar.things import Weather, WeatherCame
from forebode.features.tables.rules.cells import without_dice
from forebode.features.tables.rules.draw import Drawer
from forebode.features.tables.things.table import Rows, Table

T = TypeVar("T")
MOST_AHEAD = 400
LONGEST = 200
SEASONS = ("spring", "summer", "autumn", "fall", "winter")


class _Picked:
    def __init__(self, cup: Cup) -> None:
        self._cup = cup

    def read(self, reading: Reading[T]) -> T:
        return reading.read([self._cup.pick(range(1, reading.sides + 1)) for _ in range(reading.count)])


def _column(game: Game, rows: Rows, day: int) -> int | None:
    """That of the day's season. A table of seasons has no use for its other columns, even if it lacks that one."""
    headings, season = [looks_of(heading) for heading in rows.headings], season_on(game, day)
    names = [looks_of(season.name), season.like, "fall" if season.like == "autumn" else ""] if season else []
    wanted = (headings.index(name) + 1 for name in (*names, *SEASONS) if name and name in headings)
    return next(wanted, None)


def _drawn(game: Game, day: int) -> str:
    trial, name = game.fork(game.cup), game[Weather]().table
    if len(game[Table][name].struck) >= game[Table][name].rows:
        return ""
    if column := _column(game, game[Rows][name], day):
        trial[Table].put(replace(game[Table][name], way="column", column=column))
    draws = Drawer(trial[Table], trial[Rows], _Picked(game.cup), None).draw(name)
    if game[Table][name].in_order:
        game[Table].put(replace(game[Table][name], last_drawn=trial[Table][name].last_drawn))
    return without_dice(" ".join(draw.text for draw in draws))[:LONGEST]


def tell(game: Game) -> None:
    if words := game[Weather]().on(day_from_dawn(game.now.elapsed)):
        game.tell(WeatherCame(words), "exact")


def keep_up(game: Game, ahead: int = 0) -> None:
    """Forget the days that are past, and draw any up to so many ahead that have no weather yet."""
    weather, today = game[Weather](), day_from_dawn(game.now.elapsed)
    last = max(today + ahead, min(today + MOST_AHEAD, weather.first + len(weather.days) - 1))
    due = range(today, last + 1)
    known = [weather.on(day) or (_drawn(game, day) if weather.table and day <= today + ahead else "") for day in due]
    game[Weather].update(first=today, days=tuple(known) if any(known) else ())
