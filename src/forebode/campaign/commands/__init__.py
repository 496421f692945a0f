"""Every command that changes a campaign. Importing a module declares its commands."""

from forebode.campaign.command import command as COMMANDS
from forebode.campaign.commands import (
    acts,
    cards,
    clock,
    exploration,
    nights,
    party,
    pools,
    rows,
    tables,
    tension,
    timers,
)

__all__ = [
    "COMMANDS",
    "acts",
    "cards",
    "clock",
    "exploration",
    "nights",
    "party",
    "pools",
    "rows",
    "tables",
    "tension",
    "timers",
]
