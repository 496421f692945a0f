"""Who gets in: only a known host, only our own pages, and only with the right key."""

from contextlib import suppress
from hmac import compare_digest
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketDisconnect

from forebode.host import HOST
from forebode.web.session import LOOPBACK, Role, Session

POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; form-action 'none'; frame-ancestors"
SAFETY = {"Referrer-Policy": "same-origin", "X-Content-Type-Options": "nosniff"}
NO_KEY = (
    "This link does not open Forebode. Ask the GM for the players' link. "
    "The GM's own is printed when it starts, and a phone that was cut off must be paired again."
)


class Gate:
    def __init__(self, app: ASGIApp, session: Session) -> None:
        self._app = app
        self._session = session

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        role = role_of(self._session, scope["path"])

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(self._headers(scope, role))
            await send(message)

        fault = self._fault(scope, role)
        if scope["type"] == "websocket":
            await (send({"type": "websocket.close"}) if fault else self._while_let_in(scope, receive, send))
        elif fault:
            await PlainTextResponse(fault, 403)(scope, receive, send_safely)
        elif self._is_on_the_tv(scope):
            await RedirectResponse(self._session.path("play"))(scope, receive, send_safely)
        else:
            with suppress(ClientDisconnect):  # A phone that drops out in mid-request is nobody's fault.
                await self._app(scope, receive, send_safely)

    def _fault(self, scope: Scope, role: Role | None) -> str | None:
        headers, public = Headers(scope=scope), self._session.public_url
        host = headers.get("host", "").lower()
        known = {LOOPBACK, "localhost", *self._session.shared_on, *([urlsplit(public).hostname] if public else [])}
        if host.partition(":")[0] not in known:
            return "Forebode does not answer to that name. For a tunnel or a proxy, start it with --public-url."
        if _is_for_any_site(scope, role):
            return None
        if "origin" in headers and headers["origin"] not in (f"http://{host}", public):
            return "Other sites cannot drive Forebode."
        return None if role or scope["path"].startswith("/pair/") else NO_KEY

    def _headers(self, scope: Scope, role: Role | None) -> dict[str, str]:
        framers = " ".join(self._session.framed_by) if role == "watch" else HOST.framed_by
        caching = "no-cache" if scope["path"].startswith("/static/") else "no-store"
        shared = {"Access-Control-Allow-Origin": "*"} if _is_for_any_site(scope, role) else {}
        return SAFETY | shared | {"Content-Security-Policy": f"{POLICY} {framers}", "Cache-Control": caching}

    def _is_on_the_tv(self, scope: Scope) -> bool:
        """A macro pad's requests go on as before."""
        if not self._session.laptop_is_tv:
            return False
        path, own = scope["path"], self._session.path("gm")
        return scope["method"] == "GET" and path.startswith(own) and not path.startswith(f"{own}api/")

    async def _while_let_in(self, scope: Scope, receive: Receive, send: Send) -> None:
        """A socket lasts no longer than its key."""

        async def send_while_let_in(message: Message) -> None:
            if message["type"] == "websocket.send" and not role_of(self._session, scope["path"]):
                await send({"type": "websocket.close"})
                raise WebSocketDisconnect
            await send(message)

        await self._app(scope, receive, send_while_let_in)


def _is_for_any_site(scope: Scope, role: Role | None) -> bool:
    """Nothing there can change anything, and a sandboxed frame has no origin to show."""
    return role == "watch" or scope["path"].startswith("/static/")


def role_of(session: Session, path: str) -> Role | None:
    _, named, key, *_ = f"{path}//".split("/")
    for role in session.keys:
        if named == role and any(compare_digest(key.encode(), right.encode()) for right in session.keys_to(role)):
            return role
    return None
