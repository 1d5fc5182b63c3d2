"""Extra, skipped and ended turns and phases (rules 500.7, 500.8), and what waits for a player's next turn."""

from __future__ import annotations

from judge.games.magic.model.continuous import InNextTurn
from judge.games.magic.model.turns import EndTurn, ExtraCombat, ExtraTurn, InExtraTurn, SkipTurn
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import actors, count, execute, recall
from judge.games.magic.rules.objects import AbilityObj
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.state import State
from judge.games.magic.vocabulary import COMBAT, MAIN_PHASES

RULES = Rules()
_PHASES = (("untap", "upkeep", "draw"), COMBAT, ("end", "cleanup"))


@RULES.effect(ExtraTurn)
def _extra_turn(effect: ExtraTurn, ctx: Context) -> None:
    for player in actors(effect.by, ctx):
        number = count(effect.count, ctx)
        for _ in range(number):
            ctx.notes.extra_turn = stamp = ctx.game.tick()
            ctx.game.extra_turns = ((player, stamp), *ctx.game.extra_turns)
        ctx.game.log("effect", "instruction.extra_turn", player, rule="turn.extra", count=number)


@RULES.effect(ExtraCombat)
def _extra_combat(effect: ExtraCombat, ctx: Context) -> None:
    game = ctx.game
    if effect.after_main_only and game.step not in MAIN_PHASES:
        game.log("effect", "instruction.no_extra_combat")
        return
    last = next((steps[-1] for steps in _PHASES if game.step in steps), game.step)
    cut = game.agenda.index(last) + 1 if game.step != last and last in game.agenda else 0
    added = (*COMBAT, "postcombat_main") if effect.then_main else COMBAT
    game.agenda = (*game.agenda[:cut], *added, *game.agenda[cut:])
    key = "instruction.extra_combat_and_main" if effect.then_main else "instruction.extra_combat"
    game.log("effect", key, rule="turn.extra_phase")


@RULES.effect(SkipTurn)
def _skip_turn(effect: SkipTurn, ctx: Context) -> None:
    for player in actors(effect.by, ctx):
        player.turns_to_skip += count(effect.count, ctx)
        ctx.game.log("effect", "instruction.will_skip", player, count=player.turns_to_skip)


@RULES.effect(EndTurn)
def _end_turn(effect: EndTurn, ctx: Context) -> None:
    game = ctx.game
    game.log("effect", "instruction.turn_ends", rule="turn.end")
    game.waiting = ()
    game.remove([item for item in game.stack if isinstance(item, AbilityObj)])
    zones.move(game, [zones.going(spell, "exile") for spell in game.stack])
    game.ending_turn = True


@RULES.condition(InExtraTurn)
def _in_extra_turn(condition: InExtraTurn, ctx: Context) -> bool:
    return ctx.game.this_extra_turn == ctx.notes.extra_turn


@RULES.at("untap", "upkeep", "draw", "precombat_main")  # Whichever is not skipped.
def _begin_next_turn_effects(game: State) -> None:
    for waiting in game.effects:
        rule, ctx = waiting.effect, waiting.context
        due = waiting.created_in < game.turn
        if isinstance(rule, InNextTurn) and due and game.active in recall(rule.player, ctx):
            game.effects = tuple(each for each in game.effects if each is not waiting)
            execute(rule.effect, ctx.fork())
