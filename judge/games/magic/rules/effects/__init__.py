"""Carries out instructions. Each module registers those of one area; importing this package loads them."""

from importlib import import_module
from pkgutil import iter_modules

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
