"""Script steps written as sentences. docs/sentences.md lists them.

A sentence becomes the mapping that a person could have written, and is then checked like any other.
To add sentences, put a module in `rules/` that calls `grammar.rule`: it is found by itself.
"""
