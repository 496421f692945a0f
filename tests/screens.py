"""The app's pages without a server or a browser, and all that a campaign sends to its players."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

import httpx

from forebode.campaign.folder import Folder
from forebode.campaign.players import state_of
from forebode.discord.posts import compose, paragraphs
from forebode.web.app import create_app
from forebode.web.session import Session


def _awaited(work):
    """In a thread of its own, since Playwright has a loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


class Screens:
    def __init__(self, campaign):
        self.campaign, self.session = campaign, Session(Folder(), campaign, 0, None)
        self._client = httpx.AsyncClient(transport=httpx.ASGITransport(create_app(self.session)))

    def get(self, role, path="", status=200):
        response = _awaited(self._client.get(self.session.link(role) + path))
        assert response.status_code == status, f"{path}: {response.text[-1500:]}"
        return response

    def post(self, path, **fields):
        return _awaited(self._client.post(self.session.link("gm") + path, json=fields))

    def pages(self):
        """Every page of the GM's that can be reached by links, and one of each kind. Downloads are only tried."""
        found, waiting = {}, ["", "start"]
        while waiting:
            path = waiting.pop()
            if (kind := path.partition("?")[0]) not in found and kind not in ("archive", "mend"):
                response = self.get("gm", path)
                found[kind] = None if "content-disposition" in response.headers else path
                links = re.findall(r'<a [^>]*href="([a-z][^"#]*)"', response.text)
                waiting += [link.replace("&amp;", "&") for link in links]
        return [path for path in found.values() if path is not None]

    def sent_to_players(self):
        sheets = [sheet["src"] for sheet in self.get("play", "ui/map/index").json()]
        sent = {
            path: self.get("play", path).text
            for path in ("", "api/status", "overlay", "month", "ui/map/index", *sheets)
        }
        with self.campaign.snapshot() as (game, journal, _):
            told = [text for entry in journal.entries("players", 3) for text in paragraphs(entry.narration)]
            return sent | {"discord": compose(told, state_of(game))}
