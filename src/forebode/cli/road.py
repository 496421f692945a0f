"""Looking at the map, the routes and the deck."""
