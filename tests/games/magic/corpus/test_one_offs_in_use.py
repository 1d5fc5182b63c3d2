"""Each one-off reading is of a real paragraph that the grammar does not read."""

from typer.testing import CliRunner

from judge.cli import app
from judge.games.magic.cards.coverage import unread
from judge.games.magic.cards.supplied import meaningless
from judge.games.magic.oracle.faces import one_offs_of, read_card
from judge.games.magic.oracle.one_offs import OneOffs, digest
from judge.games.magic.ruleset import ONE_OFFS, grammar, meaning


def test_none_is_stale(store):
    for key, one_off in OneOffs(ONE_OFFS).by_digest.items():
        printed = store.printed(store.matches(one_off.card)[0].key)
        assert key in [digest(text) for face in printed.faces for text in one_offs_of(grammar(), face)]
        card = read_card(grammar(), printed)
        assert not [*unread(card, meaning), *meaningless(card)], one_off.card


def test_the_card_page_says_so(store):
    pages = {name: CliRunner().invoke(app, ["card", name]).output for name in ("Aluren", "Opt")}
    assert "one-off reading" in pages["Aluren"] and "one-off reading" not in pages["Opt"]
