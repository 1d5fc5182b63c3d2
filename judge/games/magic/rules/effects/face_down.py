"""Cards exiled face down, which have no characteristics there (rule 406.3a).

The judge knows every card, so hiding one matters only to an ability that asks what an exiled card is, or
that works from exile. With one of those in the game, the run is undecided.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from judge.games.magic.model.abilities import EVERYWHERE
from judge.games.magic.model.base import walk
from judge.games.magic.model.card import Card
from judge.games.magic.model.events import On
from judge.games.magic.model.filters import AllOf, Has, In, Is, Named, Shares, With
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.registry import Ruleset
from judge.kernel.errors import Undecided


def hide(cards: Sequence[Obj], ctx: Context) -> None:
    game, rules = ctx.game, ctx.game.ruleset
    askers = [obj for obj in game.things() if isinstance(obj, Obj) and _asks_about_exile(obj.card, rules)]
    askers += [card for card in cards if card in game.watchful and _works_in_exile(card.card)]
    if cards and askers:
        raise Undecided("instruction.face_down_matters", card=askers[0], source=ctx.source)
    if cards:
        game.log("move", "instruction.face_down", cards=cards)


@cache
def _asks_about_exile(card: Card, ruleset: Ruleset) -> bool:
    parts = [part for face in card.faces for ability in face.abilities for part in walk(ability)]
    about_exile = [part for part in parts if isinstance(part, AllOf) and In("exile") in part.filters]
    exiling = [on for on in parts if isinstance(on, On) and on.destination == "exile"]
    subjects = (on.subject for on in exiling if on.origin != "battlefield")
    about_exile += [subject for subject in subjects if isinstance(subject, AllOf)]
    return any(
        isinstance(part, With | Has | Named | Shares)
        or (isinstance(part, Is) and part.word not in ruleset.statuses)
        for part in walk(tuple(about_exile))
    )


def _works_in_exile(card: Card) -> bool:
    zones = [getattr(ability, "zones", ()) for face in card.faces for ability in face.abilities]
    return any("exile" in each and each != EVERYWHERE for each in zones)
