"""Targets (rule 115): what may be one, choosing them, and checking them again on resolution."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import accumulate, islice, product, zip_longest

from msgspec.structs import astuple

from judge.colors import COLORS
from judge.games.magic.model.abilities import Triggered
from judge.games.magic.model.amounts import EvenShare
from judge.games.magic.model.announcing import ChosenBy
from judge.games.magic.model.base import Ability, Effect, Filter, Node, every, has, walk
from judge.games.magic.model.continuous import Cant
from judge.games.magic.model.effects import Damage, PutCounters
from judge.games.magic.model.events import Kind
from judge.games.magic.model.filters import ANY_TARGET, AnyOf, ControlledBy, Is, conjuncts
from judge.games.magic.model.flow import Modal
from judge.games.magic.model.refs import OPPONENTS, Target, That
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.describe import describe, is_plain, misfit
from judge.games.magic.rules.evaluate import count, fits, players
from judge.games.magic.rules.evaluate.core import stat_of
from judge.games.magic.rules.evaluate.filters import candidates, places, to_choose_from
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import applying, forbidding, waived
from judge.games.magic.rules.objects import AbilityObj, Obj, Part, Player, Thing
from judge.games.magic.rules.refusals import (
    Ground,
    Line,
    because,
    by_keyword,
    cause,
    granted,
    how_it_moved,
    lines_of,
    refused,
)
from judge.games.magic.rules.state import State, passes
from judge.games.magic.rules.traits import Traits
from judge.games.magic.rules.triggers import announce
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.things import named
from judge.record import CardName, Message, say

MOST_EXPLAINED = 3


def slots(part: Part) -> list[Target]:
    """The uses of "target" in the modes that were chosen, in order."""
    ctx = part.context
    if "overload" in ctx.paid:
        return []
    found = _by_slot(part.effect, ctx.modes)
    return [found[slot] for slot in sorted(found.keys() - ctx.inherited_slots)]


@lru_cache(maxsize=1024)
def _by_slot(effect: Node, modes: tuple[int, ...]) -> dict[int, Target]:
    return {node.slot: node for node in _live(effect, modes) if isinstance(node, Target)}


def _live(node: object, modes: tuple[int, ...]) -> Iterator[Node]:
    if isinstance(node, Modal):
        yield from walk(tuple(node.modes[mode] for mode in modes))
    elif isinstance(node, Node) and not isinstance(node, Ability):
        yield node
        yield from _live(astuple(node), modes)
    elif isinstance(node, tuple):
        for each in node:
            yield from _live(each, modes)


def protected_from(thing: Thing, source: Obj) -> bool:
    return isinstance(thing, Obj) and thing.zone == "battlefield" and _wards_off("protection", thing, source)


def _wards_off(keyword: str, permanent: Obj, source: Obj, traits: Traits | None = None) -> bool:
    """Whether it has protection, or hexproof, from that source; with `traits`, whether it would."""
    game = permanent.game
    own = (game.ruleset.kit(traits.abilities) if traits else permanent.kit).keyword(keyword)
    return any(fits(each.quality, source, Context(game, permanent)) for each in own)


def by_protection(permanent: Obj, source: Obj, rules: tuple[str, ...], reason: Message) -> Illegal:
    return refused(rules, reason, *_why_warded_off("protection", permanent, source))


def _why_warded_off(keyword: str, permanent: Obj, source: Obj) -> list[Ground]:
    """The quality that the source has, and what gave the permanent that keyword."""
    ctx = Context(permanent.game, permanent)
    qualities = [each.quality for each in permanent.kit.keyword(keyword) if fits(each.quality, source, ctx)]
    options = (each.filters if isinstance(each, AnyOf) else (each,) for each in qualities)
    qualities = [each for some in options for each in some if fits(each, source, ctx)]
    plain = [each for each in qualities if each and conjuncts(each) and is_plain(each)]
    colored = plain and isinstance(plain[0], Is) and plain[0].word in COLORS.values()
    key = f"why.{keyword}_from_color" if colored else f"why.{keyword}_from"
    told = [say(key, quality=describe(each), source=source) for each in plain[:1]]
    return [*told, *granted(permanent, keyword, partial(_wards_off, keyword, permanent, source))]


def check(target: Target, thing: Thing, ctx: Context) -> None:
    """Raise `Illegal` unless the thing is a legal choice for this use of "target"."""
    game, item = ctx.game, ctx.item or ctx.source
    facts = {"target": thing, "item": item}
    place = "players" if isinstance(thing, Player) else thing.zone
    if thing.gone if isinstance(thing, Obj) else thing.lost:
        raise Illegal("target.gone", "target.gone", **facts)
    if thing is item:
        raise Illegal("target.itself", "target.itself", **facts)
    walker = isinstance(thing, Obj) and thing.on_battlefield and thing.is_a("Planeswalker")
    if walker and target.filter == ANY_TARGET and not fits(target.filter, thing, ctx):
        parts = [say("target.planeswalker_in_2014", **facts), game.other_edition("any_target")]
        raise refused(("cast.targets", "planeswalker.redirect"), *parts)
    if place not in (places(target.filter) or ("battlefield",)):
        wants_player = places(target.filter) == ("players",)
        key = "is_player" if place == "players" else "no_player" if wants_player else "elsewhere"
        moved = how_it_moved(thing) if isinstance(thing, Obj) and not wants_player else []
        said = say(f"target.{key}", wanted=describe(target.filter), zone=place, **facts)
        refusal = refused("cast.targets", said, *moved)
        # A card can change zones, but never becomes a player. Another mode might take it, though.
        refusal.hopeless = not ctx.modes and (place == "players" or wants_player)
        raise refusal
    if "targets" in game.waived or item.targets_unchecked:  # An illegal action that stood.
        return
    if not fits(target.filter, thing, ctx):
        why = misfit(target.filter, thing, ctx)
        said = say("target.misfit", wanted=describe(target.filter), why=why, **facts)
        line = [] if is_plain(target.filter) else [Line(ctx.source, target)]
        whose = [part.player for part in every(target.filter, ControlledBy) if isinstance(part.player, That)]
        meant = [say("target.that_player", player=each) for ref in whose[:1] for each in players(ref, ctx)]
        raise refused("cast.targets", said, *meant, *_why_unfit(target.filter, thing, ctx), *line)
    if isinstance(thing, Obj) and place == "battlefield":
        _check_keywords(thing, ctx, facts)
    aiming = Event(Kind.TARGET, thing, item, ctx.controller)
    for forbidden in applying(game, Cant, aiming) if forbidding(game, aiming) else ():
        hexproof = isinstance(thing, Player) and forbidden.effect.on.player == OPPONENTS
        if hexproof and waived(game, aiming, "hexproof"):
            continue
        rules = ("hexproof.player", "cast.targets") if hexproof else ("cast.targets", "cant")
        raise refused(rules, say("target.forbidden", source=forbidden.source, **facts), *because(forbidden))


def _why_unfit(filter: Filter, thing: Thing, ctx: Context) -> list[Ground]:
    """The effect without which it would fit."""
    if not isinstance(thing, Obj):
        return []

    def unfit(traits: Traits) -> bool:
        with ctx.game.seen_as({obj: obj.traits for obj in ctx.game.battlefield} | {thing: traits}):
            return not fits(filter, thing, ctx)

    return cause(thing, unfit, "why.changed")


def _check_keywords(permanent: Obj, ctx: Context, facts: dict[str, Thing]) -> None:
    if permanent.has("shroud"):
        raise by_keyword(permanent, "shroud", "cast.targets", say("target.shroud", **facts))
    aiming = Event(Kind.TARGET, permanent, ctx.item, ctx.controller)
    hostile = permanent.controller.team is not ctx.controller.team and permanent.has("hexproof")
    if hostile and not waived(ctx.game, aiming, "hexproof") and _wards_off("hexproof", permanent, ctx.source):
        whole = any(each.quality is None for each in permanent.kit.keyword("hexproof"))
        said = say("target.hexproof" if whole else "target.hexproof_from", **facts)
        why = _why_warded_off("hexproof", permanent, ctx.source)
        raise refused(("keyword.hexproof" if whole else "hexproof.from", "cast.targets"), said, *why)
    if protected_from(permanent, ctx.source):
        rules = ("protection.target", "cast.targets")
        raise by_protection(permanent, ctx.source, rules, say("target.protection", **facts))


def options(target: Target, ctx: Context) -> list[Thing]:
    """The legal choices. Other players' things come first, as the likelier guess, and the stack's top."""

    def suits(thing: Thing) -> bool:
        return fits(target.filter, thing, ctx) and passes(check, target, thing, ctx)

    legal = to_choose_from(
        candidates(target.filter, ctx), suits, ctx.question("choice.target", ctx.controller), ctx
    )
    if places(target.filter) == ("stack",):
        legal.reverse()
    return sorted(legal, key=lambda thing: getattr(thing, "controller", thing) is ctx.controller)


def bounds(target: Target, ctx: Context, unlimited: int) -> tuple[int, int]:
    most = unlimited if target.count is None else count(target.count, ctx)
    return (0 if target.count is None else most) if target.least is None else target.least, most


def choose(parts: Sequence[Part], written: Sequence[str] | None) -> None:
    """Fill every slot from the script's list of targets, or by asking."""
    wanted = _wanted(parts)
    if written is None:
        for target, ctx in sorted(wanted, key=lambda each: _waits(each[0])):
            _ask(target, ctx, parts)
        return
    ranges = [range(most, least - 1, -1) for t, c in wanted for least, most in [bounds(t, c, len(written))]]
    splits = [sizes for sizes in product(*ranges) if sum(sizes) == len(written)]
    least, most = (sum(pick(sizes, default=0) for sizes in ranges) for pick in (min, max))
    if not splits and len(written) < least:  # A short list fills the first slots, and the rest are asked for.
        heads = (sizes for cut in range(1, len(ranges)) for sizes in product(*ranges[:cut]))
        splits = [sizes for sizes in heads if sum(sizes) == len(written)]
    if not splits:
        item = parts[0].context.item if parts else None
        key = "target.none_wanted" if not most else "target.count" if least == most else "target.range"
        raise Illegal("cast.targets", key, item=item or "", count=len(written), least=least, most=most)
    first = parts[0].context if parts else None
    if first and len(splits) > 1:
        legal = list(islice((sizes for sizes in splits if _could_fill(parts, sizes, written)), 2))
        if len(legal) > 1:
            first.game.log("assumption", "target.in_order", first.controller, item=first.item or first.source)
        splits = legal or splits
    _fill(parts, splits[0], written)


def _wanted(parts: Sequence[Part]) -> list[tuple[Target, Context]]:
    return [(target, part.context) for part in parts for target in slots(part)]


def _could_fill(parts: Sequence[Part], sizes: tuple[int, ...], written: Sequence[str]) -> bool:
    forks = [Part(effect, ctx.fork()) for effect, ctx in parts]
    return parts[0].context.game.could(_fill, forks, sizes, written)


def _fill(parts: Sequence[Part], sizes: tuple[int, ...], written: Sequence[str]) -> None:
    wanted = _wanted(parts)
    shares = [written[end - size : end] for size, end in zip(sizes, accumulate(sizes), strict=True)]
    for (target, ctx), references in sorted(zip_longest(wanted, shares), key=lambda each: _waits(each[0][0])):
        if references is None:
            _ask(target, ctx, parts)
            continue
        chosen: list[Thing] = []
        for place, reference in enumerate(references):
            # If all of that name are targets, it matters which is which only where each has its own share.
            needed = 1 if _divided(target, ctx, parts) else references[place:].count(reference)
            chosen.append(_referred(target, reference, chosen, needed, ctx))
        if clash := _clash(target, chosen, ctx):
            raise refused("cast.targets", clash)
        ctx.targets[target.slot] = tuple(chosen)


def _waits(target: Target) -> bool:
    """Whether it is described by a later target, as cards are by "target player's graveyard"."""
    return any(isinstance(part, Target) and part.slot > target.slot for part in walk(target.filter))


def _referred(target: Target, reference: str, chosen: list[Thing], needed: int, ctx: Context) -> Thing:
    game = ctx.game
    likely = named(reference, candidates(target.filter, ctx)) or _taken_from(reference, game)
    if places(target.filter) == ("stack",):
        likely.reverse()
    elsewhere = [] if likely else named(reference, game.things())
    cards = [thing for thing in elsewhere if not isinstance(thing, AbilityObj)]  # Not its trigger instead.
    matches = [thing for thing in likely or cards or elsewhere if thing not in chosen]
    if ctx.source.is_a("Aura"):  # Of look-alike lands, not one that the judge chose to tap.
        matches.sort(key=lambda thing: isinstance(thing, Obj) and thing.tapped_by_judge)
    legal = [thing for thing in matches if passes(check, target, thing, ctx)]
    if len(legal) == needed:
        return legal[0]
    others = [thing for thing in matches if thing is not ctx.item] or matches
    found = game.refer(ctx.controller, reference, others, lambda thing: check(target, thing, ctx))
    if found:
        return found
    if named(reference, chosen):
        raise Illegal("target.twice", "target.twice", target=CardName(reference))
    raise Illegal("cast.targets", "target.nowhere", target=CardName(reference))


def _taken_from(reference: str, game: State) -> list[Thing]:
    """ "Bob's Cub" can mean one that Bob only owns, if he controls none."""
    owner, _, name = reference.partition("'s ")
    return [obj for obj in named(name, game.battlefield) if obj.owner.name == owner]


def _ask(target: Target, ctx: Context, parts: Sequence[Part]) -> None:
    legal = options(target, ctx)
    least, most = bounds(target, ctx, len(legal))
    if (total := _divided(target, ctx, parts)) is not None:
        most = max(least, min(most, total))  # 601.2d: at least 1 to each.
    if len(legal) < least:
        said = say("target.no_choice", item=ctx.item or "", wanted=describe(target.filter))
        raise refused("cast.targets", said, *_why_none(target, ctx))
    choosers = [player for by in every(target.filter, ChosenBy) for player in players(by.player, ctx)]
    question = ctx.question("choice.target", (*choosers, ctx.controller)[0], wanted=describe(target.filter))
    rule = "trigger.no_target" if isinstance(ctx.ability, Triggered) else "cast.targets"  # 603.3d
    chosen = ctx.game.chooser.pick(question._replace(rule=rule), legal, least, most)
    while ctx.game.chooser.assuming and len(chosen) > least and _clash(target, chosen, ctx):
        chosen = chosen[:-1]
    if clash := _clash(target, chosen, ctx):
        raise Undecided(clash.key, **clash.values)
    ctx.targets[target.slot] = tuple(chosen)


def _why_none(target: Target, ctx: Context) -> Iterator[Ground]:
    """What keeps off each of the first few permanents that fit the description."""
    fitting = (each for each in ctx.game.battlefield if fits(target.filter, each, ctx))
    for permanent in islice(fitting, MOST_EXPLAINED) if not places(target.filter) else ():
        try:
            check(target, permanent, ctx)
        except Illegal as refusal:
            yield refusal.reason
            yield from refusal.rules
            yield from lines_of(refusal)


def _clash(target: Target, things: Sequence[Thing], ctx: Context) -> Message | None:
    """Why things that are each a legal target cannot be the targets together."""
    if target.together is None:
        return None
    rule, objects = target.together.rule, [thing for thing in things if isinstance(thing, Obj)]
    facts = {"item": ctx.item or ctx.source, "targets": objects}
    if rule in ("mana value", "power"):
        total, most = sum(stat_of(rule, obj) for obj in objects), count(target.together.most, ctx)
        too_high = say("measure.total_too_high", stat=rule, total=total, most=most, **facts)
        return too_high if total > most else None
    if rule == "one owner":
        return say("measure.not_one_graveyard", **facts) if len({obj.owner for obj in objects}) > 1 else None
    kinds = {obj.name if rule == "different names" else obj.controller for obj in objects}
    return say(f"measure.not_{rule.replace(' ', '_')}", **facts) if len(kinds) < len(objects) else None


def divide(parts: Sequence[Part], written: Sequence[int] | None) -> None:
    """Settle how damage or counters are divided among targets (rule 601.2d)."""
    for effect, ctx in parts:
        if written and len(set(written)) > 1 and has(effect, EvenShare):
            raise Illegal("cast.divide", "target.evenly", item=ctx.item or ctx.source)
        for slot, total in _divisions(effect, ctx):
            targets = ctx.targets.get(slot, ())
            shares = _ask_shares(targets, total, ctx) if written is None else list(written)
            if len(shares) != len(targets) or (targets and (sum(shares) != total or min(shares) < 1)):
                facts = {"total": total, "shares": shares, "count": len(targets), "item": ctx.item or ""}
                raise Illegal("cast.divide", "target.division", **facts)
            ctx.shares = ctx.shares | dict(zip(product([slot], targets), shares, strict=True))


def _divided(target: Target, ctx: Context, parts: Sequence[Part]) -> int | None:
    """How much is divided among these targets, if anything is."""
    totals = dict(each for effect, own in parts if own is ctx for each in _divisions(effect, ctx))
    return totals.get(target.slot)


def _divisions(effect: Effect, ctx: Context) -> Iterator[tuple[int, int]]:
    for node in _live(effect, ctx.modes):
        if isinstance(node, Damage) and node.divided and isinstance(node.to, Target):
            yield node.to.slot, count(node.amount, ctx)
        elif isinstance(node, PutCounters) and node.divided and isinstance(node.on, Target):
            yield node.on.slot, count(node.count, ctx)


def _ask_shares(targets: Sequence[Thing], total: int, ctx: Context) -> list[int]:
    shares: list[int] = []
    for place, thing in enumerate(targets, 1):
        most = total - sum(shares) - (len(targets) - place)
        question = ctx.question("choice.share", ctx.controller, target=thing)
        shares.append(
            most if place == len(targets) or most < 1 else ctx.game.chooser.number(question, 1, most)
        )
    return shares


def announce_targets(item: Obj, targets: Sequence[Thing] | None = None) -> None:
    """The item is on the stack with its targets. A copy that gets there without being cast is news too."""
    if item.is_copy and targets is None:
        announce(item.game, [Event(Kind.COPY, item, player=item.controller)])
    fresh = dict.fromkeys(item.targets if targets is None else targets)
    if any(isinstance(thing, Obj) and _new_as_any_target(item, thing) for thing in fresh):
        item.game.edition_differs("any_target")
    announce(item.game, [Event(Kind.TARGET, thing, item, item.controller) for thing in fresh])


def _new_as_any_target(item: Obj, obj: Obj) -> bool:
    """Whether it is a planeswalker chosen for "any target", which it could not have been in 2014."""
    if not obj.is_a("Planeswalker") or obj.is_a("Creature"):
        return False
    return any(
        target.filter == ANY_TARGET and obj in part.context.targets.get(target.slot, ())
        for part in item.parts
        for target in slots(part)
    )


def recheck(part: Part) -> list[Illegal]:
    """Drop the targets that are no longer legal, and say why (rule 608.2b)."""
    ctx = part.context
    reasons = []
    still: dict[int, list[Thing]] = {}
    for target in slots(part):
        still[target.slot] = []
        for thing in ctx.targets.get(target.slot, ()):
            try:
                check(target, thing, ctx)
                still[target.slot].append(thing)
            except Illegal as reason:
                reasons.append(reason)
        if clash := _clash(target, still[target.slot], ctx):
            reasons.append(refused("cast.targets", clash))
            still[target.slot] = []
    ctx.targets |= {slot: tuple(things) for slot, things in still.items()}
    return reasons
