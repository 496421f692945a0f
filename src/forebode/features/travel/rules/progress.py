"""Gaining ground: plain miles, or hex by hex along a route."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from forebode.core.events import Note
from forebode.core.game import Game
from forebode.features.deck.rules import play_card
from forebode.features.deck.things import Deck
from forebode.features.hexmap.rules.atlas import as_mapped, atlas_of, place_party
from forebode.features.hexmap.rules.routes import find_route
from forebode.features.hexmap.things.sheets import Legend, Territory, Whereabouts
from forebode.features.party import rules as checks
from forebode.features.party.things import Edge
from forebode.features.travel.rules import company
from forebode.features.travel.rules.conveyance import conveyance
from forebode.features.travel.rules.surroundings import Advance, notices, terrain
from forebode.features.travel.things.day import NEARLY, PERIOD, Pace
from forebode.features.travel.things.events import Arrived, Crossed, Delayed, Reached
from forebode.features.travel.things.hazard import ActiveHazard
from forebode.features.travel.things.journey import Journey, edge_of
from forebode.features.travel.things.terms import Terms
from forebode.refusal import Refusal

TRAIL = 120
SLIMMEST = 0.01  # A party that cannot find its way is reckoned to, once in a hundred days.


def wander(game: Game, effort: float) -> tuple[float, bool]:
    """The miles that a lost party believes it makes, and whether those should bring it to its goal."""
    journey, left = game[Journey](), to_go(game) or float("inf")
    believed = _along_mapped_route(game, effort) if journey.on_map else effort * terrain(game).speed
    return min(believed, max(0, left - journey.astray)), journey.astray + believed > left - NEARLY


def _along_mapped_route(game: Game, effort: float) -> float:
    legend, party = game[Legend](), game[Whereabouts]()
    steps = start = party.into + game[Journey]().astray / legend.miles
    for done, (at, name) in enumerate(pairwise((party.at, *party.ahead)), 1):
        if steps < done and effort > 0:
            speed = (
                atlas_of(game).speed(legend.grid.beside(at).index(name), as_mapped(game, name)) or 1
            ) / legend.miles
            made = min(done - steps, effort * speed)
            steps, effort = steps + made, effort - made / speed
    return (steps - start) * legend.miles


def to_go(game: Game) -> float | None:
    journey = game[Journey]()
    if journey.on_map:
        party = game[Whereabouts]()
        return (len(party.ahead) - party.into) * game[Legend]().miles if party.ahead or journey.arrived else None
    return journey.terms.distance and max(0, journey.terms.distance - journey.miles)


def route_through(game: Game, stops: Sequence[str], wariness: float = 1) -> tuple[str, ...]:
    legs = pairwise([game[Whereabouts]().at, *stops])
    doubt = 1 / max(SLIMMEST, _chance_of_keeping_the_way(game))
    return tuple(name for start, end in legs for name in find_route(atlas_of(game), start, end, wariness, doubt))


def _chance_of_keeping_the_way(game: Game) -> float:
    terms = game[Journey]().terms if game[Journey].held else Terms()
    if terms.navigate is None:
        return 1
    ability = checks.ability(game, company.best_at(game, "survival"), "survival")
    return checks.attempt(game, "", "survival", ability, terms.navigate, edge_of(terms.pace, "D")).chance()


def follow(game: Game, route: tuple[str, ...]) -> None:
    """Take a new route. What was made of the next step is kept, if that is still the next."""
    party = game[Whereabouts]()
    game[Whereabouts].update(ahead=route, into=party.into if party.ahead[:1] == route[:1] else 0)
    if game[Journey].held:
        game[Journey].update(on_map=True, arrived=False)


class Stride(Struct, frozen=True):
    """What travel would come to: its minutes, those that go on a delay, its miles on open plains, and its advance."""

    minutes: int
    owed: int
    effort: float
    advance: Advance


def stride(game: Game, pace: Pace, minutes: int) -> Stride:
    journey = game[Journey]()
    owed, speed = min(journey.delay, minutes), float(conveyance(game).miles(pace))
    for active in game[ActiveHazard]:
        speed *= 1 if active.choice == "push" else active.hazard.speed
    effort = speed * (minutes - owed) / PERIOD
    advance = survey(game, 0 if journey.day.lost else effort)
    return Stride(max(1, owed + ceil((minutes - owed) * advance.share - NEARLY)), owed, effort, advance)


def survey(game: Game, effort: float) -> Advance:
    """How far the party gets with the effort that would take it so many miles over open plains."""
    journey = game[Journey]()
    if not effort:
        return Advance(into=game[Whereabouts]().into if journey.on_map else 0)
    if journey.on_map:
        return _along_route(game, effort)
    miles = effort * terrain(game).speed
    to_go = (journey.terms.distance or float("inf")) - journey.miles
    return Advance(miles) if miles < to_go - NEARLY else Advance(to_go, min(1, to_go / miles), stops=True)


def _along_route(game: Game, effort: float) -> Advance:
    atlas, legend, party = atlas_of(game), game[Legend](), game[Whereabouts]()
    at, into, left, stops = party.at, party.into, effort, True
    hexes: tuple[str, ...] = ()
    for name in party.ahead:
        onto = atlas[name]
        speed = atlas.speed(legend.grid.beside(at).index(name), onto) / legend.miles
        if not speed:
            raise Refusal(f"The route runs into {onto.terrain} at {name}, which cannot be crossed. Pick another.")
        if into + left * speed < 1 - NEARLY:
            into, left, stops = into + left * speed, 0, False
            break
        at, into, left = name, 0, max(0, left - (1 - into) / speed)
        hexes += (name,)
        if (onto.site or onto.note or onto.card) and not atlas.entered(name):
            break
    return Advance((len(hexes) + into - party.into) * legend.miles, 1 - left / effort, hexes, into, stops)


def make(game: Game, advance: Advance, edge: Edge) -> None:
    journey = game[Journey].update(miles=game[Journey]().miles + advance.miles)
    if journey.on_map:
        for name in advance.hexes:
            _step(game, name, edge)
        arrived = not game[Whereabouts].update(into=advance.into).ahead
    else:
        arrived = journey.miles > (journey.terms.distance or float("inf")) - NEARLY
    if arrived:
        game[Journey].update(arrived=True)
        at = game[Whereabouts]().at if journey.on_map else ""
        game.tell(Arrived(at and (atlas_of(game)[at].site or at)), "exact")


def _step(game: Game, name: str, edge: Edge) -> None:
    atlas, party = atlas_of(game), game[Whereabouts]()
    onto, first_time = atlas[name], not atlas.entered(name)
    place_party(game, replace(party, at=name, trail=(*party.trail[-TRAIL:], party.at), ahead=party.ahead[1:]))
    if (behind := atlas[party.at].territory) != onto.territory:
        crossed = game[Territory][onto.territory or behind]
        if onto.territory and crossed.subtle and notices(game, crossed.dc, edge):
            game[Territory].put(crossed := replace(crossed, subtle=False))
        if crossed.subtle and behind and not game[Territory][behind].subtle:
            game.tell(Crossed(behind, unsafe=False), "vague")
        game.tell(Crossed(crossed.name, bool(onto.territory)), "hidden" if crossed.subtle else "vague")
    if first_time and (onto.site or onto.note or onto.card):
        game.tell(Reached(name, onto.site), "exact" if onto.site else "hidden")
        if onto.note:
            game.tell(Note(onto.note))
        if dealt := onto.card and game[Deck].held and game[Deck]().get(onto.card):
            play_card(game, dealt)


def delay(game: Game, minutes: int) -> None:
    if game[Journey].held and minutes:
        game[Journey].update(delay=game[Journey]().delay + minutes)
        game.tell(Delayed(minutes), "exact")
