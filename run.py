"""Run Forebode from a clone, with only Python installed. The first run sets everything up in .venv.

python run.py              open Forebode in the browser
python run.py turn         any forebode command
python run.py test         the tests; further words go to pytest
python run.py bench        every benchmark, or those that are named
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(requirements):
    """Install the pinned packages and Forebode itself, unless that has been done since they last changed."""
    pins = ROOT / "requirements" / requirements
    stamp = VENV / f"installed-{requirements}"
    wanted = str(ROOT).encode() + pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting Forebode up. This needs the internet, and happens only once.", file=sys.stderr)
    if not stamp.parent.joinpath("installed").exists():
        venv.create(VENV, with_pip=True, clear=True)
        stamp.parent.joinpath("installed").touch()
    subprocess.run([PYTHON, "-m", "pip", "install", "-q", "-r", pins, "-e", ROOT], check=True, stdout=sys.stderr)
    stamp.write_bytes(wanted)


def install_browser():
    """The tests use a Chromium on the PATH if there is one, and otherwise Playwright's own."""
    if shutil.which("chromium"):
        return
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if as_root and Path("/etc/debian_version").exists() and "ubuntu" not in Path("/etc/os-release").read_text():
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"], check=True)
    else:
        subprocess.run([PYTHON, "-m", "playwright", "install", *["--with-deps"] * as_root, "chromium"], check=True)


def bench(names):
    """Run every benchmark, even after one has missed. The folder's other modules are what they share."""
    known = {path.stem: path for path in sorted(ROOT.glob("benchmarks/*.py")) if b"__main__" in path.read_bytes()}
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"There is no benchmark {unknown[0]}. There is: {', '.join(known)}.")
    missed = []
    for name in names or known:
        print(f"\n{name}", flush=True)
        if subprocess.call([PYTHON, known[name]]):
            missed.append(name)
    return f"\nMissed: {', '.join(missed)}." if missed else 0


def main(words):
    if words[:1] == ["test"]:
        install("dev.txt")
        install_browser()
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", "--dist", "worksteal", *words[1:]], cwd=ROOT)
    if words[:1] == ["bench"]:
        install("dev.txt")
        install_browser()
        return bench(words[1:])
    install("app.txt")
    return subprocess.call([PYTHON, "-m", "forebode", *words])


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Forebode needs Python 3.11 or newer.")
    try:
        sys.exit(main(sys.argv[1:]))
    except subprocess.CalledProcessError:
        sys.exit("The set-up failed, for the reason above. Check the internet connection, and run this again.")
    except KeyboardInterrupt:
        sys.exit(130)
