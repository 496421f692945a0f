"""A game in the middle of one command: its things, the cup, and what has happened so far.

The things are frozen, and the game only notes which have been replaced. A refused command's game is thrown away.
"""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar, overload

from msgspec import Struct

from forebode.core.clock import Now
from forebode.core.events import Event, Rolled
from forebode.core.features import Feature, every_feature, feature_of
from forebode.core.shelf import Listing, S, Shelf, Single, Source, T
from forebode.core.things import Sole, Thing, every_kind
from forebode.core.values import Sight
from forebode.dice.cup import Cup
from forebode.dice.readings import Dice, Reading

if TYPE_CHECKING:
    from forebode.core.cues import Cue

R = TypeVar("R")
# Dice for `words` change nothing that a forecast follows. Those that are `noted` are always in the log.
Use = Literal["rule", "words", "noted"]


class Happening(NamedTuple):
    event: Event
    shown: Sight
    elapsed: int


class Game(dict[type, Any]):
    """`game[Kind]` is the shelf of that kind. It is a dict only for speed: nothing is asked for more often."""

    def __init__(self, source: Source, cup: Cup) -> None:
        self.cup = cup
        self.happened: list[Happening] = []
        self._source = source
        self.made: dict[object, Any] = {}
        self.cues: list[Cue] = []
        # What a rule must remember until the command is over.
        self.scratch: dict[str, Any] = {}
        # For a command that nobody tapped: the name of the trigger or the kit whose step it is.
        self.in_step = ""
        # The triggers that led to that step.
        self.chain: frozenset[str] = frozenset()
        # In mid-move, a pool is not as it is stored.
        self.mid_move = False
        # A feature is in use if it has anything stored, or once one of its shelves has been asked for.
        self.features = _having(source.kinds())

    if TYPE_CHECKING:

        @overload
        def __getitem__(self, of: type[S]) -> Single[S]: ...

        @overload
        def __getitem__(self, of: type[T]) -> Shelf[T]: ...

        def __getitem__(self, of: type[Any]) -> Any: ...

    def __missing__(self, of: type[Thing]) -> Shelf[Any]:
        if feature_of(of) not in self.features:
            self.features, self.made = _having([*self.kinds(), of.stored_as]), {}
        shelf = self[of] = Single(of, self._source) if issubclass(of, Sole) else Shelf(of, self._source)
        return shelf

    def __bool__(self) -> bool:
        """Unlike a dict, it is true before any shelf has been asked for."""
        return True

    def kinds(self) -> list[str]:
        return [kind for feature in self.features for kind in feature.kinds]

    def shelves(self) -> list[Shelf[Any]]:
        """Those of every feature."""
        return [self[of] for of in every_kind().values()]

    def changed(self) -> list[Shelf[Any]]:
        return [shelf for shelf in self.values() if shelf.changed]

    def fork(self, cup: Cup) -> "Game":
        """A game that goes on from this one and leaves it as it is, to see what would happen."""
        return Game(_AsItStands(self), cup)

    def take_step(self, step: Callable[["Game"], None], of: str, chain: frozenset[str] = frozenset()) -> None:
        """Do all of it, or if it is refused, none of it."""
        trial = self.fork(self.cup)
        trial.scratch, trial.in_step, trial.chain, trial.mid_move = self.scratch, of, chain, self.mid_move
        step(trial)
        for shelf in trial.changed():
            self[shelf.of].take_on(shelf)
        self.now = trial.now
        self.happened += trial.happened
        self.cues += trial.cues

    @cached_property
    def now(self) -> Now:
        return self[Now]()

    def update(self, **changes: Any) -> None:  # type: ignore[override]
        self.now = self[Now].update(**changes)

    def tell(self, event: Event, shown: Sight = "hidden") -> None:
        """Record an event. It is for the GM alone unless said otherwise."""
        # Happening(...) does the same by way of a Python call, which a forecast of treks would feel.
        self.happened.append(tuple.__new__(Happening, (event, shown, self.now.elapsed)))

    def retell(self, index: int, event: Event) -> None:
        """Correct what was told of an act, now that it is known how far it got."""
        self.happened[index] = self.happened[index]._replace(event=event)

    def has_told(self, since: int, wanted: Callable[[Event], bool]) -> bool:
        """Whether there is such an event, after the first so many."""
        for happening in self.happened[since:]:  # noqa: SIM110  any() is slower, and treks ask often.
            if wanted(happening.event):
                return True
        return False

    def dice(self, shown: Sight = "hidden", pool: str | None = None, use: Use = "rule") -> Dice:
        return _Witnessed(self, shown, pool, use)


def remembered(make: Callable[[Game], R]) -> Callable[[Game], R]:
    """For something that is made once for a game, and again if another feature comes into use."""

    def recall(game: Game) -> R:
        if make not in game.made:
            made = make(game)
            game.made[make] = made
        return game.made[make]  # type: ignore[no-any-return]

    return recall


def _having(kinds: Iterable[str]) -> tuple[Feature, ...]:
    held = {Now.stored_as, *kinds}
    return tuple(feature for feature in every_feature().values() if not held.isdisjoint(feature.kinds))


class _AsItStands(NamedTuple):
    game: Game

    def kinds(self) -> Iterable[str]:
        return self.game.kinds()

    def one(self, of: type[T], key: str) -> T | None:
        return self.game[of].get(key)

    def listing(self, of: type[T], latest: int | None = None) -> Listing[T]:
        return self.game[of].as_it_stands()

    def under(self, of: type[T], prefix: str) -> list[T]:
        return self.game[of].under(prefix)


class _Witnessed(Struct, frozen=True):
    """Dice from the cup, with each roll recorded for its audience."""

    game: Game
    shown: Sight
    pool: str | None
    use: Use

    def read(self, reading: Reading[R]) -> R:
        cup = self.game.cup
        result, roll = (cup.for_words() if self.use == "words" else cup).roll(reading)
        lit = reading.lit(roll.faces) if roll.faces else ()
        self.game.tell(Rolled(roll, lit, self.pool, self.use == "noted"), self.shown)
        return result
