"""The hex map's tiles, routes and export."""

from starlette.routing import BaseRoute

ROUTES: list[BaseRoute] = []
