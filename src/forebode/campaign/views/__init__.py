"""The two views of a game. Each is its own type, and neither is made from the other."""
