"""Casting a spell, step by step (rule 601.2)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from judge.games.magic.model.abilities import AlternativeCost, CastOnly
from judge.games.magic.model.base import Cost, has
from judge.games.magic.model.casting import NextSpell, PayManaCost
from judge.games.magic.model.continuous import (
    AsItEnters,
    AsThoughFlash,
    Divert,
    MayPlay,
    Modify,
    OnlyAsSorcery,
    Replace,
)
from judge.games.magic.model.effects import PayMana, PutCounters, Sacrifice, Tap
from judge.games.magic.model.events import Kind, On, enters
from judge.games.magic.model.filters import SpellMadeOf, Targeting, With
from judge.games.magic.model.flow import Apply
from judge.games.magic.model.refs import ITSELF, THIS, Chosen, That
from judge.games.magic.rules import citations, targeting, unread
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.casting import announce as choices
from judge.games.magic.rules.casting import convoke, costs, early, exiled, permissions, text, timing, ways
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.casting.ways import Choice
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import count, execute, fits, recall
from judge.games.magic.rules.evaluate.core import stat_of
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import Active, active, applying, put_in_force, used
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.refusals import Line, because, cause, explained, misplaced, refused
from judge.games.magic.rules.state import State
from judge.games.magic.rules.triggers import announce
from judge.games.magic.vocabulary import MAIN_PHASES
from judge.kernel.errors import Illegal
from judge.kernel.questions import Question
from judge.kernel.things import Word
from judge.record import CardName, say

FREE = Choice(AlternativeCost("", ()))
"""Without paying its mana cost."""


def cast(
    player: Player,
    card: Obj,
    request: Request,
    face: int | None = None,
    by_effect: bool = False,
    free: bool = False,
    way: AlternativeCost | None = None,
) -> Obj:
    """`by_effect`: a resolving spell or ability says to cast it, so its zone and timing do not matter."""
    if by_effect:
        face = choose_face(player, card, castable_faces(card)) if face is None else face
        choice = (
            Choice(way) if way else ways.as_prototype(player, card, face, free) or (FREE if free else None)
        )
        return _cast(player, card, request, face, choice, by_effect)
    unread.require_read(card, "stack", face)  # What is unread may be a way to cast it.
    options = _options(player, card, request, face)
    if len(options) > 1:
        legal = [each for each in options if card.game.could(_cast, player, card, request, face, each)]
        options = [None] if None in legal else legal or options[:1]
    if len(options) > 1:
        words = {
            Word(str(place), say("ways.option", number=place, name=each.way.name), [each.way.name]): each
            for place, each in enumerate(options, 1)
            if each
        }
        options = [words[card.game.chooser.pick(Question(player, card, say("ways.which")), list(words))[0]]]
    choice, unsaid = options[0], not request.keys() & {"using", "paying"}
    if choice and choice.way.name == ways.NAMELESS and card.zone == "hand" and unsaid:
        card.game.log("assumption", "ways.alternative_assumed", player, card=card)
    return _cast(player, card, request, face, choice)


def castable_faces(card: Obj) -> list[int | None]:
    if not ways.has_choice_of_face(card):
        return [None]
    return [place for place, face in enumerate(card.card.faces) if "Land" not in face.types] or [0]


def choose_face(player: Player, card: Obj, faces: Sequence[int | None]) -> int | None:
    """None stands for the whole card."""
    names = [card.card.name if face is None else card.card.faces[face].name for face in faces]
    words = {Word(name, CardName(name)): face for name, face in zip(names, faces, strict=True)}
    return words[card.game.chooser.pick(Question(player, card, say("choice.face")), list(words))[0]]


def _options(player: Player, card: Obj, request: Request, face: int | None) -> Sequence[Choice | None]:
    """The costs that the script can mean; None is the mana cost, which is meant if it can be paid."""
    if named := ways.named(player, card, request, face):
        return named
    in_hand = card.zone == "hand" and card.owner is player
    offers = [] if in_hand else permissions.offers_for(player, card, face, x=request.get("x", 0))
    imposed = list(dict.fromkeys(_imposed(each.effect) for each in offers))
    if offers and None not in imposed:
        return imposed
    if FREE in imposed and not request.get("x"):
        return [FREE]
    in_reach = bool(in_hand or offers or permissions.waits_for(player, card, face))
    open_ways = ways.open_to(player, card, face, in_reach)
    if not in_reach:
        return open_ways or [None]
    for choice in open_ways:
        if ways.wanted(choice, player, card, request, face):
            return [choice]
    unsaid = (ways.NAMELESS, "bestow") if request.get("targets") else (ways.NAMELESS,)
    return [None, *(each for each in open_ways if each.way.name in unsaid or each.way.zone != "hand")]


def _imposed(permission: MayPlay) -> Choice | None:
    """The alternative cost that comes with it (rule 118.9b)."""
    if permission.free:
        return FREE
    return None if permission.instead is None else Choice(AlternativeCost("", permission.instead))


def _cast(
    player: Player,
    card: Obj,
    request: Request,
    face: int | None,
    choice: Choice | None,
    by_effect: bool = False,
) -> Obj:
    game, way = card.game, choice.way if choice else None
    face = 1 if way and way.transformed else face
    unread.require_read(card, "stack", face)
    allowed = None if by_effect else _require_zone(player, card, face, choice, request.get("x", 0))
    leave = allowed.effect if allowed else None
    if choice and choice.offered_by:
        permissions.use(choice.offered_by)
        way = replace(choice.way, name="")  # It is not the card's own cost, which its text may ask about.
    fused = "fuse" in ways.using(request, card)
    if fused and card.zone != "hand":
        raise Illegal("keyword.fuse", "ways.fuse_from_hand", card=card)
    spell, ctx = _propose(player, card, None if fused else face or 0, way)
    event = Event(Kind.CAST, spell, player=player, detail=(way and way.name) or None, origin=card.zone)
    _require_castable(spell, event)
    any_time = by_effect or any(each and each.flash for each in (way, leave))
    # 601.3b: X or a target may yet make it a spell that can be cast as though it had flash.
    undetermined = any(has(each.effect, Targeting, With) for each in active(game, AsThoughFlash))
    if not any_time and not undetermined:
        _require_timing(spell, event)
    cost = _base_cost(spell, way) + (leave.besides if leave else ())
    others_pick = ways.picks(cost) or any(map(spell.has, convoke.KEYWORDS))
    extras = ways.announce_additional(spell, ctx, request, others_pick)
    optional = tuple(part for extra, times in extras if times for part in extra.cost)
    choices.choose_x(ctx, cost + optional, request)
    parts, added = text.parts_of(spell, ctx, request)
    choices.choose_modes_and_targets(spell, parts, early.set_aside(spell, parts, request))
    timing.require_allowed(game, event, "cast.begin")  # 601.2e: X and the targets may have changed it.
    if not any_time and undetermined:
        _require_timing(spell, event)
    game.tell("cast", choices.announcement(say("attempt.cast", player=player, subject=spell), spell), player)
    if allowed:
        permissions.tell_of(allowed, card)
    elif choice and choice.offered_by and not choice.way.cost:
        game.log("rule", "remark.for_free", rule="cost.alternative", source=choice.offered_by.source)
    elif by_effect and choice is FREE and game.resolving:
        game.log("rule", "remark.for_free", rule="cost.alternative", source=game.resolving)
    targeting.announce_targets(spell, spell.targets)  # 601.2c: before a cost can take one away.
    cost += tuple(part for extra, times in extras for part in extra.cost * (times * count(extra.times, ctx)))
    taxes = [tax for levy in game.ruleset.taxes if (tax := levy(player, card))]
    cost += added + tuple(part for tax in taxes for part in tax.cost)
    discount: Cost = ()
    if way and way.less_by:
        cost, discount, request = _with_creature_chosen(cost, way.less_by, ctx, request)
    lent = _lent_triggers(spell)
    try:
        costs.pay(ctx, cost, request, event, discount)
    except Illegal as refusal:
        # What was narrated is undone with the action, so the refusal says how much of the cost is tax.
        raise explained(refusal, *(each for tax in taxes for each in (tax.reason, tax.rule))) from None
    choices.require_manageable(spell)
    for keyword, giver in lent.items():
        if not spell.has(keyword):
            facts = {"card": spell, "keyword": keyword, "source": giver}
            game.log("rule", "remark.lost_while_cast", rule="cast.becomes_cast", **facts)
    leaves = applying(game, AsThoughFlash, event)
    for each in leaves:
        used(game, each)
    if not by_effect and not (game.active is player and game.step in MAIN_PHASES and len(game.stack) == 1):
        ctx.notes.flash_permissions = len(leaves) + spell.has("flash")
    if leave and leave.enters_with:
        counter = AsItEnters(PutCounters(leave.enters_with, 1, That("subject")))
        following = ctx.fork()
        following.followed = frozenset({spell})  # 400.7
        put_in_force(Replace(enters(ITSELF), counter), following, "turn", once=True)
    announce(game, [event])
    return spell


def _lent_triggers(spell: Obj) -> dict[str, Obj]:
    """Its triggered keywords that come from elsewhere, with their givers: paying may take those away."""
    found: dict[str, Obj] = {}
    kit = spell.game.ruleset.kit
    for each in spell.kit.triggered:
        if each not in spell.base_kit.triggered and (keyword := spell.kit.keyword_behind(each)):
            grounds = cause(spell, lambda traits: each in kit(traits.abilities).triggered)  # noqa: B023
            for line in (ground for ground in grounds if isinstance(ground, Line)):
                found[keyword] = line.card
    return found


def _propose(player: Player, card: Obj, face: int | None, way: AlternativeCost | None) -> tuple[Obj, Context]:
    """The card moves to the stack (rule 601.2a)."""
    game = card.game
    moving = zones.going(card, "stack", player)
    moving.result = spell = zones.successor(moving, face=face, face_down=bool(way and way.face_down))
    if not zones.move(game, [moving], quietly=True):
        raise Illegal("cast.begin", "cast.cannot_move", card=card)
    ctx = Context(game, spell, player)
    ctx.item, spell.cast_as = spell, ctx
    ctx.notes.cast_from = card.zone
    ctx.notes.exiled_after = bool(way and way.exiled_after) or spell.has("aftermath")
    ctx.notes.foretold = (mark := exiled.waiting(card)) is not None and mark.how == "foretell"
    ctx.way, ctx.paid = way, {way.name: 1} if way and way.name else {}
    give_shape(spell)
    for each in list(active(game, NextSpell)):
        if each.context.controller is player and fits(each.effect.spell, spell, each.context):
            used(game, each)
            execute(Apply(each.effect.effect), each.context.fork(next=spell))
    return spell, ctx


def give_shape(spell: Obj) -> None:
    """Some ways to cast a spell change what it is, as bestow does, and its copies with it."""
    ctx = spell.cast_as
    if ctx and ctx.way and ctx.way.changes:
        effect = Modify(THIS, ctx.way.changes)
        put_in_force(effect, ctx, "forever", affected=(spell,), as_long_as=ctx.way.while_)


def require_could_begin(player: Player, card: Obj) -> None:
    """Raise `Illegal` unless the player could begin to cast the card now."""
    with card.game.trial():
        spell, _ = _propose(player, card, 0, None)
        event = Event(Kind.CAST, spell, player=player, origin=card.zone)
        timing.require_allowed(card.game, event, "cast.begin")
        _require_castable(spell, event)
        _require_timing(spell, event)


def _require_castable(spell: Obj, event: Event) -> None:
    """Whether the player may begin to cast it now (rule 601.3), leaving its type's timing aside."""
    game, player = spell.game, event.player
    assert player
    if spell.is_a("Land"):
        raise Illegal(("land.play", "land.not_cast"), "cast.is_land", card=spell)
    timing.require_no_split_second(game, besides=spell)
    if "X" not in (spell.traits.cost or ""):  # 601.3a: the choice of X may yet lift a prohibition.
        timing.require_allowed(game, event, "cast.begin")
    if spell.has("aftermath") and event.origin != "graveyard":
        raise Illegal("cast.zone", "ways.only_aftermath", card=spell)
    if spell.is_a("Legendary") and (spell.is_a("Sorcery") or spell.is_a("Instant")):
        legends = game.permanents(player, "Legendary")
        if not any(obj.is_a("Creature") or obj.is_a("Planeswalker") for obj in legends):
            raise Illegal(("cast.begin", "cast.legendary"), "ways.legendary", card=spell, player=player)
    with _as_before(game):
        for only in spell.kit.of(CastOnly):
            timing.require_condition(only.condition, Context(game, spell, player), "cast.begin", "cast.only")
        for each in applying(game, OnlyAsSorcery, event):
            why = say("cast.only_as_sorcery", source=each.source, player=player)
            timing.require_sorcery_timing(game, player, ("cast.begin", "timing.sorcery"), why, *because(each))


def _require_timing(spell: Obj, event: Event) -> None:
    game, player = spell.game, spell.controller
    if not (spell.is_a("Instant") or spell.has("flash") or applying(game, AsThoughFlash, event)):
        why = say("cast.not_an_instant", card=spell, player=player)
        rules = (f"timing.{kind}" for kind in sorted(spell.traits.types))
        by_type = filter(citations.RULES.citations.__contains__, rules)
        with _as_before(game):
            timing.require_sorcery_timing(game, player, ("timing.spell", *by_type), why)


@contextmanager
def _as_before(game: State) -> Iterator[None]:
    """Timing is judged as it was before the spell went on the stack."""
    with game.trial():
        game.stack = game.stack[:-1]
        yield


def _require_zone(
    player: Player, card: Obj, face: int | None, choice: Choice | None, x: int
) -> Active[MayPlay] | None:
    """The effect that lets it be cast from where it is, if it takes one."""
    way = choice.way if choice else None
    zone = way.zone if way else "hand"
    own = card.zone == zone and card.owner is player
    if own or (zone == "hand" and permissions.waits_for(player, card, face)):
        exiled.note_assumption(card)
        return None
    offers = permissions.offers_for(player, card, face, face_down=bool(way and way.face_down), x=x)
    if zone != "hand" or not offers:
        refusal = misplaced(
            "cast.zone", "cast.not_from_there" if zone == "hand" else "cast.wrong_zone", player, card, zone
        )
        raise explained(refusal, *permissions.near_misses(player, card))
    fitting = [each for each in offers if _imposed(each.effect) == choice]
    fitting = fitting or [each for each in offers if _imposed(each.effect) is None]
    if not fitting:
        ways.require_true_alternative(way.name if way else "", card)
        key = "ways.already_free" if offers[0].effect.free else "ways.already_other_cost"
        raise refused("cost.alternative", say(key, card=card, source=offers[0].source), *because(offers[0]))
    allowed = permissions.choose(player, card, fitting)
    permissions.use(allowed)
    if allowed.effect.then_exiled:
        leaving = On(Kind.MOVE, SpellMadeOf(That("cast")), origin="stack", destination="graveyard")
        put_in_force(Replace(leaving, Divert("exile")), allowed.context.fork(cast=card), "turn")
    return allowed


def _base_cost(spell: Obj, way: AlternativeCost | None) -> Cost:
    return costs.with_mana_cost_of(spell, way.cost if way else (PayManaCost(),))


def _with_creature_chosen(
    cost: Cost, stat: str, ctx: Context, request: Request
) -> tuple[Cost, Cost, Request]:
    """For a cost that a creature reduces: the cost with that creature, the reduction, and what is left."""
    part = next(part for part in cost if isinstance(part, Sacrifice | Tap))
    choosing = ctx.fork()
    choosing.paying, choosing.offered = True, list(request.get("paying", ()))
    optional = isinstance(part.what, Chosen) and part.what.least == 0
    chosen = () if optional and not choosing.offered else tuple(recall(part.what, choosing))
    ctx.mentioned["reducing"] = chosen
    settled = tuple(
        type(part)(That("reducing")) if each is part else each for each in cost if chosen or each is not part
    )
    if stat == "mana cost":  # 702.48c
        printed_costs = (obj.traits.cost or "" for obj in chosen if isinstance(obj, Obj))
        less = PayMana("".join(printed_costs).replace("{X}", ""))
    else:
        less = PayMana("{1}", sum(stat_of(stat, thing) for thing in chosen))
    return settled, (less,), {**request, "paying": choosing.offered}
