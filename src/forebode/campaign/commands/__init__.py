"""Every command that changes a campaign. A new module here is named in campaign/command.py."""

from forebode.campaign.command import command as COMMANDS

__all__ = ["COMMANDS"]
