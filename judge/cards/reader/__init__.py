"""Reads printed text into the ability model: every word of a paragraph, or none. See docs/reader.md."""

from importlib import import_module
from pkgutil import iter_modules

from judge.cards.reader import rules
from judge.cards.reader.faces import read_card, read_face, read_lines

for _module in iter_modules(rules.__path__):
    import_module(f"{rules.__name__}.{_module.name}")

__all__ = ["read_card", "read_face", "read_lines"]
