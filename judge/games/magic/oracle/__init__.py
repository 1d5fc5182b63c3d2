"""Reads printed text into the ability model: every word of a paragraph, or none. See docs/reader.md."""
