"""A floor plan as shapes, in cells. The GM's is fetched apart from the page, and only when it has changed."""

from collections.abc import Iterable
from math import hypot
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from forebode.features.sites.rules import plans
from forebode.features.sites.rules.finding import rooms_of
from forebode.features.sites.rules.plans import Floor, Gap, Plan
from forebode.features.sites.things.plan import Patch
from forebode.features.sites.things.site import Site
from forebode.web.rendering import render
from forebode.web.requests import session_of

MARGIN = 2
# In cells. One room should not fill a TV, and a sprawl should not shrink to specks.
LEAST_SHOWN, MOST_SHOWN = 16, 64


class Shape(NamedTuple):
    path: str
    x: float
    y: float
    here: bool


class Drawing(NamedTuple):
    ground: str
    rooms: list[Shape]
    doors: list[Gap]
    window: tuple[float, float, float, float]


def _around(patches: Iterable[Patch]) -> Patch:
    left, top, right, bottom = zip(
        *((one.x, one.y, one.x + one.wide, one.y + one.tall) for one in patches), strict=True
    )
    return Patch(min(left), min(top), max(right) - min(left), max(bottom) - min(top))


def _path(patches: Iterable[Patch]) -> str:
    return "".join(f"M{one.x} {one.y}h{one.wide}v{one.tall}h-{one.wide}z" for one in patches)


def _shape(floor: Floor) -> Shape:
    box = _around(floor.patches) if floor.round else max(floor.patches, key=lambda one: one.wide * one.tall)
    x, y = box.x + box.wide / 2, box.y + box.tall / 2
    if not floor.round:
        return Shape(_path(floor.patches), x, y, floor.here)
    # Wide enough to meet both jambs of a door.
    across, down = round(hypot(box.wide / 2, 0.5), 2), round(hypot(box.tall / 2, 0.5), 2)
    arcs = "".join(f"a{across} {down} 0 0 1 {way * 2 * across} 0" for way in (1, -1))
    return Shape(f"M{x - across:.2f} {y}{arcs}z", x, y, floor.here)


def drawn(plan: Plan) -> Drawing:
    rooms, passages = list(map(_shape, plan.floors)), [*plan.corridors, *(Patch(one.x, one.y) for one in plan.doors)]
    box = _around([*passages, *(patch for floor in plan.floors for patch in floor.patches)])
    window = box.x - MARGIN, box.y - MARGIN, box.wide + 2 * MARGIN, box.tall + 2 * MARGIN
    return Drawing(_path(passages) + "".join(room.path for room in rooms), rooms, plan.doors, window)


def for_players(plan: Plan) -> Drawing:
    drawing = drawn(plan)
    here = next((room for room in drawing.rooms if room.here), drawing.rooms[-1])
    left, top, wide, tall = drawing.window
    (left, wide), (top, tall) = _span(left, wide, here.x), _span(top, tall, here.y)
    return drawing._replace(window=(left, top, wide, tall))


def _span(start: float, size: float, party: float) -> tuple[float, float]:
    if size > MOST_SHOWN:
        return min(max(start, party - MOST_SHOWN / 2), start + size - MOST_SHOWN), MOST_SHOWN
    return start - max(0, LEAST_SHOWN - size) / 2, max(size, LEAST_SHOWN)


def whole(request: Request) -> Response:
    with session_of(request).campaign.game() as game:
        site = game[Site][request.query_params.get("site", "")]
        outlines, places = plans.outlines_of(game, site), [(room.key, room.title) for room in rooms_of(game, site)]
    keys = [outline.key for outline in outlines if outline.key]
    svg = (
        render("sites/whole-plan.html", drawing=drawn(plans.whole(outlines)), keys=keys, titles=dict(places))
        if keys
        else ""
    )
    return JSONResponse({"plan": svg, "places": places})


ROUTES = [Route("/ui/plan", whole)]
