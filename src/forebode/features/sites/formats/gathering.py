"""Gathering one dungeon: from files, a folder, uploads or pasted text."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import msgspec

from forebode.core.misreading import misread
from forebode.core.names import printable
from forebode.core.sentences import some
from forebode.core.uploads import LARGEST_FILE, TooBig, about_file, as_upload, bytes_of, sized
from forebode.features.sites.formats import bundle, donjon, markdown, watabou
from forebode.features.sites.formats.keying import as_title, check_count, check_text
from forebode.features.sites.formats.merging import merged
from forebode.features.sites.formats.survey import Survey
from forebode.features.sites.rules.bringing import Bundle
from forebode.features.tables.formats.documents import from_json
from forebode.features.tables.formats.gathering import files_in
from forebode.features.tables.formats.reading import NOTES, decode
from forebode.refusal import Refusal

OURS = re.compile(r'\s*+\{.{0,100}?"forebode"\s*:', re.DOTALL)
NO_ROOMS = "No rooms were found. Key each with a heading such as “## 1. The gate”, or number them in a list."


class _File(NamedTuple):
    folder: str
    name: str
    content: Path | bytes


def gather(given: object) -> Bundle:
    files = files_in(given, _files)
    if len(files) == 1 and not files[0].folder:
        try:
            if OURS.match(text := _text(files[0])):
                return bundle.read(from_json(text))
        except Refusal as refusal:
            raise Refusal(about_file(files[0].name, str(refusal))) from refusal
    return bundle.of_survey(survey(given))


def survey(given: object) -> Survey:
    files = files_in(given, _files)
    notes, plans, skipped = _read(sorted(files, key=_in_order))
    if len(plans) > 1:
        raise Refusal(
            f"A site has one floor plan, and these are {len(plans)}: {some([*plans], 6)}. Bring in one at a time."
        )
    found = markdown.read(notes, files[0].folder) if notes else Survey("")
    for plan in plans.values():
        found = merged(found, plan)
    if not found.places:
        raise Refusal(" ".join([NO_ROOMS, *skipped[:5]]))
    check_count(len(found.places))
    for place in found.places:
        place.text = printable(place.text)
        check_text(place)
    found.name = as_title(found.name) or as_title(files[0].folder or PurePosixPath(files[0].name).stem) or "Dungeon"
    found.notes, found.warnings = printable(found.notes), [*map(printable, skipped + found.warnings)]
    return found


def _read(files: list[_File]) -> tuple[dict[str, str], dict[str, Survey], list[str]]:
    """The notes and the plans by name, and why any file was skipped. A folder holds all sorts."""
    notes, plans, unread, size = dict[str, str](), dict[str, Survey](), defaultdict[str, list[str]](list), 0
    for number, file in enumerate(files):
        name = f"{number}/{file.name}" if file.name in notes or file.name in plans else file.name
        try:
            text = _text(file)
            if (size := size + len(text)) > LARGEST_FILE:
                raise TooBig(f"With it the dungeon is larger than the limit of {LARGEST_FILE // 2**20} MB.")
            if name.lower().endswith(".json") or re.match(r'\s*+\{\s*+"', text):
                plans[name] = _plan(text)
            else:
                notes[name] = text
        except Refusal as refusal:
            if isinstance(refusal, TooBig) or not file.folder:
                raise Refusal(about_file(file.name, str(refusal))) from refusal
            unread[str(refusal)].append(file.name)
    return notes, plans, [about_file(some(names, 20), reason) for reason, names in unread.items()]


def _files(given: object) -> Iterator[_File]:
    if not isinstance(given, Path):
        upload = as_upload(given)
        folder, _, name = upload.name.partition("/") if "/" in upload.name else ("", "", upload.name)
        if not (folder and any(part.startswith(".") for part in name.split("/"))):
            yield _File(folder, name, upload.content)
    elif not given.is_dir():
        yield _File("", given.name, given)
    else:
        for top, folders, names in os.walk(given):
            folders[:] = [name for name in folders if not name.startswith(".")]
            for path in (Path(top, name) for name in (*names, *folders) if not name.startswith(".")):
                if path.is_symlink() or path.is_file():
                    yield _File(given.resolve().name or "/", path.relative_to(given).as_posix(), path)


def _in_order(file: _File) -> list[list[str]]:
    """A folder's own notes before those of the folders in it, and Room 2 before Room 10."""
    *folders, name = re.sub(r"\d+", lambda number: number[0].zfill(9), file.name.casefold()).split("/")
    return [folders, ["" if name.startswith(("readme", "index")) else name]]


def _text(file: _File) -> str:
    suffix = PurePosixPath(file.name).suffix.lower()
    if file.folder and isinstance(file.content, Path) and file.content.is_symlink():
        raise Refusal("It is a link to somewhere else, which is not followed.")
    if suffix not in ("", ".json", *NOTES):
        raise Refusal("It is not read. A dungeon is Markdown, plain text, or JSON from Watabou or donjon.")
    return decode(sized(bytes_of(file.content) if isinstance(file.content, Path) else file.content))


def _plan(text: str) -> Survey:
    data = from_json(text)
    try:
        if isinstance(data, dict) and "rects" in data:
            return watabou.read(msgspec.convert(data, watabou.Export, strict=False))
        if isinstance(data, dict) and "cells" in data and "rooms" in data:
            return donjon.read(msgspec.convert(data, donjon.Export, strict=False))
    except (msgspec.ValidationError, UnicodeError, RecursionError) as error:
        raise Refusal(f"Its plan cannot be read: {misread(error)}.") from error
    raise Refusal("It is JSON, but not a dungeon from Watabou's One Page Dungeon or from donjon.")
