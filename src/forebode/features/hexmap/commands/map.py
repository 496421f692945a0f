"""Making the hex map, and painting it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Annotated, Any

from msgspec.structs import replace

from forebode.core.command import command
from forebode.core.editing import given, linked
from forebode.core.events import Changed, Forfeited
from forebode.core.game import Game
from forebode.core.sentences import counted
from forebode.core.uploads import one_file
from forebode.core.values import Name, Text, Value, choice, number
from forebode.features.deck import rules as decks
from forebode.features.deck import shipped
from forebode.features.hexmap.rules.atlas import atlas_of, party_placed
from forebode.features.hexmap.things.grid import Grid, hex_at, parse_hex
from forebode.features.hexmap.things.sheets import MOST_HEXES, MOST_STEPS, Hex, Legend, MapRead, Territory, Way
from forebode.features.hexmap.things.terrain import BUILDING, BUILDINGS, MEANING, Terrain, parse_word, unknown_among
from forebode.refusal import Refusal

if TYPE_CHECKING:
    from forebode.features.hexmap.formats import MapText

HexName = Annotated[str, Value("HEX", parse_hex)]
Word = Annotated[str, Value("WORD", parse_word)]
Scale = Annotated[int, number(1, 1000)]
Side = Annotated[int, number(1, 9999)]


def _read(file_name: str, data: bytes) -> "MapText":
    from forebode.features.hexmap import formats as textmapper
    from forebode.features.tables.formats import reading

    return textmapper.read(reading.decode(data))


def _start_afresh(game: Game, hexes: dict[str, Hex], legend: Legend) -> None:
    atlas = atlas_of(game)
    if old := atlas.legend.held:
        game.tell(Forfeited(f"the map of {counted(old.hexes, 'hex', 'hexes')}, with its sites and notes"))
    if party := atlas.party.held:
        game.tell(Forfeited("the party's place on it, and its route" if party.ahead else "the party's place on it"))
    for shelf in (atlas.sheets, atlas.seen, atlas.ways, atlas.party):
        shelf.clear()
    atlas.legend.put(legend)
    atlas.draw(hexes)
    party_placed(game, False)


@command("map import")
def import_map(game: Game, file: Annotated[Any, one_file(_read)], *, miles: Scale = 6) -> None:
    """Read a Text Mapper map, in place of any that the campaign has.

    file: A Text Mapper file, or an Obsidian note with a text-mapper block.
    miles: The miles across one hex.
    Example: map import valley.txt
    """
    found: MapText = file
    unknown = sorted({word for words in {one.words for one in found.hexes.values()} for word in unknown_among(words)})
    taught = [word for word in unknown if word in game[Terrain]]
    hexes = {name: taught_as(one, taught) for name, one in found.hexes.items()} if taught else found.hexes
    _start_afresh(game, hexes, Legend(miles, found.grid))
    for way in found.ways:
        game[Way].put(way)
    atlas_of(game).lay_ways({name for way in found.ways for name in found.grid.line(way.points)})
    game.tell(MapRead(len(hexes), len(found.ways), tuple(w for w in unknown if w not in taught), tuple(found.warnings)))


def taught_as(land: Hex, terrains: Sequence[str]) -> Hex:
    """A word that the GM has made a terrain of outranks the others on its hex."""
    return replace(land, terrain=next((word for word in land.words if word in terrains), land.terrain))


@command("map new")
def new(game: Game, columns: Side, rows: Side, *, terrain: Word = "plains", miles: Scale = 6) -> None:
    """Start a blank map to paint, in place of any that the campaign has.

    terrain: What covers it at first.
    miles: The miles across one hex.
    Example: map new 20 14
    """
    if columns * rows > MOST_HEXES:
        raise Refusal(f"That is {columns * rows:,} hexes, and a map holds at most {MOST_HEXES:,}.", "rows")
    blank = Hex(MEANING.get(terrain, terrain), (terrain,))
    hexes = {hex_at(column + 1, row + 1): blank for column in range(columns) for row in range(rows)}
    _start_afresh(game, hexes, Legend(miles, Grid()))
    game.tell(MapRead(len(hexes)))


@command("map set")
def change(game: Game, *, miles: Scale) -> None:
    """Change the map's scale.

    miles: The miles across one hex.
    Example: map set --miles 12
    """
    game[Legend].update(miles=miles)
    game.tell(Changed("map", "", f"{counted(miles, 'mile', 'miles')} a hex"))


@command("map paint")
def paint(
    game: Game,
    hex: Sequence[HexName],
    *,
    terrain: Word | None = None,
    territory: Text | None = None,
    charted: bool | None = None,
    building: Annotated[str, choice(*BUILDINGS, "none")] | None = None,
    site: Text | None = None,
    note: Text | None = None,
    card: Text | None = None,
) -> None:
    """Change some hexes. Painting terrain beyond the map's edge makes it larger.

    terrain: Their terrain.
    territory: The territory that they belong to, or none.
    charted: They are charted, so need no navigation.
    building: The symbol of what stands there.
    site: The name of what is there, which players learn on entering.
    note: A note for you alone, which you are told when the party first enters.
    card: A card of the deck, played when the party first enters.
    Example: map paint 0203 0204 --terrain forest --territory "Wolf country"
    """
    game[Legend]()
    changes = given(charted=charted, site=site and " ".join(site.split()), note=note)
    changes |= given(card=card and shipped.deck(game)[card].name, terrain=terrain and MEANING.get(terrain, terrain))
    changes |= {} if territory is None else {"territory": linked(game[Territory], territory)}
    if not (changes or building):
        raise Refusal("Say what to paint.", typed="forebode map paint --help")
    painted = {}
    for name in hex:
        old = atlas_of(game).get(name) or (Hex() if terrain else atlas_of(game)[name])
        land = (terrain,) if terrain else tuple(word for word in old.words if word not in BUILDING)
        built = (building,) if building else tuple(word for word in old.words if word in BUILDING)
        painted[name] = replace(old, words=tuple(word for word in land + built if word != "none"), **changes)
    fresh = [name for name in painted if not atlas_of(game).get(name)]
    atlas_of(game).draw(painted)
    if fresh:
        atlas_of(game).lay_ways(fresh)
    game.tell(Changed("map", "", f"painted {hex[0] if len(painted) == 1 else counted(len(painted), 'hex', 'hexes')}"))


@command("map path")
def add_path(game: Game, kind: Word, hex: Sequence[HexName], *, label: Name | None = None) -> None:
    """Lay a road, a trail, a river or any other path. Its hexes need not touch.

    label: Its name.
    Example: map path road 0101 0302 0503
    """
    grid = game[Legend]().grid
    if not 0 < sum(grid.steps(*pair) for pair in pairwise(hex)) <= MOST_STEPS:
        raise Refusal(f"A path runs through at least two hexes, and at most {MOST_STEPS:,}.", "hex")
    way = Way(str(max((int(way.name) for way in game[Way]), default=0) + 1), kind, tuple(hex), label or "")
    game[Way].put(way)
    atlas_of(game).lay_ways(grid.line(way.points))
    game.tell(Changed("map", "", f"a {kind} from {hex[0]} to {hex[-1]}"))


@command("map erase")
def erase_paths(game: Game, hex: HexName) -> None:
    """Take away the latest path that runs through a hex.

    Example: map erase 0302
    """
    grid = game[Legend]().grid
    if not (ways := [way for way in game[Way] if hex in grid.line(way.points)]):
        raise Refusal(f"No path runs through {hex}.")
    atlas_of(game).lay_ways(grid.line(game[Way].remove(ways[-1].name).points))
    game.tell(Changed("map", "", f"took away a {ways[-1].kind}"))


@command("map deal")
def deal(game: Game, hex: Sequence[HexName]) -> None:
    """Deal a card of the deck onto each of some hexes, to be played when the party first enters it.

    Example: map deal 0203 0204 0305
    """
    shipped.deck(game)
    bare = {
        name: atlas_of(game)[name] for name in hex if not (atlas_of(game)[name].card or atlas_of(game).entered(name))
    }
    if not bare:
        raise Refusal("Those hexes have a card already, or the party has been there.")
    dealt = {name: replace(land, card=decks.take(game).name) for name, land in bare.items()}
    atlas_of(game).draw(dealt)
    game.tell(Changed("map", "", "dealt " + ", ".join(f"{land.card} on {name}" for name, land in dealt.items())))
