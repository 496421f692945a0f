"""Looking at the map, the routes and the deck."""

from collections.abc import Iterator

from forebode.campaign import stock
from forebode.campaign.commands.map import HexName
from forebode.campaign.views import charts
from forebode.cli.terminal import Terminal, paint
from forebode.cli.tools import File, tool
from forebode.odds import journeys
from forebode.rules.play import decks


@tool("map show")
def show(terminal: Terminal, hex: HexName | None = None, *, player: bool = False) -> None:
    """List the hexes of the map, or one hex and those beside it.

    player: Show only the players' map.
    Example: map show 0203
    """
    with terminal.campaign().snapshot() as (game, _, _):
        grid = game.map.legend().grid
        seen = {at: drawn for sheet in charts.players_chart(game).values() for at, drawn in sheet.items()}
        known = seen if player else dict(game.map)
    hexes = {at: known[at] for at in ([hex, *grid.beside(hex)] if hex else sorted(known)) if at in known}

    def lines() -> Iterator[str]:
        for at, land in hexes.items():
            more = [getattr(land, part, "") for part in ("site", "territory", "card", "note")]
            yield " · ".join(
                filter(None, [f"{at} {land.terrain}", *dict.fromkeys(kind for kind, _ in land.ways), *more])
            )

    terminal.show(lambda: {"hexes": hexes}, lines)


@tool("map routes")
def routes(terminal: Terminal, to: HexName) -> None:
    """Compare the fastest and the safest route to a hex, with their days, supplies and exact odds.

    Example: map routes 0907
    """
    with terminal.campaign().snapshot() as (game, _, _):
        choices = journeys.choices(game, to)

    def lines() -> Iterator[str]:
        for one in choices:
            yield paint(f"The {one.name}: {one.miles} miles, {one.days:.1f} days", "strong")
            yield f"  {one.trouble:.1%} chance of trouble; expect {one.complications:.1f} complications"
            yield f"  {one.food} food and {one.water} water; {one.lost:.0%} chance of getting lost"
            yield f"  through {', '.join(one.territories) or 'no unsafe territory'}: {' '.join(one.hexes)}"
            yield from (f"  {name}: {gap:.0f} miles behind at the nearest" for name, gap in one.pursuers.items())
        yield f"Take one with: forebode journey route {to} [--safest]"

    terminal.show(lambda: {one.name: one for one in choices}, lines)


@tool("map export")
def export(terminal: Terminal, file: File, *, replace: bool = False) -> None:
    """Write the map as Text Mapper text. Notes, territories and cards are not part of that.

    replace: Write over a file that holds something else.
    Example: map export valley.txt
    """
    from forebode.formats.textmapper import write

    with terminal.campaign().snapshot() as (game, _, _):
        data = write(game.map, game.map.ways, game.map.legend().grid)
    terminal.export(file, data, replace=replace)


@tool("deck show")
def show_deck(terminal: Terminal) -> None:
    """List the deck's cards, and which have been drawn.

    Example: deck show
    """
    with terminal.campaign().snapshot() as (game, _, _):
        out = decks.spread_of(game).out
        cards = stock.deck(game).cards
    listed = [{"name": one.name, "kind": one.kind, "text": one.text, "drawn": one.name in out} for one in cards]

    def lines() -> Iterator[str]:
        for one in cards:
            yield f"{paint(one.name, 'strong')}{' (drawn)' * (one.name in out)} {one.kind or 'quiet'} {one.text}"

    terminal.show(lambda: {"cards": listed}, lines)
