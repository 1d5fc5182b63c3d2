"""Nobody is asked to order a graveyard (rule 404.3), so a card that looks at its order has to stay unread."""

import pytest

from judge.games.magic.cards.coverage import unread
from judge.games.magic.oracle.faces import read_card
from judge.games.magic.ruleset import grammar, meaning


@pytest.mark.parametrize(
    "name", ["Shallow Grave", "Nether Shadow", "Ashen Ghoul", "Barrow Ghoul", "Death Spark"]
)
def test_a_card_that_looks_at_the_order_is_not_understood(store, name):
    card = read_card(grammar(), store.printed(store.matches(name)[0].key))
    assert any(unread(card, meaning))
