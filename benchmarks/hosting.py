"""A campaign in mid-adventure, a real server for it on loopback, and a GM's connection to that."""

import json
import os
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit
from uuid import uuid4

from forebode.campaign import adventures
from forebode.campaign.file import CampaignFile
from forebode.core.command import bind
from forebode.core.lines import read_line


def campaign_of(folder, *moves):
    """A new campaign in a folder of its own, prepared with some moves or command lines."""
    folder.mkdir()
    moves = [bind(*read_line(move)) if isinstance(move, str) else move for move in moves]
    return CampaignFile.create(folder / "benchmark.forebode", "Benchmark", *adventures.starter(), *moves, seed=1)


def adventure(path, *lines):
    """The sample, with its tables, and timers that keep running however long it is played."""
    timers = [
        bind("timer add", {"name": "Lantern", "duration": "6h", "every": True}),
        bind("timer add", {"name": "Siege", "duration": "3000d"}),
    ]
    moves = [*timers, *(bind(*read_line(line)) for line in lines)]
    return CampaignFile.create(path, "Benchmark", *adventures.sample("bellfounder").moves(), *moves)


class GM:
    def __init__(self, links):
        address = urlsplit(links["gm"])
        self.link, self.players_link = links["gm"], links["player"]
        self._base = address.path
        self._http = HTTPConnection(address.netloc, timeout=60)

    def send(self, command, **fields):
        """Tap a button as the page does, and do not wait for the answer."""
        self._http.request("POST", f"{self._base}api/{command}", json.dumps({"tap": uuid4().hex} | fields).encode())

    def answer(self):
        response = self._http.getresponse()
        body = response.read()
        if response.status != 200:
            raise RuntimeError(f"The server answered {response.status}: {body[:300]}")
        return body

    def tap(self, command, **fields):
        self.send(command, **fields)
        return json.loads(self.answer())

    def get(self, route=""):
        self._http.request("GET", self._base + route)
        return self.answer()

    def close(self):
        self._http.close()


@contextmanager
def served(campaign, program=("-m", "forebode")):
    """A GM at `forebode serve`, and the server's process."""
    command = [sys.executable, *program, "serve", "--no-browser", "--json", "--port", "0"]
    own = {"FOREBODE_HOME": str(campaign.path.parent), "FOREBODE_CAMPAIGN": str(campaign.path)}
    with subprocess.Popen(command, env=os.environ | own, stdout=subprocess.PIPE) as process:
        try:
            with closing(GM(json.loads(process.stdout.readline()))) as gm:
                yield gm, process
        finally:
            process.kill()


def settled(campaign):
    """Wait for the backup that a server makes on opening."""
    for _ in range(3000):
        if campaign.backups.all():
            return
        time.sleep(0.1)
    sys.exit("No backup was made on opening.")
