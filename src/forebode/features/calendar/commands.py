"""Choosing and changing a calendar, and the weather."""

from typing import Annotated

from msgspec.structs import replace

from forebode.core.clock import day_from_dawn
from forebode.core.command import command
from forebode.core.editing import given
from forebode.core.events import Changed, Forfeited, Note, Removed
from forebode.core.game import Game
from forebode.core.references import follow
from forebode.core.sentences import counted, some
from forebode.core.uploads import one_file
from forebode.core.values import Name, TableName, Text, choice, number
from forebode.features.calendar import shipped
from forebode.features.calendar.formats import amending
from forebode.features.calendar.formats.found import Found
from forebode.features.calendar.rules import changing, dates, days, weather
from forebode.features.calendar.things import LONGEST_MONTH, Calendar, Weather
from forebode.features.tables.shipped import table_named
from forebode.features.tables.things.table import Table
from forebode.refusal import Refusal, quoted


def _read(name: str, data: bytes) -> Found:
    from forebode.features.calendar.formats.reading import read  # A plain turn should not wait for the readers.

    return read(name, data)


def _give_up(game: Game) -> None:
    if old := game[Calendar].held:
        game.tell(Forfeited(f"the calendar {old.title}, and today's date in it"))


@command("calendar use")
def use(game: Game, name: Annotated[str, choice(*shipped.CALENDARS)]) -> None:
    """Name the days by a calendar that ships: Earth's, or the Lantern Year, which is our own.

    Example: calendar use earth
    """
    _give_up(game)
    changing.announce(game, changing.put_in_place(game, *shipped.calendar_named(name)))


@command("calendar import")
def import_calendar(game: Game, file: Annotated[Found, one_file(_read)]) -> None:
    """Bring in a calendar, and make its stored date today's. Its dated notes become hidden events.

    file: JSON from Simple Calendar, Calendarium or fantasy-calendar.com.
    Example: calendar import calendar.json
    """
    _give_up(game)
    asleep = changing.put_in_place(game, file.calendar, file.calendar.first_day)
    left_out = [note.name for note in file.notes if not all(changing.add_event.ask_all(game, *note))]
    kept = len(file.notes) - len(left_out)
    news = [f"It brings {counted(kept, 'hidden event', 'hidden events')}."] if kept else []
    news += [f"There is no room for these notes: {some(left_out)}"] if left_out else []
    changing.announce(game, [*news, *file.warnings, *asleep])


@command("calendar set")
def change(
    game: Game,
    *,
    title: Name | None = None,
    months: Text | None = None,
    weekdays: Text | None = None,
    seasons: Text | None = None,
    moons: Text | None = None,
) -> None:
    """Type a calendar of your own, or change the one that you have. A semicolon will do for a line's end.

    title: Its name.
    months: A line for each, such as "Thaw: 30", "Yule: 1, feast" or "Rime: 28, +1 every 4 years but not every 100".
    weekdays: Their names, with commas between.
    seasons: A line for each, such as "Spring: 1 Thaw" or "The rains: 10 Rime, like winter".
    moons: A line for each, such as "The Lamp: 28 days, full on 15 Thaw 412".
    Example: calendar set --months "Thaw: 40; Yule: 1, feast; Rime: 40" --weekdays "Oak, Ash, Thorn"
    """
    old, said = game[Calendar].held, given(title=title, months=months, weekdays=weekdays, seasons=seasons, moons=moons)
    if not (said and (old or months)):
        raise Refusal("Say what to change about the calendar." if old else "A new calendar needs its months.", "months")
    amended = amending.amend(old or amending.BLANK, old.number(changing.today(game)) if old else 0, said)
    asleep = changing.put_in_place(game, amended.calendar, amended.today)
    for kind, was, now in amending.renamings(old, amended.calendar) if old else ():
        follow(game, kind, was, now)
    changing.announce(game, [*amended.warnings, *asleep])


@command("calendar today", step=None)
def set_today(
    game: Game,
    day: Annotated[int, number(1, LONGEST_MONTH)],
    month: Name,
    year: Annotated[int, dates.YEAR],
    *,
    weekday: Name | None = None,
) -> None:
    """Say what today's date is. It renames the days, and no time passes.

    weekday: Today's weekday, if the calendar has it wrong.
    Example: calendar today 24 June 1847
    """
    calendar = game[Calendar]()
    on = dates.checked(calendar, day, month, year)
    today = days.number_of(calendar, dates.as_day(calendar, on, year))
    if weekday:
        if (wanted := dates.among(calendar.weekdays, weekday)) is None:
            raise Refusal(f"{calendar.title} has no weekday {quoted(weekday)}.", "weekday")
        calendar = amending.with_weekday(calendar, today, wanted)
        if days.weekday_of(calendar, days.date_of(calendar, today)) != wanted:
            raise Refusal(f"{on} cannot be {weekday}: it is a feast, or a month fixes its weekday.", "weekday")
    changing.announce(game, changing.put_in_place(game, calendar, today))


@command("calendar remove")
def remove(game: Game) -> None:
    """Go back to counting the days. Dated events are kept.

    Example: calendar remove
    """
    title = game[Calendar]().title
    game[Calendar].clear()
    game.tell(Removed("calendar", title))
    for warning in changing.misfits(game):
        game.tell(Note(warning))


@command("weather use")
def use_weather(game: Game, table: TableName = shipped.WEATHER) -> None:
    """Draw the weather from a table, now and at each dawn. It uses the season's column, if the table has one.

    table: The table, or none. Without it, ours.
    Example: weather use
    """
    name = table_named(game, table)
    game[Weather].put(Weather(game[Table][name].name if name else ""))
    weather.keep_up(game)
    game.tell(Changed("weather", "", f"drawn from {name}" if name else "no longer drawn"))
    weather.tell(game)


@command("weather ahead")
def roll_ahead(game: Game, days: Annotated[int, number(1, weather.MOST_AHEAD)]) -> None:
    """Roll the weather of the days to come, for you alone.

    Example: weather ahead 7
    """
    if not game[Weather]().table:
        raise Refusal("There is no table for the weather.", typed="forebode weather use")
    weather.keep_up(game, days)
    game.tell(Changed("weather", "", f"rolled for the next {counted(days, 'day', 'days')}"))


@command("weather set", step="make the weather “{}”")
def overrule(game: Game, text: Name, *, on: Text = "") -> None:
    """Say what the weather is, whatever was drawn.

    on: A day to come, if not today.
    Example: weather set "Thick fog"
    """
    today, calendar = day_from_dawn(game.now.elapsed), game[Calendar].held
    day = dates.next_day(calendar, dates.parse_on(calendar, on, today), today) if on else today
    if day is None or day > today + weather.MOST_AHEAD:
        raise Refusal(f"Give a day among the next {weather.MOST_AHEAD}.", "on")
    known = game[Weather]()
    last = max(day, min(today + weather.MOST_AHEAD, known.first + len(known.days) - 1))
    game[Weather].put(
        replace(known, first=today, days=tuple(text if one == day else known.on(one) for one in range(today, last + 1)))
    )
    if day == today:
        weather.tell(game)
    else:
        game.tell(Changed("weather", "", f"{text}, on {on}"))
