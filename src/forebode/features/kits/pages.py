"""The page for the GM's game: kits, and the customs that they set."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from forebode.features.kits.formats.writing import write
from forebode.features.kits.shipped import headings
from forebode.features.kits.things import Kitted
from forebode.web.pages import Pages, page
from forebode.web.rendering import download, offer
from forebode.web.requests import session_of


def export(request: Request) -> Response:
    with session_of(request).campaign.game() as game:
        return download(write(game)[0], f"{game.now.title} kit.md")


offer(kits=headings)
ROUTES = [page("/game", "kits/game", lambda visit: visit.game[Kitted]().title, "pools"), Route("/export-kit", export)]
PAGES = Pages(ROUTES)
