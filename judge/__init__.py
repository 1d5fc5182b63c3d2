"""A rules judge and teaching assistant for card games."""
