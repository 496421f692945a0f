"""The players' screen. Its template is handed the players' view and nothing else."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from forebode.campaign import seats
from forebode.campaign.file import CampaignFile
from forebode.refusal import Refusal
from forebode.web.once import action
from forebode.web.rendering import render
from forebode.web.requests import session_of
from forebode.web.scene import scene
from forebode.web.session import Session


class Seat(Struct, forbid_unknown_fields=True):
    secret: Annotated[str, Meta(min_length=16, max_length=100)]
    name: str = ""
    kinds: list[str] = []


def campaign_of(session: Session) -> CampaignFile:
    """The campaign, if it can be read. Why it cannot would name a path on the GM's computer."""
    try:
        session.campaign.revision()
    except Refusal:
        raise Refusal("The GM has no game open.") from None
    return session.campaign


def scene_now(request: Request) -> str:
    try:
        return scene(campaign_of(session_of(request)))
    except Refusal:
        return scene(None)


def page(request: Request) -> Response:
    return HTMLResponse(render("players/page.html", scene=scene_now(request)))


def status(request: Request) -> Response:
    return JSONResponse(campaign_of(session_of(request)).status(player=True))


def claim(session: Session, seat: Seat) -> dict[str, Any]:
    return {"name": seats.claim(campaign_of(session), seat.name, seat.secret)}


def roll(session: Session, seat: Seat) -> dict[str, Any]:
    seats.roll(campaign_of(session), seat.secret)
    return {}


def ward(session: Session, seat: Seat) -> dict[str, Any]:
    seats.ward(campaign_of(session), seat.kinds, seat.secret)
    return {}


ROUTES = [
    Route("/", page),
    Route("/api/status", status),
    action("/ui/claim", Seat, claim, limit=1024),
    action("/ui/roll", Seat, roll, limit=1024),
    action("/ui/ward", Seat, ward, limit=4096),
]
