"""The GM's pages."""

import time
from collections.abc import Callable
from typing import Any

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from forebode.campaign.commands.nights import NIGHTS_APART
from forebode.campaign.file import Snapshot
from forebode.campaign.views.gm import state_of
from forebode.odds.formulas import row_chances
from forebode.rules.tables.table import flaws
from forebode.rules.tension import HIGHEST, LOWEST
from forebode.values import number
from forebode.web.gate import sitting_of
from forebode.web.maps import pointed_at
from forebode.web.rendering import render

ENTRIES_SHOWN = 60
ROWS_A_PAGE = 100

More = Callable[[Request, Snapshot], dict[str, Any]]


def page(path: str, template: str, more: More = lambda request, snapshot: {}) -> Route:
    def show(request: Request) -> Response:
        sitting = sitting_of(request)
        if not sitting.open:
            return RedirectResponse(sitting.path("gm") + "start")
        with sitting.open.snapshot() as snapshot:
            game, journal, _ = snapshot
            undo = {way: journal.next_to(way) for way in ("undo", "redo")}
            context = {"sitting": sitting, "game": game, "state": state_of(game), "page": template, "next_to": undo}
            return HTMLResponse(render(f"gm/{template}.html", **context, **more(request, snapshot)))

    return Route(path, show)


def _play(request: Request, snapshot: Snapshot) -> dict[str, Any]:
    shown = number(1, 100_000).parse(request.query_params.get("log", str(ENTRIES_SHOWN)))
    entries = snapshot.journal.entries("gm", shown)
    afterwards = [*(entry.at for entry in entries[1:]), time.time()]
    night_ends = {entry.at for entry, then in zip(entries, afterwards, strict=False) if then - entry.at > NIGHTS_APART}
    log = {"entries": entries, "night_ends": night_ends, "more_log": shown * 4 if len(entries) == shown else None}
    return log | pointed_at(request, snapshot)


def _editor(request: Request, snapshot: Snapshot) -> dict[str, Any]:
    if not (table := snapshot.game.tables.get(request.query_params.get("name", ""))):
        return {"table": None}
    rows = snapshot.game.rows[table.name]
    pages = -(-table.rows // ROWS_A_PAGE)
    at = min(number(1, 10**6).parse(request.query_params.get("page", "1")), pages)
    values = range(LOWEST, HIGHEST + 1) if table.uses_tension and not table.in_order else ()
    return {
        "table": table,
        "rows": rows,
        "numbers": range((at - 1) * ROWS_A_PAGE + 1, min(at * ROWS_A_PAGE, table.rows) + 1),
        "page_number": at,
        "pages": pages,
        "flaws": flaws(table.formula, rows.rows),
        "chances": row_chances(table, rows.rows),
        "by_tension": {value: chances for value in values if (chances := row_chances(table, rows.rows, value))},
    }


ROUTES = [
    page("/", "play", _play),
    page("/tables", "tables"),
    page("/table", "editor", _editor),
    page("/party", "party"),
    page("/places", "places"),
    page("/pools", "pools"),
    page("/odds", "odds"),
]
