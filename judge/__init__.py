"""A rules judge and teaching assistant for card games. `judge.api` is the interface for programs."""

__version__ = "0.1.0"
