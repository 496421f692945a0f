"""Forebode makes time cost something at the gaming table. These names are its whole public Python API."""

from forebode.campaign.library import Campaign
from forebode.refusal import Refusal

__all__ = ["Campaign", "Refusal"]
