"""The example of a mechanic in docs/architecture.md is the real one, and is all that the mechanic needs."""

import re
from pathlib import Path

import pytest
from places import ROOT

from judge import api
from judge.games.magic import ruleset
from judge.games.magic.game import Magic
from judge.games.magic.mechanics import investigate
from judge.games.magic.rules.registry import Ruleset
from judge.render.catalogue import MESSAGES

SECTION = (ROOT / "docs/architecture.md").read_text(encoding="utf-8").partition("### Adding a mechanic")[2]
BLOCKS = {
    language: re.search(rf"```{language}\n(.*?)```", SECTION, re.S)[1]
    for language in ("python", "toml", "yaml")
}
OTHERS = [each for each in ruleset.mechanics() if each is not investigate.MECHANIC]


@pytest.fixture
def outcome_with(monkeypatch):
    ruleset.RULESET.complete()

    def play(mechanics):
        monkeypatch.setattr(ruleset, "mechanics", lambda: mechanics)
        monkeypatch.setattr(Magic, "ruleset", Ruleset(*ruleset.with_general_rules(mechanics)))
        ruleset.grammar.cache_clear()
        return api.run(*api.loads(BLOCKS["yaml"])).outcome

    yield play
    ruleset.grammar.cache_clear()


def test_the_page_shows_the_real_files():
    assert BLOCKS["python"] == Path(investigate.__file__).read_text(encoding="utf-8")
    assert BLOCKS["toml"] == (MESSAGES / "en/investigate.toml").read_text(encoding="utf-8")


def test_the_card_is_unread_without_the_module(outcome_with):
    assert outcome_with(OTHERS) == "undecided"


def test_listing_the_module_is_enough(outcome_with):
    module = {"__name__": "example"}
    exec(BLOCKS["python"], module)
    assert outcome_with([*OTHERS, module["MECHANIC"]]) == "clean"
