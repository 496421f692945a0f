"""The routes, put together behind the gate."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from forebode.host import HOST
from forebode.refusal import Refusal
from forebode.storage.store import FileFault, Unreadable
from forebode.web import api, chronicle, framing, lobby, openapi, overlay, pages, pairing, play, players, watcher
from forebode.web.gate import Gate, role_of
from forebode.web.live import Live
from forebode.web.rendering import folders
from forebode.web.requests import session_of
from forebode.web.session import Session


def create_app(session: Session) -> Starlette:
    live, (posting, networked) = Live(session), _network(session) if HOST.has_network else (nullcontext(), [])

    @asynccontextmanager
    async def watching(app: Starlette) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(work) for work in (live.watch(), watcher.keep_backups(session))]
        with posting:
            yield
        for task in tasks:
            task.cancel()

    follow = WebSocketRoute("/ui/live", live.follow)
    features = pages.features_pages()
    gm: list[BaseRoute] = [route for part in (play, openapi, api, lobby, chronicle) for route in part.ROUTES]
    gm += [route for feature in features for route in feature.routes]
    seen = [route for feature in features for route in feature.player_routes]
    static = StaticFiles(directory=Path(__file__).with_name("static"))
    static.all_directories += folders("static").values()
    app = Starlette(
        routes=[
            Mount("/gm/{key}", routes=[*gm, *networked, follow]),
            Mount("/play/{key}", routes=[*players.ROUTES, *overlay.ROUTES, *seen, follow]),
            Mount("/watch/{key}", routes=[*framing.WATCH_ROUTES, *seen, follow]),
            Mount("/pair/{code}", routes=pairing.CODE_ROUTES),
            Mount("/static", static),
        ],
        middleware=[Middleware(Gate, session)],
        exception_handlers={Refusal: _refused, OSError: _failed},
        lifespan=watching,
    )
    app.state.session, app.state.live, app.state.answers = session, live, {}
    app.state.guessing = asyncio.Lock()
    return app


def _network(session: Session) -> tuple[AbstractContextManager[None], list[Route]]:
    from forebode.discord.poster import Poster  # With no network, there is no HTTP client to import.
    from forebode.web import discord

    # The poster is made before the links are announced, so that it misses no command.
    routes = [*discord.ROUTES, *lobby.NETWORK_ROUTES, *pairing.ROUTES, *framing.ROUTES]
    return discord.posting(session, Poster(session.folder)), routes


def _failed(request: Request, error: Exception) -> Response:
    assert isinstance(error, OSError)
    path = Path(error.filename or session_of(request).folder.path)
    return _refused(request, FileFault(path, f"could not be saved or read: {error.strerror}"))


def _refused(request: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, Refusal)
    session = session_of(request)
    if isinstance(refusal, FileFault) and role_of(session, request.url.path) != "gm":
        refusal = Refusal("Forebode cannot use the campaign just now. Tell the GM.")
    if request.method == "GET" and "/api/" not in request.url.path and role_of(session, request.url.path) == "gm":
        broken = isinstance(refusal, Unreadable) and session.open and refusal.path == session.open.path
        return HTMLResponse(chronicle.refused_page(session, refusal.on_screen, session.open if broken else None), 400)
    return JSONResponse({"error": refusal.on_screen, "field": refusal.field}, 400)
