"""A thing is one row of a campaign: a timer, a table, a hex's sheet."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Self

from forebode.core.features import every_feature, every_part, feature_of
from forebode.core.values import Sight, SiteName
from forebode.kept import Kept

_DECLARED: dict[str, type["Thing"]] = {}


class Thing(Kept, frozen=True):
    # Its kind, as the file has it. This never changes, whatever the class is called.
    stored_as: ClassVar[str]
    # Whether an adventure has it, rather than its being left by play.
    prep: ClassVar[bool] = True
    # When one is gone, whatever names it waits for the next of that name.
    recurs: ClassVar[bool] = False

    if TYPE_CHECKING:

        @property
        def name(self) -> str: ...

    def __init_subclass__(cls, **options: Any) -> None:
        if "stored_as" in vars(cls):
            if cls.stored_as not in feature_of(cls).kinds:
                raise TypeError(f"The feature {feature_of(cls).name} does not list the kind {cls.stored_as}.")
            _DECLARED[cls.stored_as] = cls

    @classmethod
    def built_in(cls) -> Iterable[Self]:
        """Those that a campaign has without their being stored."""
        return ()

    @classmethod
    def noun(cls) -> str:
        return cls.stored_as

    def called(self) -> str:
        """What to call it when it loses something, or nothing if the GM need not hear of that."""
        return self.name if self.prep else ""

    def unplayed(self) -> Self:
        """As it would be at the start of an adventure."""
        return self

    def is_prep(self) -> bool:
        return self.prep

    def used_up_by(self, command: str) -> bool:
        """Whether it is still prep, after that command has removed it."""
        return False

    @property
    def asleep(self) -> bool:
        return False

    def vet(self) -> None:
        """Refuse one from a stranger's file that no command could have made."""


class Sole(Thing, frozen=True):
    """A thing of which there is at most one."""

    @property
    def name(self) -> str:
        return self.stored_as

    @classmethod
    def absent(cls) -> Self:
        """What stands in when there is none, unless that is a refusal."""
        return cls()

    @classmethod
    def noun(cls) -> str:
        return cls.stored_as

    def called(self) -> str:
        return ""


class Home(Kept, frozen=True):
    """The site that a thing belongs to, and whether the party is `away` from there."""

    site: SiteName
    runs_on: bool = False
    away: bool = True

    def __str__(self) -> str:
        return self.site


# How the row of a sleeping thing reads, so that the file can pass over it.
ASLEEP = '"runs_on":false,"away":true'


class Housed(Thing, frozen=True, kw_only=True):
    """A thing that a site may own. With no home it is the party's or the world's, and goes everywhere."""

    home: Home | None = None

    @property
    def away(self) -> bool:
        return self.home is not None and self.home.away

    @property
    def asleep(self) -> bool:
        return self.home is not None and self.home.away and not self.home.runs_on

    @property
    def sight(self) -> Sight:
        """What the players see of it just now."""
        return "hidden" if self.away else getattr(self, "shown", "hidden")


class Referring(Kept, frozen=True):
    """What finds for itself the names that no field declares. They follow a rename, and outlast a removal."""

    def renamed(self, kind: str, key: str, name: str) -> Self:
        raise NotImplementedError


def every_kind() -> dict[str, type[Thing]]:
    every_part("things")
    return {kind: _DECLARED[kind] for feature in every_feature().values() for kind in feature.kinds}
