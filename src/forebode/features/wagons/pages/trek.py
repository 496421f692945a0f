"""Will we make it? The simulation's answers, as they firm up. Closing the socket cancels it."""

from contextlib import closing, suppress
from typing import Any

import msgspec
from anyio import create_task_group, to_thread
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from forebode.core.fields import parse_fields
from forebode.features.wagons.odds import trekking
from forebode.refusal import Refusal
from forebode.web.rendering import render
from forebode.web.requests import session_of


async def follow(socket: WebSocket) -> None:
    await socket.accept()
    question = (await socket.receive()).get("text")
    async with create_task_group() as tasks:
        if question:
            tasks.start_soon(_answer, socket, question)
            await socket.receive()
        tasks.cancel_scope.cancel()


async def _answer(socket: WebSocket, question: str) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            fields = parse_fields(trekking.question_fields(), msgspec.json.decode(question, type=dict[str, Any]))
            with closing(trekking.answers(session_of(socket).campaign.game, **fields)) as answers:
                while answer := await to_thread.run_sync(next, answers, None):
                    html = render("wagons/answer.html", answer=answer, distance=fields.get("distance"))
                    await socket.send_json({"html": html, "progress": answer.treks / answer.of})
        except (Refusal, msgspec.DecodeError, RecursionError) as refusal:
            await socket.send_json({"error": str(refusal), "field": getattr(refusal, "field", None)})
        await socket.close()


ROUTES = [WebSocketRoute("/ui/trek", follow)]
