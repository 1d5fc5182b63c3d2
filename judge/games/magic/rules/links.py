"""Linked abilities (rule 607): which exiled cards are "exiled with" an object."""

from __future__ import annotations

from collections.abc import Iterable

from judge.games.magic.model.base import Ability, walk_all
from judge.games.magic.model.filters import ExiledWith
from judge.games.magic.model.piles import Exiled
from judge.games.magic.model.refs import EXILED_WITH_THIS
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.objects import Obj


def link_exiled(cards: Iterable[Obj], ctx: Context) -> None:
    """An ability that it has only been given is not linked to its printed ones (rules 607.2a, 607.5)."""
    source, printed = ctx.source, ctx.source.base_kit.all
    given = ctx.ability in source.kit.all and ctx.ability not in printed and source.name == source.base.name
    if not (given and refers_to_exiled(printed)):
        whole = (each for card in cards for each in (card, *card.came_with))  # 730.3c
        source.exiled = (*(source.exiled or ()), *whole)


def refers_to_exiled(abilities: tuple[Ability, ...]) -> bool:
    return any(
        isinstance(part, Exiled | ExiledWith) or part == EXILED_WITH_THIS for part in walk_all(abilities)
    )
