"""What moves on while the party is idle, and the digest of it."""

from collections.abc import Iterator, Sequence
from textwrap import shorten

from msgspec.structs import replace

from forebode.core.clock import Clock
from forebode.core.cues import cue, follow_up
from forebode.core.days import day_in_words
from forebode.core.durations import DAY
from forebode.core.events import Changed, Event
from forebode.core.game import Game, Happening
from forebode.core.narration import say
from forebode.core.time import Passage, run
from forebode.features.clock.things import ModeChanged, Stopped, Waited
from forebode.features.counters.things import CounterMoved
from forebode.features.downtime.things import Digest, Digested, Finished, Tallied, Tiding
from forebode.features.exploration.things import Task
from forebode.features.pacing import rules as pacing
from forebode.features.pacing.rules.moves import make_move
from forebode.features.pacing.systems.acts import TURN
from forebode.features.pacing.things import Pool
from forebode.features.tables.rules import dealing
from forebode.features.tables.rules.cells import without_dice
from forebode.features.tables.things.cards import AsideRolled, Complication, Dealt
from forebode.features.timers.things import Expired, Lighting, Timer
from forebode.features.triggers.rules.coming import is_an_event
from forebode.features.triggers.things import DayCame, Fired, Trigger

MOST_LINES = 200
LONGEST_LINE = 500
# Each is told by some other line, or is no news.
NO_NEWS = (Waited, Stopped, Digested, Tallied, AsideRolled)


def under_way(game: Game) -> list[Task]:
    """Ruling: each owner works at one project at a time, in the order that they were taken up."""
    firsts: dict[str, Task] = {}
    for task in game[Task]:
        if task.is_project and task.done < task.turns:
            firsts.setdefault(task.owner or f"\0{task.name}", task)
    return list(firsts.values())


def minutes_left(project: Task) -> int:
    return (project.turns - project.done) * DAY - project.minutes


def work(game: Game, minutes: int) -> None:
    for project in under_way(game):
        days, spare = divmod(project.minutes + minutes, DAY)
        game[Task].put(project := replace(project, done=min(project.turns, project.done + days), minutes=spare))
        if project.done == project.turns:
            game.tell(Finished(project.name, project.owner), "hidden" if project.hidden else "exact")
            cue(game, "task-done", project.name)


def slow_pools(game: Game) -> list[Pool]:
    return [pool for pool in pacing.in_use(game) if pool.step >= DAY and not pool.scene]


def play_slow_pools(game: Game) -> None:
    """Their turns are counted from the campaign's start, so that each week has one however it is cut up."""
    for pool in slow_pools(game):
        for move in () if game.now.elapsed % pool.step else pacing.in_place(game, pool).moves(TURN):
            game.cues += make_move(game, pool.name, move, resting=True, last=False, timed=False)[1]


def idle(game: Game, minutes: int, *, stop: bool) -> int:
    """A finished project or a fight always stops it, and a torch's end never does. Returns the minutes left."""
    brief, began = {timer.name for timer in game[Timer].awake() if timer.length < DAY}, len(game.happened)
    events = {one.name for one in game[Trigger] if is_an_event(one)}

    def stops(event: Event) -> bool:
        routine = isinstance(event, Expired) and event.name in brief
        dated = isinstance(event, Fired) and event.name in events
        return isinstance(event, Finished | ModeChanged) or (stop and not routine and (event.halts() or dated))

    digest = game[Digest]()
    left = run(game, Passage(minutes, minutes, True, False, idle=True), stops)
    follow_up(game)
    lines = list(_news(game.happened[began:]))
    if cut := lines[: 1 - MOST_LINES] if len(lines) > MOST_LINES else []:
        lines[: len(cut)] = [(cut[-1][0], f"The {len(cut):,} things that happened up to here are in the Chronicle.")]
    news = [Tiding(digest.issued + n, *line) for n, line in enumerate(lines, 1)]
    game[Digest].put(Digest((*digest.lines, *news)[-MOST_LINES:], news[-1].number if news else digest.issued))
    for moved in _last_moves(game.happened[began:]).values():
        if sentence := say(moved):
            game.tell(Tallied(sentence.text))
    game.tell(Digested(tuple((one.number, day_in_words(game, one.day), one.text) for one in news)))
    if not game.in_step and game.now.mode == "downtime":  # Its cards are in the digest.
        dealing.put_away_unseen(game)
    game[Lighting].update(run_out=(), unlit=False)
    return left


def _last_moves(happened: Sequence[Happening]) -> dict[str, CounterMoved]:
    return {event.name: event for event, _, _ in happened if isinstance(event, CounterMoved)}


def _news(happened: Sequence[Happening]) -> Iterator[tuple[int, str]]:
    """A counter has one line, for where it ended up."""
    last_moves = _last_moves(happened)
    announced = {(elapsed, event.text) for event, _, elapsed in happened if isinstance(event, Dealt)}
    dealt_at = {elapsed for elapsed, text in announced if text}
    for event, _, elapsed in happened:
        passed_over = event.weight == "routine" or isinstance(event, NO_NEWS)
        if isinstance(event, CounterMoved):
            passed_over = event is not last_moves[event.name]
        elif isinstance(event, DayCame):
            passed_over = (elapsed, event.name) in announced
        elif isinstance(event, Complication):
            passed_over = elapsed in dealt_at
        elif isinstance(event, Changed):
            passed_over = event.what == "trigger"
        if not passed_over and (sentence := say(event)):
            text = without_dice(event.text) if isinstance(event, Dealt) else sentence.text
            yield Clock.at(elapsed).day, shorten(text, LONGEST_LINE, placeholder="…")
