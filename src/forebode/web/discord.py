"""Discord, from the server: the posting, and the buttons in the Players dialog."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from forebode.discord.herald import RETRY, Herald
from forebode.discord.sending import send_test
from forebode.refusal import Refusal
from forebode.web.gate import body_of, sitting_of
from forebode.web.sitting import Sitting

# One post at most goes in each step, which keeps a long log within Discord's pace.
STEP = 0.5


class Address(Struct):
    url: str = ""


@contextmanager
def posting(sitting: Sitting, herald: Herald) -> Iterator[None]:
    """In a thread that nothing waits for, so that a Discord that hangs holds up neither a tap nor Ctrl+C."""
    over = Event()

    def keep_posting() -> None:
        while not over.wait(STEP):
            try:
                herald.step(sitting.campaign, time.time())
            except Refusal:
                pass  # The GM's own page says what is wrong with the file.
            except Exception:
                logging.exception("Discord could not be kept up to date.")
                over.wait(RETRY)
        herald.let_go()

    Thread(target=keep_posting, daemon=True).start()
    try:
        yield
    finally:
        over.set()


async def set_webhook(request: Request) -> Response:
    sitting_of(request).webhook.set((await body_of(request, Address)).url)
    return JSONResponse({})


def test(request: Request) -> Response:
    sitting = sitting_of(request)
    return JSONResponse({"told": [send_test(sitting.webhook, sitting.campaign)]})


def off(request: Request) -> Response:
    sitting_of(request).webhook.remove()
    return JSONResponse({"told": ["The webhook is forgotten, and nothing more will be posted."]})


ROUTES = [
    Route("/ui/discord/set", set_webhook, methods=["POST"]),
    Route("/ui/discord/test", test, methods=["POST"]),
    Route("/ui/discord/off", off, methods=["POST"]),
]
