"""The imported cards: one SQLite file, written by `importing` and read by `lookup`."""
