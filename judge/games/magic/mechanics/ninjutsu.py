"""Ninjutsu (rule 702.49) and sneak (702.190): a card takes the place of an unblocked attacker."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.definitions import YOUR_CREATURE, entering_if_paid
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Activated, AlternativeCost, Keyword
from judge.games.magic.model.base import Ability, Effect
from judge.games.magic.model.conditions import During
from judge.games.magic.model.effects import Move, Reveal
from judge.games.magic.model.filters import all_of
from judge.games.magic.model.refs import THIS, YOU, Chosen
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.combat.attack import defenders
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.objects import Obj

MECHANIC = Mechanic()


class TakeItsPlace(Effect, frozen=True):
    """This enters tapped, and attacking what the returned creature attacked."""


_RETURN_ONE = Move(Chosen(all_of("unblocked", "attacking", YOUR_CREATURE)), "hand")


@MECHANIC.keyword_with_cost("ninjutsu", "commander ninjutsu")
def _ninjutsu(ninjutsu: Keyword) -> Iterator[Ability]:
    zones = ("hand",) if ninjutsu.name == "ninjutsu" else ("hand", "command")
    yield Activated((*ninjutsu.cost, Reveal(THIS), _RETURN_ONE), TakeItsPlace(), zones=zones, name="ninjutsu")


@MECHANIC.keyword_with_cost("sneak")
def _sneak(sneak: Keyword) -> Iterator[Ability]:
    yield AlternativeCost("sneak", (*sneak.cost, _RETURN_ONE), During(("declare_blockers",), YOU), flash=True)
    yield entering_if_paid("sneak", TakeItsPlace())


@MECHANIC.effect(TakeItsPlace)
def _take_its_place(effect: TakeItsPlace, ctx: Context) -> None:
    game, player, card = ctx.game, ctx.controller, ctx.source
    returned = (card.cast_as or ctx).mentioned.get("chosen", ())
    attacked = (obj.attacking for obj in returned if isinstance(obj, Obj) and card.is_a("Creature"))
    defender = next((each for each in attacked if each in defenders(game, player)), None)  # 506.3c
    if card in game.entering:
        card.tapped, card.attacking = True, defender
    else:
        zones.move(game, [zones.arriving(card, player, ctx.item, tapped=True, attacking=defender)])
