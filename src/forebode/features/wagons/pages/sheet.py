"""A wagon's sheet on a page of its own, for its player to print. It is made from the players' view."""

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from forebode.campaign.players import state_of
from forebode.web.players import campaign_of
from forebode.web.rendering import render
from forebode.web.requests import session_of


def show(request: Request) -> Response:
    session, name = session_of(request), request.query_params.get("name", "")
    with campaign_of(session).game() as game:
        wagon = next((wagon for wagon in state_of(game).wagons if wagon.name == name), None)
    page = render("wagons/printed.html", wagon=wagon)
    return HTMLResponse(page, 200 if wagon else 400)


ROUTES = [Route("/wagon", show)]
