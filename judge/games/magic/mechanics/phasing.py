"""Phasing (rule 702.26)."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Effect, Ref
from judge.games.magic.model.events import EventKind, On
from judge.games.magic.oracle.discourse import ROLE
from judge.games.magic.rules.actions.permanents import remove_from_combat
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import permanents
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import Obj, Thing
from judge.games.magic.rules.state import State
from judge.games.magic.rules.triggers import announce
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.setup import Action
from judge.kernel.things import named
from judge.record import say

MECHANIC = Mechanic(
    {
        "phasing.out": ("702.26b", "702.25b"),
        "phasing.in": ("702.26a", "702.25a"),
        "phasing.player_left": ("702.26n", None),
        "phasing.control_ended": ("800.4a", "800.4a"),
    }
)
PHASE_OUT = MECHANIC.event("phase_out", cause="phasing.cause_phase_out")
PHASE_IN = MECHANIC.event("phase_in", cause="phasing.cause_phase_in")
_RETURNS_WITH: Memory[Thing | None] = Memory(None)
"""The player whose untap step, or the permanent whose return, brings it back."""
MECHANIC.asked_by_name("phasing")


class PhaseOut(Effect, frozen=True):
    what: Ref


def _phased(kind: EventKind, objects: Sequence[Obj]) -> list[Event]:
    return [Event(kind, obj, player=obj.controller) for obj in objects]


def _phase_out(game: State, chosen: Sequence[Obj]) -> None:
    """While it is out, a permanent is `gone` to all the other rules, as if it had left."""
    leaving = list(chosen)
    for obj in leaving:
        leaving += [each for each in game.attachments(obj) if each not in leaving]  # 702.26g
    if not leaving:
        return
    if game.edition == "2014" and any(obj.token for obj in leaving):
        raise Undecided("phasing.token_phasing")
    game.log("effect", "phasing.phases_out", rule="phasing.out", cards=leaving)
    announce(game, _phased(PHASE_OUT, leaving))  # 603.10b
    for obj in leaving:
        remove_from_combat(obj)
        _RETURNS_WITH[obj] = obj.attached_to if obj.attached_to in leaving else obj.controller
    game.remove(leaving)
    game.phased_out += tuple(leaving)


@MECHANIC.effect(PhaseOut)
def _phase_out_effect(effect: PhaseOut, ctx: Context) -> None:
    chosen = permanents(effect.what, ctx)
    _phase_out(ctx.game, chosen)
    ctx.mention("phased out", chosen)


def with_phasing(game: State, action: Action, refusal: Illegal) -> Illegal:
    """The refusal, adding why a permanent that the action names is not there."""
    names = [action.subject, *action.details.get("targets", ()), *(name for name, _ in action.pairs)]
    absent = [
        obj for name in names for obj in named(name, game.phased_out) if not named(name, game.battlefield)
    ]
    if absent:
        refusal.rules += ("phasing.out",)
        refusal.reason = say(
            "word.sentences", parts=[refusal.reason, say("phasing.is_phased_out", card=absent[0])]
        )
    return refusal


@MECHANIC.at("untap")
def _phasing(game: State) -> None:  # 502.1
    due = {game.active, *game.passed_over}  # 702.26n
    returning = [obj for obj in game.phased_out if _RETURNS_WITH[obj] in due]
    under = {obj: _RETURNS_WITH[obj] for obj in returning}
    for obj in returning:
        carried = [each for each in game.phased_out if _RETURNS_WITH[each] is obj]
        under |= dict.fromkeys(carried, under[obj])
        returning += carried
    _phase_out(game, [obj for obj in game.permanents(game.active) if obj.has("phasing")])
    if not returning:
        return
    game.phased_out = tuple(obj for obj in game.phased_out if obj not in returning)
    for obj in returning:
        obj.last_known, _RETURNS_WITH[obj] = None, None
    game.battlefield += tuple(returning)
    for obj in returning:
        obj.summoning_sick = obj.summoning_sick and obj.controller is not game.active
    for player in dict.fromkeys(under.values()):
        _tell_return(game, player, [obj for obj in returning if under[obj] is player])
    announce(game, _phased(PHASE_IN, returning))


def _tell_return(game: State, under: Thing | None, cards: Sequence[Obj]) -> None:
    if under is game.active:
        game.log("turn_action", "phasing.phases_in", rule="phasing.in", cards=cards)
        return
    game.log("turn_action", "phasing.player_left", rule="phasing.player_left", cards=cards, gone=under)
    for obj in cards:
        if obj.controller is not under and not obj.attached_to:
            facts = {"card": obj, "gone": under}
            game.log("rule", "phasing.control_ended", obj.controller, "phasing.control_ended", **facts)


MECHANIC.rule("statement", "<objects> phase[s] out")(PhaseOut)


MECHANIC.phrases("does", {"phase[s] out": (On(PHASE_OUT, ROLE),), "phase[s] in": (On(PHASE_IN, ROLE),)})
