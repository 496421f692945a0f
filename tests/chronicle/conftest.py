import sqlite3
import threading
from contextlib import closing

import pytest


@pytest.fixture
def hours_pass(gm):
    """Real time passes, as far as the journal can tell."""

    def age(hours):
        with closing(sqlite3.connect(gm.path)) as db, db:
            db.execute("UPDATE journal SET at = at - ?", [hours * 3600])

    return age


@pytest.fixture(autouse=True)
def backups_finish():
    """Wait, as a process does before it ends."""

    def wait():
        for thread in threading.enumerate():
            if thread.name == "backup":
                thread.join()

    yield wait
    wait()
