"""Take the README's pictures from the real screens. Run it with the Python in .venv, once the tests have run."""

import os
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "tests"))

from serving import LAPTOP, Server, chromium  # noqa: E402


def dungeon(server, browser):
    server.post("ui/open", sample="bellfounder")
    server.post("api/timer/light", kind="lantern", owner="Ada")
    server.post("api/spend", duration="30m")
    server.post("api/turn")
    gm, players = (browser.new_page(viewport=LAPTOP) for _ in range(2))
    gm.goto(server.gm)
    players.goto(server.player)
    server.post("api/turn", reckless=True, dice=[3, 1, 5, 6, 1, 1, 3])
    for name, page in (("gm", gm), ("players", players)):
        page.wait_for_selector("[data-phase=verdict]")
        page.wait_for_timeout(500)
        page.screenshot(path=HERE / "images" / f"{name}.png")


def road(server, browser):
    server.post("ui/open", sample="thornwood")
    server.post("api/journey/route", to="1305")
    for seed in (3, 4, 5):
        server.post("api/journey/day", seed=seed)
    page = browser.new_page(viewport=LAPTOP)
    page.goto(server.gm + "?hex=1305")
    page.wait_for_timeout(1500)
    page.screenshot(path=HERE / "images" / "road.png")


with tempfile.TemporaryDirectory() as home, chromium() as browser:
    os.environ["FOREBODE_HOME"] = home
    server = Server()
    try:
        dungeon(server, browser)
        road(server, browser)
    finally:
        server.kill()
