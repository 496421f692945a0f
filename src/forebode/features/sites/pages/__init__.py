"""Sites on the Play and Places pages, each site's own page, and the plan on the players' screen."""

from collections.abc import Iterator

from forebode.campaign.players import PlayerState
from forebode.core.events import Throw
from forebode.features.sites.pages import drawing, editor, importing, play
from forebode.features.sites.things.site import Site
from forebode.features.sites.views import way_in_words
from forebode.web.pages import Pages, Panel, Visit, page
from forebode.web.rendering import offer


def _sites(visit: Visit) -> Iterator[Panel]:
    yield Panel("sites", "sites/sites", list(visit.game[Site]))


def _scene(state: PlayerState, throw: Throw | None) -> Iterator[Panel]:
    if site := state.site:
        yield Panel("plan" if site.plan else "others", "sites/players", site.plan and drawing.for_players(site.plan))


offer(way_in_words=way_in_words)
ROUTES = [page("/site", "sites/editor", editor.editor, "places"), *drawing.ROUTES, *importing.ROUTES]
PAGES = Pages(ROUTES, {"/": play.panels, "/places": _sites}, scene=_scene)
