"""Killing the server in mid-write, and counting what was lost. Run: python run.py bench kills"""

import multiprocessing
import os
import random
import sys
import time
from collections import Counter
from contextlib import closing, contextmanager, suppress
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory

from hosting import GM, adventure
from timing import Report

from forebode.campaign import store
from forebode.web import players, server

KILLS = 200
TURN = 10  # Minutes.
HEADER = 100  # Bytes. SQLite counts its commits in these, and writes them first.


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


def header(path):
    with path.open("rb", buffering=0) as file:
        return file.read(HEADER)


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
        self._moments = random.Random(1)
        self._sent = self._acknowledged = 0
        self._left = campaign.path.read_bytes()

    def kill(self, gm, process):
        """Kills take turns: as the rollback journal is written, as the file itself is, and just after the answer."""
        gm.tap("turn")
        self._sent, self._acknowledged = self._sent + 2, self._sent + 1
        path, before = self._campaign.path, header(self._campaign.path)
        gm.send("turn", tap=str(self._sent))
        match self.count["kills"] % 5:
            case 0 | 2:
                spin(1, self._rollback.exists)
                spin(self._moments.uniform(0, 0.001))
            case 1 | 3:
                spin(1, lambda: header(path) != before)
                spin(self._moments.uniform(0, 0.0002))
            case 4:
                gm.answer()
                self._acknowledged += 1
        process.kill()
        process.join()
        with suppress(HTTPException, ConnectionError):
            self._acknowledged += bool(gm.answer())
        self.count["kills"] += 1
        self.count["in a write"] += self._rollback.exists()
        self.count["just after"] += self._acknowledged == self._sent
        self._left = path.read_bytes()

    def take_stock(self, gm):
        self.count["rolled back"] += self._campaign.path.read_bytes() != self._left
        turns = self._turns()
        self.count["torn"] += len(turns) > 1
        self.count["lost"] += min(turns) < self._acknowledged
        # The page sends a tap again if it got no answer. Whether or not it was saved, it must count once.
        self.count["miscounted"] += gm.tap("turn", tap=str(self._sent))["revision"] != self._sent

    def _turns(self):
        """How many turns the file holds, by each of four things that a turn changes. They agree unless one is torn."""
        with store.transaction(self._campaign.path) as things:
            if things.db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                sys.exit("A kill damaged the file.")
            (entries,) = things.db.execute("SELECT count(*) FROM journal").fetchone()
        status = self._campaign.status()
        siege = next(timer for timer in status["state"]["timers"] if timer["name"] == "Siege")
        minutes = status["state"]["clock"]["elapsed"], siege["length"] - siege["left"]
        return {entries, status["revision"], *(passed / TURN for passed in minutes)}


def main():
    report = Report()
    with TemporaryDirectory() as folder:
        os.environ["FOREBODE_HOME"] = folder
        campaign = adventure(Path(folder, "kills.forebode"))
        players.scene(campaign)  # Compile the templates once, for every fork.
        ordeal = Ordeal(campaign)
        count, done = ordeal.count, False
        while not done:
            with started(campaign) as (gm, process):
                if count["kills"]:
                    ordeal.take_stock(gm)
                if not (done := count["in a write"] == KILLS or count["kills"] == 5 * KILLS):
                    ordeal.kill(gm, process)
    for what, name, goal in [
        (f"Of {count['kills']} kills, those that left a write unfinished", "in a write", {"at_least": KILLS}),
        ("Of those, the ones that left the file itself changed", "rolled back", {"at_least": KILLS // 10}),
        ("Kills just after an answer", "just after", {"at_least": KILLS // 10}),
        ("Kills that lost an acknowledged command", "lost", {"at_most": 0}),
        ("Kills that left half of a command", "torn", {"at_most": 0}),
        ("Taps sent again that did not count exactly once", "miscounted", {"at_most": 0}),
    ]:
        report.figure(what, count[name], unit="", **goal)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
