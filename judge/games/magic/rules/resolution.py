"""Triggers going on the stack (rule 603.3), and the top of the stack resolving (rule 608)."""

from __future__ import annotations

from judge.games.magic.model.abilities import AlternativeCost, Triggered
from judge.games.magic.model.base import Effect, walk
from judge.games.magic.model.events import Kind
from judge.games.magic.model.flow import Modal, ResolvesAnyway
from judge.games.magic.model.types import PERMANENT_TYPES
from judge.games.magic.rules import targeting
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.casting import announce as choices
from judge.games.magic.rules.casting import early
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.evaluate import execute, holds
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import AbilityObj, Obj, Part
from judge.games.magic.rules.recollection import prepare
from judge.games.magic.rules.state import State
from judge.games.magic.rules.unmet import unmet
from judge.kernel.errors import Illegal
from judge.record import say

_MODES_CHOSEN: Memory[tuple[tuple[int | None, Effect], ...]] = Memory(())
"""Each with the turn for which it is used up; None is for good."""


def stack_trigger(game: State, item: AbilityObj) -> None:
    mark = game.journal.mark()
    game.add([item])
    try:
        _announce(item, _limited_mode(item) or early.answer_for(item, _announce))
    except Illegal as refusal:
        game.journal.rewind(mark)
        game.log("stacked", "trigger.removed", rule="trigger.no_target", item=item, reason=refusal.reason)
        return
    said = say("trigger.stacked", player=item.controller, item=item)
    game.tell("stacked", choices.announcement(said, item), item.controller)
    targeting.announce_targets(item)


def _limited_mode(item: AbilityObj) -> Request:
    """Settles the mode where some are used up ("one that hasn't been chosen"), or where chance does."""
    modal = next((part for part in walk(item.ability.effect) if isinstance(part, Modal) and part.limit), None)
    if modal is None:
        return {}
    game, source = item.game, item.source
    turn = game.turn if modal.limit == "once a turn" else None
    left = [
        place
        for place, mode in enumerate(modal.modes)
        if (turn, mode) not in _MODES_CHOSEN[source] and game.could(_announce, item, {"modes": [place + 1]})
    ]
    words = choices.mode_words(modal, left)
    if not words:
        raise Illegal("cast.modes", "instruction.no_mode_left")
    usual = [game.random().choice(words)] if modal.limit == "at random" else None
    number = int(game.chooser.pick(item.context.question("choice.modes"), words, usual=usual)[0].word)
    if not usual:
        _MODES_CHOSEN[source] += ((turn, modal.modes[number - 1]),)
    return {"modes": [number]}


def _announce(item: AbilityObj, request: Request) -> None:
    choices.choose_modes_and_targets(item, [Part(item.ability.effect, item.context.fork())], request)


def resolve(game: State, item: Obj) -> None:
    parts = [Part(effect, ctx.fork(item.controller)) for effect, ctx in item.parts]
    for part in parts:
        prepare(item, part)
    ability = item.ability if isinstance(item, AbilityObj) else None
    if isinstance(ability, Triggered) and not holds(ability.condition, parts[0].context):
        why = unmet(ability.condition, parts[0].context)
        game.log("resolve", "resolve.condition_false", rule="trigger.intervening_if", item=item, why=why)
        zones.leave_stack(game, item)
        return
    reasons = [refusal.reason for part in parts for refusal in targeting.recheck(part)]
    aimless = reasons and not any(part.context.own_targets() for part in parts)
    aimless = aimless and ResolvesAnyway() not in walk(parts[0].effect)
    way = parts[0].context.way
    if aimless and not ability and way and way.name == "bestow":  # 702.103e
        shape = way.while_
        game.end_effects(lambda effect: item in effect.affected and effect.as_long_as == shape)
        game.log("rule", "ways.bestow_target_gone", rule="keyword.bestow", card=item)
        reasons = []
    elif aimless:
        key = "resolve.countered_by_rules" if game.edition == "2014" else "resolve.no_targets"
        game.log("resolve", key, rule="resolve.targets", item=item, reasons=reasons)
        game.note(Event(Kind.FIZZLE, item, player=item.controller))
        game.edition_differs("fizzle")
        zones.leave_stack(game, item)
        return
    game.log("resolve", "resolve.resolves", item.controller, rule="priority.all_pass", item=item)
    game.note(Event(Kind.RESOLVE, item, player=item.controller))
    if reasons:
        game.log("rule", "resolve.some_targets", rule="resolve.targets", reasons=reasons)
    if ability and item.source.gone and item.source.zone == "battlefield" and not _followed_it(parts[0]):
        game.log("rule", "resolve.outlives_source", rule="ability.independent", source=item.source)
    if not ability and item.traits.types & PERMANENT_TYPES:
        if not any(merged(item, parts[0].context) for merged in game.ruleset.merges):
            _become_permanent(game, item, parts[0])
    else:
        for effect, ctx in parts:
            execute(effect, ctx)
    if not item.gone:
        zones.leave_stack(game, item)


def _followed_it(part: Part) -> bool:
    """Whether the source left as the ability's own cost or trigger, which surprises nobody."""
    return part.context.source in part.context.followed


def _exiled_to_cast(spell: Obj, part: Part) -> tuple[Obj, ...]:
    """Only a cost that is printed on a spell is linked to the permanent's "exiled with" (rule 607.2q)."""
    ctx, printed = spell.cast_as or part.context, spell.base_kit
    delved = ctx.notes.delved if "delve" in printed.keywords else ()
    granted = ctx.way and ctx.way.name not in (each.name for each in printed.of(AlternativeCost))
    return delved if granted else (*delved, *(spell.exiled or ()))


def _become_permanent(game: State, spell: Obj, part: Part) -> None:
    hosts = part.context.own_targets()
    state: dict[str, object] = {"face": spell.face, "face_down": spell.face_down, "cast_as": spell.cast_as}
    state |= {"exiled": _exiled_to_cast(spell, part) or None}
    arriving = zones.arriving(spell, spell.controller, attached_to=hosts[0] if hosts else None, **state)
    for effect in game.effects:
        if spell in effect.affected and arriving.result:  # 400.7a
            effect.affected += (arriving.result,)
    zones.move(game, [arriving])
