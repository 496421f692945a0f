"""The Tables page, with the editor, importing and cards."""

from typing import NamedTuple

from forebode.features.tables.pages import cards, editor, importing
from forebode.features.tables.rules.templates import TEMPLATES
from forebode.features.tables.things.table import Table
from forebode.web.listing import Listing, listing
from forebode.web.pages import Pages, Visit, page
from forebode.web.requests import session_of

TABLES_A_PAGE = 30


class TablesPage(NamedTuple):
    listing: Listing[Table]
    # The GM's other campaigns, to copy from.
    others: list[str]
    templates: list[tuple[str, str]]


def _tables(visit: Visit) -> TablesPage:
    session = session_of(visit.request)
    return TablesPage(
        listing(visit.request, list(visit.game[Table]), TABLES_A_PAGE),
        [path.name for path in session.folder.campaigns() if path != session.campaign.path],
        [(name, template.about) for name, template in TEMPLATES.items()],
    )


ROUTES = [page("/tables", "tables/tables", _tables), page("/table", "tables/editor", editor.editor, "tables")]
PAGES = Pages([*ROUTES, *importing.ROUTES], {"/": cards.panels})
