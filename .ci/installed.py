"""Use an installed Forebode from an empty folder: the command line, the shipped content, and every page."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import urlopen

FOREBODE = Path(sys.executable).with_name("forebode")

with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    os.environ["FOREBODE_HOME"] = folder
    assert json.loads(subprocess.check_output([FOREBODE, "turn", "--json"]))["state"]["pool"]["dice"] == 1
    assert json.loads(subprocess.check_output([FOREBODE, "odds", "--json"]))["mean"] > 0
    subprocess.check_output([FOREBODE, "new", "sample.forebode", "--sample", "longgrass"])
    forecast = [FOREBODE, "journey", "forecast", "--treks", "2", "--campaign", "sample.forebode", "--json"]
    assert json.loads(subprocess.check_output(forecast))["treks"] == 2
    with subprocess.Popen(
        [FOREBODE, "serve", "--no-browser", "--port", "0", "--json"], stdout=subprocess.PIPE
    ) as server:
        try:
            links = json.loads(server.stdout.readline())
            assert "1 of 6 dice" in urlopen(links["player"]).read().decode()
            for page in (
                "",
                "start",
                "tables",
                "pools",
                "odds",
                "deck",
                "cargo",
                "/static/js/gm.js",
                "/static/css/play.css",
            ):
                assert urlopen(urljoin(links["gm"], page)).status == 200
        finally:
            server.terminate()
print("The installed package works.")
