"""A real `forebode serve`, in a process of its own, and a real browser."""

import json
import shutil
import subprocess
import sys
from contextlib import contextmanager

import httpx
from playwright.sync_api import expect, sync_playwright

LAPTOP = {"width": 1280, "height": 720}
PHONE = {"width": 390, "height": 844}
# Compiling the templates takes each server a second, so they share the work.
FOREBODE = """
import jinja2, forebode.__main__, forebode.web.rendering as rendering
rendering.ENVIRONMENT.bytecode_cache = jinja2.FileSystemBytecodeCache()
raise SystemExit(forebode.__main__.main())
"""


class Server:
    def __init__(self, *options, program=("-c", FOREBODE)):
        self._command = [sys.executable, *program, "serve", "--no-browser", "--json", *map(str, options)]
        self.port = 0
        self.start()

    def start(self):
        self.process = subprocess.Popen([*self._command, "--port", str(self.port)], stdout=subprocess.PIPE)
        links = json.loads(self.process.stdout.readline())
        self.gm, self.player, self.port = links["gm"], links["player"], httpx.URL(links["gm"]).port

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def post(self, route, **fields):
        return httpx.post(self.gm + route, json=fields, timeout=30)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


def tap(page, name):
    page.get_by_role("button", name=name).first.click()


def tap_faces(page, *faces):
    for face in faces:
        page.locator("#real-dice[open] .face").nth(face - 1).click()


def play_on(page, name, *, until, first=()):
    """Tap a button again and again until something shows, seeing first to any of these others that have appeared."""
    for _ in range(200):
        if until.count():
            return
        cue = page.locator("main").get_attribute("data-cue")
        tap(page, next((other for other in first if page.get_by_role("button", name=other).count()), name))
        expect(page.locator("main")).not_to_have_attribute("data-cue", cue)
    raise AssertionError(f"Tapping {name} never got there.")
