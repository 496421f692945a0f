"""A shelf holds a game's things of one kind, by name in any letter case, and notes which have changed."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from typing import Any, Generic, NamedTuple, Protocol, TypeVar
from unicodedata import normalize

from msgspec.structs import replace

from forebode.core.names import looks_of
from forebode.core.sentences import some
from forebode.core.things import Sole, Thing
from forebode.refusal import Refusal, quoted

T = TypeVar("T", bound=Thing)
S = TypeVar("S", bound=Sole)
V = TypeVar("V")


class Unknown(Refusal):
    def __init__(self, message: str, kind: str, name: str) -> None:
        super().__init__(message)
        self.kind, self.name = kind, name


class Taken(Refusal):
    """The name is in use."""


class Listing(Generic[T]):
    """Things of one kind at one moment, and what has been worked out from them. Many games may share it."""

    def __init__(self, every: Callable[[], list[T]], awake: Callable[[], list[T]]) -> None:
        self.every, self.awake = cache(every), cache(awake)
        self.derived: dict[object, Any] = {}
        # Those that have been asked for by key.
        self.found: dict[str, T] = {}


class Source(Protocol):
    """Where things come from. A shelf reads only what it is asked for, so a big campaign costs nothing."""

    def kinds(self) -> Iterable[str]: ...

    def one(self, of: type[T], key: str) -> T | None: ...

    def listing(self, of: type[T], latest: int | None = None) -> Listing[T]: ...

    def under(self, of: type[T], prefix: str) -> list[T]: ...


class Held(NamedTuple):
    """A source with no file: things by their kind and key."""

    things: Mapping[str, Mapping[str, Any]]

    @classmethod
    def of(cls, things: Iterable[Thing]) -> "Held":
        held: dict[str, dict[str, Thing]] = {}
        for thing in things:
            held.setdefault(thing.stored_as, {})[key_of(thing.name)] = thing
        return cls(held)

    def kinds(self) -> Iterable[str]:
        return self.things

    def one(self, of: type[T], key: str) -> T | None:
        return self.things.get(of.stored_as, {}).get(key)

    def listing(self, of: type[T], latest: int | None = None) -> Listing[T]:
        things = self.things.get(of.stored_as, {}).values()
        return Listing(lambda: list(things), lambda: [thing for thing in things if not thing.asleep])

    def under(self, of: type[T], prefix: str) -> list[T]:
        return [thing for key, thing in self.things.get(of.stored_as, {}).items() if key.startswith(prefix)]


@lru_cache(maxsize=4096)
def key_of(name: str) -> str:
    return " ".join(normalize("NFKC", name).casefold().split())


def free_name(name: str, taken: Container[str]) -> str:
    """Torch, then Torch 2, and so on. What is taken is given by key."""
    free, number = name, 1
    while key_of(free) in taken:
        number += 1
        free = f"{name} {number}"
    return free


class Shelf(Generic[T]):
    def __init__(self, of: type[T], source: Source) -> None:
        self.kind = of.stored_as
        self.changed: dict[str, T | None] = {}
        self.formerly: dict[str, str] = {}
        self.of = of
        self._source = source
        self._known: dict[str, T | None] = {}
        self._all: dict[str, T | None] | None = None
        self._up: dict[str, T | None] | None = None
        self._listed: list[T] | None = None

    @cached_property
    def _stored(self) -> Listing[T]:
        return self._source.listing(self.of)

    @cached_property
    def _derived(self) -> dict[object, Any]:
        return self._stored.derived

    def as_it_stands(self) -> Listing[T]:
        return Listing(lambda: list(self), self.awake) if self.changed else self._stored

    def get(self, name: str) -> T | None:
        key = key_of(name)
        if key not in self._known:
            self._known[key] = self._source.one(self.of, key)
        return self._known[key]

    def find(self, name: str) -> T | None:
        """By a name that someone has typed, which need only look like its own."""
        return self.get(name) or self._alike(name)

    def __getitem__(self, name: str) -> T:
        thing = self.find(name)
        if thing is None:
            names = [thing.name for thing in self]
            known = f"There is: {some(names)}{'' if names[8:] else '.'}" if names else "There is none yet."
            raise Unknown(f"No {self.of.noun()} is named {quoted(name)}. {known}", self.kind, name)
        return thing

    def _alike(self, name: str) -> T | None:
        looks = looks_of(name)
        return next((thing for thing in self if looks_of(thing.name) == looks), None)

    def __contains__(self, name: str) -> bool:
        return self.get(name) is not None

    def __len__(self) -> int:
        return len(self._listed if self._listed is not None else self._list())

    def __iter__(self) -> Iterator[T]:
        return iter(self._listed if self._listed is not None else self._list())

    def _list(self) -> list[T]:
        if self.changed and self._all is None:
            self._all = {key_of(thing.name): thing for thing in self._stored.every()} | self.changed
        self._listed = list(filter(None, self._all.values())) if self._all else self._stored.every()
        return self._listed

    def derive(self, how: Callable[["Shelf[T]"], V]) -> V:
        """Something worked out from the things, and remembered from tap to tap until one of them changes."""
        try:
            derived: V = self._derived[how]
        except KeyError:
            derived = self._derived[how] = how(self)
        return derived

    def awake(self) -> list[T]:
        """Without those that sleep with their site, which are not even read."""
        return self.derive(Shelf._awake)

    def _awake(self) -> list[T]:
        if self._up is None:
            self._up = {key_of(thing.name): thing for thing in self._stored.awake()}
        # One that has just woken has its place among the sleepers.
        things = (self._up | self.changed).values() if self.changed.keys() <= self._up.keys() else self
        return [thing for thing in things if thing and not thing.asleep]

    def under(self, prefix: str) -> list[T]:
        """Those whose keys begin so."""
        stored: dict[str, T | None] = {key_of(thing.name): thing for thing in self._source.under(self.of, prefix)}
        return [thing for key, thing in (stored | self.changed).items() if thing and key.startswith(prefix)]

    def latest(self, count: int) -> list[T]:
        """The last few that were saved, for kinds that pile up."""
        return self._source.listing(self.of, count).every()[-count:]

    def check_free(self, name: str) -> None:
        if taken := self._alike(name):
            raise Taken(f"There is already a {self.kind} named {quoted(taken.name)}. Choose another name.", "name")

    def add(self, thing: T) -> None:
        self.check_free(thing.name)
        self.put(thing)

    def rename(self, old_name: str, thing: T) -> None:
        """It is saved in the place that it had, since the order of things can be a rule."""
        if looks_of(thing.name) != looks_of(old_name):
            self.check_free(thing.name)
        self.put(thing)
        self.remove(old_name)
        self.formerly[key_of(thing.name)] = key_of(old_name)

    def put(self, thing: T) -> None:
        self._set(key_of(thing.name), thing)

    def remove(self, name: str) -> T:
        thing = self[name]
        self._set(key_of(thing.name), None)
        return thing

    def take_on(self, trial: "Shelf[T]") -> None:
        """The changes that were made to this shelf in a fork of the game."""
        for key, thing in trial.changed.items():
            self._set(key, thing)
        self.formerly |= {key: self.formerly.get(old, old) for key, old in trial.formerly.items()}

    def clear(self) -> None:
        for thing in self:
            self._set(key_of(thing.name), None)

    def _set(self, key: str, thing: T | None) -> None:
        self.changed[key] = self._known[key] = thing
        self._listed, self._derived = None, {}
        if self._all is not None:
            self._all[key] = thing


class Single(Shelf[S]):
    """A shelf for a thing of which there is at most one. Call it for the thing."""

    @cached_property
    def held(self) -> S | None:
        return self._source.one(self.of, self.kind)

    @cached_property
    def _absent(self) -> S:
        return self.of.absent()

    def __call__(self) -> S:
        return self.held or self._absent

    def get(self, name: str) -> S | None:
        return self.held if key_of(name) == self.kind else None

    def update(self, **changes: Any) -> S:
        thing = replace(self.held or self._absent, **changes)
        if self.held or thing != self._absent:
            self._set(self.kind, thing)
        return thing

    def _set(self, key: str, thing: S | None) -> None:
        self.changed[key] = self.held = thing
        self._listed = self._all = None
