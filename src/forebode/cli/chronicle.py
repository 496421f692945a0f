"""Recaps, exports and backups."""
