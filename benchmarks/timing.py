"""What the benchmarks share: timing, and reporting a figure against its goal."""

import os
import platform
import time

# Without its cached bytecode, each process that is timed would first compile all of Forebode.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def best_of(runs, work, before=lambda: None):
    """The shortest time that the work took, and its result. `before` is not timed."""
    times = []
    for _ in range(runs):
        before()
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return min(times), result


def in_turns(runs, works, summary=min):
    """Each work's time over several runs. They take turns, so that a busy spell on the machine slows them alike."""
    rounds = [[best_of(1, work)[0] for work in works] for _ in range(runs)]
    return [summary(times) for times in zip(*rounds, strict=True)]


class Report:
    def __init__(self):
        self.missed = 0
        print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores")

    def figure(self, what, value, *, at_least=None, at_most=None, unit="×", detail=""):
        met = value >= at_least if at_least else value <= at_most
        self.missed += not met
        goal = f"at least {at_least:,}" if at_least else f"at most {at_most:,}"
        shown = f"{value:,}" if isinstance(value, int) else f"{value:,.2f}"
        print(f"{'ok    ' if met else 'MISSED'} {what}: {shown}{unit} ({goal}{unit}) {detail}", flush=True)

    def ratio(self, what, seconds, baseline, *, at_most):
        self.figure(
            what, seconds / baseline, at_most=at_most, detail=f"{seconds * 1e3:.1f} ms, from {baseline * 1e3:.1f} ms"
        )
