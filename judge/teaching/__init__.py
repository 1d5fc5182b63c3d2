"""From a scenario to a lesson: its moments and its questions."""
