"""Writing a file under another name first, so that a crash or a full disk never leaves half of one."""

import os
from pathlib import Path

DRAFT = ".draft"


def draft_in(folder: Path) -> Path:
    return folder / f".{os.urandom(8).hex()}{DRAFT}"


def settle(draft: Path, path: Path) -> None:
    """Give a file its real name, once it is on the disk."""
    with draft.open("rb+") as file:
        os.fsync(file)
    draft.replace(path)


def write_whole(path: Path, data: bytes, *, secret: bool = False) -> None:
    """The old file stands until the new one is whole. A secret can be read only by its owner."""
    draft, mode = draft_in(path.parent), 0o600 if secret else 0o666
    try:
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
        settle(draft, path)
    finally:
        draft.unlink(missing_ok=True)
