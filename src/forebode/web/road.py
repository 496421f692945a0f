"""The GM's pages for preparing a journey or a wagon train."""

from typing import Any

from starlette.requests import Request

from forebode.campaign import stock
from forebode.campaign.commands.cargo import suggestions
from forebode.campaign.file import Snapshot
from forebode.rules.play.road import company
from forebode.values import number
from forebode.web.maps import pointed_at
from forebode.web.pages import page


def _deck(request: Request, snapshot: Snapshot) -> dict[str, Any]:
    return {"deck": snapshot.game.deck.held or stock.tarot()}


def _cargo(request: Request, snapshot: Snapshot) -> dict[str, Any]:
    game, days = snapshot.game, number(1, 1000).parse(request.query_params.get("days", "90"))
    return {"items": stock.items(game), "days": days, "suggested": suggestions(game, days)}


def _settlers(request: Request, snapshot: Snapshot) -> dict[str, Any]:
    aboard = company.settlers(snapshot.game)
    return {"aboard": aboard, "lacking": stock.settler_lists().trades_lacking(aboard)}


def _hazards(request: Request, snapshot: Snapshot) -> dict[str, Any]:
    stock.hazards(snapshot.game)
    return {}


ROUTES = [
    page("/road", "road/journey"),
    page("/map", "road/map", pointed_at),
    page("/deck", "road/deck", _deck),
    page("/wagons", "train/wagons"),
    page("/cargo", "train/cargo", _cargo),
    page("/settlers", "train/settlers", _settlers),
    page("/hazards", "train/hazards", _hazards),
    page("/trek", "train/trek"),
]
