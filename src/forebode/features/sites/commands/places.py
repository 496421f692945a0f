"""Making and changing places, in a site or in none."""

from typing import Annotated, Any

from msgspec.structs import replace

from forebode.core.command import command
from forebode.core.editing import amend, changes_in_words, discard, given, linked
from forebode.core.events import Added, Changed, Forfeited, Removed
from forebode.core.game import Game
from forebode.core.values import Name, Number, SiteName, TableName, Text, Value, parse_name
from forebode.features.exploration.things import Place
from forebode.features.pacing import rules as pacing
from forebode.features.sites.commands.sites import SAME_DIE, Markdown, OwnDie
from forebode.features.sites.rules import building
from forebode.features.sites.rules.finding import keyed, place_of, room_here, room_of, site_of, text_of
from forebode.features.sites.rules.keys import parse_key
from forebode.features.sites.things.site import Room, Site
from forebode.features.tables.rules import dealing
from forebode.features.tables.things.table import Table
from forebode.refusal import Refusal


@command("place add")
def add(
    game: Game,
    name: Name,
    *,
    table: TableName = "",
    die: OwnDie = None,
    roll_on_entry: bool = False,
    replace: bool = False,
    site: SiteName = "",
    key: Annotated[str, Value("KEY", parse_key)] | None = None,
    text: Markdown = "",
) -> None:
    """Add a room, a lair or a district with dangers of its own.

    table: Its complications, in place of the current pool's.
    die: Its die, in place of the current pool's.
    roll_on_entry: Entering it rolls the pool, as a reckless act does.
    replace: Replace the place of that name, or in a site the place with that key.
    site: The site that it is in. With a key or a text, that is the party's unless you say.
    key: Its key in the site, such as 12 or B4. Without it, the next number.
    text: What is there, in Markdown. A quoted block is for reading aloud.
    Example: place add Ossuary --die d4 --roll-on-entry
    """
    dangers = linked(game[Table], table), die, roll_on_entry
    if site or key or text:
        within = site_of(game, site)
        room = Room(within.number, key or building.next_key(game, within), name, *dangers)
        _add_room(game, within, room, text, replacing=replace)
    else:
        (game[Place].put if replace else game[Place].add)(Place(game[Place][name].name if replace else name, *dangers))
        game.tell(Changed("place", name, "changed") if replace else Added("place", name))
    pacing.check_place(game)


def _add_room(game: Game, site: Site, room: Room, text: str, *, replacing: bool) -> None:
    if old := replacing and keyed(game, site, room.key):
        game[Room].put(room := replace(room, key=old.key, exits=old.exits, entrance=old.entrance, note=old.note))
        building.reissue(game, site, room)
    else:
        building.add_room(game, site, room)
    building.write(game, site, room.key, text)
    game.tell(Changed("place", room.named_in_log, "changed") if old else Added("place", room.named_in_log))


@command("place set")
def change(
    game: Game,
    name: Name,
    *,
    table: TableName | None = None,
    die: OwnDie = SAME_DIE,
    roll_on_entry: bool | None = None,
    rename: Text | None = None,
    site: SiteName = "",
    text: Markdown | None = None,
    note: Text | None = None,
    fixed: Text | None = None,
    entrance: bool | None = None,
    named: bool | None = None,
) -> None:
    """Change a place. In a site, it goes by its key or its name.

    table: Its complications, or none for the pool's.
    die: Its die, or none for the pool's.
    roll_on_entry: Entering it rolls the pool, as a reckless act does.
    rename: Its new name.
    site: The site that it is in, if not the party's.
    text: What is there, in Markdown.
    note: Your note on it, such as "door spiked".
    fixed: A complication that comes once, before any from its table.
    entrance: It is a way out of the site.
    named: The players see its name while they are in it.
    Example: place set Crypt --die d8
    """
    place = place_of(game, name, site)
    changes = given(table=table and linked(game[Table], table), roll_on_entry=roll_on_entry)
    changes |= {} if die == SAME_DIE else {"die": die}
    of_a_room = given(note=note, fixed=fixed, entrance=entrance, named=named)
    if isinstance(place, Room):
        titled = given(title=rename and parse_name(rename))
        _change_room(game, site_of(game, site), place, changes | of_a_room | titled, text)
    elif of_a_room or text is not None:
        raise Refusal(f"{place.name} is in no site, so it has only a table, a die and a roll on entry.")
    else:
        amend(game, game[Place], place, changes | ({} if rename is None else {"name": parse_name(rename)}))
    pacing.check_place(game)


def _change_room(game: Game, site: Site, room: Room, changes: dict[str, Any], text: str | None) -> None:
    if not changes and text is None:
        raise Refusal("Say what to change about the place.", typed="--help")
    worded = changes_in_words(room, changes).replace("named o", "name shown to players o")
    changed, words = replace(room, **changes), [worded] if changes else []
    game[Room].put(replace(changed, fixed_used=room.fixed_used and changed.fixed == room.fixed))
    if changed.title != room.title:
        building.reissue(game, site, changed)
    if text is not None:
        words.append("no change" if text == text_of(game, site, room.key) else "text rewritten")
        building.write(game, site, room.key, text)
    game.tell(Changed("place", room.named_in_log, ", ".join(dict.fromkeys(words))))


@command("place remove")
def remove(game: Game, name: Name, *, site: SiteName = "") -> None:
    """Remove a place.

    site: The site that it is in, if not the party's.
    Example: place remove Crypt
    """
    place = place_of(game, name, site)
    if isinstance(place, Place):
        discard(game, game[Place], name)
        return
    if text_of(game, site_of(game, site), place.key):
        game.tell(Forfeited(f"the text of {place.label}"))
    building.remove_room(game, site_of(game, site), place)
    game.tell(Removed("place", place.label))


@command("place read")
def read(
    game: Game,
    key: Name | None = None,
    *,
    block: Number = 1,
    words: Markdown = "",
    notes: bool = False,
    passage: Markdown = "",
    done: bool = False,
) -> None:
    """Put a quoted block of a place's text on the players' screen, until the party next acts.

    key: The place, if not the one that the party is in.
    block: Which of its quoted blocks, counted from 1.
    words: What you expect it to say. It is not shown if it says anything else.
    notes: Read from the site's notes, as when the party is in no place yet.
    passage: Show these words instead, such as a part of the text that is not quoted.
    done: Take it down instead.
    Example: place read
    """
    from forebode.features.sites.formats.prose import read_aloud  # Going to a room should not wait for Markdown.

    if done:
        dealing.take_down(game)
        game.tell(Changed("players' screen", "", "the words are taken down"))
        return
    if passage.strip():
        dealing.show(game, passage.strip())
        return
    site = site_of(game)
    room = None if notes else room_of(game, site, key) if key else room_here(game)
    blocks = read_aloud(text_of(game, site, room.key if room else ""))
    if not (text := "".join(blocks[block - 1 : block])):
        raise Refusal(f"The text of {room.label if room else site.name} has no quoted block {block} with words in it.")
    if words and words.split() != text.split():
        raise Refusal("The text does not say what is on your screen, so it was not shown. Look at it again.")
    dealing.show(game, text)
