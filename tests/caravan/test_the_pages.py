import httpx
import pytest
from serving import Server


@pytest.fixture
def page(gm):
    server = Server("--campaign", gm.path)
    yield lambda route: httpx.get(server.gm + route, timeout=30).raise_for_status().text
    server.kill()


def test_wagons_are_out_of_sight_until_there_is_one_and_then_outfitting_shows_what_does_not_fit(gm, page):
    gm("party add Ada", "party add Bram", "journey start")
    assert "wagon" not in page("").partition("<body")[2].lower()
    gm("wagon add Patience --seats 1 --limit 200", "cargo add Anvil 3")
    assert 'href="wagons"' in page("")
    assert all(words in page("cargo") for words in ("No seat for Bram", "No room for 2 × Anvil"))
