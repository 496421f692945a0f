"""The Odds page's answers. They are worked out apart, so that they never stall the game."""

import time
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from forebode.campaign.file import CampaignFile
from forebode.core.fields import parse_fields
from forebode.core.sentences import spaced
from forebode.features.pacing.commands.pools import in_words
from forebode.features.pacing.odds import forecasting
from forebode.features.pacing.odds.branches import harmless
from forebode.features.pacing.odds.forecasting import Question
from forebode.features.pacing.rules import pool_of
from forebode.features.pacing.things import InPlay, configure
from forebode.host import HOST
from forebode.host.interface import Line
from forebode.refusal import Refusal
from forebode.web.rendering import render
from forebode.web.requests import session_of

if TYPE_CHECKING:  # The server itself has no need of numpy.
    from forebode.features.pacing.odds.tuning import Tuning


class _Superseded(Exception):
    """The GM has moved a slider again, so this answer is no longer wanted."""


async def follow(socket: WebSocket) -> None:
    if not (campaign := session_of(socket).open):
        await socket.close()
        return

    async def questions() -> AsyncIterator[str]:
        while (heard := await socket.receive())["type"] == "websocket.receive":
            yield heard.get("text") or ""

    async def say(news: object) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.send_json(news)

    await socket.accept()
    await HOST.answer(_Forecaster(campaign.path), questions(), say)


class _Forecaster:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._looked_back_at: object = None

    def __call__(self, question: str, line: Line) -> None:
        campaign = CampaignFile(self._path)
        try:
            line.send({"forecast": _forecast(line, campaign, question)})
            if campaign.version() != self._looked_back_at:
                self._looked_back_at = campaign.version()
                line.send({"hindsight": _hindsight(campaign)})
        except _Superseded:
            pass
        except (Refusal, msgspec.DecodeError, RecursionError) as refusal:
            line.send({"error": str(refusal), "field": getattr(refusal, "field", None)})


def _hindsight(campaign: CampaignFile) -> str:
    from forebode.features.pacing.odds.hindsight import hindsight

    with campaign.snapshot() as (_, journal, _):
        risks = forecasting.last_night(journal)
    return render("pacing/hindsight.html", night=hindsight(risks) if risks else None)


def _forecast(line: Line, campaign: CampaignFile, text: str) -> str:
    due = time.monotonic() + 0.25

    def progress(share: float) -> None:
        nonlocal due
        if time.monotonic() > due:
            due = time.monotonic() + 0.1
            if line.poll():
                raise _Superseded
            line.send({"progress": share})

    asked = msgspec.json.decode(text, type=dict[str, Any])
    for_the_builder = asked.pop("brief", False)
    fields = parse_fields(forecasting.question_fields(), asked)
    with campaign.game() as game:
        if "counter" in fields:
            return render("pacing/filling.html", filling=forecasting.filling_of(fields, game))
        question = forecasting.question_of(fields, game)
        wear = pool_of(game).timers if game[InPlay]().pool else "exact"
    answer = forecasting.answer(question, progress)
    if for_the_builder:
        return render(
            "pacing/recipes/odds.html", question=question, answer=answer, warning=harmless(question.pool.system)
        )
    offers = [_offer(question, tuning, wear) for tuning in answer.tunings or ()]
    return render("pacing/forecast.html", question=question, answer=answer, offers=offers)


class Offer(NamedTuple):
    words: str
    mean: float
    options: dict[str, str]


def _offer(question: Question, tuning: "Tuning", wear: str) -> Offer:
    """All the house rules that were forecast, and a way of wearing timers that fits them if the pool's does not."""
    system, changes = question.asked.system, dict(tuning.options)
    rules = {
        name: one.value.show(getattr(system, name)) for name, one in system.options().items() if system.takes(name)
    }
    wears = configure(question.asked, changes).system.wears()
    if wear not in wears:
        changes["timers"] = wears[0]
    words = [f"{spaced(name)} {in_words(value)}" for name, value in changes.items()]
    return Offer(", ".join(words).capitalize() or "As it is", tuning.mean, {**system.chosen_by(), **rules, **changes})


ROUTES = [WebSocketRoute("/ui/odds", follow)]
