"""A player's own words, from names to an answer. docs/architecture.md describes the stages."""
