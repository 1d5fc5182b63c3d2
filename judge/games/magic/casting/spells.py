"""Casting a spell, step by step (rule 601.2)."""

from __future__ import annotations

from judge.cards.model.abilities import AdditionalCost, AlternativeCost, CastOnly, Spell
from judge.cards.model.base import Cost, Effect, walk
from judge.cards.model.continuous import AsThoughFlash, MayPlay, OnlyAsSorcery
from judge.cards.model.effects import Attach, PayMana
from judge.cards.model.flow import Seq, seq
from judge.cards.model.refs import THIS, Chosen, Target
from judge.games.magic import targeting, unread
from judge.games.magic.actions import zones
from judge.games.magic.casting import announce as choices
from judge.games.magic.casting import costs, timing
from judge.games.magic.casting.costs import Request
from judge.games.magic.citations import RULES
from judge.games.magic.context import Context
from judge.games.magic.evaluate import fits, holds, matches, recall
from judge.games.magic.happening import Happening
from judge.games.magic.in_force import Active, active, used
from judge.games.magic.objects import Obj, Part, Player
from judge.games.magic.traits import kit_of, printed
from judge.games.magic.triggers import announce
from judge.kernel.errors import Illegal
from judge.kernel.questions import Question
from judge.record import CardName, say


def cast(
    player: Player,
    card: Obj,
    request: Request,
    face: int | None = None,
    by_effect: bool = False,
    free: bool = False,
) -> Obj:
    """`by_effect`: a resolving spell or ability says to cast it, so its zone and timing do not matter."""
    game = card.game
    unread.require_read(card, "stack", face)
    way = None if free else _alternative(player, card, request, face)
    if not by_effect:
        free = _require_zone(player, card, way) or free
    spell, ctx = _propose(player, card, face, way)
    happening = Happening("cast", spell, player=player, detail=way.name if way else None, origin=card.zone)
    _require_castable(spell, happening, by_effect)
    cost = _base_cost(spell, way, free) + _additional_costs(spell, ctx, request)
    choices.choose_x(ctx, cost, request)
    parts = [Part(_instructions(spell), ctx)]
    cost += _splice(spell, parts, request)
    choices.choose_modes_and_targets(spell, parts, request)
    timing.require_allowed(game, happening, "cast.begin")  # 601.2e: X and the targets may have changed it.
    game.tell("cast", choices.announcement(say("attempt.cast", player=player, subject=spell), spell), player)
    costs.pay(ctx, cost, request, happening)
    for each in list(active(game, AsThoughFlash)):
        if matches(each.effect.on, happening, each.context):
            used(game, each)
    announce(game, [happening])
    targeting.announce_targets(spell)
    return spell


def _propose(player: Player, card: Obj, face: int | None, way: AlternativeCost | None) -> tuple[Obj, Context]:
    """The card moves to the stack (rule 601.2a)."""
    game = card.game
    moving = zones.going(card, "stack", player)
    moving.result = spell = zones.successor(moving, face=face or 0, face_down=bool(way and way.face_down))
    if not zones.move(game, [moving], quietly=True):
        raise Illegal("cast.begin", "cast.cannot_move", card=card)
    ctx = Context(game, spell, player)
    ctx.item, spell.cast_as = spell, ctx
    ctx.notes["cast from"] = card.zone
    if way:
        ctx.paid = {way.name: 1}
        ctx.notes["exiled after"] = way.exiled_after
    return spell, ctx


def require_could_begin(player: Player, card: Obj) -> None:
    """Raise `Illegal` unless the player could begin to cast the card now."""
    with card.game.trial():
        spell, _ = _propose(player, card, None, None)
        _require_castable(spell, Happening("cast", spell, player=player, origin=card.zone))


def _require_castable(spell: Obj, happening: Happening, by_effect: bool = False) -> None:
    """Whether the player may begin to cast it now (rule 601.3), leaving costs and targets aside."""
    game, player = spell.game, happening.player
    assert player
    if spell.is_a("Land"):
        raise Illegal(("land.play", "land.not_cast"), "cast.is_land", card=spell)
    timing.require_no_split_second(game)
    timing.require_allowed(game, happening, "cast.begin")
    any_time = by_effect or _has_flash(spell, happening)
    with game.trial():
        game.stack = game.stack[:-1]  # Timing is judged as it was before the spell went there.
        for ability in spell.kit.of(CastOnly):
            timing.require_condition(
                ability.condition, Context(game, spell, player), "cast.begin", "cast.only"
            )
        for each in active(game, OnlyAsSorcery):
            if matches(each.effect.on, happening, each.context):
                why = say("cast.only_as_sorcery", source=each.source, player=player)
                timing.require_sorcery_timing(game, player, ("cast.begin", "timing.sorcery"), why)
        if not any_time:
            why = say("cast.not_an_instant", card=spell, player=player)
            by_type = (rule for kind in sorted(spell.traits.types) if (rule := f"timing.{kind}") in RULES)
            timing.require_sorcery_timing(game, player, ("timing.spell", *by_type), why)


def _has_flash(spell: Obj, happening: Happening) -> bool:
    if spell.is_a("Instant") or spell.has("flash"):
        return True
    return any(matches(each.effect.on, happening, each.context) for each in active(spell.game, AsThoughFlash))


def permission(player: Player, card: Obj, land: bool = False) -> Active[MayPlay] | None:
    """An effect that lets the player play the card from where it is."""
    for each in active(card.game, MayPlay):
        effect, ctx = each.effect, each.context
        covers = effect.lands if land else effect.spells
        if covers and player in recall(effect.player, ctx) and fits(effect.cards, card, ctx):
            return each
    return None


def _require_zone(player: Player, card: Obj, way: AlternativeCost | None) -> bool:
    """The card is somewhere that it can be cast from. True if that makes it free."""
    zone = way.zone if way else "hand"
    if card.zone == zone and card.owner is player:
        return False
    allowed = permission(player, card) if zone == "hand" else None
    if allowed is None:
        raise Illegal(
            "cast.zone",
            "cast.wrong_zone",
            player=player,
            card=card,
            owner=card.owner,
            zone=card.zone,
            needed=zone,
        )
    used(card.game, allowed)
    return allowed.effect.free


def _alternative(player: Player, card: Obj, request: Request, face: int | None) -> AlternativeCost | None:
    """The alternative cost that the script names, or that it leaves no doubt about."""
    game, ctx = card.game, Context(card.game, card, player)
    kit = card.kit if face is None else kit_of(printed(card.card, face).abilities)
    ways = kit.of(AlternativeCost)
    if using := request.get("using", "").lower():
        if using in (extra.name for extra in kit.of(AdditionalCost)):
            return None
        way = next((way for way in ways if using in (way.name, "alternative")), None)
        if way is None:
            raise Illegal(("cast.choices", "cost.alternative"), "cast.no_such_cost", card=card, name=using)
        timing.require_condition(way.condition, ctx, "cost.alternative", "cast.only_that_way")
        return way
    for way in ways:
        if way.zone != card.zone or not holds(way.condition, ctx):
            continue
        only_way = card.zone != "hand" and not permission(player, card)
        paid_for = (
            "paying" in request
            and _picks(way.cost)
            and not _picks(tuple(a.cost for a in kit.of(AdditionalCost)))
        )
        question = Question(player, card, say("choice.use_cost", name=way.name))
        if only_way or paid_for or game.chooser.confirm(question, usual=False):
            return way
    return None


def _picks(cost: object) -> bool:
    return any(isinstance(part, Chosen) for part in walk(cost))


def _base_cost(spell: Obj, way: AlternativeCost | None, free: bool) -> Cost:
    if way or free:
        return way.cost if way else ()
    if spell.traits.cost is None:
        raise Illegal("cost.unpayable", "cast.no_mana_cost", card=spell)
    return (PayMana(spell.traits.cost),)


def _additional_costs(spell: Obj, ctx: Context, request: Request) -> Cost:
    extras = spell.kit.of(AdditionalCost)
    written = {name: request[name] for name in ("kicker", "replicate") if name in request}
    if (using := request.get("using", "").lower()) in (extra.name for extra in extras):
        written[using] = 1
    total: Cost = ()
    for extra in extras:
        times = 1
        if extra.name:
            times = _times(extra, ctx) if extra.name not in written else written[extra.name]
            times = times if extra.repeatable else min(times, 1)
            if extra.name in written:
                written[extra.name] -= times
            if times:
                ctx.paid = ctx.paid | {extra.name: ctx.paid.get(extra.name, 0) + times}
        total += extra.cost * times
    for name, unpaid in written.items():
        if unpaid:
            key = "cast.only_once" if name in ctx.paid else "cast.no_such_cost"
            raise Illegal("cast.choices", key, card=spell, name=name)
    return total


def _times(extra: AdditionalCost, ctx: Context) -> int:
    """An optional cost that is not written is paid only if an answer is waiting."""
    chooser, question = ctx.game.chooser, ctx.question("choice.use_cost", name=extra.name or "")
    times = chooser.number(question, 0, None, usual=0) if extra.repeatable else 0
    while (extra.repeatable or not times) and chooser.confirm(question, usual=False):
        times += 1
    return times


def _instructions(spell: Obj) -> Effect:
    kinds = [keyword.quality for keyword in spell.kit.keyword("enchant") if keyword.quality]
    if spell.is_a("Aura") and kinds:  # 303.4a
        return Attach(THIS, Target(kinds[0]))
    effects = [ability.effect for ability in spell.kit.of(Spell)]
    return seq(*effects) if effects else Seq(())


def _splice(spell: Obj, parts: list[Part], request: Request) -> Cost:
    """Each spliced card adds its text and its cost, and stays in the hand (rule 702.47)."""
    game, ctx = spell.game, parts[0].context
    hand = list(ctx.controller.hand)
    cost: Cost = ()
    for reference in request.get("splice", ()):
        card = game.refer(ctx.controller, reference, hand)
        if card is None:
            raise Illegal(
                "keyword.splice", "cast.splice_not_in_hand", card=CardName(reference), player=ctx.controller
            )
        splices = [keyword for keyword in card.kit.keyword("splice") if fits(keyword.quality, spell, ctx)]
        if not splices:
            raise Illegal(("keyword.splice", "cast.choices"), "cast.cannot_splice", card=card, spell=spell)
        hand.remove(card)
        game.log("effect", "cast.splices", ctx.controller, rule="keyword.splice", card=card, spell=spell)
        parts.append(Part(_instructions(card), ctx.fork()))
        cost += splices[0].cost
    return cost
