"""Killing the server in mid-write, and counting what was lost. Run: python run.py bench kills"""

import gzip
import json
import multiprocessing
import os
import random
import resource
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing, contextmanager, suppress
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory

from hosting import GM, adventure
from timing import Report

from forebode.storage import store
from forebode.web import players, server

KILLS = 2000
WAYS = ("byte", "moment", "byte", "moment", "answer")
TURN = 10  # Minutes.
TRIGGERS = [
    "counter add Turns",
    "counter add Beat --max 3",
    "counter add Bars",
    "trigger add Count turn --then 'counter up Turns' --then 'counter up Beat'",
    "trigger add Bar counter-rises --of Beat --then 'counter set Beat --value 0' --then 'counter up Bars'",
    "trigger add Hark counter-rises --of Beat --then 'card deal Hark'",
]


@contextmanager
def started(campaign):
    """The real server, forked with its imports done, which are most of the time that it takes to start."""
    ours, theirs = multiprocessing.Pipe()
    how = {"port": 0, "lan": False, "browser": False, "public_url": None}
    process = multiprocessing.get_context("fork").Process(target=server.run, args=(campaign, theirs.send), kwargs=how)
    process.start()
    theirs.close()
    try:
        with closing(GM(ours.recv())) as gm:
            yield gm, process
    finally:
        process.kill()
        process.join()


def spin(seconds, until=lambda: False):
    """A sleep would be too coarse."""
    end = time.perf_counter() + seconds
    while not until() and time.perf_counter() < end:
        pass


class Ordeal:
    def __init__(self, campaign):
        self.count = Counter()
        self._campaign = campaign
        self._rollback = Path(f"{campaign.path}-journal")
        self._chance = random.Random(1)
        self._sent = self._acknowledged = 0
        self._left = campaign.path.read_bytes()

    def kill(self, gm, process):
        """Kills take turns: at a random byte of a write, at a random moment in one, and just after the answer."""
        gm.tap("turn")
        self._sent, self._acknowledged = self._sent + 2, self._sent + 1
        way = WAYS[self.count["kills"] % len(WAYS)]
        if way == "byte":
            # No signal of ours is quick enough to fall between two pages. The kernel's own, at a size limit, does.
            limit = self._chance.randrange(self._campaign.path.stat().st_size)
            resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (limit, limit))
        gm.send("turn", tap=str(self._sent))
        if way == "moment":
            spin(1, self._rollback.exists)
            spin(self._chance.uniform(0, 0.001))
            process.kill()
        with suppress(HTTPException, ConnectionError):
            self._acknowledged += bool(gm.answer())
        process.kill()
        process.join()
        self.count["kills"] += 1
        self.count["in a write"] += self._rollback.exists()
        self.count["just after"] += self._acknowledged == self._sent
        self._left = self._campaign.path.read_bytes()

    def take_stock(self, gm):
        self.count["rolled back"] += self._campaign.path.read_bytes() != self._left
        turns = self._turns()
        self.count["torn"] += len(turns) > 1
        self.count["lost"] += min(turns) < self._acknowledged
        # The page sends a tap again if it got no answer. Whether or not it was saved, it must count once.
        self.count["miscounted"] += gm.tap("turn", tap=str(self._sent))["revision"] != self._sent

    def _turns(self):
        """How many turns the file holds, by each of six things that a turn changes. They agree unless one is torn."""
        with store.transaction(self._campaign.path) as things:
            if things.db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                sys.exit("A kill damaged the file.")
            (entries,) = things.db.execute("SELECT count(*) FROM journal").fetchone()
        status = self._campaign.status()
        siege = next(timer for timer in status["state"]["timers"] if timer["name"] == "Siege")
        minutes = status["state"]["clock"]["elapsed"], siege["length"] - siege["left"]
        counted = {counter["name"]: counter["value"] for counter in status["state"]["counters"]}
        by_triggers = counted["Turns"], 3 * counted["Bars"] + counted["Beat"]
        return {entries, status["revision"], *(passed / TURN for passed in minutes), *by_triggers}


def upgrades(report, folder):
    """The first write to a campaign of the last release is killed at each of its calls, and at as many sizes."""
    tests, path = Path(__file__).parents[1] / "tests", Path(folder, "old.forebode")
    path.write_bytes(gzip.decompress((tests / "fixtures/a850154/thornwood.forebode.gz").read_bytes()))
    count = Counter(json.loads(subprocess.check_output([sys.executable, tests / "interrupting.py", path, "250"])))
    report.figure("Kills during an upgrade", count["killed"], at_least=400, unit="", detail=str(dict(count)))
    report.figure("Of those, the ones that lost anything", count["lost"], at_most=0, unit="")


def main():
    report = Report()
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)  # The servers inherit this, and die at a size limit with no core.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with TemporaryDirectory() as folder:
        os.environ["FOREBODE_HOME"] = folder
        campaign = adventure(Path(folder, "kills.forebode"), *TRIGGERS)
        players.scene(campaign)  # Compile the templates once, for every fork.
        ordeal = Ordeal(campaign)
        count, done = ordeal.count, False
        while not done:
            with started(campaign) as (gm, process):
                if count["kills"]:
                    ordeal.take_stock(gm)
                if not (done := count["kills"] == KILLS):
                    ordeal.kill(gm, process)
        upgrades(report, folder)
    for what, name, goal in [
        (f"Of {count['kills']} kills, those that left a write unfinished", "in a write", {"at_least": KILLS // 2}),
        ("Of those, the ones that left the file itself part-way changed", "rolled back", {"at_least": KILLS // 10}),
        ("Kills just after an answer", "just after", {"at_least": KILLS // 10}),
        ("Kills that lost an acknowledged command", "lost", {"at_most": 0}),
        ("Kills that left half of a command", "torn", {"at_most": 0}),
        ("Taps sent again that did not count exactly once", "miscounted", {"at_most": 0}),
    ]:
        report.figure(what, count[name], unit="", **goal)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
