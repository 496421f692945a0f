"""Kill the first write to an old campaign, which upgrades it, at moments all through it. Prints what became of each.

Run: python interrupting.py FILE KILLS
"""

import json
import os
import resource
import shutil
import signal
import sqlite3
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from forebode import Campaign


def write(path, calls=None):
    """Returns how often it called on SQLite or the system. It dies at the call of that number."""
    made = 0

    def count(frame, event, called):
        nonlocal made
        owner = getattr(called, "__self__", None)
        outside = isinstance(owner, sqlite3.Cursor | sqlite3.Connection) or owner is sys.modules[os.name]
        if event == "c_return" and outside and (made := made + 1) == calls:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.setprofile(count)
    Campaign(path).run("note", text="The first write")
    sys.setprofile(None)
    return made


def die(path, calls, size):
    """No signal of ours falls between two pages of a write. The kernel's own, at a limit of size, does."""
    if not os.fork():
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
        write(path, calls)
        os._exit(0)
    return os.WIFSIGNALED(os.wait()[1])


def history(campaign):
    """Its log, and its state at each undo back to the start."""
    states, log = [campaign.status()["state"]], campaign.log(1000)
    while campaign.log(1):
        states.append(campaign.run("undo")["state"])
    return log, states


def main(old, kills):
    count = Counter()
    with TemporaryDirectory() as folder:

        def copy(name):
            Path(folder, name).mkdir()
            return Path(shutil.copy(old, Path(folder, name)))

        write(copy("imported"))
        wanted = history(Campaign(copy("whole")))
        calls, size = write(upgraded := copy("counted")), upgraded.stat().st_size
        moments = [(-(-calls * n // kills), resource.RLIM_INFINITY) for n in range(1, kills + 1)]
        for number, moment in enumerate(moments + [(None, size * n // kills) for n in range(kills)]):
            count["killed"] += die(path := copy(str(number)), *moment)
            count["in a write"] += Path(f"{path}-journal").exists()
            campaign = Campaign(path)
            if written := campaign.log(1)[-1]["text"] == "The first write":
                campaign.run("undo")
            whole = history(campaign) == wanted
            aside = [Campaign(one).log(1000) for one in path.parent.glob("*.backups/format-1-*")] == [wanted[0]]
            count["lost" if not (whole and aside) else "upgraded" if written else "as it was"] += 1
    print(json.dumps(count | Counter(calls=calls)))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
