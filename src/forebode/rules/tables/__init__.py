"""Random tables: what they are, drawing from them, and editing them."""
