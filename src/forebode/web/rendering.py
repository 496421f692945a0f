"""What goes to a browser: downloads, and templates with every value escaped and the helpers that they may call."""

from collections.abc import MutableMapping
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2
import segno
from markupsafe import Markup
from starlette.responses import Response

from forebode.core.durations import format_duration, in_hours
from forebode.core.features import every_feature
from forebode.core.sentences import counted, miles, percent, spaced
from forebode.host import HOST
from forebode.web import charts, scatter

HERE = Path(__file__).parent


@lru_cache(maxsize=8)
def qr_code(link: str) -> Markup:
    return Markup(
        segno.make(link).svg_inline(omitsize=True, border=3, dark="#1b120b", light="#f6ecd6", title="QR code")
    )


def folders(name: str) -> dict[str, Path]:
    """The features' folders of templates or static files, for those that have one."""
    paths = {feature: HERE.parent / "features" / feature / name for feature in every_feature()}
    return {feature: path for feature, path in paths.items() if path.is_dir()}


class _Environment(jinja2.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """No template has its own. Jinja would chain an empty dict to them, at a seventh of a page's time."""
        return self.globals


ENVIRONMENT = _Environment(
    loader=jinja2.ChoiceLoader(
        [
            jinja2.FileSystemLoader(HERE / "templates"),
            jinja2.PrefixLoader({name: jinja2.FileSystemLoader(path) for name, path in folders("templates").items()}),
        ]
    ),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
ENVIRONMENT.filters |= {
    "duration": format_duration,
    "percent": percent,
    "qr": qr_code,
    "counted": counted,
    "spaced": spaced,
    "in_hours": in_hours,
    "miles": miles,
}
ENVIRONMENT.globals |= {
    "HOST": HOST,
    "FEW_TABLES": 25,  # Any more are typed for, from one list that the whole page shares.
    "STYLES": " ".join(style for feature in every_feature().values() for style in feature.styles),
    "spots": scatter.spots,
    "stacked": scatter.stacked,
    "plot": charts.plot,
}


def offer(**helpers: object) -> None:
    """Constants and pure functions, for a feature's templates to draw with."""
    ENVIRONMENT.globals.update(helpers)


def render(template: str, **context: Any) -> str:
    return ENVIRONMENT.get_template(template).render(context)


def download(data: bytes, name: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(data, media_type="application/octet-stream", headers={"Content-Disposition": disposition})
