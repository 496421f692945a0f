"""What the checks on writing add to a tap: the seals, reading each thing back, and making both views."""

import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from hosting import served
from timing import Report, in_turns

from forebode.campaign import adventures
from forebode.campaign.file import CampaignFile

# The answer to a tap holds the GM's view, so that is still made.
UNCHECKED = """
import msgspec
from forebode.campaign import file
from forebode.storage import journal, listings, store
for module in (store, journal, listings):
    module.seal_of = module.check_seal = lambda *_: 0
    module.encoded = lambda value, _: msgspec.json.encode(value).decode()
file._read_back = lambda things: file.gm.state_of(file.Game(things, file.Cup()))
from forebode.__main__ import main
main()
"""
TAPS = {"bellfounder": ("turn", {}), "longgrass": ("journey/day", {"seed": 2})}


def main():
    report = Report()
    for sample, (command, fields) in TAPS.items():
        with TemporaryDirectory() as folder, ExitStack() as stack:
            works = []
            for name, program in (("checked", ("-m", "forebode")), ("unchecked", ("-c", UNCHECKED))):
                moves = adventures.sample(sample).moves()
                campaign = CampaignFile.create(Path(folder, f"{name}.forebode"), sample, *moves, seed=1)
                gm, _ = stack.enter_context(served(campaign, program))
                works += [partial(gm.tap, command, **fields), partial(gm.tap, "undo")]
            checked, _, unchecked, _ = in_turns(300, works, median)
        report.ratio(f"A tap in {sample}, with the checks against without", checked, unchecked, at_most=1.15)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
