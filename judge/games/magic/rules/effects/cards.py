"""Instructions that move cards, or look at them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from judge.games.magic.model import effects as e
from judge.games.magic.model.base import Ref, every, has
from judge.games.magic.model.continuous import Cant
from judge.games.magic.model.events import Kind
from judge.games.magic.model.filters import AllOf, Not, conjuncts
from judge.games.magic.model.piles import PILE, is_whole
from judge.games.magic.model.refs import Chosen, Each, Remembered, Role, Target, That
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.actions.permanents import TWO_FACED, can_attach, put_counters
from judge.games.magic.rules.combat.attack import defender_for
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.describe import describe
from judge.games.magic.rules.effects.describe_instruction import kind_alone
from judge.games.magic.rules.effects.face_down import hide
from judge.games.magic.rules.effects.pinning import Pinned
from judge.games.magic.rules.effects.scope import in_turn, keep_share, note_who_did
from judge.games.magic.rules.evaluate import actors, count, fits, objects, permanents, players, recall, select
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import active, forbidding, require_payable_with
from judge.games.magic.rules.limits import playable
from judge.games.magic.rules.links import link_exiled
from judge.games.magic.rules.objects import AbilityObj, Obj, Player, Thing
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.unmet import is_plain
from judge.kernel.errors import Illegal, Undecided
from judge.record import say

RULES = Rules()


def gathered(what: Ref, by: Ref, verb: str, ctx: Context) -> dict[Obj, Player]:
    """What each player acts on. All choose in turn order before anything happens (rule 101.4)."""
    ctx.notes.verb = verb
    found: dict[Obj, Player] = {}
    for player in in_turn(by, ctx):
        own = objects(_narrowed(what, verb, ctx), ctx)
        if not own and not ctx.paying and not tell_why_none(what, verb, ctx) and verb == "sacrifice":
            _tell_what_is_barred(what, ctx)
        keep_share(own, ctx)
        for obj in own:
            found.setdefault(obj, player)
    ctx.notes.verb = "choose"
    if has(what, Chosen):
        single_out(found, ctx)
    return found


def _narrowed(what: Ref, verb: str, ctx: Context) -> Ref:
    """Nobody can choose what is impossible (rule 608.2d), nor move a card that is entering (614.13a)."""
    if isinstance(what, Remembered):
        return replace(what, ref=_narrowed(what.ref, verb, ctx))
    entering = () if verb == "reveal" else zones.ARRIVING[ctx.game]
    barred = (*entering, *(_bans(ctx) if verb == "sacrifice" else ()))
    if not isinstance(what, Chosen) or not barred or ctx.offered:
        return what
    return replace(what, filter=AllOf((*conjuncts(what.filter), Not(Pinned(barred)))))


def _bans(ctx: Context) -> list[Obj]:
    """The actor's permanents that an effect keeps from being sacrificed."""
    if not any(each.effect.on.detail == "sacrifice" for each in active(ctx.game, Cant)):
        return []
    return [
        obj for obj in ctx.game.permanents(ctx.actor) if not zones.can_sacrifice(obj, ctx.actor, ctx.item)
    ]


def _tell_what_is_barred(what: Ref, ctx: Context) -> None:
    for obj in _bans(ctx):
        if any(fits(chosen.filter, obj, ctx) for chosen in every(what, Chosen)):
            _tell_why_not_sacrificed(obj, ctx.actor, ctx)


def tell_why_none(what: Ref, verb: str, ctx: Context) -> bool:
    """An instruction finds nothing to act on. False if there is nothing to say, as for an illegal target."""
    game, ref = ctx.game, what.ref if isinstance(what, Remembered) else what
    if isinstance(ref, That | Role | Target) and not objects(ref, ctx):
        if gone := [each for each in recall(ref, ctx) if isinstance(each, Obj)]:
            game.log("rule", "not_done.gone", rule="target.gone", cards=gone)
        return bool(gone)
    if not isinstance(ref, Chosen) or ref.least is not None or not ref.count or _could_choose(ref, ctx):
        return False
    own = verb in ("sacrifice", "discard")
    kind = kind_alone(ref.filter) if own else describe(ref.filter)
    if verb == "discard" and not ctx.actor.hand:
        game.log("rule", "not_done.empty_hand", ctx.actor, rule="impossible")
    else:
        key = "no_such_thing" if not is_plain(kind) else f"no_{verb}" if own else "nothing_fits"
        game.log("rule", f"not_done.{key}", ctx.actor, rule="impossible", what=kind)
    return True


def _could_choose(ref: Chosen, ctx: Context) -> bool:
    with ctx.game.trial(), suppress(Illegal, Undecided):
        return bool(recall(ref, ctx.fork()))
    return True


def set_pile(cards: Iterable[Obj], ctx: Context) -> None:
    """From here on, "from among them" and "the rest" are about these cards."""
    if not ctx.notes.several_act:
        ctx.mentioned |= {PILE.name: (), "singled out": ()}
    ctx.mentioned[PILE.name] = (*ctx.mentioned.get(PILE.name, ()), *cards)


def single_out(things: Iterable[Thing], ctx: Context) -> None:
    ctx.mentioned["singled out"] = (*ctx.mentioned.get("singled out", ()), *things)


def carry_out(
    moves: Sequence[Event], verb: str, ctx: Context, zone: str | None = None, quietly: bool = False
) -> list[Obj]:
    """Make the moves, and let the rest of the ability find the cards where they went."""
    made = zones.move(ctx.game, moves, quietly)
    ctx.followed |= {each.obj for each in made}
    buried = [each.obj for each in made if each.destination == "graveyard"]
    ctx.mention("put into a graveyard", buried)
    ctx.mention("died", (obj for obj in buried if obj.zone == "battlefield"))
    ctx.mention(verb, (each.obj for each in made if zone in (None, each.destination)))
    return zones.arrived(made, zone)


@RULES.effect(e.Move)
def _move(effect: e.Move, ctx: Context) -> None:
    game, cause = ctx.game, ctx.item
    chosen = gathered(effect.what, effect.by, effect.to, ctx)
    ctx.require(chosen or not _is_definite(effect.what), "cost.gone", card=ctx.source)
    for ability in [obj for obj in chosen if isinstance(obj, AbilityObj)]:
        zones.leave_stack(game, ability)
        del chosen[ability]
    rearranged = effect.to == "library" and any(obj.zone == "library" for obj in chosen)
    if effect.to == "library":
        single_out(chosen, ctx)
        chosen = _into_libraries(effect, chosen, ctx)
    if effect.to == "battlefield":
        able = [obj for obj in chosen if not obj.on_battlefield and _has_the_face(effect, obj)]
        moves = [_arrival(effect, obj, chosen[obj], ctx) for obj in able]
        if effect.attached_to:
            hosts = ctx.only_one("instruction.which_host", select(effect.attached_to, ctx))
            moves = [each for each in moves if _arrives_on(hosts[0] if hosts else None, each, ctx)]
    else:
        moves = [
            zones.going(obj, _destination(obj, effect.to), player, cause=cause, position=effect.position)
            for obj, player in chosen.items()
            if obj.zone != effect.to or obj.zone == "exile"  # 400.8
        ]
    new = carry_out(moves, "exiled" if effect.to == "exile" else "moved", ctx, effect.to)
    ctx.done = ctx.done or rearranged
    first_exiled = effect.to == "exile" and PILE.name not in ctx.mentioned
    if first_exiled or (is_whole(effect.what) and any(each.origin != "battlefield" for each in moves)):
        set_pile(new, ctx)
    if effect.to == "exile":
        link_exiled(new, ctx)
    if effect.to == "battlefield" and ctx.source.is_a("Aura"):
        ctx.source.brought = frozenset(new)
    if effect.face_down:
        hide(new, ctx)
    for obj in new:
        for kind, number in effect.counters if effect.to != "battlefield" else ():
            put_counters(game, obj, kind, count(number, ctx), ctx.actor)


def _has_the_face(effect: e.Move, card: Obj) -> bool:
    if effect.transformed and card.card.layout not in TWO_FACED:
        card.game.log("rule", "not_done.no_back_face", rule="transform.enters", card=card)
        return False
    return True


def _destination(obj: Obj, zone: str) -> str:
    return "exile" if obj.zone == "stack" and obj.cast_as and obj.cast_as.notes.exiled_after else zone


def _arrival(effect: e.Move, obj: Obj, player: Player, ctx: Context) -> Event:
    if obj.unknown:
        raise Undecided("doubt.unknown_card", owner=obj.owner, zone=obj.zone, asker=ctx.source)
    named = players(effect.controller, ctx.fork(each=obj)) if effect.controller else []
    controller = next(iter(ctx.only_one("instruction.which_controller", named)), player)
    attacking = _attacked(effect, controller, obj, ctx) if effect.attacking else None
    face = 1 if effect.transformed else None
    event = zones.arriving(obj, controller, ctx.item, tapped=effect.tapped, face=face, attacking=attacking)
    event.counters = tuple((kind, count(number, ctx)) for kind, number in effect.counters)
    return event


def _attacked(effect: e.Move, controller: Player, obj: Obj, ctx: Context) -> Thing | None:
    if effect.defender is None:
        return defender_for(ctx.game, controller, obj)
    defenders = players(effect.defender, ctx) if controller is ctx.game.active else []  # 506.3
    return next(iter(ctx.only_one("instruction.whom_attacked", defenders)), None)


def _arrives_on(host: Thing | None, arrival: Event, ctx: Context) -> bool:
    """Without a legal host, an Aura stays where it is and an Equipment enters unattached (303.4i, 301.5e)."""
    obj = arrival.result
    assert obj
    if host and can_attach(obj, host):
        obj.attached_to = host
    elif obj.is_a("Aura"):
        ctx.game.log("rule", "instruction.stays_put", rule="aura.no_host", card=arrival.subject)
        return False
    return True


def _into_libraries(effect: e.Move, chosen: dict[Obj, Player], ctx: Context) -> dict[Obj, Player]:
    """Settle the order, rearrange cards that are there already, and give those that have to move."""
    game = ctx.game
    moving: dict[Obj, Player] = {}
    for owner in game.in_order():
        cards = [obj for obj in chosen if obj.owner is owner]
        if len(cards) > 1 and effect.random_order:
            game.random().shuffle(cards)
        elif len(cards) > 1:
            arranger = chosen[cards[0]] if cards[0].zone == "library" else owner  # 401.4
            cards = ctx.in_order("choice.library_order", cards, arranger)
        if inside := [card for card in cards if card.zone == "library"]:
            zones.arrange(owner, inside, effect.position)
            game.log("move", f"move.{zones.place_in_library(effect.position)}", owner, cards=inside)
            for card in inside if effect.random_order and len(inside) > 1 else ():
                card.shuffled = True
        moving |= {card: chosen[card] for card in cards if card.zone != "library"}
    return moving


@RULES.effect(e.Destroy)
def _destroy(effect: e.Destroy, ctx: Context) -> None:
    victims = permanents(effect.what, ctx)
    if not victims:
        tell_why_none(effect.what, "destroy", ctx)
    carry_out(zones.destruction(ctx.game, victims, ctx.item, effect.regenerable), "destroyed", ctx)


@RULES.effect(e.Sacrifice)
def _sacrifice(effect: e.Sacrifice, ctx: Context) -> None:
    chosen = gathered(effect.what, effect.by, "sacrifice", ctx)
    able = {obj: by for obj, by in chosen.items() if zones.can_sacrifice(obj, by, ctx.item)}
    for obj, by in chosen.items():
        if obj not in able and not ctx.paying:
            _tell_why_not_sacrificed(obj, by, ctx)
    payable = len(able) == len(chosen) and (chosen or not _is_definite(effect.what))
    ctx.require(payable, "cost.cannot_sacrifice")
    require_payable_with(able, ctx)
    note_who_did(effect.by, able.values(), ctx)
    moves = [zones.going(obj, "graveyard", by, "sacrifice", ctx.item) for obj, by in able.items()]
    carry_out(moves, "sacrificed", ctx)
    ctx.done = _in_full(effect.what, len(able), ctx)


def _tell_why_not_sacrificed(obj: Obj, player: Player, ctx: Context) -> None:
    game = ctx.game
    if not obj.on_battlefield:
        game.log("rule", "not_done.elsewhere", player, rule="sacrifice", card=obj)
    elif ban := forbidding(game, zones.going(obj, "graveyard", player, "sacrifice", ctx.item)):
        source = say("not_done.own_ability") if ban.source is obj else ban.source
        game.log("rule", "not_done.cant_sacrifice", player, rule="cant", card=obj, source=source)
    else:
        game.log("rule", "not_done.not_theirs", player, rule="sacrifice", card=obj, other=obj.controller)


@RULES.effect(e.Discard)
def _discard(effect: e.Discard, ctx: Context) -> None:
    picked = gathered(effect.what, effect.by, "discard", ctx)
    chosen = {obj: by for obj, by in picked.items() if obj.zone == "hand"}
    ctx.require(chosen or not _is_definite(effect.what), "cost.gone", card=ctx.source)
    note_who_did(effect.by, chosen.values(), ctx)
    cause = None if ctx.paying else ctx.item
    moves = [zones.going(obj, "graveyard", obj.owner, "discard", cause) for obj in chosen]
    carry_out(moves, "discarded", ctx)
    ctx.done = _in_full(effect.what, len(chosen), ctx)


def _in_full(what: Ref, number: int, ctx: Context) -> bool:
    """For "if you do", discarding one card is not discarding two (rule 118.12)."""
    ref = what.ref if isinstance(what, Remembered) else what
    if isinstance(ref, Chosen) and isinstance(ref.count, int) and ref.least is None:
        return number >= ref.count
    return ctx.done or isinstance(ref, Each)


def _is_definite(ref: Ref) -> bool:
    """ "Discard your hand" can be paid with no cards; "discard this card" cannot."""
    return not isinstance(ref, Each | Chosen)


@RULES.effect(e.Draw)
def _draw(effect: e.Draw, ctx: Context) -> None:
    drawn: list[Obj] = []
    numbers = {player: count(effect.count, ctx) for player in actors(effect.by, ctx)}
    for player in in_turn(effect.by, ctx):
        number = numbers.get(player, 0)
        if effect.up_to:
            number = ctx.game.chooser.number(ctx.question("instruction.how_many_cards"), 0, number)
        own = _draw_in_full(player, number, ctx) if ctx.paying else zones.draw(ctx.game, player, number)
        keep_share(own, ctx)
        drawn += own
    ctx.mention("drawn", drawn)
    ctx.done = bool(numbers)  # "If you do" asks what was chosen, not what came of it (rule 118.12).


def _draw_in_full(player: Player, number: int, ctx: Context) -> list[Obj]:
    """A player who may not draw them all cannot choose to, nor pay that way (rules 121.2b, 121.3)."""
    drawn = []
    for _ in range(playable(number, "draws")):
        if ban := forbidding(ctx.game, Event(Kind.DRAW, player=player)):
            ctx.require(False, "effect.cant", source=ban.source, what="draw")
        drawn += zones.draw(ctx.game, player)
    return drawn
