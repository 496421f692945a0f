"""Whether a large map is as smooth to drag as a smaller one, in Chromium. Run: python run.py bench panning"""

import shutil
import sys
from contextlib import ExitStack
from statistics import fmean, quantiles
from tempfile import TemporaryDirectory

from hosting import served
from maps import LARGE, MIDDLING, mapped
from playwright.sync_api import sync_playwright
from timing import Report

ROUNDS, MOVES, STRIDE = 3, 60, 8
RECORD = """() => {
  let last;
  window.gaps = [];
  const frame = (now) => (last && gaps.push(now - last), (last = now), requestAnimationFrame(frame));
  requestAnimationFrame(frame);
}"""


def drag(page):
    """The milliseconds between frames, while the map is dragged on into land that has not been drawn yet."""
    page.bring_to_front()
    box = page.locator("#map").bounding_box()
    x, y = box["x"] + box["width"] * 0.85, box["y"] + box["height"] * 0.85
    world = page.locator(".world")
    before = world.get_attribute("style")
    page.mouse.move(x, y)
    page.mouse.down()
    page.evaluate("gaps.length = 0")
    page.mouse.move(x - MOVES * STRIDE, y - MOVES * STRIDE / 2, steps=MOVES)
    gaps = page.evaluate("gaps")
    page.mouse.up()
    if world.get_attribute("style") == before:
        sys.exit("The map did not move.")
    return gaps


def main():
    report = Report()
    with TemporaryDirectory() as folder, ExitStack() as stack:
        browser = stack.enter_context(sync_playwright()).chromium.launch(executable_path=shutil.which("chromium"))
        pages = []
        for size in (MIDDLING, LARGE):
            gm, _ = stack.enter_context(served(mapped(folder, *size)))
            pages.append(page := browser.new_page(viewport={"width": 1280, "height": 720}))
            page.goto(gm.link)
            page.wait_for_selector(".sheets img")
            page.evaluate(RECORD)
        rounds = [[drag(page) for page in pages] for _ in range(ROUNDS)]
    few, many = ([gap for one in drags for gap in one] for drags in zip(*rounds, strict=True))
    detail = f"{fmean(many):.1f} ms, from {fmean(few):.1f} ms; 95th percentile {quantiles(many, n=20)[-1]:.1f} ms"
    report.figure(
        "A frame of a drag, on 10,000 hexes against 1,000", fmean(many) / fmean(few), at_most=1.5, detail=detail
    )
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
