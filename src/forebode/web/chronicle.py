"""The Chronicle page: game nights, recaps, exports and backups."""

from typing import Any

from anyio import to_thread
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from forebode.campaign.chronicle import archive, backups, restoring, unpacking
from forebode.campaign.chronicle.markdown import markdown_of
from forebode.campaign.chronicle.nights import find, nights_of
from forebode.campaign.chronicle.recap import recap_of
from forebode.campaign.file import Snapshot
from forebode.campaign.journal import Audience
from forebode.values import choice, number
from forebode.web import keeper
from forebode.web.gate import body_of, sitting_of
from forebode.web.lobby import glance, saved_as
from forebode.web.pages import page
from forebode.web.rendering import download, render


class Restoral(Struct, forbid_unknown_fields=True):
    backup: str
    # Which campaign, if not the open one, as the first page names it.
    file: str | None = None


def _asked(request: Request) -> tuple[int | None, Audience]:
    night, audience = request.query_params.get("night"), request.query_params.get("for", "gm")
    return number(1, 10**9).parse(night) if night else None, choice("gm", "players").parse(audience)


def _chronicle(request: Request, snapshot: Snapshot) -> dict[str, Any]:
    nights, (wanted, audience) = nights_of(snapshot.journal), _asked(request)
    # An undo or a restore may take away the night that an open page is showing.
    night = find(nights, wanted and min(wanted, len(nights))) if nights else None
    return {
        "nights": nights,
        "night": night,
        "audience": audience,
        "recap": night and recap_of(snapshot, night, audience),
        "kept": (backups.LATEST_KEPT, backups.DAYS_KEPT, keeper.APART // 60),
        "largest": archive.LARGEST,
    }


def download_recap(request: Request) -> Response:
    wanted, audience = _asked(request)
    with sitting_of(request).campaign.snapshot() as snapshot:
        night = find(nights_of(snapshot.journal), wanted)
        recap = recap_of(snapshot, night, audience)
    name = f"{recap.campaign}, night {night.number}{' (GM)' if audience == 'gm' else ''}.md"
    return download(markdown_of(recap).encode(), name)


def download_campaign(request: Request) -> Response:
    campaign, adventure = sitting_of(request).campaign, "adventure" in request.query_params
    with campaign.snapshot() as (game, _, _):
        name = f"{game.now.title}{' (adventure)' if adventure else ''}.json"
    return download(archive.export(campaign.path, adventure=adventure), name)


async def import_campaign(request: Request) -> Response:
    """The body is the exported file itself."""
    sitting, data = sitting_of(request), bytearray()
    unpacking.check_size(int(request.headers.get("content-length", 0)))
    async for chunk in request.stream():
        data += chunk
        unpacking.check_size(len(data))

    def start() -> None:
        exported = unpacking.read(data)
        sitting.switch(unpacking.unpack(exported, sitting.folder.free_path(unpacking.title_of(exported))))

    await to_thread.run_sync(start)
    return JSONResponse({"go": sitting.path("gm")})


def back_up(request: Request) -> Response:
    sitting_of(request).campaign.backups.make("asked")
    return JSONResponse({"told": ["The campaign is backed up."]})


def mend(request: Request) -> Response:
    """A campaign that cannot be opened has no Chronicle page, so its backups are offered here."""
    sitting, file = sitting_of(request), request.query_params.get("file", "")
    campaign = saved_as(sitting, file)
    refusal = glance(campaign.path)["about"]
    return HTMLResponse(render("gm/refused.html", sitting=sitting, refusal=refusal, mending=campaign, file=file))


async def restore(request: Request) -> Response:
    sitting, wanted = sitting_of(request), await body_of(request, Restoral)

    def put_back() -> None:
        campaign = sitting.campaign if wanted.file is None else saved_as(sitting, wanted.file)
        restoring.restore(campaign.backups, campaign.backups.find(wanted.backup))
        if wanted.file is not None:
            sitting.switch(campaign)

    await to_thread.run_sync(put_back)
    request.app.state.live.nudge()
    return JSONResponse({"go": sitting.path("gm"), "told": ["The backup is restored. What it replaced is kept too."]})


ROUTES = [
    page("/chronicle", "chronicle", _chronicle),
    Route("/recap", download_recap),
    Route("/archive", download_campaign),
    Route("/mend", mend),
    Route("/ui/import", import_campaign, methods=["POST"]),
    Route("/ui/backup", back_up, methods=["POST"]),
    Route("/ui/restore", restore, methods=["POST"]),
]
