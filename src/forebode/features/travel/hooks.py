"""How a journey answers the rest of the game. Its supplies and pursuers follow the party into a ruin."""

from msgspec.structs import replace

from forebode.core.clock import Clock, until_dawn
from forebode.core.days import day_changed
from forebode.core.durations import DAY, LONGEST
from forebode.core.events import Note
from forebode.core.game import Game
from forebode.core.shelf import key_of
from forebode.core.time import Passage, next_due, time_passed
from forebode.features.clock.rules import clock_corrected
from forebode.features.deck.rules import deck_replaced
from forebode.features.hexmap.rules.atlas import miles_astray, party_placed
from forebode.features.party.rules import edge_for_checks, rested
from forebode.features.party.things import Edge
from forebode.features.sites.rules.going import has_a_road
from forebode.features.tables.shipped import bring_in, bring_tables
from forebode.features.timers.rules.light import is_day
from forebode.features.travel import shipped
from forebode.features.travel.rules import days, hazards, pursuit, supplies
from forebode.features.travel.rules.conveyance import conveyance
from forebode.features.travel.things.day import moment
from forebode.features.travel.things.hazard import ActiveHazard
from forebode.features.travel.things.journey import Journey, Pursuer
from forebode.refusal import Refusal


@next_due.answer
def next_on_the_road(game: Game, passage: Passage) -> int | None:
    journey = game[Journey].held
    if not journey:
        return None
    if len(game[Pursuer]) or len(game[ActiveHazard]):
        due = pursuit.next_capture(game, journey.going), hazards.next_fire(game), until_dawn(game.now.elapsed)
        return min(filter(None, due))
    tracked = journey.food is not None or journey.water is not None or conveyance(game).packed_food()
    return until_dawn(game.now.elapsed) if tracked else None


@time_passed.answer
def see_to_the_road(game: Game, minutes: int, passage: Passage) -> None:
    journey, elapsed = game[Journey].held, game.now.elapsed
    if not journey:
        return
    if game[ActiveHazard]:
        hazards.let_fires_come(game)
    if until_dawn(elapsed) == DAY:
        # Ruling: a party that takes downtime where it was going lives off that place, and not its stores.
        if elapsed > journey.fed_until and not (passage.idle and journey.arrived):
            supplies.use_a_day(game)
        hazards.end_with(game, moment(elapsed).day - 1)
    if game[Pursuer]:
        pursuit.close_in(game, minutes)


day_changed.answer(days.keep_season)


@clock_corrected.answer
def count_each_day_once(game: Game, before: int) -> None:
    journey = game[Journey].held
    if not journey:
        return
    fed = max(before, journey.fed_until)
    if game.now.elapsed < fed:
        game[Journey].update(fed_until=fed, lived_until=max(journey.paused_at, journey.lived_until))
        game.tell(Note(f"The party has eaten until {Clock.at(fed)}. To have that food back, use Undo instead."))
    days = range(moment(fed).day, moment(game.now.elapsed).day)
    if len(days) * DAY > LONGEST:
        raise Refusal("That is more than ten years on, and the journey would have to live through them.", "day")
    hazards.move_back(game, max(0, before - game.now.elapsed))
    for day in range(moment(before).day, moment(game.now.elapsed).day):
        if day in days:
            supplies.use_a_day(game)
        hazards.end_with(game, day)


@is_day.answer
def is_light_on_the_road(game: Game) -> bool:
    journey = game[Journey].held
    if not journey or game.now.mode_outside_fights != "travel":
        return False
    return journey.terms.lighting[moment(game.now.elapsed).period] != "N"


@edge_for_checks.answer
def edge_of_the_road(game: Game) -> Edge | None:
    """The pace and the light of the last period bear on checks, until the party stops to explore or to fight."""
    return game[Journey]().edge if game[Journey].held and game.now.mode == "travel" else None


@has_a_road.answer
def is_on_a_journey(game: Game) -> bool:
    return bool(game[Journey].held)


@rested.answer
def end_the_march(game: Game) -> None:
    if game[Journey].held:
        game[Journey].update(marched=0)


@bring_in.answer
def bring_in_the_road_table(game: Game, name: str) -> str | None:
    if key_of(name) != key_of(shipped.ROAD_TABLE):
        return None
    bring_tables(game, shipped.CONTENT / "road.md")
    return shipped.ROAD_TABLE


@deck_replaced.answer
def forget_cards_drawn_ahead(game: Game) -> None:
    if game[Journey].held and game[Journey]().terms.events == "deck":
        days.forget_foretold(game)


@party_placed.answer
def set_right(game: Game, on_map: bool) -> None:
    """It is neither lost nor at the end of its old route."""
    journey = game[Journey].held
    if journey and (on_map or journey.on_map):
        day = replace(journey.day, lost=False, knows_it=False)
        game[Journey].update(on_map=on_map, astray=0, arrived=False, day=day)


@miles_astray.answer
def astray_on_the_map(game: Game) -> float:
    journey = game[Journey].held
    return journey.astray if journey and journey.on_map else 0
