"""Will we make it? The simulation's answers, as they firm up."""

from starlette.routing import BaseRoute

ROUTES: list[BaseRoute] = []
