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
from forebode.web import server

KILLS = 200
TURN = 10  # Minutes.


@contextmanager
def started(campaign):
    """The real server, forked with its imports done, which is most of the time that it takes to start."""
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


def kill_in_a_write(gm, process, rollback, tap, delay):
    """Send a turn, and kill the server soon after SQLite starts its rollback journal. Was the turn acknowledged?"""
    gm.send("turn", tap=tap)
    give_up = time.perf_counter() + 0.2
    while not rollback.exists() and time.perf_counter() < give_up:
        pass
    due = time.perf_counter() + delay
    while time.perf_counter() < due:
        pass
    process.kill()
    process.join()
    with suppress(HTTPException, ConnectionError):
        return bool(gm.answer())
    return False


def turns_in(campaign):
    """How many turns the file holds, by each of the things that a turn changes. They agree unless one was torn."""
    with store.transaction(campaign.path) as things:
        if things.db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            sys.exit("A kill damaged the file.")
        (entries,) = things.db.execute("SELECT count(*) FROM journal").fetchone()
    status = campaign.status()
    siege = next(timer for timer in status["state"]["timers"] if timer["name"] == "Siege")
    return {entries, status["revision"], status["state"]["clock"]["elapsed"] / TURN, (siege["length"] - siege["left"]) / TURN}


def main():
    report, moments, count, sent, acknowledged = Report(), random.Random(1), Counter(), 0, 0
    with TemporaryDirectory() as folder:
        os.environ["FOREBODE_HOME"] = folder
        campaign = adventure(Path(folder, "kills.forebode"))
        rollback, left, reach = Path(f"{campaign.path}-journal"), campaign.path.read_bytes(), 0.002
        while True:
            with started(campaign) as (gm, process):
                count["rolled back"] += campaign.path.read_bytes() != left
                turns = turns_in(campaign)
                count["torn"] += len(turns) > 1
                count["lost"] += min(turns) < acknowledged
                # The page sends a tap again if it got no answer. Whether or not it was saved, it must count once.
                count["miscounted"] += sent > 0 and gm.tap("turn", tap=str(sent))["revision"] != sent
                if count["in a write"] == KILLS or count["kills"] == 5 * KILLS:
                    break
                gm.tap("turn")
                sent += 2
                acknowledged = sent - 1 + kill_in_a_write(gm, process, rollback, str(sent), moments.uniform(0, reach))
            count["kills"] += 1
            count["in a write"] += (in_a_write := rollback.exists())
            # Stretch the delay until some kills come too late, so that they cover the whole write on any disk.
            reach *= 1.05 if in_a_write else 0.85
            left = campaign.path.read_bytes()
    detail = f"of {count['kills']} kills in all"
    report.figure("Kills that left a write unfinished", count["in a write"], at_least=KILLS, unit="", detail=detail)
    report.figure("Of those, with the file itself part-way changed", count["rolled back"], at_least=20, unit="")
    report.figure("Kills that lost an acknowledged command", count["lost"], at_most=0, unit="")
    report.figure("Kills that left half of a command", count["torn"], at_most=0, unit="")
    report.figure("Taps sent again that did not count exactly once", count["miscounted"], at_most=0, unit="")
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
