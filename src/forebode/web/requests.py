"""Reading a request that the gate has let in: whose it is, and its body."""

from typing import TypeVar

import msgspec
from msgspec import Struct
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Route

from forebode.core.misreading import misread
from forebode.refusal import Refusal
from forebode.web.session import Session

T = TypeVar("T")
LARGEST_BODY = 256 * 2**10  # A place's text fits, with its escapes.


class Switch(Struct):
    on: bool


def on_laptop(request: Request) -> bool:
    """Whether the GM came by their own link, and not a paired device's."""
    return bool(request.path_params["key"] == session_of(request).keys["gm"])


def laptop_only(route: Route) -> Route:
    """A lost phone must not be able to let another in, or to lock the laptop out."""

    async def guarded(request: Request) -> Response:
        if not on_laptop(request):
            raise Refusal("That can be done only on the computer that runs Forebode.")
        answer: Response = await route.endpoint(request)
        return answer

    return Route(route.path, guarded, methods=route.methods)


def session_of(connection: HTTPConnection) -> Session:
    session: Session = connection.app.state.session
    return session


async def body_of(request: Request, shape: type[T], limit: int = LARGEST_BODY) -> T:
    too_large = Refusal(f"That is too much to send at once: the limit is {limit // 2**10:,} KB.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    try:
        return msgspec.json.decode(body or b"{}", type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal(f"The request cannot be read: {misread(error)}.") from error
