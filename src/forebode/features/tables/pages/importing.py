"""Tables coming in through the browser, with a preview before anything is saved, and going out as downloads."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from forebode.core.shelf import key_of
from forebode.features.tables.formats.gathering import gather
from forebode.features.tables.formats.writing import write
from forebode.features.tables.rules.ways import WAYS
from forebode.features.tables.things.table import Rows, Table
from forebode.web.api import LARGEST_UPLOAD, with_own_campaigns
from forebode.web.once import once
from forebode.web.rendering import download, render
from forebode.web.requests import body_of, session_of
from forebode.web.session import Session

DOUBTS_SHOWN = 50


class Previewed(Struct):
    file: list[Any]


def previewing(address: str, look: Callable[[Session, list[Any]], str]) -> Route:
    """`look` makes the preview of some files."""

    async def preview(request: Request) -> Response:
        session, body = session_of(request), await body_of(request, Previewed, LARGEST_UPLOAD)
        return await once(request, lambda: JSONResponse({"html": look(session, body.file)}))

    return Route(address, preview, methods=["POST"])


def _look(session: Session, files: list[Any]) -> str:
    findings = gather(with_own_campaigns(session, files))
    with session.campaign.game() as game:
        taken = [key_of(table.name) for table in game[Table]]
    return render("tables/preview.html", findings=findings, taken=taken, ways=WAYS, doubts_shown=DOUBTS_SHOWN)


def export(request: Request) -> Response:
    name, suffix = request.query_params.get("name", ""), "." + request.query_params.get("as", "md")
    with session_of(request).campaign.game() as game:
        table = game[Table][name]
        data = write(table, game[Rows][name], suffix)
    return download(data, table.name + suffix)


ROUTES = [previewing("/ui/preview", _look), Route("/export", export)]
