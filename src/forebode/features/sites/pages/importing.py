"""A dungeon coming in through the browser, with a preview before anything is saved, and a site going out."""

from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from forebode.features.sites.formats import bundle
from forebode.features.sites.formats.gathering import gather
from forebode.features.sites.formats.prose import glance
from forebode.features.sites.rules import bringing
from forebode.features.sites.things.site import Prose, Room, Site
from forebode.features.tables.pages.importing import previewing
from forebode.features.tables.things.table import Table
from forebode.storage.spent import used_up
from forebode.web.rendering import download, render
from forebode.web.requests import session_of
from forebode.web.session import Session


def _look(session: Session, files: list[Any]) -> str:
    found = gather(files)
    with session.campaign.game() as game:
        name, clashes = bringing.free_site_name(game, found.site.name), list(bringing.clashes(game, found))
    texts, rooms, tables = {one.key: glance(one.text) for one in found.of(Prose)}, found.of(Room), found.of(Table)
    return render(
        "sites/preview.html", found=found, name=name, clashes=clashes, rooms=rooms, texts=texts, tables=tables
    )


def export(request: Request) -> Response:
    with session_of(request).campaign.game() as game:
        site = game[Site][request.query_params.get("name", "")]
        return download(bundle.write(bringing.take_out(game, site, used_up(game, game.journal))), f"{site.name}.json")


ROUTES = [previewing("/ui/site-preview", _look), Route("/site-export", export)]
