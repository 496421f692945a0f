"""Forecasts in the terminal."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

import msgspec

from forebode.campaign.gm import State
from forebode.campaign.players import PlayerState
from forebode.cli.drawing import bar
from forebode.cli.progress import progress_bar
from forebode.cli.terminal import Terminal, paint
from forebode.cli.tools import tool
from forebode.core.sentences import counted
from forebode.features.pacing.odds import forecasting
from forebode.features.pacing.odds.branches import harmless
from forebode.features.pacing.odds.forecasting import Answer, Question
from forebode.refusal import Refusal

if TYPE_CHECKING:
    from forebode.features.pacing.odds.night import Night

MOST_BARS = 30


@tool("odds", forecasting.question_fields)
def odds(terminal: Terminal, *, exact: bool = False, **fields: Any) -> None:
    """Forecast a game night's complications, for any system and house rules. It needs no campaign.

    exact: Give the mean and each chance as a fraction.
    Example: odds --system suspense --plan turn,turn,turn+reckless --repeat 8
    """
    if "counter" in fields:
        _filling(terminal, fields, exact=exact)
        return
    if fields.get("now"):
        with terminal.campaign().game() as game:
            question = forecasting.question_of(fields, game)
    else:
        question = forecasting.question_of(fields, None)
    if exact:
        _exact(terminal, question)
        return
    with progress_bar() as progress:
        answer = forecasting.answer(question, progress)
    terminal.show(lambda: _data(answer), lambda: _worded(answer, question))


@tool("hindsight")
def look_back(terminal: Terminal) -> None:
    """Compare the luck of the latest game night with what was likely.

    Example: hindsight
    """
    from forebode.features.pacing.odds.hindsight import hindsight

    with terminal.campaign().snapshot() as (_, journal, _):
        risks = forecasting.last_night(journal)
    if not risks:
        raise Refusal("The party has not acted yet, so there is nothing to look back on.")
    night = hindsight(risks)
    simulated = ["Part of this was simulated."] if night.simulated else []
    terminal.show(lambda: night, lambda: [night.headline, *simulated, *_bars(night.distribution, night.complications)])


def _filling(terminal: Terminal, fields: dict[str, Any], *, exact: bool) -> None:
    with terminal.campaign().game() as game:
        answer = forecasting.filling_of(fields, game, exact=exact)
    sys.set_int_max_str_digits(0)
    reaching, shown = answer.reaching, str if exact else float
    by_step = [shown(chance) for chance in reaching.by_step]
    simulation = {"runs": reaching.runs, "margin": reaching.margin} if reaching.runs else None

    def worded() -> Iterator[str]:
        yield paint(answer.headline, "strong")
        yield from [f"Exactly: {by_step[-1]}"] if exact else []
        for step in sorted({-(-len(by_step) * n // 12) for n in range(1, 13)}):
            chance = float(reaching.by_step[step - 1])
            yield f"{answer.question.hours(step):>9} {chance:6.1%} {bar(chance, 40).rstrip('░')}"
        yield from answer.remarks()

    terminal.show(lambda: {"chance": by_step[-1], "by_step": by_step, "simulation": simulation}, worded)


def _exact(terminal: Terminal, question: Question) -> None:
    from forebode.features.pacing.odds.night import exactly

    if question.rivals or question.wanted is not None:
        raise Refusal("--exact is for one system at a time, without --compare or --tune.")
    with progress_bar() as progress:
        tally = exactly(question.pool.system, question.plan, progress)
    sys.set_int_max_str_digits(0)
    mean, chances = str(tally.mean()), [str(chance) for chance in tally.fractions()]
    terminal.show(
        lambda: {"mean": mean, "distribution": chances},
        lambda: [f"mean  {mean}", *(f"{count:>4}  {chance}" for count, chance in enumerate(chances))],
    )


def _data(answer: Answer) -> dict[str, Any]:
    def of(night: "Night") -> dict[str, Any]:
        return msgspec.structs.asdict(night) | {"usual": night.usual, "entries": night.entries}

    (_, night), *rivals = answer.nights
    compared = {"compared": [{"name": name} | of(rival) for name, rival in rivals]} if rivals else {}
    return of(night) | compared | ({} if answer.tunings is None else {"tuned": answer.tunings})


def _worded(answer: Answer, question: Question) -> Iterator[str]:
    for name, night in answer.nights:
        length = f"{counted(len(question.plan), 'step', 'steps')} ({question.hours()})"
        yield paint(f"{name}, {length}. {night.headline}", "strong")
        if night.simulation:
            low, high = night.simulation.interval
            yield f"Simulated over {night.simulation.runs:,} nights: mean {low:.2f} to {high:.2f}, 19 times in 20."
        yield from _bars(night.distribution)
        first = (
            f"First trouble by step {night.usual_wait} on half of nights"
            if night.usual_wait
            else "Most nights are quiet"
        )
        lull = counted(night.lull[0], "step", "steps")
        yield f"Mean {night.mean:.3f}. None at all: {night.distribution[0]:.2%}. {first}."
        yield f"Longest lull: {lull} on a usual night, and {night.lull[1]} or fewer 9 nights in 10."
        yield f"Entries to prepare, to last 9 nights in 10: {night.entries}."
        yield "Step by step: " + "".join(" ▁▂▃▄▅▆▇█"[-int(-8 * min(chance, 1) // 1)] for chance in night.rhythm[:60])
        yield ""
    yield paint(question.assumed, "faint")
    if answer.tunings is not None:
        yield paint(f"Nearest to {question.wanted:g}, with: forebode pool set …", "strong")
        yield from (f"{tuning.mean:8.2f}  {tuning}" for tuning in answer.tunings)
        yield from [] if answer.tunings else ["It has too many states to tune."]
    yield from filter(None, [harmless(question.pool.system)])


def _bars(distribution: Sequence[float], mark: int | None = None) -> Iterator[str]:
    """The counts worth a line, gathered into ranges if there are many."""
    seen = [count for count, chance in enumerate(distribution) if chance >= 0.0005 or count == mark]
    width = -(-(seen[-1] + 1 - seen[0]) // MOST_BARS)
    rows = [range(low, low + width) for low in range(seen[0], seen[-1] + 1, width)]
    chances = [sum(distribution[row.start : row.stop]) for row in rows]
    for row, chance in zip(rows, chances, strict=True):
        label = f"{row[0]}–{row[-1]}" if width > 1 else row[0]
        drawn = bar(chance / max(chances), 40).rstrip("░")
        yield f"{label:>9} {chance:6.1%} {drawn}{' ← tonight' if mark in row else ''}"


def status(state: State) -> Iterable[str]:
    for pool in state.pools:
        marks = (", current" if pool is state.pool else "") + (", frozen" if pool.frozen else "")
        yield f"Pool     {pool.name} ({pool.system}{marks}): {pool.caption}, table {pool.options['table'] or 'none'}"
        chances = (
            f"{step} {'about ' if step in pool.estimated else ''}{chance:.0%}" for step, chance in pool.chances.items()
        )
        yield "         trouble on " + ", ".join(chances)
    if state.called:
        yield f"Called   {state.called}"


def player_status(state: PlayerState) -> Iterable[str]:
    return (f"Pool     {pool.name}: {pool.gauge.caption if pool.gauge else pool.mood}" for pool in state.pools)
