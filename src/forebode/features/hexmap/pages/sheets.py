"""The hex map in a browser. A screen fetches the sheets in sight as pictures, and again only if they change."""

from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from forebode.campaign.file import CampaignFile
from forebode.core.game import Game
from forebode.features.hexmap import formats as textmapper
from forebode.features.hexmap import views as charts
from forebode.features.hexmap.pages import cartography
from forebode.features.hexmap.rules.atlas import atlas_of
from forebode.features.hexmap.things.sheets import Legend, Way
from forebode.features.hexmap.views import Chart, Drawn
from forebode.refusal import Refusal
from forebode.web.players import campaign_of
from forebode.web.rendering import download, render
from forebode.web.requests import session_of
from forebode.web.session import Session


def _routes(
    campaign: Callable[[Session], CampaignFile],
    chart: Callable[[Game], Chart],
    sheet: Callable[[Game, str], dict[str, Drawn]],
) -> list[Route]:
    def index(request: Request) -> Response:
        with campaign(session_of(request)).game() as game:
            legend, sheets = game[Legend].held, chart(game)
        if not legend:
            return JSONResponse([])
        return JSONResponse(
            [
                {"src": f"ui/map/sheet?name={name}&stamp={charts.stamp((legend.grid, hexes))}"}
                | cartography.frame(legend.grid, hexes)._asdict()
                for name, hexes in sheets.items()
                if hexes
            ]
        )

    def picture(request: Request) -> Response:
        with campaign(session_of(request)).game() as game:
            if not (hexes := sheet(game, request.query_params.get("name", ""))):
                raise Refusal("The map has no such sheet.")
            grid = game[Legend]().grid
        return Response(render("hexmap/sheet.svg", grid=grid, hexes=hexes), media_type="image/svg+xml")

    return [Route("/ui/map/index", index), Route("/ui/map/sheet", picture)]


def export(request: Request) -> Response:
    with session_of(request).campaign.game() as game:
        data = textmapper.write(atlas_of(game), game[Way], game[Legend]().grid)
    return download(data, "map.txt")


ROUTES = [
    *_routes(lambda session: session.campaign, charts.gm_chart, charts.gm_sheet),
    Route("/export-map", export),
]
PLAYER_ROUTES = _routes(campaign_of, charts.players_chart, lambda game, name: charts.players_chart(game).get(name, {}))
