"""Every page of a campaign that uses everything, for a screen reader, a keyboard and a phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from crowding import crowded
from playwright.sync_api import expect
from screens import Screens
from serving import LAPTOP, PHONE

from forebode.campaign.file import CampaignFile

CONTROLS = "a[href], button, input, select, textarea, summary"
# Each that does something at a tap, and that Tab would pass over.
UNREACHED = """(controls) => [...document.querySelectorAll(`${controls}, [data-open], [data-command]:not(form)`)]
  .filter((one) => one.checkVisibility() && one.tabIndex < 0).map((one) => one.outerHTML)"""


def serious_faults(page):
    violations = Axe().run(page).response["violations"]
    return [(v["id"], v["nodes"][0]["html"]) for v in violations if v["impact"] in ("serious", "critical")]


def check(page, url):
    page.goto(url)
    if url.endswith("odds"):
        page.wait_for_selector("#hindsight svg")
    assert serious_faults(page) == [], url
    assert page.evaluate(UNREACHED, CONTROLS) == [], url
    for viewport in (PHONE, LAPTOP):
        page.set_viewport_size(viewport)
        assert page.evaluate("document.documentElement.scrollWidth") == viewport["width"], url


@pytest.fixture
def everything(gm):
    gm.path.unlink()
    crowded(gm.path)
    gm("settler find --people 5 --join --seed 1", "turn --seed 1", "card deal Hark", "reveal")
    return gm


@pytest.mark.long
def test_no_page_has_a_serious_fault_or_scrolls_sideways(everything, server, visit):
    paths, page = Screens(CampaignFile(everything.path)).pages(), visit(server.player)
    assert {"site", "trigger", "recipe", "calendar", "trek"} <= {path.partition("?")[0] for path in paths}
    for url in (server.player, *(server.gm + path for path in paths), server.gm + "map?hex=0303"):
        check(page, url)


def test_nor_has_either_screen_in_any_mode(everything, server, visit):
    page = visit(server.player)
    road = ["site leave", "deck draw --dice 2", "journey hazard herd --dice 2", "conflict start --seed 1"]
    for lines in (road, ["downtime 3d --seed 1"], ["mode exploration", "reckless --seed 1"]):
        everything(*lines)
        for viewport, url in ((LAPTOP, server.gm + "?hex=0505"), (PHONE, server.player)):
            page.set_viewport_size(viewport)
            check(page, url)


def test_no_dialog_has_a_serious_fault_and_each_opens_and_closes_by_keyboard(everything, server, visit):
    everything("site leave", "mode exploration")
    page = visit(server.gm)
    for dialog in ("invite", "check", "round", "clock", "edit-Torch", "desk-tension-Unrest", "roll"):
        opener = page.locator(f"[data-open={dialog}]")
        opener.press("Enter")
        assert page.evaluate("document.activeElement.closest('dialog[open]').id") == dialog
        assert serious_faults(page) == [], dialog
        page.keyboard.press("Escape")
        page.keyboard.press("Escape")
        expect(opener).to_be_focused()
