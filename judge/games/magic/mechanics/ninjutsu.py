"""Ninjutsu (rule 702.49)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Activated, Keyword
from judge.games.magic.model.base import Ability, Effect
from judge.games.magic.model.effects import Move, Reveal
from judge.games.magic.model.filters import CREATURE, all_of
from judge.games.magic.model.refs import THIS, YOURS, Chosen
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.combat.attack import defenders
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.objects import Obj

MECHANIC = Mechanic()


class TakeItsPlace(Effect, frozen=True):
    """This card enters tapped, and attacks what the creature returned for the cost was attacking."""


@MECHANIC.keyword_with_cost("ninjutsu", "commander ninjutsu")
def _ninjutsu(ninjutsu: Keyword) -> Iterator[Ability]:
    sneak = Move(Chosen(all_of("unblocked", "attacking", CREATURE, YOURS)), "hand")
    zones = ("hand",) if ninjutsu.name == "ninjutsu" else ("hand", "command")
    yield Activated((*ninjutsu.cost, Reveal(THIS), sneak), TakeItsPlace(), zones=zones, name="ninjutsu")


@MECHANIC.effect(TakeItsPlace)
def _take_its_place(effect: TakeItsPlace, ctx: Context) -> None:
    game, player = ctx.game, ctx.controller
    returned = ctx.mentioned["chosen"][0]
    assert isinstance(returned, Obj)
    defender = returned.attacking if returned.attacking in defenders(game, player) else None  # 506.3c
    zones.move(game, [zones.arriving(ctx.source, player, ctx.item, tapped=True, attacking=defender)])
