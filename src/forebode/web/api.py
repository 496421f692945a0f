"""Every command as a route: POST api/timer/add takes the fields of `timer add` as a JSON object."""

from secrets import randbits
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from forebode.campaign.file import Order, Unconfirmed
from forebode.core.command import COMMANDS
from forebode.core.misreading import misread
from forebode.dice.cup import DiceWanted
from forebode.refusal import Refusal
from forebode.web.once import once
from forebode.web.requests import body_of, session_of
from forebode.web.session import Session

Revision = Annotated[int, Meta(ge=-(2**62), le=2**62)]


class How(Struct):
    """The fields that any command takes beside its own."""

    dice: Annotated[list[int | str], Meta(description="Faces of real dice, or words such as none or pass.")] = []
    seed: Annotated[int | None, Meta(description="Make the computer's rolls repeatable.")] = None
    ask: Annotated[bool, Meta(description="Answer 202 when the dice run out, rather than roll them.")] = False
    revision: Annotated[Revision | None, Meta(description="Refuse if the campaign has moved on from this.")] = None
    tap: Annotated[str, Meta(max_length=100, description="A token: sent twice, the command counts once.")] | None = None
    careful: Annotated[bool, Meta(description="Answer 409 rather than destroy what the command does not name.")] = False


class Warned(Struct):
    """These would go too, and nothing has changed. Send it again without `careful` to go ahead."""

    forfeits: list[str]
    question: str


class Wanted(Struct):
    why: str
    count: int
    sides: int
    outcomes: dict[str, str]


class Waiting(Struct):
    """Real dice are wanted, and nothing has changed. Send it again with this `seed` and `revision`, and more `dice`."""

    wanted: Wanted
    seed: int
    revision: int | None


async def run_command(request: Request) -> Response:
    name, session = request.path_params["command"].replace("/", " "), session_of(request)
    if name in COMMANDS and "file" in COMMANDS[name].fields:
        fields = await body_of(request, dict[str, Any], LARGEST_UPLOAD)
        fields["file"] = with_own_campaigns(session, fields.get("file"))
    else:
        fields = await body_of(request, dict[str, Any])
    try:
        how = msgspec.convert({key: fields.pop(key) for key in How.__struct_fields__ if key in fields}, How)
    except msgspec.ValidationError as error:
        raise Refusal(f"The request cannot be read: {misread(error)}.") from error
    return await once(request, lambda: _perform(session, name, fields, how))


def _perform(session: Session, name: str, fields: dict[str, Any], how: How) -> Response:
    campaign = session.campaign
    session.real_clock.save()
    # A command that waits for real dice keeps its seed and its revision, and holds no lock.
    seed = randbits(48) if how.seed is None else how.seed
    revision = campaign.revision() if how.ask and how.revision is None else how.revision
    try:
        done = campaign.perform(Order(name, fields, how.dice, seed, how.ask, revision, how.tap, how.careful))
    except Unconfirmed as unconfirmed:
        return JSONResponse(msgspec.to_builtins(Warned(unconfirmed.forfeits, unconfirmed.question)), 409)
    except DiceWanted as wanted:
        reading = wanted.reading
        outcomes = {} if wanted.given else {word: label for word, (label, _) in reading.outcomes().items()}
        asked = Wanted(reading.why, reading.count - wanted.given, reading.sides, outcomes)
        return JSONResponse(msgspec.to_builtins(Waiting(asked, seed, revision)), 202)
    answer = done.answer() | {"told": [line.text for line in done.report.narration.lines]}
    return Response(msgspec.json.encode(answer), media_type=JSONResponse.media_type)


def status(request: Request) -> Response:
    return JSONResponse(session_of(request).campaign.status())


ROUTES = [Route("/api/status", status), Route("/api/{command:path}", run_command, methods=["POST"])]

LARGEST_UPLOAD = 64 * 2**20


def with_own_campaigns(session: Session, files: Any) -> Any:
    """Among the files, {"campaign": NAME} stands for one in the GM's own folder."""
    if not isinstance(files, list):
        return files
    return [
        session.folder.find(file["campaign"]).path if isinstance(file, dict) and "campaign" in file else file
        for file in files
    ]
