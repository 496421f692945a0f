"""Just enough WebDriver to play in Firefox and WebKit, which Playwright drives only in builds of its own."""

import re
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx

PATIENCE = 90
CONTROL, ENTER = "\ue009", "\ue007"
# Each browser's driver, and what to ask it for.
BROWSERS = {
    "firefox": ("geckodriver", {"moz:firefoxOptions": {"prefs": {"network.dns.disabled": True}}}),
    "webkit": ("WebKitWebDriver", {}),
}
# WebKit's driver passes on no console. So each page is asked, as soon as it can be, to keep its own errors.
LISTEN = """
const keep = (error) => sessionStorage.setItem("errors", `${sessionStorage.getItem("errors") ?? ""}${error}\\n`);
window.onerror ??= keep;
window.onunhandledrejection ??= ({ reason }) => keep(reason);
"""
# The first that shows, can be used, and has these words in its name or, failing a name, in its text.
FIND = """
const [selector, words] = arguments;
if (document.readyState !== "complete") return null;
const name = (one) => one.ariaLabel ?? one.labels?.[0]?.innerText ?? one.innerText;
const usable = (one) => one.getClientRects().length && !one.disabled;
const within = document.querySelector("dialog[open]") ?? document;
const found = [...within.querySelectorAll(selector)].filter((one) => usable(one) && name(one).includes(words));
return found.find((one) => name(one).trim() === words) ?? found[0];
"""
ROLES = {
    "button": "button, [role=button]",
    "link": "a[href]",
    "checkbox": "[type=checkbox]",
    "textbox": "textarea, input",
}


class DriverError(Exception):
    pass


def eventually(attempt, complaint):
    """The first true answer. A page that is being patched or loaded may refuse for a moment."""
    deadline, last = time.monotonic() + PATIENCE, None
    while time.monotonic() < deadline:
        try:
            answer = attempt()
            if answer:
                return answer
        except (DriverError, httpx.ConnectError) as error:
            last = error
        time.sleep(0.1)
    raise AssertionError(complaint()) from last


class Browser:
    def __init__(self, client, log):
        self._client, self.log = client, log

    def ask(self, path, **body):
        answer = self._client.post(path, json=body)
        if answer.is_error:
            raise DriverError(answer.text)
        return answer.json()["value"]

    def visit(self, url):
        window = Window(self, self.ask("window/new", type="window")["handle"])
        window.ask("url", url=url)
        return window


class Window:
    def __init__(self, browser, handle):
        self._browser, self._handle = browser, handle

    def ask(self, path, **body):
        self._browser.ask("window", handle=self._handle)
        return self._browser.ask(path, **body)

    def run(self, script, *args):
        return self.ask("execute/sync", script=LISTEN + script, args=args)

    def errors(self):
        """Those that Firefox has printed for this site, and those that WebKit's pages have kept."""
        site, kept = self.run("return [location.origin, sessionStorage.getItem('errors') ?? '']")
        printed = re.findall(f"JavaScript error: {site}/.*", self._browser.log.read_text(errors="replace"))
        return printed + kept.splitlines()

    def text(self):
        """Empty while one page gives way to the next."""
        return self.run("return document.body?.innerText") or ""

    def shows(self, words):
        eventually(lambda: words in self.text(), lambda: f"“{words}” is not in:\n{self.text()}")

    def drops(self, words):
        def gone():
            text = self.text()
            return text and words not in text

        eventually(gone, lambda: f"“{words}” is still in:\n{self.text()}")

    def tap(self, words, role="button"):
        self._use(role, words, "click")

    def type(self, label, keys):
        self._use("textbox", label, "value", text=keys.replace("\n", ENTER))

    def value(self, label):
        return self.run("return arguments[0]?.value", self.run(FIND, ROLES["textbox"], label)) or ""

    def _use(self, role, words, action, **body):
        def attempt():
            found = self.run(FIND, ROLES[role], words)
            if found:
                (element,) = found.values()
                self.ask(f"element/{element}/{action}", **body)
            return found

        eventually(attempt, lambda: f"There is no {role} “{words}” to use in:\n{self.text()}")


@contextmanager
def launch(name, log):
    program, wishes = BROWSERS[name]
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with (
        log.open("w") as output,
        subprocess.Popen([program, f"--port={port}"], stdout=output, stderr=output) as driver,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=90, trust_env=False) as client,
    ):
        try:
            eventually(lambda: client.get("status"), log.read_text)
            browser = Browser(client, log)
            session = browser.ask("session", capabilities={"alwaysMatch": wishes})["sessionId"]
            client.base_url = address = client.base_url.join(f"session/{session}")
            try:
                yield browser
            finally:
                with suppress(httpx.HTTPError):
                    client.delete(address)
        finally:
            driver.terminate()
