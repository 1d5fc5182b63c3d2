"""What a spell or ability remembers, and what it forgets, as it begins to resolve."""

from __future__ import annotations

from judge.games.magic.model.amounts import Count
from judge.games.magic.model.base import has, walk
from judge.games.magic.model.effects import Discard, Mill, Move, RemoveCounters, Reveal, Sacrifice, Tap
from judge.games.magic.model.events import Kind
from judge.games.magic.model.piles import PILE, Dig, exiles
from judge.games.magic.model.refs import Only, That
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.objects import AbilityObj, Obj, Part

_VERBS: dict[str, tuple[type, ...]] = {
    "sacrificed": (Sacrifice,),
    "discarded": (Discard,),
    "milled": (Mill,),
    "revealed": (Reveal, Dig),
    "tapped": (Tap,),
}


def prepare(item: Obj, part: Part) -> None:
    _recall_event(item, part.context)
    _follow_aura(part.context)
    sequel = isinstance(item, AbilityObj) and (item.delayed or getattr(item.ability, "on", None) == ())
    if not sequel:
        _forget_costs(part)


def _forget_costs(part: Part) -> None:
    """ "This way" is about the effect's own instruction if it has one, and otherwise about the cost."""
    ctx, parts = part.context, list(walk(part.effect))
    counted = {each.ref for each in parts if isinstance(each, Only | Count)}
    own = [verb for verb, kinds in _VERBS.items() if That(verb) in counted and has(part.effect, *kinds)]
    if any(map(exiles, parts)):
        own.append("exiled")
        ctx.mentioned.pop(PILE.name, None)
    if any(isinstance(each, Move) and each.to != "exile" for each in parts):
        own.append("moved")
    ctx.mentioned |= dict.fromkeys((*own, "died", "put into a graveyard"), ())
    if has(part.effect, RemoveCounters):
        ctx.note_tally("counters removed", 0)


def _recall_event(item: Obj, ctx: Context) -> None:
    """In a trigger that was put off until some step, "it" is still from the event that started it all."""
    put_off = isinstance(item, AbilityObj) and item.delayed and ctx.event and ctx.event.kind == Kind.STEP
    for role in ("subject", "other", "player"):
        if put_off and ctx.mentioned.get(f"first {role}"):
            ctx.mentioned[role] = ctx.mentioned[f"first {role}"]
        ctx.mentioned[f"first {role}"] = ctx.mentioned.get(role, ())


def _follow_aura(ctx: Context) -> None:
    """An Aura that triggered on its host leaving can find itself in the graveyard (rule 400.7f)."""
    aura, event = ctx.source, ctx.event
    host_left = event and event.origin == "battlefield" and event.subject is aura.attached_to
    if host_left and aura.is_a("Aura") and aura.became and aura.became.zone == "graveyard":
        ctx.followed |= {aura}
