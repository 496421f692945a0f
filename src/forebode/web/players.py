"""The players' screen. Its template is handed the players' view and nothing else."""

from typing import Annotated

from anyio import to_thread
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from forebode.campaign import seats
from forebode.campaign.file import CampaignFile
from forebode.campaign.views.players import state_of
from forebode.refusal import Refusal
from forebode.web.gate import body_of, sitting_of
from forebode.web.rendering import render

ENTRIES_SHOWN = 6


class Seat(Struct, forbid_unknown_fields=True):
    secret: Annotated[str, Meta(min_length=16, max_length=100)]
    name: str = ""
    kinds: list[str] = []


def scene(campaign: CampaignFile | None) -> str:
    if not campaign:
        return render("players/scene.html", state=None)
    with campaign.snapshot() as (game, journal, _):
        return render("players/scene.html", state=state_of(game), entries=journal.entries("players", ENTRIES_SHOWN))


def campaign_of(request: Request) -> CampaignFile:
    """The campaign, if it can be read. Why it cannot would name a path on the GM's computer."""
    try:
        campaign = sitting_of(request).campaign
        campaign.revision()
    except Refusal:
        raise Refusal("The GM has no game open.") from None
    return campaign


def page(request: Request) -> Response:
    try:
        html = scene(campaign_of(request))
    except Refusal:
        html = scene(None)
    return HTMLResponse(render("players/page.html", base=sitting_of(request).path("play"), scene=html))


def status(request: Request) -> Response:
    return JSONResponse(campaign_of(request).status(player=True))


async def claim(request: Request) -> Response:
    seat = await body_of(request, Seat, limit=1024)
    name = await to_thread.run_sync(lambda: seats.claim(campaign_of(request), seat.name, seat.secret))
    request.app.state.live.nudge()
    return JSONResponse({"name": name})


async def roll(request: Request) -> Response:
    seat = await body_of(request, Seat, limit=1024)
    await to_thread.run_sync(lambda: seats.roll(campaign_of(request), seat.secret))
    request.app.state.live.nudge()
    return JSONResponse({})


async def ward(request: Request) -> Response:
    seat = await body_of(request, Seat, limit=4096)
    await to_thread.run_sync(lambda: seats.ward(campaign_of(request), seat.kinds, seat.secret))
    request.app.state.live.nudge()
    return JSONResponse({})


ROUTES = [
    Route("/", page),
    Route("/api/status", status),
    Route("/ui/claim", claim, methods=["POST"]),
    Route("/ui/roll", roll, methods=["POST"]),
    Route("/ui/ward", ward, methods=["POST"]),
]
