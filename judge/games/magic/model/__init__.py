"""The ability model: a card's abilities as trees of small typed parts. The engine executes these."""
