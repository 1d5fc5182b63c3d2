"""The parts that keyword abilities (rule 702) need of their own."""

from __future__ import annotations

from itertools import takewhile

from judge.cards.model import keyword_actions as k
from judge.cards.model.filters import CREATURE, all_of
from judge.cards.model.refs import OTHER, YOURS, Chosen, Each
from judge.games.magic.actions import zones
from judge.games.magic.actions.permanents import set_tapped
from judge.games.magic.citations import RULES
from judge.games.magic.combat.attack import defenders
from judge.games.magic.context import Context
from judge.games.magic.effects.keyword_actions import finished
from judge.games.magic.evaluate import EFFECTS, count, fits, permanents
from judge.games.magic.evaluate.core import FILTERS, QUANTITIES
from judge.games.magic.happening import Happening
from judge.games.magic.in_force import forbidding
from judge.games.magic.keywords.arrival import EXPLOIT
from judge.games.magic.objects import AbilityObj, Obj, Player, Thing
from judge.games.magic.triggers import announce
from judge.kernel.errors import Illegal

RULES |= {"keyword.crew": ("702.122a", None), "keyword.saddle": ("702.171a", None)}
_HELPER = all_of(OTHER, "untapped", CREATURE, YOURS)


def _power(creatures: list[Obj]) -> int:
    return sum(obj.traits.power or 0 for obj in creatures)


@EFFECTS.case(k.TapForPower)
def _tap_for_power(effect: k.TapForPower, ctx: Context) -> None:
    game, needed = ctx.game, count(effect.power, ctx)

    def deed(obj: Obj) -> Happening:
        return Happening(effect.purpose, obj, ctx.source, ctx.actor, wording=f"mechanic.did_{effect.purpose}")

    offered = bool(ctx.offered)
    able = permanents(Chosen(_HELPER, None) if offered else Each(_HELPER), ctx)
    able = [obj for obj in able if not forbidding(game, deed(obj))]
    chosen = able if offered else _pick_crew(able, needed, ctx)
    if _power(chosen) < needed:
        rules = (f"keyword.{effect.purpose}", "cost.resources")
        raise Illegal(rules, "mechanic.too_weak", card=ctx.source, needed=needed, power=_power(chosen))
    ctx.mention("tapped", set_tapped(game, chosen, True))
    announce(game, [deed(obj) for obj in chosen])


def _pick_crew(able: list[Obj], needed: int, ctx: Context) -> list[Obj]:
    """Unanswered, the judge takes the fewest creatures if it may assume, or if there is no other way."""
    useful = sorted((obj for obj in able if _power([obj]) > 0), key=lambda obj: -_power([obj]))
    if _power(useful) < needed:
        return useful
    fewest = next(useful[:size] for size in range(len(useful) + 1) if _power(useful[:size]) >= needed)
    obvious = len(fewest) == len(useful) or len({obj.likeness() for obj in useful}) == 1
    usual = fewest if obvious or ctx.game.chooser.assuming else None
    question = ctx.question("mechanic.ask_crew", needed=needed)
    return ctx.game.chooser.pick(question, able, min(needed, 1), len(able), usual=usual)


@EFFECTS.case(k.Cycled)
def _cycled(effect: k.Cycled, ctx: Context) -> None:
    announce(ctx.game, [finished("cycle", ctx.actor, ctx.source.became)])


@EFFECTS.case(k.TakeItsPlace)
def _take_its_place(effect: k.TakeItsPlace, ctx: Context) -> None:
    game, player = ctx.game, ctx.controller
    returned = ctx.mentioned["chosen"][0]
    assert isinstance(returned, Obj)
    defender = returned.attacking if returned.attacking in defenders(game, player) else None  # 506.3c
    zones.move(game, [zones.arriving(ctx.source, player, ctx.item, tapped=True, attacking=defender)])


@FILTERS.case(k.Exploiting)
def _exploiting(filter: k.Exploiting, thing: Thing, ctx: Context) -> bool:
    if not isinstance(thing, AbilityObj) or thing.ability is not EXPLOIT:
        return False
    return fits(filter.creature, thing.source, ctx)


@QUANTITIES.case(k.ExtraBlockers)
def _extra_blockers(amount: k.ExtraBlockers, ctx: Context) -> int:
    return max(0, sum(ctx.source in obj.blocking for obj in ctx.game.battlefield) - 1)


@QUANTITIES.case(k.OpponentsAttacked)
def _opponents_attacked(amount: k.OpponentsAttacked, ctx: Context) -> int:
    combat = takewhile(lambda past: past.detail != "beginning_of_combat", reversed(ctx.game.history))
    attacked = {past.other for past in combat if past.kind == "attack" and past.player is ctx.controller}
    return sum(isinstance(defender, Player) for defender in attacked)
