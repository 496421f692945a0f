"""A period's trouble: the day's complication if it is due, and then the risk roll."""

from msgspec.structs import replace

from forebode.rules.game import Game
from forebode.rules.play import drawing
from forebode.rules.play.road import company, ground
from forebode.rules.pools.acts import Complication
from forebode.rules.tables.cards import Card
from forebode.rules.travel.day import Moment
from forebode.rules.travel.events import AtRisk
from forebode.rules.travel.journey import ROAD, Leg, tempt_fate
from forebode.values import Sight


def face(game: Game, leg: Leg, now: Moment, stretch: ground.Stretch, reason: str | None) -> None:
    """`reason` is what makes the activity risky in itself, if anything does."""
    journey = game.journey()
    if journey.day.trouble == now.period:
        complicate(game, _complication(game, leg, journey.day.hits or 1), ground.table(game, stretch), foretold=True)
    exposed = journey.camp != "hidden"
    territory = ground.territory(game, stretch) if exposed else None
    unsafe = (leg.unsafe and exposed) or (territory and not territory.subtle)
    if leg.safe or journey.day.risked_in == now.period or not (reason or unsafe or territory or leg.reckless):
        return
    reasons = tuple(filter(None, (reason, "unsafe territory" * bool(unsafe), "recklessness" * leg.reckless)))
    # Dice with no reason that the players know of would give a subtle territory away.
    shown: Sight = "exact" if reasons else "hidden"
    game.tell(AtRisk(now.day, now.period, reasons or ("subtle territory",)), shown)
    day, terms, dice = game.journey().day, journey.terms, game.dice(shown, ROAD)
    hits, spent = tempt_fate(
        "the risk roll", now.period + 1, terms.die, dice, may_reroll=terms.reroll and not day.rerolled
    )
    game.journey.update(day=replace(day, risked_in=now.period, rerolled=day.rerolled or spent))
    if hits:
        complicate(game, _complication(game, leg, hits), ground.table(game, stretch))


def _complication(game: Game, leg: Leg, hits: int) -> Complication:
    watchers = (
        company.watchers(game) if leg.activity == "camp" and not leg.no_watch and company.watch_size(game) > 1 else []
    )
    return Complication(hits, watch=game.cup.pick(watchers).name if watchers else None)


def complicate(game: Game, complication: Complication, table: str, *, foretold: bool = False) -> None:
    """Trouble comes. The day's own uses the card that was drawn ahead, unless the party has reached other land."""
    game.tell(complication, "exact")
    card: Card | None = None
    if foretold:
        day = game.journey().day
        card = day.card if day.card and day.card.table == table else None
        game.journey.update(day=replace(day, trouble=None, card=None))
    card = card or drawing.draw(game, drawing.blank_card(game, table))
    drawing.deal(game, replace(card, complication=complication, on_the_road=True))
