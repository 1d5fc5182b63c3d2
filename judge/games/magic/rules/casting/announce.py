"""The choices made as a spell or ability goes on the stack (rules 601.2b to 601.2d)."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import permutations
from operator import itemgetter

from msgspec.structs import astuple

from judge.games.magic.model.amounts import X
from judge.games.magic.model.announcing import WeightedModal, is_per_player
from judge.games.magic.model.base import Cost, Effect, every, walk
from judge.games.magic.model.casting import NonzeroX
from judge.games.magic.model.effects import Counter, Damage, GainLife, LoseLife, PayMana, PutCounters, has_x
from judge.games.magic.model.flow import Apply, If, Modal, Seq, SetX, Unless
from judge.games.magic.model.stacking import CountedModal
from judge.games.magic.rules import targeting
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.casting.spreading import spread
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import count, holds
from judge.games.magic.rules.objects import Obj, Part
from judge.games.magic.rules.option_words import telling_words
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.things import Word
from judge.record import Message, say

MOST_X = 1000
"""A larger X is carried out only for instructions whose work does not grow with it."""
MOST_IN_ANY_ORDER = 5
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
    as_written, parts = parts[0], [spread(part) for part in parts]
    targeting.choose(parts, _targets(parts, as_written, request))
    targeting.divide(parts, request.get("divide"))
    item.parts = tuple(parts)


def _targets(parts: list[Part], modal: Part, request: Request) -> Sequence[str] | None:
    """As written, in the order of the text. Or one answer that lists them for several uses of "target"."""
    ctx, modes = parts[0].context, request.get("modes", ())
    written: Sequence[str] | None = request.get("targets")
    if sum(len(targeting.slots(part)) for part in parts) < 2:
        return written

    def fit(references: Sequence[str]) -> bool:
        forks = [Part(effect, own.fork()) for effect, own in parts]
        return ctx.game.could(targeting.choose, forks, references)

    if written is None:
        return ctx.game.chooser.listed(ctx.question("choice.target", ctx.controller, wanted=""), fit)
    if any(map(is_per_player, walk(modal.effect))) and len(written) <= MOST_IN_ANY_ORDER:
        return next(filter(fit, permutations(written)), written)  # Nothing says whose comes first.
    if list(modes) == sorted(modes):
        return written
    with ctx.game.trial():
        sizes = {mode: len(targeting.slots(_with_mode(modal, mode - 1))) for mode in modes}
    owners = [mode for mode in modes for _ in range(sizes[mode])]
    if len(owners) == len(written):  # They follow the modes.
        in_order = [name for _, name in sorted(zip(owners, written, strict=True), key=itemgetter(0))]
        if fit(in_order):
            return in_order
    return written


def _with_mode(part: Part, mode: int) -> Part:
    ctx = part.context.fork()
    ctx.modes = (mode,)
    return spread(Part(part.effect, ctx))


def mode_words(modal: Modal, modes: Sequence[int]) -> list[Word]:
    """Some of its modes, counted from 0, as options."""
    own = telling_words(modal.modes)
    return [Word(str(mode + 1), say("choice.mode", number=mode + 1), own[mode]) for mode in modes]


def _modes(part: Part, modal: Modal, request: Request) -> tuple[int, ...]:
    ctx = part.context
    numbers = request.get("modes")
    if isinstance(modal, CountedModal):
        modal = Modal(modal.modes, 0, min(count(modal.up_to, ctx), len(modal.modes)))
    if modal.wider:
        matters = numbers is None or len(numbers) != 1 or modal.wider[0] > 1
        modal = Modal(modal.modes, *modal.wider) if matters and holds(modal.wider_if, ctx) else modal
    if "entwine" in ctx.paid:  # 702.42a
        modal = Modal(modal.modes, len(modal.modes), len(modal.modes))
    repeats = modal.most if modal.repeats else 1
    if numbers is None:
        written = request.get("targets") if modal.most == 1 else None

        def aim(mode: int) -> None:
            targeting.choose([_with_mode(part, mode)], written)

        open_modes = [mode for mode in range(len(modal.modes)) if ctx.game.could(aim, mode)]
        open_modes *= repeats
        open_modes.sort(key=lambda mode: _weight(modal, [mode + 1]))  # So that a guess is not too heavy.
        if len(open_modes) < modal.least:  # 700.2a
            raise Illegal(("cast.modes", "cast.targets"), "cast.no_mode_possible", card=ctx.source)
        words = mode_words(modal, open_modes)
        question = ctx.question("choice.modes")._replace(rule="cast.modes")
        most = modal.most // min(modal.weights) if isinstance(modal, WeightedModal) else modal.most
        numbers = [int(word.word) for word in ctx.game.chooser.pick(question, words, modal.least, most)]
    valid = all(1 <= each <= len(modal.modes) and numbers.count(each) <= repeats for each in numbers)
    if not valid or not modal.least <= len(numbers) <= modal.most:
        facts = {"least": modal.least, "most": modal.most, "count": len(modal.modes), "chosen": numbers}
        key = "cast.modes" if modal.least == modal.most else "cast.modes_range"
        raise Illegal(("cast.choices", "cast.modes"), key, card=ctx.source, **facts)
    if (weight := _weight(modal, numbers)) > modal.most:
        facts = {"chosen": numbers, "weight": weight, "most": modal.most}
        raise Illegal(("cast.choices", "cast.modes"), "cast.modes_too_heavy", card=ctx.source, **facts)
    return tuple(sorted(number - 1 for number in numbers))


def _weight(modal: Modal, numbers: Sequence[int]) -> int:
    return sum(modal.weights[number - 1] for number in numbers) if isinstance(modal, WeightedModal) else 0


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
