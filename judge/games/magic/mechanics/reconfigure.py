"""Reconfigure (rule 702.151)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.definitions import YOUR_CREATURE, as_a_sorcery
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Activated, Keyword, Static
from judge.games.magic.model.base import Ability, Effect
from judge.games.magic.model.conditions import AllTrue, Fits, SorceryTiming
from judge.games.magic.model.continuous import Modify, RemoveTypes
from judge.games.magic.model.effects import Attach
from judge.games.magic.model.filters import CREATURE, AttachedTo, all_of
from judge.games.magic.model.refs import OTHER, THIS, Target
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import permanents

MECHANIC = Mechanic()


class ComeOff(Effect, frozen=True):
    """This becomes unattached."""


@MECHANIC.keyword_with_cost("reconfigure")
def _reconfigure(reconfigure: Keyword) -> Iterator[Ability]:
    worn = Fits(THIS, AttachedTo(CREATURE))
    yield as_a_sorcery(reconfigure, Attach(THIS, Target(all_of(OTHER, YOUR_CREATURE))))
    yield Activated(reconfigure.cost, ComeOff(), AllTrue((SorceryTiming(), worn)), name="reconfigure")
    yield Static((Modify(THIS, (RemoveTypes(("Creature",)),)),), worn)


@MECHANIC.effect(ComeOff)
def _come_off(effect: ComeOff, ctx: Context) -> None:
    for obj in permanents(THIS, ctx):
        obj.attached_to = None
        ctx.game.log("effect", "reconfigure.comes_off", card=obj)
