"""What a large site, and many sleeping ones, add to a tap; and how an import grows."""

import sys
import tracemalloc
from contextlib import ExitStack
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from hosting import campaign_of, served
from timing import Report, in_turns

from forebode.campaign.file import CampaignFile
from forebode.core.command import bind
from forebode.web.scene import scene

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from digging import row_of_rooms

ROOM = "## {0}. Cell\n\n> Straw rots here.\n\nThere are 2d6 rats, and a door leads to room {1}.\n\n"


def go_on(gm, keys):
    gm.tap("go", key=next(keys))
    gm.get()


def going(report, folder):
    walk = ["site enter Row", "site set Row --way-out", "timer add Lamp 9y --light", *(f"go {n}" for n in range(1, 11))]
    with ExitStack() as stack:
        works, sent = [], []
        for count in (20, 2000):
            file = [{"name": "row.json", "text": row_of_rooms(count)}]
            campaign = campaign_of(Path(folder, str(count)), bind("site import", {"file": file, "name": "Row"}), *walk)
            gm, _ = stack.enter_context(served(campaign))
            gm.tap("go", key="11", seed=1)
            sent.append(len(scene(campaign).encode()))
            works.append(partial(go_on, gm, cycle(["12", "11"])))
        small, large = in_turns(150, works, median)
    report.ratio("Going, and the GM's page, in 2,000 places against 20", large, small, at_most=1.5)
    report.figure("Bytes that it sends a player", sent[1] / sent[0], at_most=1.1, detail=f"{sent[1]:,}")


def sleeping(report, folder):
    owned = "site add S{0}; pool new P{0} --site S{0}; timer add T{0} 1h --site S{0}; counter add C{0} --site S{0}"
    owned += "; trigger add G{0} turn --site S{0} --then 'counter up C{0}'; place add Gate --site S{0}"
    with ExitStack() as stack:
        works = []
        for count in (0, 50):
            lines = [line for number in range(count) for line in owned.format(number).split("; ")]
            gm, _ = stack.enter_context(served(campaign_of(Path(folder, f"asleep-{count}"), *lines)))
            works += [partial(gm.tap, "turn"), partial(gm.tap, "undo")]
        none, _, fifty, _ = in_turns(300, works, median)
    report.ratio("A turn with 50 sleeping sites, against none", fifty, none, at_most=1.2)


def importing(report, folder):
    def bring(name, text):
        move = bind("site import", {"file": [{"name": name, "text": text}]})
        CampaignFile.create(Path(folder, "imported.forebode"), "Sites", move).path.unlink()

    def keyed(count):
        return "".join(ROOM.format(number, number % count + 1) for number in range(1, count + 1))

    for name, written in (("key.md", keyed), ("plan.json", row_of_rooms)):
        works, peaks = [partial(bring, name, written(count)) for count in (200, 2000)], []
        small, large = in_turns(3, works, min)
        for work in works:
            tracemalloc.start()
            work()
            peaks.append(tracemalloc.get_traced_memory()[1])
            tracemalloc.stop()
        report.ratio(f"Ten times the rooms in {name}, time", large, small, at_most=12)
        report.figure(f"Ten times the rooms in {name}, memory", peaks[1] / peaks[0], at_most=12)


def main():
    report = Report()
    with TemporaryDirectory() as folder:
        for part in (going, sleeping, importing):
            part(report, folder)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
