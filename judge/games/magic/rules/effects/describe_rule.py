"""Says in a few words what a lasting rule does, as it begins."""

from __future__ import annotations

from functools import partial

from judge.games.magic.model import combat as k
from judge.games.magic.model import continuous as c
from judge.games.magic.model.amounts import Count, TimesThisTurn
from judge.games.magic.model.base import Condition, Continuous, Filter, Ref, has
from judge.games.magic.model.casting import AnyManaWillDo
from judge.games.magic.model.conditions import AllTrue, Compare, Fits
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import Among, ControlledBy, In, Is, conjuncts
from judge.games.magic.model.refs import YOU, Chosen, Each, That
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.describe import describe, is_plain
from judge.games.magic.rules.effects.pinning import pointed_at
from judge.games.magic.rules.evaluate import objects, players
from judge.games.magic.rules.objects import Obj
from judge.record import Message, Value, say


def describe_rule(effect: Continuous, ctx: Context, until: str, once: bool) -> Message:
    tell = partial(say, source=ctx.source)
    match effect:
        case c.Cant(On(Kind.PREVENT)):
            return say("limit.lasting_unpreventable")
        case c.Cant(On(Kind.UNTAP, Filter() as subject)) if until == "next untap step":
            number = len(pointed_at(subject) or (subject,))
            return tell("limit.lasting_frozen", who=_who(subject), count=number)
        case c.Cant(On(Kind.BLOCK, None, Filter() as attacker)):
            return tell("limit.lasting_unblockable", who=_who(attacker))
        case c.Cant(On(Kind.BLOCK, Filter() as blocker, Filter() as attacker)):
            return tell("limit.lasting_cant_block", who=_who(blocker), whom=_who(attacker))
        case c.Cant(
            On(Kind.ATTACK | Kind.BLOCK | Kind.UNTAP | Kind.REGENERATE as kind, Filter() as subject, None)
        ):
            return tell("limit.lasting_cant", who=_who(subject), what=kind)
        case c.Cant(On(kind, None, None, Ref() as player)) if players(player, ctx):
            return tell("limit.lasting_cant", who=players(player, ctx), what=kind)
        case c.Cant(On(Kind.CAST, Filter() as spells, None, Ref() as player)) if is_plain(spells):
            key = "limit.lasting_cant" if spells == Is("spell") else "limit.lasting_cant_cast"
            return tell(key, who=players(player, ctx), what=Kind.CAST, kind=describe(spells))
        case c.Must(On(kind, Filter() as subject, None)):
            return tell("limit.lasting_must", who=_who(subject), what=kind)
        case c.Must(On(Kind.ATTACK, Filter() as subject, Filter() as attacked)):
            whom = (
                _who(attacked) if pointed_at(attacked) else say("limit.another_player", player=ctx.controller)
            )
            return tell("limit.lasting_must_attack_whom", who=_who(subject), whom=whom)
        case c.Must(On(Kind.BLOCK, Filter() as blocker, Filter() as attacker)):
            return tell("limit.lasting_must_block", who=_who(blocker), whom=_who(attacker))
        case c.Replace(On(subject=Filter() as subject), c.Prevent()) if pointed_at(subject):
            return say("limit.lasting_shield", who=_who(subject))
        case c.Replace(On(Kind.DAMAGE, None, None, None, "combat"), c.Prevent(None)) if not once:
            return tell("effect.lasting_fog")
        case c.Replace(outcome=c.Prevent()):
            return tell("effect.lasting_prevent")
        case c.Replace(
            On(Kind.MOVE, Filter() as subject, destination=("graveyard" | None) as zone), c.Divert("exile")
        ):
            return tell("limit.lasting_exiled_instead", who=_who(subject), what=zone or "leaving")
        case c.Replace():
            return tell("effect.lasting_replace")
        case c.MayPlay(Among(That() as ref), player, free=free) if cards := objects(ref, ctx):
            key = "effect.lasting_may_play_free" if free else "effect.lasting_may_play_these"
            return tell(key, who=players(player, ctx), cards=cards)
        case c.MayPlay(Among(That())):
            return tell("effect.lasting_nothing_to_play")
        case c.MayPlay(player=player):
            return tell("effect.lasting_may_play", who=players(player, ctx))
        case c.InNextTurn(player):
            return tell("limit.lasting_next_turn", who=players(player, ctx))
        case c.AsThoughFlash(On(subject=Filter() as spells)):
            key = "effect.lasting_flash_once" if once else "effect.lasting_flash"
            return say(key, player=ctx.controller, kind=describe(spells))
        case k.Despite(On(Kind.ATTACK, Filter() as subject), "defender"):
            return tell("limit.lasting_despite_defender", who=_who(subject))
        case AnyManaWillDo():
            return tell("effect.lasting_any_mana")
    return tell("effect.lasting_other")


def describe_duration(condition: Condition, ctx: Context) -> Message:
    """A "for as long as" (rule 611.2b)."""
    parts = condition.conditions if isinstance(condition, AllTrue) else (condition,)
    states = [_state(part, ctx) for part in parts]
    if all(states):
        return say("until.while", states=states)
    key = "until.next_time" if has(condition, TimesThisTurn) else "until.condition"
    return say(key, source=ctx.source)


def _state(condition: Condition, ctx: Context) -> Message | None:
    match condition:
        case Compare(Count(Each(filter)), ">=", 1):
            named = [part.ref for part in conjuncts(filter) if isinstance(part, Among)]
            rest = [part for part in conjuncts(filter) if not isinstance(part, Among)]
        case Fits(ref, filter):
            named, rest = [ref], list(conjuncts(filter))
        case _:
            return None
    if len(named) != 1 or has(named[0], Chosen) or len(things := objects(named[0], ctx)) != 1:
        return None
    match rest:
        case [] | [In()]:
            return say("until.stays", card=things[0], zone=things[0].zone)
        case [ControlledBy(player)] if player == YOU:
            return say("until.controls", card=things[0], player=ctx.controller)
        case [Is("tapped")]:
            return say("until.tapped", card=things[0])
    return None


def _who(filter: Filter) -> Value:
    things = pointed_at(filter)
    if not things:
        return say("limit.anything_that_fits", kind=describe(filter))
    present = [thing for thing in things if not (isinstance(thing, Obj) and thing.gone)]
    return say("limit.these", things=present or things)
