"""Instructions about spells and abilities on the stack."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model import effects as e
from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.base import Node
from judge.games.magic.model.card import Face
from judge.games.magic.model.continuous import RemoveTypes, SetColors
from judge.games.magic.model.events import Kind
from judge.games.magic.model.filters import Among
from judge.games.magic.model.making import CopyForEach
from judge.games.magic.model.refs import Target
from judge.games.magic.rules import targeting
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.casting import spells, strings
from judge.games.magic.rules.context import Context, Notes
from judge.games.magic.rules.evaluate import count, fits, inspect, objects
from judge.games.magic.rules.evaluate.filters import find
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.limits import playable
from judge.games.magic.rules.objects import AbilityObj, Obj, Part, Thing
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.state import passes
from judge.games.magic.rules.triggers import ability_object
from judge.games.magic.rules.untriggered import no_such_event

RULES = Rules()


@RULES.effect(e.Counter)
def _counter(effect: e.Counter, ctx: Context) -> None:
    items = [obj for obj in objects(effect.what, ctx) if obj.zone == "stack"]
    for item in items:
        strings.settle_before_countering(item)
    countered = [item for item in items if zones.counter(ctx.game, item, ctx.item, effect.to)]
    ctx.followed |= set(countered)
    ctx.mention("countered", countered)


@RULES.effect(e.CopySpell)
def _copy(effect: e.CopySpell, ctx: Context) -> None:
    game = ctx.game
    originals = [obj for obj in inspect(effect.what, ctx) if isinstance(obj, Obj) and obj.zone == "stack"]
    copies = []
    for original in originals * playable(count(effect.count, ctx), "copies"):
        copy = _duplicate(original, ctx)
        for exception in effect.exceptions:
            copy.card = replace(copy.card, faces=tuple(_but(face, exception) for face in copy.card.faces))
        game.add([copy])
        if effect.new_targets:
            _choose_new_targets(copy, ctx)
        _announce_copy(copy, original)
        copies.append(copy)
    ctx.mention("created", copies)


def _announce_copy(copy: Obj, original: Obj) -> None:
    copy.game.log("effect", "effect.copy", copy.controller, rule="copy.not_cast", item=original)
    if not isinstance(copy, AbilityObj):
        casting = Event(Kind.CAST, copy, player=copy.controller)
        no_such_event(copy.game, casting, "not_done.copy_not_cast", "copy.not_cast")
    targeting.announce_targets(copy)


def _but(face: Face, exception: Node) -> Face:
    """The exception is part of what a further copy would copy (rules 707.9b, 707.9d)."""
    if isinstance(exception, RemoveTypes):
        return replace(face, types=tuple(word for word in face.types if word not in exception.words))
    assert isinstance(exception, SetColors)
    kept = tuple(ability for ability in face.abilities if ability != Keyword("devoid"))
    return replace(face, colors=exception.colors, abilities=kept)


def _duplicate(original: Obj, ctx: Context) -> Obj:
    """A copy keeps the choices that were made for the original (rule 707.10)."""
    player = ctx.actor
    copy: Obj
    if isinstance(original, AbilityObj):
        copy = ability_object(original.ability, original.context.fork(player))
    else:
        looks = {"face": original.face, "face_down": original.face_down}
        copy = ctx.game.new_object(original.card, player, "stack", is_copy=True, **looks)
    parts = tuple(Part(effect, context.fork(player)) for effect, context in original.parts)
    for _, context in parts:
        context.item = copy
        if not isinstance(copy, AbilityObj):
            context.source = copy
            context.notes = Notes()
    copy.parts = parts
    copy.cast_as = parts[0].context if original.cast_as else None
    spells.give_shape(copy)
    return copy


@RULES.effect(e.Retarget)
def _retarget_all(effect: e.Retarget, ctx: Context) -> None:
    for item in objects(effect.what, ctx):
        before = item.targets
        item.parts = tuple(Part(each, context.fork()) for each, context in item.parts)
        _choose_new_targets(item, ctx)
        if new := [thing for thing in item.targets if thing not in before]:
            _announce_change(item, new)


def _announce_change(item: Obj, new: list[Thing], key: str = "effect.target_changed") -> None:
    item.game.log("effect", key, rule="target.change", item=item, target=item.targets)
    targeting.announce_targets(item, new)


def _slots(parts: tuple[Part, ...]) -> list[tuple[Target, Context]]:
    return [(target, part.context) for part in parts for target in targeting.slots(part)]


def _choose_new_targets(item: Obj, ctx: Context) -> None:
    for target, own in _slots(item.parts):
        for place in range(len(own.targets.get(target.slot, ()))):
            _offer_new_target(target, place, own, ctx)


def _offer_new_target(target: Target, place: int, copied: Context, ctx: Context) -> None:
    old, *later = copied.targets[target.slot][place:]
    legal = targeting.options(target, copied)
    # Where an amount is divided, it matters which is which, so two of them may change places.
    swaps = [thing for thing in later if copied.shares and thing in legal and old in legal]
    options = [*_other_options(target, copied), *swaps, old]
    # With three Forests to pick from, "Forest" means one that nothing on the stack is aimed at yet.
    aimed_at = {thing for item in ctx.game.stack for thing in item.targets}
    spare = {thing.references for thing in options if thing not in aimed_at}
    options = [thing for thing in options if thing not in aimed_at or thing.references not in spare]
    chooser = ctx.game.chooser
    if options != [old] and chooser.confirm(ctx.question("choice.new_target", old=old), lambda: options):
        kept = [old] if chooser.assuming and old in options else None  # The judge does not re-aim it unasked.
        new = chooser.pick(ctx.question("choice.change_target", item=copied.item), options, usual=kept)[0]
        _retarget(copied, target.slot, old, new)


def _other_options(target: Target, ctx: Context) -> list[Thing]:
    return [thing for thing in targeting.options(target, ctx) if thing not in ctx.targets[target.slot]]


def _retarget(ctx: Context, slot: int, old: Thing, new: Thing) -> None:
    changes = {new: old, old: new}
    ctx.targets[slot] = tuple(changes.get(thing, thing) for thing in ctx.targets[slot])
    ctx.shares = {(at, changes.get(it, it) if at == slot else it): n for (at, it), n in ctx.shares.items()}


@RULES.effect(e.ChangeTarget)
def _change_target(effect: e.ChangeTarget, ctx: Context) -> None:
    game = ctx.game
    given = inspect(effect.to.ref, ctx) if isinstance(effect.to, Among) else None
    for item in objects(effect.what, ctx):
        parts = tuple(Part(each, context.fork()) for each, context in item.parts)
        changes = {
            old: (own, target.slot, options)
            for target, own in _slots(parts)
            if (options := [new for new in _other_options(target, own) if fits(effect.to, new, ctx)])
            for old in own.targets.get(target.slot, ())
        }
        if not changes:  # 115.7a
            key = "instruction.not_redirected" if given else "effect.target_stays"
            game.log("effect", key, rule="target.change", item=item, target=item.targets, to=given or ())
            continue
        olds = list(changes)
        old = game.chooser.pick(ctx.question("instruction.which_target"), olds)[0] if olds[1:] else olds[0]
        own, slot, options = changes[old]
        new = game.chooser.pick(ctx.question("choice.change_target", item=item), options)[0]
        _retarget(own, slot, old, new)
        item.parts = parts
        key = "effect.target_changed" if given or len(options) > 1 else "effect.target_forced"
        _announce_change(item, [new], key)


@RULES.effect(CopyForEach)
def _copy_for_each(effect: CopyForEach, ctx: Context) -> None:
    game = ctx.game
    for spell in (thing for thing in inspect(effect.spell, ctx) if isinstance(thing, Obj)):
        uses = [(target, own) for target, own in _slots(spell.parts) if own.targets.get(target.slot)]
        others = [thing for thing in find(effect.permanents, ctx) if thing not in spell.targets]
        able = [each for each in others if all(passes(targeting.check, use, each, own) for use, own in uses)]
        for thing in reversed(ctx.in_order("instruction.order_of_copies", able)):
            copy = _duplicate(spell, ctx)
            for target, own in _slots(copy.parts):
                _retarget(own, target.slot, spell.targets[0], thing)
            game.add([copy])
            _announce_copy(copy, spell)
