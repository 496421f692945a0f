"""A campaign over the months: its nights and their recaps, its exports and its backups."""
