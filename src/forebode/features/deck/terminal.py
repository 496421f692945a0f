"""Looking at the deck."""

from collections.abc import Iterable, Iterator

from forebode.campaign.gm import State
from forebode.cli.terminal import Terminal, paint
from forebode.cli.tools import tool
from forebode.features.deck import shipped
from forebode.features.deck.things import Spread


@tool("deck show")
def show_deck(terminal: Terminal) -> None:
    """List the deck's cards, and which have been drawn.

    Example: deck show
    """
    with terminal.campaign().game() as game:
        out = game[Spread]().out
        cards = shipped.deck(game).cards
    listed = [{"name": one.name, "kind": one.kind, "text": one.text, "drawn": one.name in out} for one in cards]

    def lines() -> Iterator[str]:
        for one in cards:
            yield f"{paint(one.name, 'strong')}{' (drawn)' if one.name in out else ''} {one.kind or 'quiet'} {one.text}"

    terminal.show(lambda: {"cards": listed}, lines)


def status(state: State) -> Iterable[str]:
    if deck := state.deck:
        yield f"Deck     {deck.left} of {deck.cards} left; wards: {', '.join(deck.wards) or 'none'}"
