"""What a long campaign costs: in time, on disk, and in the server's memory. Run: python run.py bench journal"""

import subprocess
import sys
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from hosting import GM, adventure, served, settled
from timing import Report, best_of, in_turns
from websockets.sync.client import connect

from forebode.campaign.file import Order
from forebode.storage import restoring, store

FEW, MANY, RUNS = 100, 100_000, 150
WARM_UP, LONG_RUN, VISIT = 300, 2000, 10


def played(path, turns):
    """Every turn is really played, but in one transaction, to spare the wait for the disk after each."""
    campaign = adventure(path)
    with store.transaction(path, write=True) as things:
        with patch.object(store, "transaction", lambda *_, **__: nullcontext(things)):
            for seed in range(turns):
                campaign.perform(Order("turn", seed=seed))
        if things.db.execute("SELECT count(*) FROM journal").fetchone()[0] != turns:
            sys.exit("The journal does not hold an entry for each turn.")
    return campaign


def compare(report, where, perform, short, long):
    """The turn is undone each time, so that the journals keep their lengths."""
    names = ("turn", "undo")
    times = in_turns(RUNS, [partial(perform, one, name) for name in names for one in (short, long)], median)
    for name, few, many in zip(names, times[::2], times[1::2], strict=True):
        report.ratio(f"After {MANY:,} entries against {FEW}, {name} {where}", many, few, at_most=1.5)


def megabytes(process):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process.pid)])) / 1024


def play(gm, turns):
    """The GM's page fetches itself after each tap, and a phone comes and goes every few."""
    gm.close()  # The server drops a connection that has been idle. The next tap opens another.
    for _ in range(turns // VISIT):
        with connect(gm.players_link.replace("http", "ws", 1) + "ui/live", max_queue=None):
            for _ in range(VISIT):
                gm.tap("turn")
                gm.get()


def memory(report, early, late):
    (gm, server), (other_gm, other) = early, late
    for one in (gm, other_gm):
        play(one, WARM_UP)
    few, many = megabytes(server), megabytes(other)
    what, detail = "The server's memory", "{:.1f} MB, from {:.1f} MB".format
    report.figure(f"{what} with {MANY:,} entries against {FEW}", many / few, at_most=1.05, detail=detail(many, few))
    play(other_gm, LONG_RUN)
    later = megabytes(other)
    report.figure(f"{what} after {LONG_RUN:,} more taps", later / many, at_most=1.05, detail=detail(later, many))


def restores(report, campaign):
    """A night is played after the backup, and the restore takes it back."""

    def play_a_night():
        for seed in range(50):
            campaign.perform(Order("turn", seed=seed))

    backup, made = best_of(3, partial(campaign.backups.make, "asked"))
    restore, _ = best_of(3, partial(restoring.restore, campaign.backups, made), before=play_a_night)
    report.ratio(f"With {MANY:,} entries, a restore against a backup", restore, backup, at_most=2)


def main():
    report = Report()
    with TemporaryDirectory() as folder:
        short, long = (played(Path(folder, f"{turns}.forebode"), turns) for turns in (FEW, MANY))
        small, large = (campaign.path.stat().st_size for campaign in (short, long))
        growth = round((large - small) / (MANY - FEW))
        report.figure("The file's growth a turn", growth, at_most=2000, unit=" bytes", detail=f"{large / 1e6:.0f} MB")
        compare(report, "in the file", lambda campaign, name: campaign.perform(Order(name)), short, long)
        with served(short) as early, served(long) as late:
            settled(long)
            gms = early[0], late[0]
            compare(report, "through the server", GM.tap, *gms)
            few, many = in_turns(RUNS, [gm.get for gm in gms], median)
            report.ratio(f"After {MANY:,} entries against {FEW}, the GM's page", many, few, at_most=1.5)
            memory(report, early, late)
        restores(report, long)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
