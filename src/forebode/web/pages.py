"""What a feature's pages are made with. A template is handed a view and a typed model, and only lays them out."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Route

from forebode.campaign.gm import State, state_of
from forebode.campaign.players import PlayerState
from forebode.core.events import Throw
from forebode.core.features import every_part
from forebode.core.shelf import T
from forebode.storage.saved import SavedGame
from forebode.web.rendering import render
from forebode.web.requests import on_laptop, session_of


class Visit(NamedTuple):
    """The GM's asking for a page."""

    request: Request
    game: SavedGame
    state: State

    def asked(self, name: str, default: str = "") -> str:
        return self.request.query_params.get(name, default)

    def asked_for(self, of: type[T]) -> T | None:
        """An open page asks for its thing by identity, so that it follows a rename and the undoing of one."""
        game, identity = self.game, self.asked("is")
        named = game[of].get(self.asked("name"))
        if not identity or (named and str(game.identity(named)) == identity):
            return named
        return next((one for one in game[of] if str(game.identity(one)) == identity), named)

    def throw_on(self, pool: str) -> Throw | None:
        """The latest command's throw, if it was of that pool's dice."""
        throws = [entry.narration.throw for entry in self.game.journal.entries("gm", 1)]
        return next((throw for throw in throws if throw and throw.pool == pool), None)


class Panel(NamedTuple):
    """A feature's part of a page that is not its own."""

    slot: str
    template: str
    model: object = None


class Pages(NamedTuple):
    """All that a feature adds to the browser, as `PAGES` in its `pages.py`."""

    routes: Sequence[BaseRoute] = ()
    # For the GM's pages, by their paths.
    panels: Mapping[str, Callable[[Visit], Iterable[Panel]]] = {}
    player_routes: Sequence[BaseRoute] = ()
    # For the players' screen, from their view and the latest throw that they saw.
    scene: Callable[[PlayerState, Throw | None], Iterable[Panel]] = lambda state, throw: ()


class Frame(NamedTuple):
    path: str
    menu: str
    undo: str | None
    redo: str | None
    show_odds: bool
    on_laptop: bool


class Slots:
    def __init__(self, panels: Iterable[Panel], state: State | PlayerState) -> None:
        self._panels, self._state = list(panels), state

    def has(self, slot: str) -> bool:
        return any(panel.slot == slot for panel in self._panels)

    def __call__(self, slot: str) -> Markup:
        panels = [panel for panel in self._panels if panel.slot == slot]
        return Markup(
            "".join(render(f"{one.template}.html", state=self._state, model=one.model, slot=self) for one in panels)
        )


def features_pages() -> list[Pages]:
    return [part.PAGES for part in every_part("pages")]


def page(path: str, template: str, model: Callable[[Visit], object] = lambda visit: None, menu: str = "") -> Route:
    """`menu` is the entry of the top menu that it belongs under, if not its own."""

    def show(request: Request) -> Response:
        session = session_of(request)
        if not session.open:
            return RedirectResponse("start")
        with session.open.game() as game:
            visit = Visit(request, game, state_of(game))
            panels = [
                panel for pages in features_pages() if path in pages.panels for panel in pages.panels[path](visit)
            ]
            frame = Frame(
                path[1:],
                menu or path[1:],
                game.journal.next_to("undo"),
                game.journal.next_to("redo"),
                game.now.show_odds,
                on_laptop(request),
            )
            context = {"session": session, "frame": frame, "state": visit.state, "slot": Slots(panels, visit.state)}
            return HTMLResponse(render(f"{template}.html", **context, model=model(visit)))

    return Route(path, show)
