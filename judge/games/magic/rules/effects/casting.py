"""Instructions that cast cards."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from judge.games.magic.model.abilities import AlternativeCost
from judge.games.magic.model.casting import CastFor, CastOneOf, GiveUp, NonzeroX, Waterbend
from judge.games.magic.model.effects import Cast, Move, Sacrifice
from judge.games.magic.model.flow import ResolvesAnyway
from judge.games.magic.model.refs import Each
from judge.games.magic.rules.casting import costs, permissions, spells
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.pinning import These
from judge.games.magic.rules.evaluate import actors, count, execute, fits, objects
from judge.games.magic.rules.evaluate.core import stat_of
from judge.games.magic.rules.evaluate.filters import known, places
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.special_actions import put_land
from judge.kernel.errors import Illegal, Undecided

RULES = Rules()


@RULES.effect(CastFor)
def _cast_for(effect: CastFor, ctx: Context) -> None:
    game, card = ctx.game, ctx.source
    ways = [way for way in card.kit.of(AlternativeCost) if way.name == effect.name]
    ctx.done = False
    if card.gone or not ways:
        return
    if len({way.cost for way in ways}) > 1:
        raise Undecided("instruction.two_costs", card=card, name=effect.name)
    try:
        with game.trial():
            spells.cast(card.owner, card, {}, by_effect=True, way=ways[0])
    except Illegal as refusal:
        game.log("effect", "effect.not_cast", card.owner, card=card, reason=refusal.reason)
        return
    if game.chooser.confirm(ctx.question("choice.use_cost", card.owner, name=effect.name), lambda: [card]):
        ctx.done = _attempt(ctx, card, None, ways[0])


@RULES.effect(Cast)
def _cast(effect: Cast, ctx: Context) -> None:
    cast = []
    for _ in actors(effect.by, ctx):
        cards = [card for card in objects(effect.what, ctx) if card.zone != "stack"]
        cast += [card for card in cards if _attempt(ctx, card, free=effect.free)]
    ctx.require(cast, "cost.gone", card=ctx.source)
    ctx.followed |= set(cast)
    ctx.mention("cast", cast)


def _attempt(
    ctx: Context, card: Obj, face: int | None = None, way: AlternativeCost | None = None, free: bool = False
) -> bool:
    game = ctx.game
    mark = game.journal.mark()
    try:
        spells.cast(ctx.actor, card, {}, face, by_effect=True, free=free, way=way)
    except Illegal as refusal:
        if ctx.paying:
            raise
        game.journal.rewind(mark)
        game.log("effect", "effect.not_cast", ctx.actor, card=card, reason=refusal.reason)
        return False
    return True


def _way(effect: CastOneOf) -> AlternativeCost | None:
    return None if effect.instead is None else AlternativeCost("", effect.instead)


def _faces(card: Obj, effect: CastOneOf, ctx: Context) -> list[int | None]:
    """Those as which the card could be cast, and would fit the description, or be played as a land."""
    found = []
    for face in spells.castable_faces(card) if card.zone != "stack" and known(card, ctx) else ():
        with permissions.as_played(card, face):
            if not fits(effect.spells, card, ctx):
                continue
        with ctx.game.trial(), suppress(Illegal):
            spells.cast(ctx.actor, card, {}, face, by_effect=True, free=effect.free, way=_way(effect))
            found.append(face)
    for face, side in enumerate(card.card.faces) if effect.lands and ctx.game.active is ctx.actor else ():
        if "Land" in side.types and (not face or card.card.layout == "modal_dfc"):
            with ctx.game.trial(), suppress(Illegal):
                put_land(ctx.actor, card, face)
                found.append(face)
    return found


@RULES.effect(CastOneOf)
def _cast_one_of(effect: CastOneOf, ctx: Context) -> None:
    cards = objects(effect.cards, ctx)
    ctx.mention("cast", cast := cast_some(cards, effect, ctx))
    ctx.followed |= set(cast)


def cast_some(cards: Sequence[Obj], effect: CastOneOf, ctx: Context) -> list[Obj]:
    game, cast = ctx.game, list[Obj]()
    for _ in range(len(cards) if effect.count is None else count(effect.count, ctx)):
        able = {card: faces for card in cards if not card.gone and (faces := _faces(card, effect, ctx))}
        if not able and not cast:
            game.log("effect", "ways.nothing_to_cast", ctx.actor)
        if not able or not game.chooser.confirm(ctx.question("ways.whether", cards=able), [*able].copy):
            break
        card = game.chooser.pick(ctx.question("ways.what"), list(able))[0]
        face = spells.choose_face(ctx.actor, card, able[card])
        if "Land" in card.card.faces[face or 0].types:
            put_land(ctx.actor, card, face)
        elif not _attempt(ctx, card, face, _way(effect), effect.free):
            break
        spell = card.became
        if spell and spell.cast_as and spell.cast_as.x and not fits(effect.spells, spell, ctx):
            raise Undecided("ways.x_outgrows", card=spell, source=ctx.source)
        cast.append(card)
    return cast


# Parts of costs that no other instruction covers.
@RULES.effect(GiveUp)
def _give_up(effect: GiveUp, ctx: Context) -> None:
    able = (obj for obj in objects(Each(effect.what.filter), ctx) if known(obj, ctx))
    there = sum(max(0, stat_of(effect.stat, obj)) for obj in able)
    chosen = tuple(objects(effect.what, ctx)) if there >= effect.least else ()
    total = sum(stat_of(effect.stat, obj) for obj in chosen) if there >= effect.least else there
    key = "instruction.too_little_power" if effect.stat == "power" else "paying.evidence"
    ctx.require(total >= effect.least, key, needed=effect.least, total=total)
    if there >= effect.least > total:
        raise Undecided(key, player=ctx.actor, needed=effect.least, total=total)
    execute(Move(These(chosen), "exile") if places(effect.what.filter) else Sacrifice(These(chosen)), ctx)


@RULES.effect(Waterbend)
def _waterbend(effect: Waterbend, ctx: Context) -> None:
    costs.pay(ctx.fork(), (effect,), {})


@RULES.effect(NonzeroX, ResolvesAnyway)
def _done_beforehand(effect: NonzeroX | ResolvesAnyway, ctx: Context) -> None:
    ctx.done = ctx.was_done  # It did its work when X was announced, or as the targets were checked.
