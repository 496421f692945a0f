"""Settlers on the road: their quarrels, illnesses and deaths."""

from collections.abc import Iterable

from msgspec.structs import replace

from forebode.core.game import Game
from forebode.dice.readings import Face
from forebode.features.party.rules import skill
from forebode.features.party.things import Edge
from forebode.features.tables.rules import dealing
from forebode.features.tables.things.cards import Hand
from forebode.features.tables.things.table import Rows
from forebode.features.travel.rules import company
from forebode.features.travel.things.journey import Journey
from forebode.features.wagons.things import events
from forebode.features.wagons.things.pioneer import Pioneer
from forebode.features.wagons.things.settlers import Settler, Tie
from forebode.features.wagons.things.wagon import Wagon

ILLNESS_DC = 10


def _joined(everyone: Iterable[Settler]) -> list[Settler]:
    return [settler for settler in everyone if settler.standing == "joined"]


def aboard(game: Game) -> list[Settler]:
    return game[Settler].derive(_joined)


def living_ties(game: Game) -> list[Tie]:
    living = {one.name for one in company.everyone(game)}
    return [tie for tie in game[Tie] if {tie.a, tie.b} <= living]


def drop_quarrels(game: Game) -> None:
    """A conflict is over when either side is gone."""
    living = living_ties(game)
    for tie in game[Tie]:
        if tie.strained and tie not in living:
            game[Tie].put(replace(tie, strained=False))


def quarrel(game: Game) -> None:
    """A conflict grows from a tie, picked with no die. The stronger a tie is, the likelier."""
    if not (ties := [tie for tie in living_ties(game) for _ in range(tie.strength)]):
        game.tell(events.Conflict(), "vague")
        dealing.announce(game, "Conflict")
        return
    tie = game.cup.pick(ties)
    game.tell(events.Conflict((tie.a, tie.b), tie.bond), "vague")
    rows = game[Rows].get(game[Pioneer]().table(tie.bond))
    text = game.cup.pick(rows.rows).entry if rows else "{a} and {b} fall out."
    dealing.announce(game, "Conflict", text=text.replace("{a}", tie.a).replace("{b}", tie.b))
    game[Tie].put(replace(tie, strained=True, card=game[Hand]().dealt))


def sicken(game: Game) -> None:
    if well := [one for one in aboard(game) if not one.ill]:
        game[Settler].put(one := replace(game.cup.pick(well), ill=1))
        game.tell(events.FellIll(one.name), "exact")


def die(game: Game, settler: Settler, cause: str) -> None:
    game[Settler].put(replace(settler, standing="dead", ill=0, fate=f"{cause}, day {game.now.day}"))
    game.tell(events.Died(settler.name, cause), "exact")
    drop_quarrels(game)


def take_a_week(game: Game) -> None:
    """Ruling: the ill make a con check to recover, and a second failure kills. Then on a 1 in 6 another falls ill."""
    journey, settlers = game[Journey](), aboard(game)
    for one in [one for one in settlers if one.ill]:
        nursed = company.best_at(game, "medicine").mod(skill(game, "medicine")) > 0
        if company.check(game, one, "con", ILLNESS_DC, Edge(nursed, bool(journey.hungry or journey.thirsty))).success:
            game[Settler].put(replace(one, ill=0))
            game.tell(events.Recovered(one.name), "exact")
        elif one.ill > 1:
            die(game, one, "illness")
        else:
            game[Settler].put(replace(one, ill=2))
            game.tell(events.FellIll(one.name, gravely=True), "exact")
    if settlers and game.dice().read(Face("illness", 1, 6, bad=(1,))) == 1:
        sicken(game)


def seating(game: Game) -> dict[str, list[str]]:
    """Who rides in each wagon: its driver, then everyone else in order. Those with no seat are under ""."""
    people = [one.name for one in company.everyone(game)]
    drivers = {wagon.driver: wagon.name for wagon in game[Wagon] if wagon.driver in people and wagon.seats}
    riders, seats = [name for name in people if name not in drivers], {}
    for wagon in game[Wagon]:
        driving = [wagon.driver] if drivers.get(wagon.driver) == wagon.name else []
        free = wagon.seats - len(driving)
        seats[wagon.name], riders = driving + riders[:free], riders[free:]
    return seats | {"": riders}
