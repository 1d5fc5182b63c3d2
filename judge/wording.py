"""The words for a language and a game, with the cards under their names in that language."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from judge.render.catalogue import Catalogue


def words_in(language: str, game: str = "magic") -> Catalogue:
    return Catalogue(language, game, _french_names(game) if language == "fr" else str)


def _french_names(game: str) -> Callable[[str], str]:
    from judge import lessons
    from judge.render.french import join

    printed, invented = _printed_names(game), lessons.french_names(game)

    @cache
    def french(name: str) -> str:
        if known := printed(name) or invented.get(name):
            return known
        player, _, card = name.partition("'s ")  # A reference, such as `Ann's Island`.
        known = card and (printed(card) or invented.get(card))
        return join(f"{known} de ", player) if known else name

    return french


def _printed_names(game: str) -> Callable[[str], str | None]:
    """A real card's French name, or else its English one. None for a name that is no card's."""
    if game == "wow":
        from judge.games.wow.cards import BUNDLED, FRENCH_NAMES

        return ({card.name: card.name for card in BUNDLED} | FRENCH_NAMES).get
    if game != "magic":
        return lambda name: None
    from judge.games.magic.cards.catalog import Catalog
    from judge.kernel.errors import Invalid

    catalog = Catalog()

    def printed(name: str) -> str | None:
        try:
            french = catalog.french(name)
        except Invalid:  # a damaged store stops only what needs its cards
            return None
        return french if french != name or catalog.knows(name) else None

    return printed
