"""The one value that a mechanic's module exports."""

from __future__ import annotations

from collections.abc import Mapping

from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.base import Ability
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.rules.registry import Meaning, Numbers, Register, Rules


class Mechanic(Rules, Phrasebook):
    """What it adds to the rules, and to the grammar of card text."""

    def __init__(self, citations: Mapping[str, Numbers] = {}) -> None:
        Rules.__init__(self, citations)
        Phrasebook.__init__(self)

    def plain_keyword(self, name: str, *abilities: Ability) -> None:
        """One that is written as just its name, with the abilities that it stands for."""
        self.phrases("keyword", {name: Keyword(name)})
        self._named((name,))(lambda _: abilities)

    def asked_by_name(self, *names: str) -> None:
        """Plain keywords that stand for no other ability: the rules ask for them where they matter."""
        for name in names:
            self.plain_keyword(name)

    def keyword_with_cost(self, *names: str) -> Register[Meaning]:
        self.phrases("costed_keyword", {name: name for name in names})
        return self._named(names)

    def keyword_with_number(self, *names: str) -> Register[Meaning]:
        self.phrases("numbered_keyword", {name: name for name in names})
        return self._named(names)

    def _named(self, names: tuple[str, ...]) -> Register[Meaning]:
        self.phrases("keyword_name", {name: name for name in names})
        return self.keyword(*names)
