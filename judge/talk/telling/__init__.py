"""From frames to a `Story`: who "he" is, what "it" is, and which card does what. No game is played here."""
