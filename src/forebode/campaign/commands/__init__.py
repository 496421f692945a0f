"""Every command that changes a campaign. Importing a module declares its commands."""

from importlib import import_module

from forebode.campaign.command import command as COMMANDS

__all__ = ["COMMANDS"]
MODULES = "acts clock pools timers tables rows cards tension party exploration nights"
MODULES += " journey road map lands deck wagons cargo settlers hazards"
for module in MODULES.split():
    import_module(f"{__name__}.{module}")
