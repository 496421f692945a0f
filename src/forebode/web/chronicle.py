"""The Chronicle page: game nights, recaps, exports and backups."""

from starlette.routing import Route

ROUTES: list[Route] = []
