"""The combat phase (rules 506 to 511)."""
