"""Forebode makes time cost something at the gaming table. These names are its whole public Python API."""

from typing import TYPE_CHECKING

from forebode.refusal import Refusal

if TYPE_CHECKING:
    from forebode.campaign.library import Campaign

__all__ = ["Campaign", "Refusal"]


def __getattr__(name: str) -> object:
    """The game is imported when it is first asked for, so that the command can see to how that is done."""
    if name != "Campaign":
        raise AttributeError(f"module 'forebode' has no attribute {name!r}")
    from forebode.campaign.library import Campaign

    return Campaign
