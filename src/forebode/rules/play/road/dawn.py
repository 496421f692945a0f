"""The day's roll. It is made in two steps, so that the first can be made days ahead: foretelling, then daybreak."""

from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from forebode.dice.cup import Roll
from forebode.dice.readings import Face, Reading
from forebode.rules.events import Rolled
from forebode.rules.game import Game
from forebode.rules.play import decks, drawing, time
from forebode.rules.play.road import ground, trouble
from forebode.rules.play.train import pioneer
from forebode.rules.pools.acts import Complication
from forebode.rules.pools.systems.hazard_die import MEANINGS, OUTCOMES, HazardRolled
from forebode.rules.tables.deck import DECK
from forebode.rules.travel.day import PERIODS
from forebode.rules.travel.events import Dawned, Discovery, Foretold
from forebode.rules.travel.journey import Day, one_among, tempt_fate

T = TypeVar("T")
DAYS_ROLL = "the day's roll"


class _Kept(NamedTuple):
    """Dice that are rolled in secret, and kept for the players to see when their day comes."""

    game: Game
    rolls: list[Roll]

    def read(self, reading: Reading[T]) -> T:
        result, roll = self.game.cup.roll(reading)
        self.game.tell(Rolled(roll, (), None))
        self.rolls.append(roll)
        return result


def foretell(game: Game, number: int, period: int = 0, card: str | None = None) -> Day:
    """Roll for a day, or for what is left of it from a period on."""
    terms, dice = game.journey().terms, _Kept(game, [])
    match terms.events:
        case "dice":
            hits, rerolled = tempt_fate(DAYS_ROLL, 6, terms.die, dice, may_reroll=terms.reroll)
            due = period + one_among("its period", len(PERIODS) - period, game.dice()) if hits else None
            day = Day(number, _as_it_lies(dice.rolls), (1,), hits, due, rerolled=rerolled)
        case "deck":
            day = Day(number, portent=decks.take(game, card).name)
        case "hazard-die":
            face = dice.read(Face(DAYS_ROLL, 1, 6, bad=(1,)))
            day = Day(number, dice.rolls[0], (1,), int(face == 1), portent=OUTCOMES[face - 1])
        case "pioneer":
            omen = dice.read(Face(DAYS_ROLL, 1, 6, bad=(terms.omen,))) == terms.omen
            day = Day(number, dice.rolls[0], (terms.omen,), int(omen), portent=pioneer.foretell(game) if omen else "")
    if terms.discovery and game.dice().read(Face("a discovery", 1, terms.die)) == terms.die:
        return replace(day, discovery=True)
    return day


def _as_it_lies(rolls: list[Roll]) -> Roll:
    """The day's six dice, with any reroll in the place of the 1."""
    first, last = rolls[0], rolls[-1]
    if first is last or not (first.faces and last.faces):
        return last
    return replace(first, faces=tuple(last.faces[0] if face == 1 else face for face in first.faces))


def preroll(game: Game, number: int, period: int) -> None:
    if not (day := game.days.get(str(number))):
        day = foretell(game, number, period)
        if (day.trouble is not None or day.portent == "setback") and ground.table(game) != DECK:
            day = replace(day, card=drawing.draw(game, drawing.blank_card(game, ground.table(game))))
        game.days.put(day)
    game.tell(foretold(day))


def foretold(day: Day) -> Foretold:
    parts = (day.portent, day.card and day.card.text, day.discovery and "a discovery")
    period = None if day.trouble is None else PERIODS[day.trouble]
    return Foretold(day.number, period, "; ".join(part for part in parts if part))


def daybreak(game: Game, number: int, period: int, card: str | None) -> None:
    pioneer.foresee_faults(game)
    day = game.days.remove(str(number)) if str(number) in game.days else foretell(game, number, period, card)
    journey = game.journey()
    # A percept's card waits for the next setback.
    if journey.terms.events == "hazard-die" and journey.day.card:
        day = replace(day, card=journey.day.card)
    game.journey.update(day=day)
    game.tell(Dawned(number, day.roll, day.lit, bool(day.hits)), "exact")
    match journey.terms.events if day.portent else None:
        case "deck" if drawn := game.deck().get(day.portent):
            drawing.play_card(game, drawn)
        case "hazard-die":
            _hazard_die(game, day.portent)
        case "pioneer":
            pioneer.befall(game, day.portent)
    if day.discovery:
        game.tell(Discovery(), "exact")
        drawing.announce(game, "Discovery", journey.terms.finds)
    pioneer.reckon(game, number)


def _hazard_die(game: Game, outcome: str) -> None:
    game.tell(HazardRolled(outcome, MEANINGS["wilderness"][OUTCOMES.index(outcome)]), "exact")
    day = game.journey().day
    if outcome == "setback":
        trouble.complicate(game, Complication(), ground.table(game), foretold=True)
    elif outcome == "expiration":
        time.snuff_shortest(game)
    elif outcome == "percept" and ground.table(game):
        sign = day.card or drawing.draw(game, replace(drawing.blank_card(game, ground.table(game)), face_down=True))
        drawing.deal(game, replace(sign, title=sign.title or "A sign of what comes"))
        game.journey.update(day=replace(day, card=sign))
