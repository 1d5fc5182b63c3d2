"""Amass (rule 701.47)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Amount, Effect, Ref
from judge.games.magic.model.card import token
from judge.games.magic.model.conditions import Untrue, there_is
from judge.games.magic.model.continuous import AddTypes, Modify
from judge.games.magic.model.effects import Create
from judge.games.magic.model.filters import CREATURE, Is, all_of
from judge.games.magic.model.flow import Apply, If
from judge.games.magic.model.refs import ACTOR, YOURS, Chosen, That
from judge.games.magic.oracle.discourse import mentioned
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import actors, count, execute, permanents
from judge.games.magic.rules.keyword_actions import DOER, afresh, begin, grow
from judge.parser import Noted, Span

MECHANIC = Mechanic({"action.amass": ("701.47a", None)})


class Amass(Effect, frozen=True):
    """The Army becomes `That("amassed")`."""

    subtype: str
    count: Amount
    by: Ref = ACTOR


@MECHANIC.effect(Amass)
def _amass(effect: Amass, ctx: Context) -> None:
    army, armies = all_of("Army", CREATURE, YOURS), []
    for player in actors(effect.by, ctx):
        number, own = count(effect.count, ctx), afresh(ctx, player)
        begin("amass", player, ctx)
        recruit = token(f"Creature — {effect.subtype} Army", pt=(0, 0), colors=("black",))
        execute(If(Untrue(there_is(army)), Create(recruit)), own)
        for obj in permanents(Chosen(army), own):
            armies.append(obj)
            grow(obj, number, own)
            if not obj.is_a(effect.subtype):
                execute(Apply(Modify(DOER, (AddTypes((effect.subtype,)),)), "forever"), own.fork(doer=obj))
    ctx.mention("amassed", armies)


@MECHANIC.rule("action", "amass[es] <subtypes> <count>", spanned=True)
def _amass_phrase(span: Span, subtype: str, count: Amount) -> Noted:
    return mentioned(span, That("amassed"), Is("Army"), Amass(subtype, count), it="unclear")


MECHANIC.phrases("pronoun", {"the amassed army": That("amassed"), "the army you amassed": That("amassed")})
