"""Pools: what every pacing system has in common, and the systems themselves."""
