"""The official rulings on a card that best match a player's words."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing

from judge.games.magic.cards.store.lookup import Store
from judge.games.magic.cards.store.rows import Ruling
from judge.rulebook.fulltext import Index, Passage


def best_rulings(store: Store, card_name: str, words: Sequence[str], most: int = 3) -> list[Ruling]:
    """A card's official rulings: those that match the words best, then the rest in their own order.

    There are none for a name that is unknown or ambiguous.
    """
    matches = store.matches(card_name)
    rulings = store.rulings(matches[0].key) if len(matches) == 1 else []
    index = Index.of(Passage(str(place), "", "", each.text) for place, each in enumerate(rulings))
    with closing(index.connection):
        matching = [int(place) for place, _ in index.best(words, most)]
    return [rulings[place] for place in dict.fromkeys([*matching, *range(len(rulings))])][: max(most, 0)]
