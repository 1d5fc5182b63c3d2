"""The words for a language and a game, with Magic's cards under their names in that language."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from judge.render.catalogue import Catalogue


def words_in(language: str, game: str = "magic") -> Catalogue:
    return Catalogue(language, game, _french_names() if (language, game) == ("fr", "magic") else str)


def _french_names() -> Callable[[str], str]:
    from judge.games.magic.cards.catalog import Catalog
    from judge.kernel.errors import Invalid

    catalog = Catalog()

    @cache
    def french(name: str) -> str:
        try:
            return catalog.french(name)
        except Invalid:  # a damaged store stops only what needs its cards
            return name

    return french
