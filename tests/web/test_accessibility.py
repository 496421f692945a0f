import pytest
from axe_playwright_python.sync_playwright import Axe
from serving import LAPTOP, PHONE


def serious_faults(page):
    violations = Axe().run(page).response["violations"]
    return [(v["id"], v["nodes"][0]["html"]) for v in violations if v["impact"] in ("serious", "critical")]


@pytest.mark.parametrize("viewport", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_no_page_has_a_serious_fault_or_scrolls_sideways(gm, server, visit, viewport):
    gm("table new Trouble", "pool set --table Trouble", "timer light torch", "party add Ada", "tension set City 4")
    gm("place add Lair", "task add Door 3", "pool new deep --system underclock", "pool use main")
    gm("reckless --dice 1,2", "reveal")
    page = visit(server.player, viewport)
    names = ("", "start", "tables", "table?name=Trouble", "pools", "party", "places", "odds")
    for url in (server.player, *(server.gm + name for name in names)):
        page.goto(url)
        if url.endswith("odds"):
            page.wait_for_selector("#hindsight svg")
        assert serious_faults(page) == [], url
        assert page.evaluate("document.documentElement.scrollWidth") == viewport["width"], url


def test_no_page_of_the_road_has_a_serious_fault_or_scrolls_sideways_on_a_phone(gm, server, visit):
    gm("party add Ada", "wagon add Patience", "settler find --people 5 --join", "map new 6 5", "map place 0202")
    gm("journey start --food 9 --water 9", "journey route 0604", "journey period travel --dice 1,2,3,4,5,6,1")
    gm("deck draw --dice 2", "journey hazard herd --dice 2", "pursuer add Wolves 9 --shown exact", "conflict start")
    page = visit(server.player, PHONE)
    names = ("?hex=0505", "road", "map?hex=0303", "deck", "wagons", "settlers", "cargo", "hazards", "trek")
    for url in (server.player, *(server.gm + name for name in names)):
        page.goto(url)
        assert serious_faults(page) == [], url
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"], url


def test_no_dialog_has_a_serious_fault(gm, server, visit):
    gm("timer light torch", "party add Ada", "tension set City 4")
    page = visit(server.gm)
    for dialog in ("invite", "check", "round", "clock", "edit-Torch", "desk-tension-City", "roll"):
        page.locator(f"[data-open={dialog}]").click()
        assert serious_faults(page) == [], dialog
        page.keyboard.press("Escape")
        page.keyboard.press("Escape")
