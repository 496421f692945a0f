"""Marking game nights."""
