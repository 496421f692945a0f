"""The recipe builder. The draft is the browser's, and trying it leaves the campaign alone."""

import re
from typing import Annotated, Any, NamedTuple

import msgspec
from anyio import to_thread
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from forebode.core.events import Event
from forebode.core.game import Game
from forebode.core.narration import lines_of, throw_of
from forebode.core.shelf import Held
from forebode.core.uploads import Upload
from forebode.dice.cup import Cup
from forebode.features.pacing import shipped
from forebode.features.pacing.systems.acts import Quiet
from forebode.features.pacing.systems.recipe import Recipe
from forebode.features.pacing.systems.recipe.phrases import CONDITIONS, SLOTS, STEPS, usual
from forebode.features.pacing.systems.recipe.reading import Misread, read
from forebode.features.pacing.systems.recipe.sheet import OCCASIONS, PICTURES, USUAL_ACTS, Sheet
from forebode.features.pacing.things import Pool
from forebode.web.pages import Visit, page
from forebode.web.rendering import render
from forebode.web.requests import body_of

ACTS = ("A turn", "A reckless act", "A loud turn", "A slow act", "A short rest")


class Builder(NamedTuple):
    # What it was begun from, which is also what the browser keeps its draft under.
    begun: str
    text: str
    pool: str
    pools: list[str]
    words: dict[str, Any]


def _vocabulary() -> dict[str, Any]:
    """Each phrase as its fixed words and its gaps, for the browser to make controls of."""

    def gap(name: str) -> dict[str, Any]:
        value, first, _ = SLOTS[name]
        return {"name": name, "choices": value.choices, "numeric": value.kind == "integer", "usual": first}

    def phrases(among: dict[str, str]) -> dict[str, Any]:
        return {
            kind: {
                "example": str(usual(kind)).strip(),
                "bits": [gap(bit) if n % 2 else bit for n, bit in enumerate(re.split(r"{(\w+)}", phrase))],
            }
            for kind, phrase in among.items()
        }

    acts = [("", "A button of its own"), *zip(USUAL_ACTS, ACTS, strict=True)]
    # As lists, since a page's JSON has its keys sorted.
    steps, conditions = ([*phrases(among).items()] for among in (STEPS, CONDITIONS))
    return {"steps": steps, "conditions": conditions, "occasions": OCCASIONS, "acts": acts, "pictures": PICTURES}


def builder(visit: Visit) -> Builder:
    pool, name = visit.game[Pool].get(visit.asked("pool")), visit.asked("from")
    if pool and isinstance(pool.system, Recipe) and not name:
        name, text = f"pool {pool.name}", pool.system.text
    else:
        own = pool.system.name() if pool else ""
        name = next((one for one in (name, own) if one in shipped.STARTS), shipped.RETOLD[0])
        text = shipped.parse_recipe(name)
    chosen = pool.name if pool else visit.state.pool.name if visit.state.pool else ""
    return Builder(name, text, chosen, [one.name for one in visit.game[Pool]], _vocabulary())


class Trial(Struct):
    text: str = ""
    file: Upload | None = None
    act: str = ""
    held: Annotated[tuple[int, ...], Meta(max_length=100)] = ()
    count: int = 0
    marks: tuple[str, ...] = ()


def _drafted(sheet: Sheet) -> dict[str, Any]:
    parts = [part._asdict() | {"lines": [line._asdict() for line in part.lines]} for part in sheet.parts]
    return sheet._asdict() | {"parts": parts}


def _tried(trial: Trial) -> dict[str, Any]:
    sheet = read(shipped.read_file("", trial.file.content) if trial.file else trial.text)
    system, game = Recipe(str(sheet)).fresh(), Game(Held({}), Cup())
    events: list[Event] = []
    if act := system.acts().get(trial.act):
        system = Recipe(system.text, held=trial.held, count=trial.count, marks=trial.marks)
        system.check()
        for move in system.moves(act):
            outcome = system.play(move, game.dice(pool="trial"))
            try:
                while True:
                    game.tell(next(outcome))
            except StopIteration as finished:
                system = finished.value
        events = [one.event for one in game.happened]
    told = [line.text for line in lines_of(game.happened)] + [
        one.title + "." for one in events if isinstance(one, Quiet)
    ]
    return {
        "draft": _drafted(sheet),
        "text": system.text,
        "state": {"held": system.held, "count": system.count, "marks": system.marks},
        "bowl": render("pacing/recipes/bowl.html", system=system, throw=throw_of(events), told=told),
        "card": render("pacing/recipes/card.html", sheet=sheet),
    }


async def try_out(request: Request) -> Response:
    trial = await body_of(request, Trial)
    try:
        return JSONResponse(msgspec.to_builtins(await to_thread.run_sync(_tried, trial)))
    except Misread as misread:
        return JSONResponse({"error": str(misread), "line": misread.line, "why": misread.why})


ROUTES = [page("/recipe", "pacing/recipes/builder", builder, "pools"), Route("/ui/recipe", try_out, methods=["POST"])]
