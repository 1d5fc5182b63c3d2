"""Soulbond (rule 702.95)."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.magic.mechanics.definitions import YOUR_CREATURE
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.mechanics.phasing import PHASE_OUT
from judge.games.magic.model.abilities import Static, when
from judge.games.magic.model.base import Ability, Effect, Filter, Ref
from judge.games.magic.model.conditions import AllTrue, Fits, there_is
from judge.games.magic.model.continuous import Change, Modify
from judge.games.magic.model.events import Kind, enters
from judge.games.magic.model.filters import Among, Is, Not, all_of
from judge.games.magic.model.flow import May
from judge.games.magic.model.refs import ITSELF, OTHER, THIS, Both, Chosen, Role, That
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import permanents
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.state import State

MECHANIC = Mechanic({"keyword.soulbond": ("702.95a", "702.94a"), "keyword.unpaired": ("702.95e", "702.94e")})
_PAIRED_WITH: Memory[Obj | None] = Memory(None)


class Pair(Effect, frozen=True):
    """Pairs this creature with another (rule 702.95)."""

    other: Ref


PARTNER = Role("paired creature")


_SINGLE = all_of(YOUR_CREATURE, Not(Is("paired")))


def _pairing(entering: Filter, other: Ref, both: Filter) -> Ability:
    unpaired = AllTrue(tuple(there_is(all_of(each, _SINGLE)) for each in (ITSELF, both)))
    return when(enters(entering), May(Pair(other)), unpaired)


MECHANIC.plain_keyword(
    "soulbond",
    _pairing(ITSELF, Chosen(all_of(OTHER, _SINGLE)), OTHER),
    _pairing(all_of(OTHER, YOUR_CREATURE), That("subject"), Among(That("subject"))),
)


def partner_of(obj: Obj) -> Obj | None:
    """A pair ends the moment that it stops being two creatures of one player (rule 702.95e)."""
    other = _PAIRED_WITH[obj]
    if other is None or other.gone or _PAIRED_WITH[other] is not obj:
        return None
    together = obj.controller is other.controller and obj.is_a("Creature") and other.is_a("Creature")
    return other if together else None


@MECHANIC.effect(Pair)
def _pair(effect: Pair, ctx: Context) -> None:
    two = [*permanents(THIS, ctx), *permanents(effect.other, ctx)]
    ctx.done = len(two) == 2 and all(
        obj.is_a("Creature") and obj.controller is ctx.controller and not partner_of(obj) for obj in two
    )
    if ctx.done:
        pair(*two)
        ctx.game.log("effect", "soulbond.paired", rule="keyword.soulbond", cards=two)


MECHANIC.rule(
    "line",
    "as long as <self> is paired with another creature , (both creatures|each of those creatures) <traits> .",
)(
    lambda this, traits: (
        Static((Modify(Both((this, PARTNER)), traits),), Fits(this, Is("paired")))
        if all(isinstance(trait, Change) for trait in traits)
        else None
    )
)


def pair(one: Obj, other: Obj) -> None:
    _PAIRED_WITH[one], _PAIRED_WITH[other] = other, one


MECHANIC.statuses["paired"] = partner_of
MECHANIC.roles["paired creature"] = lambda ctx: list(filter(None, [partner_of(ctx.source)]))


@MECHANIC.after(Kind.MOVE, Kind.CHANGE, Kind.LOSE_CONTROL, PHASE_OUT)
def _unpair(game: State, events: Sequence[Event]) -> None:  # 702.95e
    for event in events:
        obj = event.subject
        if not isinstance(obj, Obj) or not (other := _PAIRED_WITH[obj]):
            continue
        if event.kind != Kind.CHANGE or not partner_of(obj):
            for each in (each for each in game.battlefield if each in (obj, other) and _PAIRED_WITH[each]):
                _PAIRED_WITH[each] = None
                game.log("rule", "soulbond.unpaired", rule="keyword.unpaired", card=each)
