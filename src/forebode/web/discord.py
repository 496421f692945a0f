"""Discord, from the server: the task that posts, and the buttons in the Players dialog."""

import asyncio
import logging
import time

from anyio import to_thread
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


async def keep_posting(sitting: Sitting, herald: Herald) -> None:
    while True:
        try:
            await to_thread.run_sync(lambda: herald.step(sitting.campaign, time.time()), abandon_on_cancel=True)
        except Refusal:
            pass  # The GM's own page says what is wrong with the file.
        except Exception:
            logging.exception("Discord could not be kept up to date.")
            await asyncio.sleep(RETRY)
        await asyncio.sleep(STEP)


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
