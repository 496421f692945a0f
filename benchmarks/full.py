"""A campaign with all that years of play leave in it, against a new one. Run: python run.py bench full"""

import shutil
import sys
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from hosting import campaign_of, served, settled
from msgspec.structs import replace
from playwright.sync_api import sync_playwright
from timing import Report, in_turns
from triggers import WAITING

from forebode.campaign.file import Order
from forebode.core.command import bind
from forebode.storage import store
from forebode.storage.journal import Journal

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from digging import row_of_rooms

SITES, PLACES, TABLES, TRIGGERS, ENTRIES, PLAYED = 50, 2000, 500, 200, 100_000, 1000
A_NIGHT, WEEK = 200, 7 * 24 * 3600
PAGES = ",start,tables,table?name=Trouble,pools,triggers,recipe,party,places,game,road,map,deck,calendar,odds,chronicle"
# Each is set against the page of a new campaign that leads to it.
ONLY_IN_FULL = {"site?name=Site 7": "places", "trigger?name=T7": "triggers"}


def fullest(folder):
    """The party is in one of the sites. A thousand turns are played, and copied to fill ten years of weekly nights."""
    rooms = [{"name": "row.json", "text": row_of_rooms(PLACES // SITES)}]
    rows = "".join(f"{row},1d6 eels in pool {row}\n" for row in range(1, 101))
    campaign = campaign_of(
        Path(folder, "full"),
        *(bind("site import", {"file": rooms, "name": f"Site {n}"}) for n in range(SITES)),
        bind("table import", {"file": [{"name": f"Fen {n}.csv", "text": rows} for n in range(TABLES)]}),
        *("counter add Doom", "place add Lair", "timer add Lamp 9y --light", "site enter 'Site 7'", "go 2", "go 3"),
        *(f"trigger add T{n} {WAITING[n % len(WAITING)]} --then 'counter up Doom'" for n in range(TRIGGERS)),
    )
    for seed in range(PLAYED):
        campaign.perform(Order("turn", seed=seed))
    with store.transaction(campaign.path, write=True) as things:
        journal = Journal(things)
        played = list(journal.pages())
        things.db.execute("DELETE FROM journal")
        weeks_ago = [(ENTRIES - 1 - number) // A_NIGHT for number in range(ENTRIES)]
        journal.extend(replace(page, at=page.at - weeks * WEEK) for page, weeks in zip(cycle(played), weeks_ago))
    return campaign


def taps(report, gms):
    new, _, full, _ = in_turns(300, [partial(gm.tap, name) for gm in gms for name in ("turn", "undo")], median)
    report.ratio("A tap in the full campaign, against one in a new one", full, new, at_most=1.5)


def load(page, link):
    if not page.goto(link).ok:
        sys.exit(f"{link} was refused.")


def pages(report, gms):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        links = {path or "Play": [gm.link + path for gm in gms] for path in PAGES.split(",")}
        links |= {path: [gms[0].link + like, gms[1].link + path] for path, like in ONLY_IN_FULL.items()}
        links["the players'"] = [gm.players_link for gm in gms]
        for name, pair in links.items():
            new, full = in_turns(9, [partial(load, page, link) for link in pair], median)
            report.ratio(f"Loading a page, {name}", full, new, at_most=2)


def main():
    report = Report()
    with TemporaryDirectory() as folder:
        new, full = campaign_of(Path(folder, "new")), fullest(folder)
        with served(new) as (first, _), served(full) as (second, _):
            settled(full)
            taps(report, (first, second))
            pages(report, (first, second))
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
