"""Run it from my phone: pairing a device, cutting one off, and the laptop as the TV."""

import asyncio
from typing import Any

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from forebode.core.values import parse_name
from forebode.refusal import Refusal
from forebode.web.devices import STALE
from forebode.web.once import action, once
from forebode.web.rendering import render
from forebode.web.requests import Switch, body_of, laptop_only, session_of
from forebode.web.session import Session

# Seconds that a wrong code waits, after every wrong one before it.
PENALTY = 1


class Named(Struct):
    name: str = "My phone"


class Which(Struct):
    id: str


async def offer(request: Request) -> Response:
    session = session_of(request)
    if not (await body_of(request, Switch)).on:
        session.devices.withdraw()
        return JSONResponse({})
    if not session.origins():
        await request.app.state.share(True)
    session.devices.offer()
    return JSONResponse({})


async def _is_offered(request: Request) -> bool:
    if not (offered := session_of(request).devices.offers(request.path_params["code"])):
        async with request.app.state.guessing:
            await asyncio.sleep(PENALTY)
    return offered


async def ask(request: Request) -> Response:
    """Looking does not use the code up, since a camera's preview may look first."""
    offered = await _is_offered(request)
    return HTMLResponse(render("gm/pair.html", refusal="" if offered else STALE), 200 if offered else 403)


async def claim(request: Request) -> Response:
    await _is_offered(request)  # If it is not, this may still be a repeat whose answer was lost.
    name = parse_name((await body_of(request, Named, 1024)).name)

    def pair() -> Response:
        return JSONResponse({"go": f"/gm/{session_of(request).devices.pair(request.path_params['code'], name).key}/"})

    return await once(request, pair)


def cut_off(session: Session, which: Which) -> dict[str, Any]:
    session.devices.cut_off(which.id)
    return {"told": ["It is cut off."]}


def use_as_tv(session: Session, _: object) -> dict[str, Any]:
    if not (session.devices.paired and session.origins()):
        raise Refusal("You would have no screen of your own. Pair a phone, and share on this network, first.")
    session.devices.withdraw()
    session.laptop_is_tv = True
    return {}


def give_back(session: Session, _: object) -> dict[str, Any]:
    if session.laptop_is_tv:
        session.laptop_is_tv = False
        session.open_gms_screen()
    return {}


ROUTES = [
    laptop_only(Route("/ui/pair", offer, methods=["POST"])),
    laptop_only(action("/ui/cut-off", Which, cut_off)),
    laptop_only(action("/ui/tv", object, use_as_tv)),
    action("/ui/give-back", object, give_back),
]
CODE_ROUTES = [Route("/", ask), Route("/claim", claim, methods=["POST"])]
