"""Looking at the map, and writing it to a file."""

from collections.abc import Iterable, Iterator

from forebode.campaign.gm import State
from forebode.cli.terminal import Terminal
from forebode.cli.tools import File, tool
from forebode.features.hexmap import views as charts
from forebode.features.hexmap.commands.map import HexName
from forebode.features.hexmap.rules.atlas import atlas_of
from forebode.features.hexmap.things.sheets import Legend, Way


@tool("map show")
def show(terminal: Terminal, hex: HexName | None = None, *, player: bool = False) -> None:
    """List the hexes of the map, or one hex and those beside it.

    player: Show only the players' map.
    Example: map show 0203
    """
    with terminal.campaign().game() as game:
        grid = game[Legend]().grid
        seen = {at: drawn for sheet in charts.players_chart(game).values() for at, drawn in sheet.items()}
        known = seen if player else dict(atlas_of(game))
    hexes = {at: known[at] for at in ([hex, *grid.beside(hex)] if hex else sorted(known)) if at in known}

    def lines() -> Iterator[str]:
        for at, land in hexes.items():
            more = [getattr(land, part, "") for part in ("site", "territory", "card", "note")]
            yield " · ".join(
                filter(None, [f"{at} {land.terrain}", *dict.fromkeys(kind for kind, _ in land.ways), *more])
            )

    terminal.show(lambda: {"hexes": hexes}, lines)


@tool("map export")
def export(terminal: Terminal, file: File, *, replace: bool = False) -> None:
    """Write the map as Text Mapper text. Notes, territories and cards are not part of that.

    replace: Write over a file that holds something else.
    Example: map export valley.txt
    """
    from forebode.features.hexmap.formats import write

    with terminal.campaign().game() as game:
        data = write(atlas_of(game), game[Way], game[Legend]().grid)
    terminal.export(file, data, replace=replace)


def status(state: State) -> Iterable[str]:
    if chart := state.map:
        yield f"Map      {chart.hexes:,} hexes; the party is at {chart.at or 'none'}, {len(chart.route)} to go"
