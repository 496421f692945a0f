"""`forebode turn` as a whole process, against an empty Python. Run: python run.py bench startup"""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections import Counter
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from hosting import adventure
from timing import Report, in_turns

RUNS = 40
run = partial(subprocess.run, check=True, capture_output=True, text=True)


def imports(*words):
    """The milliseconds that each module takes to import, less those that it imports: the best of several runs."""
    logs = [run([sys.executable, "-X", "importtime", *words]).stderr for _ in range(9)]
    times = [(name, int(own) / 1e3) for log in logs for own, name in re.findall(r"(\d+) \|\s+\d+ \|\s+(\S+)", log)]
    return dict(sorted(times, key=lambda pair: -pair[1]))


def where_the_time_goes(turn):
    bare, packages = imports("-c", "pass"), Counter()
    for name, spent in imports(*turn).items():
        if name not in bare:
            packages[".".join(name.split(".")[: 2 if name.startswith("forebode") else 1]).lstrip("_")] += spent
    print(f"       Imports beyond Python's own take {packages.total():.1f} ms. The dearest:")
    for name, spent in packages.most_common(12):
        print(f"       {spent:6.1f} ms  {name}")


def main():
    report = Report()
    program = shutil.which("forebode", path=sysconfig.get_path("scripts"))
    with TemporaryDirectory() as folder:
        turn = [program, "turn", "--campaign", adventure(Path(folder, "startup.forebode")).path]
        commands = [sys.executable, "-c", "pass"], [sys.executable, "-c", "import forebode.cli"], turn
        run(turn)  # The first run compiles the modules.
        empty, loaded, whole = in_turns(RUNS, [partial(run, command) for command in commands], median)
        report.ratio("forebode turn against python -c pass", whole, empty, at_most=12)
        print(
            f"       Starting, importing and exiting take {loaded * 1e3:.1f} ms of that, and the turn takes the rest."
        )
        where_the_time_goes(["-m", "forebode", *turn[1:]])
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
