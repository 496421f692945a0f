"""Gathering the files of one import: from disk, from the browser, or from another campaign.

A file on disk is named by a Path, which no JSON request can make. So nothing sent to the server reads its disk.
"""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePath
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from forebode.campaign import store
from forebode.campaign.store import SUFFIX
from forebode.formats.found import Findings, Found
from forebode.refusal import Refusal
from forebode.rules.tables.table import Rows, Table, TooBig
from forebode.values import Value, printable

LARGEST_FILE = 20 * 2**20
MOST_FILES = 5000


class Upload(Struct, forbid_unknown_fields=True):
    """A file that was sent: its bytes (base64 in JSON), or its text."""

    name: str
    data: bytes = b""
    text: str = ""

    @property
    def content(self) -> bytes:
        return self.data or self.text.encode(errors="replace")


class _File(NamedTuple):
    name: str
    read: Callable[[], Findings]
    # A folder holds all sorts, so a file in one that cannot be read is skipped. A file named alone is refused.
    in_folder: bool


def gather(given: Any) -> Findings:
    from forebode.formats.links import join

    files = [file for one in (given if isinstance(given, list | tuple) else [given]) for file in _files(one)]
    if len(files) > MOST_FILES:
        raise TooBig(f"That is {len(files):,} files, and one import takes at most {MOST_FILES:,}.")
    findings = Findings()
    for file in files:
        try:
            found = file.read()
        except Refusal as refusal:
            if not file.in_folder:
                raise Refusal(_at(file.name, str(refusal))) from refusal
            found = Findings(skipped=[str(refusal)])
        for table in found.tables:
            table.file = file.name
        reasons = found.skipped or ([] if found.tables else ["It holds no table or list."])
        findings.add(Findings(found.tables, [_at(file.name, reason) for reason in reasons]))
    if not findings.tables:
        raise Refusal(" ".join(["No table was found.", *findings.skipped[:5]]))
    join(findings.tables)
    return findings


def _at(name: str, reason: str) -> str:
    return printable(f"{name}{':' if reason[0].isupper() else ','} {reason}")


def _files(given: Any) -> Iterator[_File]:
    from forebode.formats.reading import SUFFIXES

    if isinstance(given, Path) and given.is_dir():
        if (given / "CURRENT").exists():
            raise Refusal(f"{given} is a LevelDB compendium. In Foundry, right-click each table and Export Data.")
        for path in sorted(given.rglob("*")):
            name = path.relative_to(given)
            if path.suffix.lower() in (*SUFFIXES, ".ldb") and not any(part.startswith(".") for part in name.parts):
                yield _File(name.as_posix(), partial(_from_disk, path), in_folder=True)
    elif isinstance(given, Path):
        yield _File(given.name, partial(_from_disk, given), in_folder=False)
    else:
        upload = _upload(given)
        yield _File(upload.name, partial(_from_bytes, upload.name, upload.content), in_folder="/" in upload.name)


def _upload(given: Any) -> Upload:
    try:
        return msgspec.convert(given, Upload)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refusal(f"A file is a Path, or an object with a name and its text or data: {error}.") from error


def _bytes_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Refusal(f"{error.strerror}.") from error


def _sized(data: bytes) -> bytes:
    if len(data) > LARGEST_FILE:
        raise TooBig(f"It is larger than the limit of {LARGEST_FILE // 2**20} MB.")
    return data


def _from_disk(path: Path) -> Findings:
    return _from_campaign(path) if path.suffix == SUFFIX else _from_bytes(path.name, _bytes_of(path))


def _from_bytes(name: str, data: bytes) -> Findings:
    from tempfile import TemporaryDirectory

    from forebode.formats.reading import read

    if PurePath(name).suffix != SUFFIX:
        return read(name, _sized(data))
    with TemporaryDirectory() as folder:
        (path := Path(folder, "upload" + SUFFIX)).write_bytes(_sized(data))
        return _from_campaign(path)


def _from_campaign(path: Path) -> Findings:
    with store.transaction(path) as things:
        rows = {part.name: part for part in things.every("rows", Rows)}
        tables = things.every("table", Table)
    return Findings(
        [
            Found(
                t.name, t.formula, rows[t.name].rows, rows[t.name].headings, cross_out=t.cross_out, in_order=t.in_order
            )
            for t in tables
        ]
    )


FILES = Value("FILE…", gather, textual=False)


def one_file(read: Callable[[str, bytes], Any]) -> Value:
    """The value of a command that takes a single file, and reads it from its name and its bytes."""

    def parse(given: Any) -> Any:
        upload = None if isinstance(given, Path) else _upload(given)
        try:
            return read((upload or given).name, _sized(upload.content if upload else _bytes_of(given)))
        except Refusal as refusal:
            raise Refusal(_at((upload or given).name, str(refusal))) from refusal

    return Value("FILE", parse, textual=False)
