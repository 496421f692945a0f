"""Marking game nights."""

from forebode.campaign.command import command
from forebode.rules.events import Added, Note
from forebode.rules.game import Game
from forebode.values import Name

NIGHT_START = "night start"
NIGHTS_APART = 6 * 3600  # Seconds of real time without a command, after which it is another game night.


@command(NIGHT_START)
def start(game: Game, name: Name | None = None) -> None:
    """Begin a new game night in the chronicle, and back the campaign up.

    name: What to call the night. Players are not told it.
    Example: night start "Into the crypt"
    """
    # The journal's entry for this command is itself the mark.
    game.tell(Added("game night", name) if name else Note("A new game night begins."))
