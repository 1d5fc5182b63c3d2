"""The Ring tempts you (rule 701.54)."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.magic.mechanics.definitions import YOUR_CREATURE
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Static, static, when
from judge.games.magic.model.amounts import CountersOn, Stat
from judge.games.magic.model.base import Ability, Effect
from judge.games.magic.model.conditions import Compare, Fits, Untrue, any_in
from judge.games.magic.model.continuous import AddTypes, Cant, Gain, Modify
from judge.games.magic.model.effects import Discard, Draw, LoseLife, Sacrifice
from judge.games.magic.model.events import Kind, On, beginning_of
from judge.games.magic.model.filters import CREATURE, PLAYER, Among, With
from judge.games.magic.model.flow import Later, seq
from judge.games.magic.model.refs import (
    CARD_IN_HAND,
    OPPONENTS,
    OTHER,
    THIS,
    YOU,
    Chosen,
    ControllerOf,
    Role,
    That,
)
from judge.games.magic.oracle.discourse import mentioned
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.designations import grant, held
from judge.games.magic.rules.evaluate import permanents
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.state import State
from judge.games.magic.rules.triggers import announce

MECHANIC = Mechanic({"ring": ("701.54a", None)})
TEMPTED = MECHANIC.event("ring", cause="the_ring.cause_ring")
CHOSEN_BEARER = MECHANIC.event("ring_bearer", cause="the_ring.cause_bearer")


class RingTempts(Effect, frozen=True):
    pass


RING_BEARER = Role("ring-bearer")


MECHANIC.phrases("statement", {"the ring tempts you": RingTempts()})


MECHANIC.phrases("event", {"the ring tempts you": (On(TEMPTED, player=YOU),)})
MECHANIC.phrases("event", {"you choose a creature as your ring-bearer": (On(CHOSEN_BEARER, player=YOU),)})
MECHANIC.rule("pronoun", "your ring-bearer", spanned=True)(
    lambda span: mentioned(span, RING_BEARER, CREATURE)
)
MECHANIC.phrases("object_state", {"is your ring-bearer": Among(RING_BEARER)})
MECHANIC.phrases("condition", {"you don't control a ring-bearer": Untrue(any_in(RING_BEARER))})
MECHANIC.rule(
    "line",
    "whenever the ring tempts you , if you chose a creature other than <self> as your ring-bearer ,"
    " <whole_effect>",
)(lambda _, effect: when(On(TEMPTED, player=YOU), effect, Fits(That("subject"), OTHER)))


def _once_tempted(times: int, on: On, effect: Effect) -> Ability:
    enough = Compare(CountersOn("temptation", THIS), ">=", times)
    return Static((Modify(THIS, (Gain(when(on, effect)),)),), enough)


_BEARER: Memory[Obj | None] = Memory(None)
_IT = Among(RING_BEARER)
_BLOCKER = That("subject")
_RING = MECHANIC.marker(  # 701.54c
    "The Ring",
    static(
        Modify(RING_BEARER, (AddTypes(("Legendary",)),)),
        Cant(On(Kind.BLOCK, With("power", ">", Stat("power", RING_BEARER)), _IT)),
    ),
    _once_tempted(2, On(Kind.ATTACK, _IT), seq(Draw(), Discard(Chosen(CARD_IN_HAND)))),
    _once_tempted(
        3,
        On(Kind.BLOCK, other=_IT),
        Later(beginning_of("end_of_combat"), Sacrifice(_BLOCKER, ControllerOf(_BLOCKER))),
    ),
    _once_tempted(4, On(Kind.DAMAGE, PLAYER, _IT, detail="combat"), LoseLife(3, OPPONENTS)),
)


def _ring_bearer(ctx: Context) -> list[Obj]:
    ring = held(ctx.controller, _RING)
    bearer = ring and _BEARER[ring]
    return [bearer] if bearer and not bearer.gone and bearer.controller is ctx.controller else []


MECHANIC.roles["ring-bearer"] = _ring_bearer


@MECHANIC.effect(RingTempts)
def _ring_tempts(effect: RingTempts, ctx: Context) -> None:
    game, player = ctx.game, ctx.controller
    ring = grant(game, player, _RING)
    ring.counters = {"temptation": ring.counters.get("temptation", 0) + 1}
    game.log("effect", "the_ring.tempts", player, rule="ring", count=ring.counters["temptation"])
    chosen = permanents(Chosen(YOUR_CREATURE, by=YOU), ctx.fork())
    for bearer in chosen:
        _BEARER[ring] = bearer
        game.log("effect", "the_ring.ring_bearer", player, card=bearer)
    announce(game, [Event(CHOSEN_BEARER, bearer, player=player) for bearer in chosen])
    announce(game, [Event(TEMPTED, next(iter(chosen), None), player=player)])


@MECHANIC.after(Kind.LOSE_CONTROL)
def _lose_the_bearer(game: State, events: Sequence[Event]) -> None:
    for event in events:
        if event.player and (ring := held(event.player, _RING)) and _BEARER[ring] is event.subject:
            _BEARER[ring] = None
