"""A bar for work that takes a while."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from forebode.cli.drawing import bar


@contextmanager
def progress_bar() -> Iterator[Callable[[float], None]]:
    """Shown only to a person, and only once the work has taken a moment."""
    due, watched = time.monotonic() + 0.5, sys.stderr.isatty()

    def show(share: float) -> None:
        nonlocal due
        if watched and time.monotonic() > due:
            due = time.monotonic() + 0.1
            print(f"\r{bar(share, 30)} {share:.0%}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        print("\r\x1b[K" if watched else "", end="", file=sys.stderr, flush=True)
