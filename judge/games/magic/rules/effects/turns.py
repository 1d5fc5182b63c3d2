"""Extra turns and phases (rules 500.7, 500.8), and phasing (702.26)."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.magic.model.effects import LoseGame
from judge.games.magic.model.events import beginning_of
from judge.games.magic.model.filters import PLAYER, Such, all_of
from judge.games.magic.model.flow import Later
from judge.games.magic.model.refs import YOU, Each
from judge.games.magic.model.turns import (
    EndTurn,
    ExtraCombat,
    ExtraTurn,
    InExtraTurn,
    LoseAfterExtraTurn,
    PhaseOut,
    SkipTurn,
)
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.actions.permanents import remove_from_combat
from judge.games.magic.rules.citations import RULES
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import EFFECTS, actors, count, execute, permanents
from judge.games.magic.rules.evaluate.core import CONDITIONS
from judge.games.magic.rules.happening import Happening
from judge.games.magic.rules.objects import AbilityObj, Obj
from judge.games.magic.rules.state import State
from judge.games.magic.rules.triggers import announce
from judge.games.magic.rules.turn import TURN_ACTIONS
from judge.games.magic.vocabulary import COMBAT, MAIN_PHASES
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.setup import Action
from judge.kernel.things import named
from judge.record import say

RULES |= {
    "turn.extra": ("500.7", "500.7"),
    "turn.extra_phase": ("500.8", "500.8"),
    "turn.end": ("724.1", "713.1"),
    "turn.skip": ("614.10", "614.10"),
    "phasing.out": ("702.26b", "702.25b"),
    "phasing.in": ("702.26a", "702.25a"),
}
_PHASES = (("untap", "upkeep", "draw"), COMBAT, ("end", "cleanup"))


@EFFECTS.case(ExtraTurn)
def _extra_turn(effect: ExtraTurn, ctx: Context) -> None:
    for player in actors(effect.by, ctx):
        number = count(effect.count, ctx)
        for _ in range(number):
            ctx.notes["extra turn"] = stamp = ctx.game.tick()
            ctx.game.extra_turns = ((player, stamp), *ctx.game.extra_turns)
        ctx.game.log("effect", "mechanic.extra_turn", player, rule="turn.extra", count=number)


@EFFECTS.case(ExtraCombat)
def _extra_combat(effect: ExtraCombat, ctx: Context) -> None:
    game = ctx.game
    if effect.after_main_only and game.step not in MAIN_PHASES:
        game.log("effect", "mechanic.no_extra_combat")
        return
    last = next((steps[-1] for steps in _PHASES if game.step in steps), game.step)
    cut = game.agenda.index(last) + 1 if game.step != last and last in game.agenda else 0
    added = (*COMBAT, "postcombat_main") if effect.then_main else COMBAT
    game.agenda = (*game.agenda[:cut], *added, *game.agenda[cut:])
    key = "mechanic.extra_combat_and_main" if effect.then_main else "mechanic.extra_combat"
    game.log("effect", key, rule="turn.extra_phase")


def _phased(kind: str, objects: Sequence[Obj]) -> list[Happening]:
    return [Happening(kind, obj, player=obj.controller, wording=f"mechanic.did_{kind}") for obj in objects]


def _phase_out(game: State, chosen: Sequence[Obj]) -> None:
    """While it is out, a permanent is `gone` to all the other rules, as if it had left."""
    leaving = list(chosen)
    for obj in leaving:
        leaving += [each for each in game.attachments(obj) if each not in leaving]  # 702.26g
    if not leaving:
        return
    if game.edition == "2014" and any(obj.token for obj in leaving):
        raise Undecided("mechanic.token_phasing")
    game.log("effect", "mechanic.phases_out", rule="phasing.out", cards=leaving)
    announce(game, _phased("phase_out", leaving))  # 603.10b
    for obj in leaving:
        remove_from_combat(obj)
        obj.phases_in_with = obj.attached_to if obj.attached_to in leaving else obj.controller
    game.remove(leaving)
    game.phased_out += tuple(leaving)


@EFFECTS.case(PhaseOut)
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
            "word.sentences", parts=[refusal.reason, say("mechanic.is_phased_out", card=absent[0])]
        )
    return refusal


def _phasing(game: State) -> None:  # 502.1
    returning = [obj for obj in game.phased_out if obj.phases_in_with is game.active]
    for obj in returning:
        returning += [each for each in game.phased_out if each.phases_in_with is obj]
    _phase_out(game, [obj for obj in game.permanents(game.active) if obj.has("phasing")])
    if not returning:
        return
    game.phased_out = tuple(obj for obj in game.phased_out if obj not in returning)
    for obj in returning:
        obj.last_known, obj.phases_in_with = None, None
    game.battlefield += tuple(returning)
    for obj in returning:
        obj.summoning_sick = obj.summoning_sick and obj.controller is not game.active
    game.log("turn_action", "mechanic.phases_in", rule="phasing.in", cards=returning)
    announce(game, _phased("phase_in", returning))


TURN_ACTIONS["untap"].insert(0, _phasing)


@EFFECTS.case(SkipTurn)
def _skip_turn(effect: SkipTurn, ctx: Context) -> None:
    for player in actors(effect.by, ctx):
        player.turns_to_skip += count(effect.count, ctx)
        ctx.game.log("effect", "mechanic.will_skip", player, count=player.turns_to_skip)


@EFFECTS.case(EndTurn)
def _end_turn(effect: EndTurn, ctx: Context) -> None:
    game = ctx.game
    game.log("effect", "mechanic.turn_ends", rule="turn.end")
    game.waiting = ()
    game.remove([item for item in game.stack if isinstance(item, AbilityObj)])
    zones.move(game, [zones.going(spell, "exile") for spell in game.stack])
    game.ending_turn = True


@EFFECTS.case(LoseAfterExtraTurn)
def _lose_after_extra_turn(effect: LoseAfterExtraTurn, ctx: Context) -> None:
    that_turn = Such(InExtraTurn())
    execute(Later(beginning_of("end", Each(all_of(PLAYER, that_turn))), LoseGame(YOU)), ctx)


@CONDITIONS.case(InExtraTurn)
def _in_extra_turn(condition: InExtraTurn, ctx: Context) -> bool:
    return ctx.game.this_extra_turn == ctx.notes["extra turn"]
