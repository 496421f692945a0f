"""Gathering the tables of one import: from files, folders, uploads or another campaign."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePath
from typing import Any, NamedTuple, TypeVar

from forebode.core.uploads import TooBig, about_file, as_upload, bytes_of, sized
from forebode.core.values import Value
from forebode.features.tables.formats.found import Findings
from forebode.refusal import Refusal
from forebode.storage.schema import SUFFIX

F = TypeVar("F")
MOST_FILES = 5000


class _File(NamedTuple):
    name: str
    read: Callable[[], Findings]
    # A folder holds all sorts, so a file in one that cannot be read is skipped. A file named alone is refused.
    in_folder: bool


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Rows make no cycles, and searching a long table for them again and again takes a sixth of its reading."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def files_in(given: object, files_of: Callable[[Any], Iterator[F]]) -> list[F]:
    """From one path or upload, or a list of them."""
    files = [file for one in (given if isinstance(given, list | tuple) else [given]) for file in files_of(one)]
    if len(files) > MOST_FILES:
        raise TooBig(f"That is {len(files):,} files, and one import takes at most {MOST_FILES:,}.")
    return files


def gather(given: Any) -> Findings:
    from forebode.features.tables.formats import foundry
    from forebode.features.tables.formats.doubting import doubt_rows
    from forebode.features.tables.formats.links import join

    findings = Findings()
    for file in files_in(given, _files):
        try:
            with _collector_paused():
                found = file.read()
        except Refusal as refusal:
            if not file.in_folder:
                raise Refusal(about_file(file.name, str(refusal))) from refusal
            found = Findings(skipped=[str(refusal)])
        for table in found.tables:
            table.file = file.name
        reasons = found.skipped or ([] if found.tables or found.loose else ["It holds no table or list."])
        findings.add(Findings(found.tables, [about_file(file.name, reason) for reason in reasons], found.loose))
    findings.add(foundry.assemble(findings.loose))
    if not findings.tables:
        raise Refusal(" ".join(["No table was found.", *findings.skipped[:5]]))
    join(findings.tables)
    for table in findings.tables:
        doubt_rows(table)
    return findings


def _files(given: Any) -> Iterator[_File]:
    from forebode.features.tables.formats.reading import SUFFIXES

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
        upload = as_upload(given)
        yield _File(upload.name, partial(_from_bytes, upload.name, upload.content), in_folder="/" in upload.name)


def _from_disk(path: Path) -> Findings:
    from forebode.features.tables.formats import campaigns

    return campaigns.read(path) if path.suffix == SUFFIX else _from_bytes(path.name, bytes_of(path))


def _from_bytes(name: str, data: bytes) -> Findings:
    from tempfile import TemporaryDirectory

    from forebode.features.tables.formats import campaigns
    from forebode.features.tables.formats.reading import read

    if PurePath(name).suffix != SUFFIX:
        return read(name, sized(data))
    with TemporaryDirectory() as folder:
        (path := Path(folder, "upload" + SUFFIX)).write_bytes(sized(data))
        return campaigns.read(path)


FILES = Value("FILE…", gather, kind="files")
