"""Before and around the game: choosing a campaign, and letting players in."""

from pathlib import Path
from typing import Any

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from forebode.campaign import adventures
from forebode.campaign.exports.archive import LARGEST
from forebode.campaign.file import CampaignFile, Order
from forebode.core.clock import Clock
from forebode.core.command import bind
from forebode.core.days import dated
from forebode.core.values import parse_name
from forebode.host import HOST
from forebode.refusal import Refusal
from forebode.storage import restoring
from forebode.web.once import action
from forebode.web.rendering import render
from forebode.web.requests import Switch, body_of, laptop_only, session_of
from forebode.web.session import Role, Session

SOLO = "d12-tension"


class Opening(Struct, forbid_unknown_fields=True):
    file: str | None = None
    sample: str | None = None
    title: str = "My campaign"
    system: str = "tension-pool"
    kit: str | None = None


class Saved(Struct, forbid_unknown_fields=True):
    file: str
    title: str = ""


class Alert(Struct):
    cause: str


class Renewal(Struct):
    role: Role


def start(request: Request) -> Response:
    session = session_of(request)
    paths = dict.fromkeys([*(one.path for one in (session.open, session.named) if one), *session.folder.campaigns()])
    saved = [
        glance(path) | {"file": "" if session.named and path == session.named.path else path.name} for path in paths
    ]
    context = {"saved": saved, "samples": adventures.samples(), "solo": SOLO, "largest": LARGEST}
    context["removed"] = session.folder.removed()
    return HTMLResponse(render("gm/start.html", session=session, **context))


def glance(path: Path) -> dict[str, Any]:
    try:
        with CampaignFile(path).snapshot() as (game, journal, _):
            last = [line.text for entry in journal.entries("gm", 1) for line in entry.narration.lines]
            return {
                "title": game.now.title,
                "about": " · ".join([dated(game, Clock.at(game.now.elapsed)).heading, *last[:1]]),
            }
    except Refusal as refusal:
        return {"title": path.stem, "about": str(refusal), "unreadable": True}


def open_campaign(session: Session, opening: Opening) -> dict[str, Any]:
    session.switch(_campaign_for(session, opening))
    return {"go": "./"}


def rename(session: Session, saved: Saved) -> dict[str, Any]:
    saved_as(session, saved.file).perform(Order("campaign set", {"title": saved.title}))
    return {}


def remove(session: Session, saved: Saved) -> dict[str, Any]:
    campaign = saved_as(session, saved.file)
    restoring.remove(campaign.backups)
    session.close(campaign)
    where = f", in {campaign.backups.folder}" if HOST.has_folders else "."
    return {"told": [f"It is removed. Its backups are kept{where}"]}


def saved_as(session: Session, file: str) -> CampaignFile:
    """A campaign of the GM's folder, even a removed one, or with no name, the one that the server was started on."""
    if session.named and not file:
        return session.named
    return next((CampaignFile(path) for path in session.folder.removed() if path.name == file), None) or (
        session.folder.find(file)
    )


def _campaign_for(session: Session, opening: Opening) -> CampaignFile:
    if opening.file is not None:
        return saved_as(session, opening.file)
    if opening.sample:
        adventure = adventures.sample(opening.sample)
        return session.folder.start(adventure.title, *adventure.moves())
    system = bind("pool aside", {}) if opening.system == SOLO else bind("pool set", {"system": opening.system})
    rules = bind("kit apply", {"file": opening.kit}) if opening.kit else system
    return session.folder.start(parse_name(opening.title), *adventures.starter(), rules)


async def share(request: Request) -> Response:
    await request.app.state.share((await body_of(request, Switch)).on)
    return JSONResponse({})


def renew(session: Session, renewal: Renewal) -> dict[str, Any]:
    session.renew(renewal.role)
    return {"go": f"../..{session.path('gm')}"} if renewal.role == "gm" else {"told": ["The old link no longer works."]}


def dismiss(session: Session, alert: Alert) -> dict[str, Any]:
    session.alerts.pop(alert.cause, None)
    return {}


ROUTES = [
    Route("/start", start),
    action("/ui/open", Opening, open_campaign),
    action("/ui/rename", Saved, rename),
    action("/ui/remove", Saved, remove),
    action("/ui/dismiss", Alert, dismiss),
]
NETWORK_ROUTES = [
    laptop_only(Route("/ui/share", share, methods=["POST"])),
    laptop_only(action("/ui/renew", Renewal, renew)),
]
