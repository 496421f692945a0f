"""Dice, bars and the state of the game, drawn in text."""

from collections.abc import Iterator, Sequence

from forebode.campaign.narration import owned
from forebode.campaign.views.gm import State
from forebode.campaign.views.players import PlayerState
from forebode.cli.terminal import paint
from forebode.durations import format_duration
from forebode.rules.clock import Clock
from forebode.rules.game import Game
from forebode.rules.play.road import supplies
from forebode.rules.travel.day import PERIODS, moment

DICE_IN_A_ROW = 8
DICE_DRAWN = 24
PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


def dice(faces: Sequence[int], sides: int, lit: Sequence[int]) -> Iterator[str]:
    for start in range(0, min(len(faces), DICE_DRAWN), DICE_IN_A_ROW):
        drawn = [_die(face, sides, face in lit) for face in faces[start : start + DICE_IN_A_ROW]]
        yield from map(" ".join, zip(*drawn, strict=True))


def _die(face: int, sides: int, lit: bool) -> list[str]:
    """A die that mattered has a double edge, so that it stands out with no colour."""
    top, side, bottom = ("╔═══════╗", "║", "╚═══════╝") if lit else ("╭───────╮", "│", "╰───────╯")
    rows = PIPS[face] if sides == 6 else ("", str(face), f"d{sides}".rjust(5))
    lines = [top, *(f"{side} {row:^5} {side}" for row in rows), bottom]
    return [paint(line, "trouble" if lit else "plain") for line in lines]


def bar(share: float, width: int = 12) -> str:
    filled = round(min(share, 1) * width)
    return "█" * filled + "░" * (width - filled)


def one_line(game: Game) -> str:
    parts = [str(Clock.at(game.now.elapsed)).capitalize()]
    if (journey := game.journey.held) and game.now.mode == "travel":
        parts += [PERIODS[moment(game.now.elapsed).period], f"{round(journey.miles, 1):g} miles"]
        parts += [
            f"{supply} for {left:.1f} days" for supply, left in supplies.days_left(game).items() if left is not None
        ]
        parts += [f"{one.name} {round(one.gap, 1):g} miles behind" for one in game.pursuers]
    elif pool := game.pools.get(game.now.pool or ""):
        gauge = pool.system.gauge()
        held = "■" * gauge.dice + "□" * (gauge.size - gauge.dice) + " " if gauge.size and not gauge.count else ""
        parts.append(f"{pool.name}: {held if len(held) < 14 else ''}{gauge.caption}")
    parts += [f"{timer.name} {format_duration(timer.left)}{' (paused)' * timer.paused}" for timer in game.timers]
    return " · ".join(parts)


def _heading(state: State | PlayerState) -> str:
    return paint(f"{state.title} · {state.clock} · {state.mode}", "strong")


def _road(state: State | PlayerState) -> Iterator[str]:
    if journey := state.journey:
        now = PERIODS.index(journey.period)
        sky = " ".join(f"[{light}]" if period == now else light for period, light in enumerate(journey.light))
        yield f"Journey  {journey.period} {sky}, {journey.miles:g} miles, {journey.pace} pace"
        for supply, left in journey.days_left.items():
            if (held := getattr(journey, supply)) is not None:
                yield f"{supply.capitalize():<8} {held}" + ("" if left is None else f", for {left:.1f} days")
        if journey.delay:
            yield f"Delay    {format_duration(journey.delay)}"
        yield from (f"Hazard   {hazard.name}, days left {hazard.days}" for hazard in journey.hazards)
    for wagon in state.wagons:
        spokes, coming = "/".join(map(str, wagon.wheels)), wagon.next_fault and f"next fault {wagon.next_fault}"
        notes = (*wagon.broken, wagon.lame and f"{wagon.lame} lame", not wagon.can_roll and "cannot roll", coming)
        troubles = "".join(f", {note}" for note in notes if note)
        yield f"Wagon    {bar(wagon.hp / wagon.most_hp)} {wagon.name}: {wagon.condition}, spokes {spokes}{troubles}"


def _behind_the_screen(state: State) -> Iterator[str]:
    if journey := state.journey:
        risks = [f"{one.period} {one.risk:.0%} ({', '.join(one.reasons)})" for one in journey.outlook if one.risk]
        today = [journey.halted, journey.lost and "lost", journey.trouble and f"trouble in the {journey.trouble}"]
        yield f"Today    {'; '.join(str(note) for note in [*today, *risks] if note) or 'nothing risky'}"
        yield from (f"Pursuer  {one.name}: {round(one.gap, 1):g} miles behind" for one in journey.pursuers)
    if chart := state.map:
        yield f"Map      {chart.hexes:,} hexes; the party is at {chart.at or 'none'}, {len(chart.route)} to go"
    if deck := state.deck:
        yield f"Deck     {deck.left} of {deck.cards} left; wards: {', '.join(deck.wards) or 'none'}"


def status(state: State) -> Iterator[str]:
    yield _heading(state)
    yield from _road(state)
    yield from _behind_the_screen(state)
    for pool in state.pools:
        marks = ", current" * (pool is state.pool) + ", frozen" * pool.frozen
        yield f"Pool     {pool.name} ({pool.system}{marks}): {pool.caption}, table {pool.options['table'] or 'none'}"
        yield "         trouble on " + ", ".join(f"{step} {chance:.0%}" for step, chance in pool.chances.items())
    for timer in state.timers:
        notes = {"paused": timer.paused, "repeats": timer.repeats, "one turn left": timer.last_turn}
        words = [word for word, holds in (notes | {timer.shown: timer.shown != "exact"}).items() if holds]
        left = ", ".join([format_duration(timer.left), *words])
        yield f"Timer    {bar(timer.left / timer.length)} {owned(timer.name, timer.owner)}: {left}"
    for tension in state.tensions:
        yield (
            f"Tension  {bar(tension.value / 10)} {tension.name}: {tension.value}, {tension.shown}; reinforcements "
            f"{tension.reinforcements[0]} or {tension.reinforcements[1]}, reactions shift {tension.reaction_shift}, "
            f"prices +{tension.price_markup}%"
        )
    for task in state.tasks:
        yield f"Task     {bar(task.done / task.turns)} {task.name}: {task.done} of {task.turns}"
    for one in state.party:
        mods = "".join(f", {label} {score:+}" for label, score in one.mods.items())
        yield f"Party    {one.name}{mods}{f', exhaustion {one.exhaustion}' if one.exhaustion else ''}"
    yield from (
        f"Place    {place.name}{' (the party is here)' * (place.name == state.place)}" for place in state.places
    )
    yield from (f"Round    {action.name} {action.doing}" for action in state.round)
    yield from (
        f"Card {card.number:<3} {card.text or '(blank)'}{' (revealed)' * card.revealed}" for card in state.cards
    )
    if state.called:
        yield f"Called   {state.called}"
    if state.tables:
        yield f"Tables   {', '.join(table.name for table in state.tables[:8])}{'…' * (len(state.tables) > 8)}"


def player_status(state: PlayerState) -> Iterator[str]:
    yield _heading(state)
    yield from _road(state)
    yield from (f"Pursuer  {one.name}: {one.roughly}" for one in (state.journey.pursuers if state.journey else ()))
    yield from (f"Pool     {pool.name}: {pool.gauge.caption if pool.gauge else pool.mood}" for pool in state.pools)
    for timer in state.timers:
        left = format_duration(timer.left) if timer.left else timer.roughly
        yield f"Timer    {owned(timer.name, timer.owner)}: {left}"
    yield from (f"Tension  {tension.name}: {tension.value or tension.roughly}" for tension in state.tensions)
    yield from (f"Task     {task.name}: {task.done} of {task.turns}" for task in state.tasks)
    yield from (f"Revealed {shown.text}" for shown in state.revealed[-3:])
