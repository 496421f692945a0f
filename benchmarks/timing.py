"""What the benchmarks share: timing, and reporting a ratio against its goal."""

import platform
import time
from os import cpu_count


def best_of(runs, work, before=lambda: None):
    """The shortest time that the work took, and its result. `before` is not timed."""
    times = []
    for _ in range(runs):
        before()
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return min(times), result


class Report:
    def __init__(self):
        self.missed = 0
        print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {cpu_count()} cores")

    def figure(self, what, value, *, at_least=None, at_most=None, unit="×", detail=""):
        met = value >= at_least if at_least else value <= at_most
        self.missed += not met
        goal = f"at least {at_least:,}" if at_least else f"at most {at_most:,}"
        print(f"{'ok    ' if met else 'MISSED'} {what}: {value:,.2f}{unit} ({goal}{unit}) {detail}")
