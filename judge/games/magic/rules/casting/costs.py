"""The total cost of a spell or ability, and paying it (rules 601.2f to 601.2h)."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from judge.games.magic.model.base import Cost, Effect, Filter, every, has, walk
from judge.games.magic.model.casting import CostsAtLeast, PayManaCost, Surcharge, Waterbend
from judge.games.magic.model.continuous import CostChange
from judge.games.magic.model.effects import Discard, PayLife, PayMana, Sacrifice, Tap, TapForPower, TapSymbol
from judge.games.magic.model.events import Kind
from judge.games.magic.model.filters import ControlledBy, OwnedBy, all_of, conjuncts
from judge.games.magic.model.flow import If, OneOf, steps_of
from judge.games.magic.model.refs import ACTOR, THIS, YOU, Chosen, Each
from judge.games.magic.rules.casting import convoke, mana, order, sources, spending
from judge.games.magic.rules.casting.price import Price
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.describe import describe, misfit
from judge.games.magic.rules.evaluate import count, execute, fits, holds, value
from judge.games.magic.rules.evaluate.filters import candidates
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.findings import measures
from judge.games.magic.rules.in_force import applying, used
from judge.games.magic.rules.objects import Obj, Thing
from judge.games.magic.rules.refusals import Ground, Line, because, explained, how_they_were_tapped, refused
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.things import Word, named
from judge.record import CardName, say

Request = Mapping[str, Any]
"""What the script announced: the keys of the verb in the vocabulary."""


class Total(NamedTuple):
    """A cost that is locked in (rule 601.2f), with the grounds of what was added to it or taken off."""

    cost: Cost
    price: Price
    changes: list[Ground]
    surcharges: dict[Effect, list[Ground]]
    life: int | None
    """How much of it the player pays with life, if the script says."""


def pay(
    ctx: Context, cost: Cost, request: Request, purpose: Event | None = None, discount: Cost = ()
) -> None:
    """Pay in full or raise `Illegal`. `purpose` is the casting or activating that it is for, if any."""
    try:
        _pay(ctx, _settled(ctx, cost, request, purpose, discount), request, purpose, discount)
    except Illegal as refusal:
        if purpose is None:
            refusal.rules = tuple(rule for rule in refusal.rules if rule != "cast.pay") or ("cost.resources",)
        raise


def with_mana_cost_of(card: Obj, cost: Cost) -> Cost:
    own = card.traits.cost
    if PayManaCost() in cost and own is None:
        raise Illegal("cost.unpayable", "cast.no_mana_cost", card=card)
    return tuple(PayMana(own or "") if part == PayManaCost() else part for part in cost)


def _pay(ctx: Context, cost: Cost, request: Request, purpose: Event | None, discount: Cost) -> None:
    price, changes = _price(cost, ctx), list[Ground]()
    surcharges: dict[Effect, list[Ground]] = {}
    if purpose:
        price = _adjusted(price, purpose, _price(discount, ctx), ctx, changes)
        ctx.notes.purpose = purpose
        for extra in applying(ctx.game, Surcharge, purpose):
            cost += extra.effect.cost
            why = [say("why.surcharge", source=extra.source), *because(extra)]
            surcharges |= dict.fromkeys(extra.effect.cost, why)
    ctx.paying, ctx.offered = True, list(request.get("paying", ()))
    attempt = partial(_pay_in_order, Total(cost, price, changes, surcharges, request.get("pay_life")))
    attempt(order.workable(ctx, cost, price, attempt), ctx)
    ctx.paying = False
    ctx.notes.purpose = None


def _pay_in_order(total: Total, how: order.Order, ctx: Context) -> None:
    cost, price, purpose, life = total.cost, total.price, ctx.notes.purpose, total.life
    if how.first:
        ctx.game.log("cost", "cost.filter", ctx.actor, card=how.first.source)
        sources.use(how.first.source, how.first.ability, how.first.option)
    early = TapSymbol if how.taps_last else TapSymbol | Tap | TapForPower
    untapped = [obj for obj in ctx.game.battlefield if not obj.tapped]
    for part in cost:
        if isinstance(part, early):
            _pay_part(part, ctx)
    tapped = [obj for obj in untapped if obj.tapped and obj.summoning_sick and obj.is_a("Creature")]
    if sick := [obj for obj in tapped if not obj.has("haste") and obj is not ctx.source and has(cost, Tap)]:
        ctx.game.log("rule", "remark.sick_may_be_tapped", rule="summoning_sick", cards=sick)
    # What is tapped for the cost must still be there once the mana is made; what is sacrificed can make some.
    spared = (*how.spared, *(obj for obj in untapped if obj.tapped))
    rest = sorted((part for part in cost if not isinstance(part, early | PayMana)), key=order.left_for_last)
    helped = purpose and purpose.kind == Kind.CAST and any(map(ctx.source.has, convoke.KEYWORDS))
    bent = _price(tuple(part for part in cost if isinstance(part, Waterbend)), ctx).generic
    unclaimed = _not_needed_by(rest, ctx)
    helpers = convoke.available(ctx, bent) if helped or bent else []
    ctx.notes.preferred = tuple(_named_for_mana(unclaimed, [each.card for each in helpers], ctx))
    help = convoke.take(unclaimed, ctx, bent) if helped or bent else convoke.NO_HELP
    if life and life == sum(count(part.amount, ctx) for part in rest if isinstance(part, PayLife)):
        life = life if any("P" in symbol for symbol in price.symbols) else None  # It only repeats the cost.
    try:
        mana.pay(ctx, price, life, help, (*spared, *(each.card for each in help.named)))
    except Illegal as refusal:
        raise explained(refusal, *total.changes) from None
    for part in rest:
        _pay_part(part, ctx, *total.surcharges.get(part, ()))
    ctx.offered = [each for each in ctx.offered if not named(each, _used_unasked(cost, ctx))]
    if ctx.offered:
        mana_costs = tuple(ability.cost for _, ability in sources.mana_abilities(ctx.actor, ctx.game))
        if price.size and has(mana_costs, Chosen):  # They may be meant for a mana ability's sacrifice.
            raise Undecided("doubt.mana_too_involved", player=ctx.actor, cost=price.written)
        raise Illegal("cast.pay", "cost.not_needed", offered=map(CardName, ctx.offered), card=ctx.source)


def _pay_part(part: Effect, ctx: Context, *why: Ground) -> None:
    try:
        execute(part, ctx)
    except Illegal as refusal:
        wanted = every(part, Chosen)
        if len(wanted) == 1 and refusal.reason.key in ("cost.too_few", "cost.not_with_that"):
            raise explained(_nothing_fits(refusal, wanted[0], ctx), *why, Line(ctx.source, part)) from None
        tapped = how_they_were_tapped([ctx.source]) if refusal.reason.key == "cost.already_tapped" else []
        raise explained(refusal, *tapped, *why) from None


def _nothing_fits(refusal: Illegal, wanted: Chosen, ctx: Context) -> Illegal:
    """The same refusal, saying what the cost takes and how the thing that was offered falls short."""
    yours: dict[Filter, Filter] = {kind(ACTOR): kind(YOU) for kind in (ControlledBy, OwnedBy)}
    as_printed = all_of(*(yours.get(part, part) for part in conjuncts(wanted.filter)))
    facts = refusal.reason.values | {"wanted": describe(as_printed)}
    if refusal.reason.key == "cost.too_few":
        return refused(refusal.rules, say("cost.too_few_such", **facts))
    for reference in ctx.offered:
        there = named(reference, candidates(wanted.filter, ctx))
        for thing in there[:1] if not any(fits(wanted.filter, each, ctx) for each in there) else ():
            why = misfit(wanted.filter, thing, ctx)
            rules = ["block.blocked"] if why.key == "why.not_yet_unblocked" else []
            return refused(refusal.rules, say("cost.misfit", why=why, **facts), *rules)
    return refused(refusal.rules, say("cost.not_among" if facts["options"] else "cost.none_such", **facts))


def _used_unasked(cost: Cost, ctx: Context) -> list[Thing]:
    """What the cost took without a choice, which `paying` may list all the same."""
    itself = any(isinstance(part, TapSymbol) or THIS in walk(part) for part in cost)
    whole = any(isinstance(part, Discard | Sacrifice) and isinstance(part.what, Each) for part in cost)
    taken = (*ctx.mentioned.get("discarded", ()), *ctx.mentioned.get("sacrificed", ())) if whole else ()
    return [*taken, *([ctx.source] if itself else [])]


def _price(cost: Cost, ctx: Context) -> Price:
    price = Price()
    for part in cost:
        if isinstance(part, PayMana):
            price = price.plus(Price.of(part.mana, ctx.x, count(part.times, ctx)))
        elif isinstance(part, PayManaCost):
            price = price.plus(Price.of(ctx.source.traits.cost or ""))
        elif isinstance(part, If) and holds(part.condition, ctx):
            price = price.plus(_price((part.then,), ctx))
    return price


def _not_needed_by(parts: list[Effect], ctx: Context) -> list[str]:
    trying = ctx.fork()
    with ctx.game.trial():
        for part in parts if ctx.offered else ():
            _pay_part(part, trying)
    return trying.offered


def _named_for_mana(unclaimed: list[str], helpers: list[Obj], ctx: Context) -> list[Obj]:
    """The mana sources among the entries of `paying` that have no other use, which are struck off."""
    found: list[Obj] = []
    for reference in [each for each in unclaimed if not named(each, helpers)]:
        able = (obj for obj, _ in sources.mana_abilities(ctx.actor, ctx.game) if obj not in found)
        for obj in named(reference, able)[:1]:
            found.append(obj)
            unclaimed.remove(reference)
            ctx.offered.remove(reference)
    return found


def _settled(ctx: Context, cost: Cost, request: Request, purpose: Event | None, discount: Cost) -> Cost:
    """With each "this or that" decided first, so that mana in it is part of the total (rule 601.2b)."""
    either = next((part for part in cost if isinstance(part, OneOf)), None)
    if either is None:
        return cost
    place, totals = cost.index(either), {}
    for number, option in enumerate(either.options, 1):
        total = (*cost[:place], *steps_of(option), *cost[place + 1 :])
        with ctx.game.trial(), suppress(Illegal):
            pay(ctx.fork(), total, request, purpose, discount)
            totals[Word(str(number), say("paying.option", number=number))] = (option, total)
    if not totals:
        raise Illegal(("cost.resources", "cast.pay"), "cost.no_option", player=ctx.actor, card=ctx.source)
    plain = [word for word, (option, _) in totals.items() if isinstance(option, PayMana)]
    chosen = ctx.game.chooser.pick(ctx.question("paying.which"), list(totals), usual=plain[:1] or None)[0]
    return _settled(ctx, totals[chosen][1], request, purpose, discount)


def _aimed(own: Context, paying: Context) -> Context:
    """An effect's context, with the targets of what is being paid for."""
    aimed = own.fork()
    aimed.mentioned["targeted"] = tuple(paying.own_targets())
    return aimed


def _adjusted(price: Price, purpose: Event, discount: Price, ctx: Context, grounds: list[Ground]) -> Price:
    """What changes it is added to `grounds`: the narration is undone with a refused action."""
    game = ctx.game

    def tell(key: str, source: Obj, total: Price, change: Price, *why: Ground) -> None:
        told = say(key, source=source, change=change.written, total=total.written)
        game.tell("cost", told, rules=["cast.total"])
        grounds.extend((told, "cast.total", *why))

    changes = [
        (times, each)
        for each in applying(game, CostChange, purpose)
        if (times := value(each.effect.times, _aimed(each.context, ctx)))
    ]
    highest = price.generic
    # Increases come first, then the reductions that could otherwise go to waste.
    for times, each in sorted(changes, key=lambda change: (change[0] < 0, not change[1].effect.limit)):
        change, limit = Price.of(each.effect.mana, times=abs(times)), each.effect.limit
        left = min(1, price.size) if limit == "leaves one" else 0
        price = price.plus(change) if times > 0 else price.minus(change, limit == "colored only")
        price = price.at_least(left) if limit else price
        highest = max(highest, price.generic)
        found = measures(each.effect.times, _aimed(each.context, ctx))
        why = [say("remark.that_number", findings=found)] if found else []
        tell("cost.more" if times > 0 else "cost.less", each.source, price, change, *why, *because(each))
        used(game, each)
    if discount.size:
        price = price.minus(discount)
        tell("cost.less", ctx.source, price, discount)
    price = spending.with_limit_on_x(price, highest - price.generic, ctx)
    for floor in applying(game, CostsAtLeast, purpose):
        least = max(price.least, floor.effect.mana)
        if price.size < least:
            total = price.at_least(least)
            tell("paying.at_least", floor.source, total, Price(), *because(floor))
            if not any("2/" in symbol for symbol in price.symbols):
                price = total
        price = price._replace(least=least)
    return price
