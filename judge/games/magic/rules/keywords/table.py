"""The table from a keyword to the abilities that it stands for."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from judge.games.magic.model.abilities import Keyword, Unread
from judge.games.magic.model.base import Ability, Amount

Meaning = Callable[[Keyword], Iterable[Ability]]
MEANINGS: dict[str, Meaning] = {}


def keyword(*names: str) -> Callable[[Meaning], Meaning]:
    def register(function: Meaning) -> Meaning:
        MEANINGS.update(dict.fromkeys(names, function))
        return function

    return register


def built_in(*names: str) -> None:
    """Keywords that the rules code asks for by name, where they matter."""
    keyword(*names)(lambda _: ())


def meaning(ability: Keyword) -> Iterable[Ability]:
    return MEANINGS[ability.name](ability) if ability.name in MEANINGS else (Unread(ability.name),)


def number(ability: Keyword) -> Amount:
    """The N of a keyword that always has one."""
    assert ability.amount is not None
    return ability.amount
