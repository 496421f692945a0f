"""Today's season, moons and weather. The players know of no weather that is rolled ahead."""

from msgspec import Struct

from forebode.core.clock import day_from_dawn
from forebode.core.events import Event
from forebode.core.game import Game
from forebode.core.values import Sight
from forebode.features.calendar.rules import days
from forebode.features.calendar.rules.changing import season_on, today
from forebode.features.calendar.rules.months import Leaf, leaf_of
from forebode.features.calendar.things import Calendar, Weather, WeatherCame


class SeenMoon(Struct, frozen=True):
    name: str
    phase: str
    age: float


class Almanac(Struct, frozen=True):
    weather: str
    season: str = ""
    moons: list[SeenMoon] = []
    # In downtime, where it stands in place of the bowl.
    month: Leaf | None = None


def _almanac(game: Game, *, dated: bool) -> Almanac | None:
    calendar, day, weather = game[Calendar].held, today(game), game[Weather]().on(day_from_dawn(game.now.elapsed))
    if not (calendar and dated):
        return Almanac(weather) if weather else None
    number, season = calendar.number(day), season_on(game, day)
    moons = [
        SeenMoon(one.name, days.phase_of(one, number), round(days.age_of(one, number), 2)) for one in calendar.moons
    ]
    return Almanac(
        weather, season.name if season else "", moons, leaf_of(calendar, day) if game.now.mode == "downtime" else None
    )


def for_gm(game: Game) -> dict[str, object]:
    return {"almanac": _almanac(game, dated=True)}


def for_players(game: Game) -> dict[str, object]:
    return {"almanac": _almanac(game, dated=game.now.clock_shown != "hidden")}


def overheard(event: Event, shown: Sight) -> Event | None:
    return event if isinstance(event, WeatherCame) else None
