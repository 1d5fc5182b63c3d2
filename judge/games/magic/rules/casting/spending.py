"""What mana may be spent on (rule 106.6), and costs that only some mana can pay."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from judge.games.magic.model.abilities import Activated
from judge.games.magic.model.base import Filter, every
from judge.games.magic.model.effects import PayMana
from judge.games.magic.model.filters import AnyOf, Not
from judge.games.magic.model.mana_making import Strings
from judge.games.magic.model.spending import ForCost, OnlyManaFrom, OnlyOnX, SpentFrom
from judge.games.magic.rules.casting import sources
from judge.games.magic.rules.casting.price import Price
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import fits, recall
from judge.games.magic.rules.evaluate.how_cast import casting_of
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import Mana, Obj, Thing
from judge.games.magic.rules.registry import Rules
from judge.kernel.errors import Undecided

RULES = Rules()

_ACTION: Memory[str | None] = Memory(None)
"""For a card: the special action that is being taken with it."""


@contextmanager
def special_action(verb: str, card: Obj) -> Iterator[None]:
    """A refusal is undone whole, so nothing is left to clear after one."""
    _ACTION[card] = verb
    yield
    _ACTION[card] = None


def limits_on_sources(ctx: Context) -> list[OnlyManaFrom]:
    own = ctx.source.kit.static if ctx.notes.purpose and ctx.item is ctx.source else ()
    return [part for ability in own for part in ability.effects if isinstance(part, OnlyManaFrom)]


def can_spend(mana: Mana, ctx: Context) -> bool:
    item = ctx.item if ctx.notes.purpose else None
    if not all(fits(each.sources, mana.source, ctx) for each in limits_on_sources(ctx)):
        return False
    allowed = mana.only_for.allowed if isinstance(mana.only_for, Strings) else mana.only_for
    return allowed is None or _allows(allowed, item, mana, ctx)


def _allows(allowed: Filter, item: Obj | None, mana: Mana, ctx: Context) -> bool:
    match allowed:
        case AnyOf(options):
            return any(_allows(each, item, mana, ctx) for each in options)
        case ForCost(symbol=str(symbol)):
            return _contains(symbol, item, mana, ctx)
        case ForCost(action=action):
            return item is None and _ACTION[ctx.source] == action
    own = Context(ctx.game, mana.source, ctx.actor)
    return fits(allowed, item, own) if item else isinstance(allowed, Not)  # "Can't be spent to cast..."


def _contains(symbol: str, item: Obj | None, mana: Mana, ctx: Context) -> bool:
    """Only the costs of a spell or an activated ability are known here."""
    if item is None:
        raise Undecided("paying.which_cost", card=mana.source)
    ability = getattr(item, "ability", None)
    if isinstance(ability, Activated):
        cost = "".join(part.mana for part in every(ability.cost, PayMana))
    elif ctx.paid or ctx.way:
        raise Undecided("paying.which_cost", card=mana.source)
    else:
        cost = item.traits.cost or ""
    return f"{{{symbol}}}" in cost


def with_limit_on_x(price: Price, taken_off: int, ctx: Context) -> Price:
    """The player takes a reduction off X first."""
    effects = tuple(part.effect for part in ctx.item.parts) if ctx.item else ()
    letters = "".join({limit.letters for limit in every(effects, OnlyOnX)})
    limited = max(0, min(price.generic, ctx.x - taken_off)) if letters else 0
    symbols = (*price.symbols, *["/".join(letters)] * limited)
    return price._replace(symbols=symbols, generic=price.generic - limited)


def note_sources(spent: Sequence[Mana], floating: Sequence[Mana], ctx: Context) -> None:
    """And those that the player could have used in their place, unless the script has said which."""
    player = ctx.actor
    ctx.mentioned["mana sources"] = tuple(mana.source for mana in spent)
    if ctx.notes.purpose and ctx.notes.mana_option is None:
        by_judge = [mana for mana in spent if mana not in floating and mana.source not in ctx.notes.preferred]
        unused = [obj for obj, _ in sources.mana_abilities(player, ctx.game)] if by_judge else []
        replaceable = spent if player.pool else by_judge
        ctx.mentioned["replaceable sources"] = tuple(mana.source for mana in replaceable)
        ctx.mentioned["other sources"] = (*unused, *(mana.source for mana in player.pool))


@RULES.quantity(SpentFrom)
def _spent_from(amount: SpentFrom, ctx: Context) -> int:
    payments = [ctx] if amount.spell is None else filter(None, map(casting_of, recall(amount.spell, ctx)))
    total = 0
    for paid in payments:
        if ctx.game.mana_assumed and not paid.controller.mana_tracked:
            raise Undecided("measure.mana_assumed", card=ctx.source)
        used, replaceable, others = (
            [fits(amount.sources, source, ctx) for source in paid.mentioned.get(f"{name} sources", ())]
            for name in ("mana", "replaceable", "other")
        )
        if replaceable and others and len({*replaceable, *others}) > 1:
            raise Undecided("paying.which_sources", card=ctx.source, player=paid.controller)
        total += sum(used)
    return total


@RULES.filter(ForCost)
def _for_cost(filter: ForCost, thing: Thing, ctx: Context) -> bool:
    return False


@RULES.effect(OnlyOnX)
def _only_on_x(effect: OnlyOnX, ctx: Context) -> None:
    ctx.done = ctx.was_done  # It did its work as the cost was paid.
