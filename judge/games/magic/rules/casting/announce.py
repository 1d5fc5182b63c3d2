"""The choices made as a spell or ability goes on the stack (rules 601.2b to 601.2d)."""

from __future__ import annotations

from collections.abc import Sequence
from operator import itemgetter
from typing import Any

from msgspec.structs import astuple, replace

from judge.games.magic.model.amounts import X
from judge.games.magic.model.base import Ability, Cost, Effect, Node, every, walk
from judge.games.magic.model.casting import NonzeroX
from judge.games.magic.model.effects import Counter, Damage, GainLife, LoseLife, PayMana, PutCounters, has_x
from judge.games.magic.model.flow import Apply, If, Modal, Seq, SetX, Unless
from judge.games.magic.model.refs import Target
from judge.games.magic.rules import targeting
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import holds
from judge.games.magic.rules.objects import Obj, Part
from judge.games.magic.rules.option_words import telling_words
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.things import Word
from judge.record import Message, say

MOST_X = 1000
"""A larger X is carried out only for instructions whose work does not grow with it."""
_ANY_SIZE = (Damage, GainLife, LoseLife, PutCounters, Apply, Seq, If, Unless, Modal, Counter, PayMana, SetX)


def require_manageable(item: Obj) -> None:
    x = item.parts[0].context.x
    if x > MOST_X:
        everything = walk((*(part.effect for part in item.parts), *map(astuple, item.kit.triggered)))
        effects = (part for part in everything if isinstance(part, Effect) and X in walk(part))
        if not all(isinstance(effect, _ANY_SIZE) for effect in effects):
            raise Undecided("ways.too_large", card=item, number=x, most=MOST_X)


def choose_x(ctx: Context, cost: Cost, request: Request) -> None:
    if has_x(cost):
        given = request.get("x")
        ctx.x = ctx.game.chooser.number(ctx.question("choice.x"), 0, None) if given is None else given
        ctx.notes.x_announced = True
    elif request.get("x") and "X" in (ctx.source.traits.cost or "") and ctx.source.zone == "stack":
        raise Illegal(("cast.choices", "cost.x_is_zero"), "ways.x_is_zero", card=ctx.source)
    elif request.get("x"):
        raise Illegal("cast.choices", "cast.no_x", card=ctx.source)


def choose_modes_and_targets(item: Obj, parts: list[Part], request: Request) -> None:
    modal = [(part, node) for part in parts for node in every(part.effect, Modal)]
    if request.get("modes") and not modal:
        raise Illegal("cast.choices", "cast.no_modes", card=item)
    for part, node in modal:
        part.context.modes = _modes(part, node, request)
    if not parts[0].context.x and NonzeroX() in walk(parts[0].effect):
        raise Illegal("cast.choices", "ways.x_not_zero", card=item.source)
    written = _targets(parts, request)
    parts = [_spread(part) for part in parts]
    targeting.choose(parts, written)
    targeting.divide(parts, request.get("divide"))
    item.parts = tuple(parts)


def _targets(parts: list[Part], request: Request) -> Sequence[str] | None:
    """As written, in the order of the text. Or one answer that lists them for several uses of "target"."""
    ctx, modes = parts[0].context, request.get("modes", ())
    written: Sequence[str] | None = request.get("targets")
    if sum(len(targeting.slots(_spread(part))) for part in parts) < 2:
        return written

    def fit(references: Sequence[str]) -> bool:
        return ctx.game.could(
            targeting.choose, [_spread(Part(effect, own.fork())) for effect, own in parts], references
        )

    if written is None:
        return ctx.game.chooser.listed(ctx.question("choice.target", ctx.controller, wanted=""), fit)
    sizes = {mode: len(targeting.slots(_with_mode(parts[0], mode - 1))) for mode in modes}
    owners = [mode for mode in modes for _ in range(sizes[mode])]
    if list(modes) != sorted(modes) and len(owners) == len(written):  # They follow the modes.
        in_order = [name for _, name in sorted(zip(owners, written, strict=True), key=itemgetter(0))]
        if fit(in_order):
            return in_order
    return written


def _with_mode(part: Part, mode: int) -> Part:
    ctx = part.context.fork()
    ctx.modes = (mode,)
    return Part(part.effect, ctx)


def _spread(part: Part) -> Part:
    """With a mode of its own, and targets of its own, for each time that one was chosen (rule 700.2d)."""
    modal, ctx = part
    if not isinstance(modal, Modal) or not modal.repeats:
        return part
    width = 1 + max((node.slot for node in every(modal, Target)), default=0)
    modes = tuple(_shifted(modal.modes[mode], place * width) for place, mode in enumerate(ctx.modes))
    return Part(Seq(modes), ctx)


def _shifted(node: Any, by: int) -> Any:
    if isinstance(node, tuple):
        return tuple(_shifted(each, by) for each in node)
    if not isinstance(node, Node) or isinstance(node, Ability):
        return node
    moved = type(node)(*_shifted(astuple(node), by))
    return replace(moved, slot=moved.slot + by) if isinstance(moved, Target) else moved


def mode_words(modal: Modal, modes: Sequence[int]) -> list[Word]:
    """Some of its modes, counted from 0, as options."""
    own = telling_words(modal.modes)
    return [Word(str(mode + 1), say("choice.mode", number=mode + 1), own[mode]) for mode in modes]


def _modes(part: Part, modal: Modal, request: Request) -> tuple[int, ...]:
    ctx = part.context
    numbers = request.get("modes")
    if modal.wider:
        matters = numbers is None or len(numbers) != 1 or modal.wider[0] > 1
        modal = Modal(modal.modes, *modal.wider) if matters and holds(modal.wider_if, ctx) else modal
    if "entwine" in ctx.paid:  # 702.42a
        modal = Modal(modal.modes, len(modal.modes), len(modal.modes))
    repeats = modal.most if modal.repeats else 1
    if numbers is None:
        written = request.get("targets") if modal.most == 1 else None
        trials = {mode: [_with_mode(part, mode)] for mode in range(len(modal.modes))}
        open_modes = [mode for mode in trials if ctx.game.could(targeting.choose, trials[mode], written)]
        open_modes *= repeats
        if len(open_modes) < modal.least:  # 700.2a
            raise Illegal(("cast.modes", "cast.targets"), "cast.no_mode_possible", card=ctx.source)
        words = mode_words(modal, open_modes)
        question = ctx.question("choice.modes")._replace(rule="cast.modes")
        numbers = [int(word.word) for word in ctx.game.chooser.pick(question, words, modal.least, modal.most)]
    valid = all(1 <= each <= len(modal.modes) and numbers.count(each) <= repeats for each in numbers)
    if not valid or not modal.least <= len(numbers) <= modal.most:
        facts = {"least": modal.least, "most": modal.most, "count": len(modal.modes), "chosen": numbers}
        key = "cast.modes" if modal.least == modal.most else "cast.modes_range"
        raise Illegal(("cast.choices", "cast.modes"), key, card=ctx.source, **facts)
    return tuple(sorted(number - 1 for number in numbers))


def announcement(action: Message, item: Obj) -> Message:
    """ "Ann casts Shock" with the choices that were made for it."""
    ctx = item.parts[0].context
    details = [say("cast.paid", name=name, count=times) for name, times in ctx.paid.items()]
    if ctx.notes.x_announced:
        details.append(say("cast.with_x", x=ctx.x))
    if ctx.modes:
        details.append(say("cast.with_modes", modes=[mode + 1 for mode in ctx.modes]))
    if details:
        action = say("cast.with", action=action, details=details)
    if item.targets:
        action = say("attempt.targeting", action=action, targets=item.targets)
    return say("cast.announced", action=action)
