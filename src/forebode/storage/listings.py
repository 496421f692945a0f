"""Reading many rows at once. Most kinds are as they were at the last tap, and things are frozen, so they are kept."""

from functools import partial
from operator import itemgetter
from typing import Any

import msgspec

from forebode.core.shelf import Listing, T
from forebode.core.things import ASLEEP
from forebode.storage.schema import Connection, check_seal

LARGEST_KEPT = 2**20  # Bytes.
# It is far quicker to fetch than the rows are, and differs if they do, by damage too.
IMPRINT = "CAST(group_concat(body) AS BLOB), group_concat(seal), group_concat(key), total(place)"

_last: dict[tuple[type, str], tuple[object, Listing[Any]]] = {}


def listing(db: Connection, of: type[T], which: str = "", *values: object) -> Listing[T]:
    query, values = f"SELECT key, place, body, seal FROM things WHERE kind = ? {which}", (of.stored_as, *values)
    imprint = db.execute(f"SELECT {IMPRINT} FROM ({query})", values).fetchone()
    before, listed = _last.get((of, which), (None, None))
    if not listed or imprint != before:
        rows = db.execute(query, values).fetchall() if imprint[1:3] != (None, None) else []
        for key, place, body, seal in rows:
            check_seal(seal, of.stored_as, key, place, body)
        listed = Listing(partial(_things, of, rows), partial(_things, of, rows, awake=True))
        if rows and len(imprint[0] or "") <= LARGEST_KEPT:
            _last[of, which] = imprint, listed
    return listed


def _things(of: type[T], rows: list[tuple[str, int, str, int]], *, awake: bool = False) -> list[T]:
    wanted = [row for row in rows if not (awake and ASLEEP in row[2])]
    return [msgspec.json.decode(body, type=of) for _, _, body, _ in sorted(wanted, key=itemgetter(1))]
