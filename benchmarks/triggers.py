"""What triggers add to a turn, a wait and the odds, and what a real-time timer sends."""

import sys
import time
import tracemalloc
from contextlib import ExitStack
from fractions import Fraction
from functools import cache, partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import hosting
from hosting import served
from icepool import Die, d
from timing import Report, best_of, in_turns
from websockets.sync.client import connect

from forebode.campaign.file import Order
from forebode.features.pacing.odds import plans
from forebode.features.triggers.odds import model, questions

TURNS, FULL = 144, 8
WAITING = [
    "counter-rises --of Doom --at 900",
    "fight-starts",
    "time --at 03:00",
    "turn --every 9000",
    "enter --of Lair",
]
# Most change things that the pool does not feel. Four bear on the buttons' odds, and one of those rolls the pool.
TWENTY = [
    *(f"trigger add Tick{n} complication --then 'counter up Doom'" for n in range(8)),
    *(f"trigger add Card{n} counter-rises --of Doom --at {900 + n} --then 'card deal Hark'" for n in range(8)),
    "trigger add Noise turn --every 4 --then 'counter up Noise'",
    "trigger add Heard counter-rises --of Noise --then reckless --then 'counter set Noise --value 0'",
    "trigger add Alarm counter-rises --of Doom --at 950 --then 'pool set --die d4'",
    "trigger add Sleep rest --then 'counter down Noise'",
]


def campaign_of(folder, name, *lines):
    named = ("counter add Doom", "counter add Noise --max 2", "place add Lair", "timer add Lamp 9y")
    return hosting.campaign_of(Path(folder, name), *named, *lines)


def taps(report, folder):
    idle = [f"trigger add T{n} {WAITING[n % len(WAITING)]} --then 'counter up Doom'" for n in range(200)]
    with ExitStack() as stack:
        works = []
        for name, lines in (("none", []), ("idle", idle), ("twenty", TWENTY)):
            gm, _ = stack.enter_context(served(campaign_of(folder, name, *lines)))
            works += [partial(gm.tap, "turn"), partial(gm.tap, "undo")]
        none, _, idle, _, twenty, _ = in_turns(300, works, median)
    report.ratio("A turn with 200 triggers that do not fire, against none", idle, none, at_most=1.5)
    report.ratio("A turn with the buttons' odds through 20 triggers, against none", twenty, none, at_most=1.5)


def waits(report, folder):
    steps = "--then 'counter up Doom' --then 'card deal Drip'"
    campaign = campaign_of(folder, "wait", "timer add Drip 10m --every", f"trigger add T timer-ends --of Drip {steps}")
    undo, times, peaks = partial(campaign.perform, Order("undo")), [], []
    for firings in (500, 5000):
        wait = partial(campaign.perform, Order("wait", {"duration": f"{firings} turns"}))
        times.append(in_turns(5, [wait, undo], min)[0])
        tracemalloc.start()
        wait()
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
        undo()
    report.ratio("Ten times the firings in one wait, time", times[1], times[0], at_most=12)
    report.figure("Ten times the firings in one wait, memory", peaks[1] / peaks[0], at_most=12)


def icepool_clock():
    """The same model as a state machine, with one integer for a state, and each state's die made only once."""
    trouble = {(held, sides): (held @ (d(sides) == 1) > 0).simplify() for held in range(1, 7) for sides in (4, 6)}

    @cache
    def turn(state, loud):
        doom, held = divmod(state, 6)
        if doom == FULL:
            return state
        after = 6 * doom + (held + 1) % 6
        if held < 5 and not loud:
            return after
        ticked = 6 * FULL if doom + 1 == FULL else after + 6
        return trouble[held + 1, 4 if doom >= FULL // 2 else 6].map({True: ticked, False: after})

    states, filled = Die([0]), []
    for number in range(1, TURNS + 1):
        states = states.map(partial(turn, loud=number % 4 == 0), star=False).simplify()
        filled.append(Fraction(states.quantity(6 * FULL), states.denominator()))
    return filled


def odds(report, folder):
    tick = "trigger add Tick complication --then 'counter up Doom'"
    alarm = f"trigger add Alarm counter-rises --of Doom --at {FULL // 2} --then 'pool set --die d4'"
    campaign, plan = (
        campaign_of(folder, "odds", f"counter set Doom --max {FULL}", tick, alarm),
        plans.in_style(TURNS, 4),
    )
    theirs = exact = quick = float("inf")
    with campaign.game() as game:
        ours = [partial(questions.filling, game, "Doom", plan, exact=exact) for exact in (True, False)]
        for _ in range(10):
            timed = [best_of(1, icepool_clock), *(best_of(3, one, model._cued_branches.cache_clear) for one in ours)]
            times, (wanted, fractions, floats) = zip(*timed, strict=True)
            theirs, exact, quick = map(min, (theirs, exact, quick), times)
    if fractions.by_step != wanted or any(abs(a - b) > 1e-12 for a, b in zip(floats.by_step, wanted, strict=True)):
        sys.exit("Forebode and icepool disagree.")
    for kind, time_taken, goal in (("exact", exact, 3), ("floats", quick, 20)):
        detail = f"{time_taken * 1e3:.1f} ms, icepool {theirs * 1e3:.1f} ms"
        report.figure(f"A counter's odds, {kind}, times as quick", theirs / time_taken, at_least=goal, detail=detail)


def silence(report, folder):
    with served(campaign_of(folder, "real", "timer add Torch 1h --real")) as (gm, _), ExitStack() as stack:
        links = (link.replace("http", "ws", 1) + "ui/live" for link in (gm.link, gm.players_link))
        sockets = [stack.enter_context(connect(link)) for link in links]
        heard = []
        for seconds in (3, 70):  # The first is for both to be told how things stand.
            time.sleep(seconds)
            heard = [frame for socket in sockets for frame in waiting_on(socket)]
    report.figure("Bytes sent to two screens in 70 seconds of counting", sum(map(len, heard)), at_most=0, unit="")


def waiting_on(socket):
    try:
        while True:
            yield socket.recv(timeout=0.05)
    except TimeoutError:
        return


def main():
    report = Report()
    with TemporaryDirectory() as folder:
        for part in (taps, waits, odds, silence):
            part(report, folder)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
