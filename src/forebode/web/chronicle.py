"""The Chronicle page: game nights, recaps, exports and backups."""

from functools import partial
from typing import Any, NamedTuple

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from forebode.campaign.exports import archive, unpacking
from forebode.campaign.file import CampaignFile, Order
from forebode.chronicle.markdown import markdown_of
from forebode.chronicle.recap import Recap, recap_of
from forebode.core.values import choice, number
from forebode.features.nights.rules import Night, find, nights_of
from forebode.refusal import Refusal
from forebode.storage import backups, restoring
from forebode.storage.journal import Audience
from forebode.web import watcher
from forebode.web.lobby import glance, saved_as
from forebode.web.once import action, once
from forebode.web.pages import Visit, page
from forebode.web.rendering import download, render
from forebode.web.requests import session_of
from forebode.web.session import Session


class Mending(Struct, forbid_unknown_fields=True):
    # With none, the last command is taken back.
    backup: str | None = None
    # Which campaign, if not the open one, as the first page names it.
    file: str | None = None


def _asked(request: Request) -> tuple[int | None, Audience]:
    night, audience = request.query_params.get("night"), request.query_params.get("for", "gm")
    return number(1, 10**9).parse(night) if night else None, choice("gm", "players").parse(audience)


class ChroniclePage(NamedTuple):
    nights: list[Night]
    night: Night | None
    audience: Audience
    recap: Recap | None
    markdown: str
    # How many backups are kept, for how many days, and the minutes between them.
    kept: tuple[int, int, int] = (backups.LATEST_KEPT, backups.DAYS_KEPT, watcher.APART // 60)
    largest: int = archive.LARGEST


def _chronicle(visit: Visit) -> ChroniclePage:
    nights, (wanted, audience) = nights_of(visit.game), _asked(visit.request)
    # An undo or a restore may take away the night that an open page is showing.
    night = find(nights, wanted and min(wanted, len(nights))) if nights else None
    recap = recap_of(visit.game, night, audience) if night else None
    return ChroniclePage(nights, night, audience, recap, markdown_of(recap) if recap else "")


def download_recap(request: Request) -> Response:
    wanted, audience = _asked(request)
    with session_of(request).campaign.snapshot() as snapshot:
        night = find(nights_of(snapshot.game), wanted)
        recap = recap_of(snapshot.game, night, audience)
    name = f"{recap.campaign}, night {night.number}{' (GM)' if audience == 'gm' else ''}.md"
    return download(markdown_of(recap).encode(), name)


def download_campaign(request: Request) -> Response:
    campaign, adventure = session_of(request).campaign, "adventure" in request.query_params
    with campaign.game() as game:
        name = f"{game.now.title}{' (adventure)' if adventure else ''}.json"
    return download(archive.export(campaign.path, adventure=adventure), name)


async def import_campaign(request: Request) -> Response:
    """The body is the exported file itself."""
    session, data = session_of(request), bytearray()
    unpacking.check_size(int(request.headers.get("content-length", 0)))
    async for chunk in request.stream():
        data += chunk
        unpacking.check_size(len(data))

    def start() -> Response:
        exported = unpacking.read(data)
        session.switch(unpacking.unpack(exported, session.folder.free_path(unpacking.title_of(exported))))
        return JSONResponse({"go": "./"})

    return await once(request, start)


def back_up(session: Session, _: object) -> dict[str, Any]:
    session.campaign.backups.make("asked")
    return {"told": ["The campaign is backed up."]}


def refused_page(session: Session, refusal: str, broken: CampaignFile | None, file: str | None = None) -> str:
    """A campaign that cannot be opened has no Chronicle page, so the ways to mend it are offered here."""
    last = broken and restoring.spoilt_by(broken.path)
    which = {} if file is None else {"file": file}
    return render("gm/refused.html", session=session, refusal=refusal, broken=broken, last=last, which=which)


def mend(request: Request) -> Response:
    session, file = session_of(request), request.query_params.get("file", "")
    campaign = saved_as(session, file)
    return HTMLResponse(refused_page(session, glance(campaign.path)["about"], campaign, file))


def restore(session: Session, wanted: Mending) -> dict[str, Any]:
    campaign = session.campaign if wanted.file is None else saved_as(session, wanted.file)
    if wanted.backup is None:
        if not restoring.spoilt_by(campaign.path):
            raise Refusal("Taking back the last command would not mend it. Choose a backup.", "backup")
        told = campaign.perform(Order("undo")).report.narration.lines[0].text
    else:
        try:
            restoring.restore(
                campaign.backups, campaign.backups.find(wanted.backup), partial(setattr, session, "progress")
            )
        finally:
            session.progress = None
        told = "The backup is restored. What it replaced is kept too."
    session.alerts.clear()
    if wanted.file is not None:
        session.switch(campaign)
    return {"go": "./", "told": [told]}


def progress(request: Request) -> Response:
    return JSONResponse({"share": session_of(request).progress})


ROUTES = [
    page("/chronicle", "gm/chronicle", _chronicle),
    Route("/recap", download_recap),
    Route("/archive", download_campaign),
    Route("/mend", mend),
    Route("/ui/import", import_campaign, methods=["POST"]),
    Route("/ui/progress", progress),
    action("/ui/backup", object, back_up),
    action("/ui/restore", Mending, restore),
]
