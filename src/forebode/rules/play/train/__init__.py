"""Playing a wagon train: its wagons, cargo, settlers and hazards."""
