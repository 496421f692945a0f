"""Where a command line is pointed: which campaign, and whether a person or a program is reading."""

import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

import msgspec

from forebode.campaign.file import CampaignFile
from forebode.campaign.folder import Folder
from forebode.refusal import Refusal


class Terminal:
    def __init__(self, campaign: str | None, json: bool) -> None:
        named = campaign or os.environ.get("FOREBODE_CAMPAIGN")
        self.named = CampaignFile(Path(named)) if named else None
        self.json = json

    def campaign(self) -> CampaignFile:
        return self.named or Folder().default()

    def show(self, data: Callable[[], object], lines: Callable[[], Iterable[str]]) -> None:
        """Print one or the other. Only the one that is wanted is worked out."""
        print(msgspec.json.encode(data()).decode() if self.json else "\n".join(lines()), flush=True)

    def write(self, file: Path, data: bytes, *, replace: bool) -> None:
        if file.exists() and not replace and file.read_bytes() != data:
            raise Refusal(f"{file} already exists. Choose another name, or use --replace.")
        file.write_bytes(data)
        self.show(self.campaign().status, lambda: [f"Wrote {file}."])


def paint(text: str, tone: str) -> str:
    code = {"trouble": "1;31", "omen": "35", "card": "33", "ended": "36", "faint": "2", "strong": "1"}.get(tone)
    return f"\x1b[{code}m{text}\x1b[0m" if code and sys.stdout.isatty() and not os.environ.get("NO_COLOR") else text
