"""From a `Story` to a scenario, by playing it: what goes without saying is supplied as the game needs it."""
