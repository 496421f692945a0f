"""Inside a virtual tabletop: pages that only watch, for the sites that the GM names to frame."""

from importlib.metadata import version
from typing import Any

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from forebode.refusal import Refusal
from forebode.web.once import action
from forebode.web.players import scene_now
from forebode.web.rendering import render
from forebode.web.requests import session_of
from forebode.web.session import Session, origin_of

MOST_SITES = 20


class Site(Struct):
    site: str = ""


def allow(session: Session, named: Site) -> dict[str, Any]:
    if len(session.framed_by) >= MOST_SITES:
        raise Refusal(f"Up to {MOST_SITES} sites can be named. Take one off first.", "site")
    if not (origin := origin_of(named.site)):
        raise Refusal("Give the address at which your players open the tabletop, with its http:// or https://.", "site")
    session.name_framers([*session.framed_by, origin])
    return {}


def forbid(session: Session, named: Site) -> dict[str, Any]:
    session.name_framers([site for site in session.framed_by if site != named.site])
    return {}


def screen(request: Request) -> Response:
    return HTMLResponse(render("players/framed.html", scene=scene_now(request), compact=False))


def panel(request: Request) -> Response:
    return HTMLResponse(render("players/framed.html", scene=scene_now(request), compact=True))


def manifest(request: Request) -> Response:
    """An extension of Owlbear Rodeo's."""
    session = session_of(request)
    origin = session.public_url or str(request.base_url).rstrip("/")
    popover = {"popover": f"{origin}{session.path('watch')}panel", "width": 300, "height": 520}
    return JSONResponse(
        {
            "name": "Forebode",
            "version": version("forebode"),
            "manifest_version": 1,
            "description": "The bowl, the timers and what the GM reveals.",
            "action": {"title": "Forebode", "icon": f"{origin}/static/icon.svg", **popover},
        }
    )


ROUTES = [action("/ui/frame/allow", Site, allow), action("/ui/frame/forbid", Site, forbid)]
WATCH_ROUTES = [Route("/", screen), Route("/panel", panel), Route("/manifest.json", manifest)]
