"""The list of pacing systems. A new one is a file beside these, and its name here."""

from typing import get_args

from forebode.rules.pools.systems.classic import Classic
from forebode.rules.pools.systems.hazard_die import HazardDie
from forebode.rules.pools.systems.suspense import Suspense
from forebode.rules.pools.systems.tension_pool import TensionPool
from forebode.rules.pools.systems.time_pool import TimePool
from forebode.rules.pools.systems.underclock import Underclock

AnySystem = TensionPool | TimePool | Suspense | HazardDie | Classic | Underclock
SYSTEMS: dict[str, type[AnySystem]] = {system.name(): system for system in get_args(AnySystem)}
