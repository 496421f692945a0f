"""Dice notation, the readings that rules ask for, and the single source of faces."""
