"""The Calendar page, the players' own month, and both screens in downtime."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from forebode.campaign.players import PlayerState
from forebode.core.clock import Clock, day_from_dawn
from forebode.core.days import day_in_words
from forebode.core.durations import DAY
from forebode.core.events import Throw
from forebode.core.values import number
from forebode.features.calendar import shipped
from forebode.features.calendar.formats.typed import written
from forebode.features.calendar.rules.dates import fits
from forebode.features.calendar.rules.months import Leaf, leaf_of
from forebode.features.calendar.things import Calendar, Weather
from forebode.features.timers.things import Timer
from forebode.features.triggers.rules.coming import Coming, between, is_an_event
from forebode.features.triggers.things import Trigger
from forebode.storage.saved import SavedGame
from forebode.web.listing import Listing, listing
from forebode.web.pages import Pages, Panel, Visit, page
from forebode.web.players import campaign_of
from forebode.web.rendering import render
from forebode.web.requests import session_of

ANY_DAY = number(-(10**8), 10**8)
NEXT_FEW, LOOKING_AHEAD = 3, 400
ENTRIES_READ, LINES_A_DAY, EVENTS_A_PAGE = 1000, 3, 20


class Entry(NamedTuple):
    text: str
    kind: str


class Month(NamedTuple):
    leaf: Leaf
    today: int
    entries: dict[int, list[Entry]]


class CalendarPage(NamedTuple):
    month: Month
    events: Listing[Trigger]
    misfits: list[str]
    written: dict[str, str] | None
    months: list[str]
    shipped: list[tuple[str, str]]
    weather_table: str


def _month(leaf: Leaf, today: int, events: Iterable[Coming]) -> Month:
    entries = defaultdict[int, list[Entry]](list)
    for one in events:
        entries[one.day].append(Entry(one.name, "event" if one.shown else "event unshown"))
    return Month(leaf, today, entries)


def _gms_month(game: SavedGame, day: int) -> Month:
    leaf, today = leaf_of(game[Calendar].held, day), game.now.day
    month = _month(leaf, today, between(game, leaf.squares[0].day, leaf.squares[-1].day, as_seen=False))
    for timer in game[Timer].awake():
        if timer.length >= DAY and not timer.paused:
            month.entries[Clock.at(game.now.elapsed + timer.left).day].append(
                Entry(f"{timer.name} ends", "event unshown")
            )
    return month


def _calendar(visit: Visit) -> CalendarPage:
    game, calendar = visit.game, visit.game[Calendar].held
    month = _gms_month(game, ANY_DAY.parse(visit.asked("day", str(visit.state.clock.day))))
    for square in month.leaf.squares:
        if square.day >= day_from_dawn(game.now.elapsed) and (weather := game[Weather]().on(square.day)):
            month.entries[square.day].append(Entry(weather, "weather"))
    entries = game.journal.entries("gm", ENTRIES_READ) if month.leaf.squares[0].day <= month.today else []
    happened = defaultdict[int, list[str]](list)
    for line in (line for entry in entries for line in entry.narration.lines if line.tone in ("card", "note", "ended")):
        happened[line.clock.day] += [] if "revealed" in dict(line.kinds) else [line.text]
    for day, lines in happened.items():
        month.entries[day] += [Entry(text, "happened") for text in lines[-LINES_A_DAY:]]
    events = [one for one in game[Trigger] if is_an_event(one)]
    return CalendarPage(
        month,
        listing(visit.request, events, EVENTS_A_PAGE),
        [one.name for one in events if one.when.on and not fits(calendar, one.when.on)],
        written(calendar) if calendar else None,
        [one.name for one in calendar.months] if calendar else [],
        [(name, shipped.calendar_named(name)[0].title) for name in shipped.CALENDARS],
        game[Weather]().table,
    )


def _play(visit: Visit) -> Iterator[Panel]:
    game, today = visit.game, visit.state.clock.day
    events = between(game, day_from_dawn(game.now.elapsed) + 1, today + LOOKING_AHEAD, as_seen=False, each=1)[:NEXT_FEW]
    yield Panel("side", "downtime/coming", [(one, one.day - today, day_in_words(game, one.day)) for one in events])
    if visit.state.mode == "downtime":
        yield Panel("stage", "downtime/stage", _gms_month(game, today))


def _scene(state: PlayerState, throw: Throw | None) -> Iterator[Panel]:
    if state.mode == "downtime":
        day = state.clock.day
        leaf = (state.almanac and state.almanac.month) or leaf_of(None, day)
        yield Panel("stage", "downtime/players", _month(leaf, day, state.coming) if day else None)
        yield Panel("others", "downtime/news")


def players_month(request: Request) -> Response:
    """It is made of the calendar and the events that are shown, and nothing else."""
    with campaign_of(session_of(request)).game() as game:
        month, today = None, game.now.day
        if game.now.clock_shown != "hidden":
            leaf = leaf_of(game[Calendar].held, ANY_DAY.parse(request.query_params.get("day", str(today))))
            month = _month(leaf, today, between(game, leaf.squares[0].day, leaf.squares[-1].day, as_seen=True))
    return HTMLResponse(render("downtime/players-month.html", month=month))


PAGES = Pages(
    [page("/calendar", "downtime/calendar", _calendar, "pools")], {"/": _play}, [Route("/month", players_month)], _scene
)
