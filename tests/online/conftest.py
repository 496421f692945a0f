import time

import pytest
from serving import Server
from stand_in import stand_in

from forebode.campaign.file import CampaignFile
from forebode.campaign.folder import Folder
from forebode.discord.herald import Herald


@pytest.fixture
def discord():
    with stand_in() as discord:
        yield discord


@pytest.fixture
def server(gm):
    server = Server("--campaign", gm.path)
    yield server
    server.kill()


class Evening:
    """The server's herald, on a clock that the test moves."""

    def __init__(self, gm, discord):
        self.herald, self.campaign, self.now = Herald(Folder()), CampaignFile(gm.path), time.time()
        self.discord = discord

    def passes(self, seconds):
        """The posts that arrive meanwhile."""
        before = len(self.discord.posts)
        for _ in range(seconds):
            self.herald.step(self.campaign, self.now)
            self.now += 1
        return self.discord.posts[before:]


@pytest.fixture
def start_evening(gm, discord):
    return lambda: Evening(gm, discord)


@pytest.fixture
def evening(gm, discord, start_evening):
    gm(f"discord set {discord.address}")
    return start_evening()
