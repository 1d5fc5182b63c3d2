"""From a staged story to the answer: its value, and the events that caused it."""
