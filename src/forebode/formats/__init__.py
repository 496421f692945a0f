"""Files that GMs bring, and files for them to take away: a module for each outside format."""
