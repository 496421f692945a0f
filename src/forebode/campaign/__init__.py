"""A campaign: its file, the commands that change it, and what the GM and the players may see of it."""
