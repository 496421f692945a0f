"""A request that changes something counts once, however often a poor connection makes a screen send it."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from anyio import to_thread
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from forebode.web.requests import LARGEST_BODY, body_of, session_of
from forebode.web.session import Session

T = TypeVar("T")

ANSWERS_KEPT = 40


async def once(request: Request, work: Callable[[], Response]) -> Response:
    """Call it when the whole request has come. One with a `Tap` header that was seen before gets the same answer."""
    answers: dict[object, asyncio.Future[Response]] = request.app.state.answers
    key = (request.url.path, request.headers.get("tap"))
    answer = answers.get(key) or asyncio.ensure_future(to_thread.run_sync(work))
    if request.headers.get("tap"):
        answers[key] = answer
        for old in list(answers)[:-ANSWERS_KEPT]:
            del answers[old]
    try:
        return await asyncio.shield(answer)
    finally:
        request.app.state.live.nudge()


def action(path: str, shape: type[T], work: Callable[[Session, T], dict[str, Any]], limit: int = LARGEST_BODY) -> Route:
    """A route for a button that is no command of the game's."""

    async def act(request: Request) -> Response:
        body = await body_of(request, shape, limit)
        return await once(request, lambda: JSONResponse(work(session_of(request), body)))

    return Route(path, act, methods=["POST"])
