"""The game itself: frozen state and dice go in, new state and events come out."""
