"""Reads printed text into the ability model: every word of a paragraph, or none. See docs/reader.md."""

from importlib import import_module
from pkgutil import iter_modules

from judge.games.magic.oracle import phrases
from judge.games.magic.oracle.faces import read_card, read_face, read_lines

for _module in iter_modules(phrases.__path__):
    import_module(f"{phrases.__name__}.{_module.name}")

__all__ = ["read_card", "read_face", "read_lines"]
