"""What each keyword stands for (rule 702). The sibling modules register them; importing this loads them."""

from importlib import import_module
from pkgutil import iter_modules

from judge.games.magic.rules.keywords.table import MEANINGS, meaning

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

__all__ = ["MEANINGS", "meaning"]
