"""Instructions that create tokens and emblems."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

from msgspec.structs import replace

from judge.games.magic.model.base import Ref
from judge.games.magic.model.card import Card, Face
from judge.games.magic.model.effects import BecomeBlocked, Create
from judge.games.magic.model.events import Kind
from judge.games.magic.model.making import CopyCard, CreateCopy, CreateEmblem, OtherTokens
from judge.games.magic.model.refs import That
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.actions.permanents import TWO_FACED
from judge.games.magic.rules.combat.attack import defender_for
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.modifying import copy_of
from judge.games.magic.rules.effects.scope import in_turn, keep_share
from judge.games.magic.rules.evaluate import (
    actors,
    count,
    execute,
    inspect,
    objects,
    permanents,
    players,
    value,
)
from judge.games.magic.rules.evaluate.refs import defender_of
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.objects import Obj, Thing
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.replacement import Replacement
from judge.games.magic.rules.traits import land_abilities, printed
from judge.games.magic.rules.triggers import listeners
from judge.games.magic.vocabulary import COMBAT
from judge.kernel.errors import Undecided

RULES = Rules()


@RULES.effect(Create, CreateCopy)
def _create(effect: Create | CreateCopy, ctx: Context) -> None:
    create_together([(effect, ctx)], ctx)


def create_together(parts: Sequence[tuple[Create | CreateCopy, Context]], ctx: Context) -> None:
    game = ctx.game
    moves: list[Event] = []
    for effect, scope in parts:
        for player in in_turn(effect.by, scope):
            for card, face in _blueprints(effect, scope):
                number = count(effect.count, scope)
                own = zones.token_moves(game, card, player, number, tapped=effect.tapped, face=face)
                tokens = zones.arrived(own)
                for token in tokens if effect.attacking else ():
                    token.attacking = _attacked(token, effect.defender, scope)
                keep_share(tokens, ctx)
                moves += own
    if not ctx.mentioned.get("each") and not ctx.notes.several_act:  # A loop's tokens add up.
        ctx.mentioned["created"] = ()
    ctx.mention("created", zones.enter_as_tokens(game, moves))
    for effect, _ in parts:
        if isinstance(effect, Create) and effect.blocking:
            _block(effect.blocking, ctx)


def _attacked(token: Obj, defender: Ref | None, ctx: Context) -> Thing | None:
    """With a `defender`, only that player or one of their planeswalkers (rule 508.4)."""
    game, player = ctx.game, token.controller
    if defender is None:
        return defender_for(game, player, token)
    named = players(defender, ctx) if player is game.active and game.step in COMBAT else []
    options: list[Thing] = [
        *named,
        *(walker for each in named for walker in game.permanents(each, "Planeswalker")),
    ]
    question = ctx.question("choice.defender", player, card=token)
    return game.chooser.pick(question, options)[0] if options else None


def _block(what: Ref, ctx: Context) -> None:
    """The new tokens are blocking, though they never "blocked" (rule 509.4)."""
    for attacker, token in product(permanents(what, ctx), permanents(That("created"), ctx)):
        if not attacker.attacking or defender_of(attacker).team is not token.controller.team:
            continue
        for listener in listeners(ctx.game, Kind.BLOCK):
            if listener.on.swapped:
                raise Undecided("instruction.blocking_token", source=listener.source)
        token.blocking, token.is_blocker = (attacker,), True
        execute(BecomeBlocked(what), ctx.fork())


def _blueprints(effect: Create | CreateCopy, ctx: Context) -> list[tuple[Card, int | None]]:
    if isinstance(effect, CreateCopy):
        originals = [thing for thing in inspect(effect.original, ctx) if isinstance(thing, Obj)]
        return [_copied(original, effect, ctx) for original in originals]
    face = effect.token
    if effect.size:
        face = replace(face, power=value(effect.size[0], ctx), toughness=value(effect.size[1], ctx))
    return [(Card((face,)), None)]


def _copied(original: Obj, effect: CreateCopy, ctx: Context) -> tuple[Card, int | None]:
    """A token with the original's copiable values (rule 707.2), and both faces if it has two (707.8a)."""
    if original.unknown and not original.face_down:
        raise Undecided("doubt.unknown_card", owner=original.owner, zone=original.zone, asker=ctx.source)
    traits = copy_of(original, effect.exceptions, ctx)
    face = None if original.card.layout == "flip" else original.face  # Being flipped is not copied (707.2).
    if traits in (printed(original.card, face), printed(original.card, original.face)):
        return original.card, face
    if original.card.layout in TWO_FACED and not original.face_down:
        raise Undecided("instruction.two_faced_copy", card=original)
    subtypes = tuple(sorted(traits.subtypes))
    abilities = tuple(each for each in traits.abilities if each not in land_abilities(subtypes))
    types, colors = tuple(sorted(traits.types)), tuple(sorted(traits.colors))
    numbers = (traits.power, traits.toughness, traits.loyalty)
    made = Face(traits.name, traits.cost, types, subtypes, colors, *numbers, abilities)
    return Card((made,)), None


@RULES.effect(CreateEmblem)
def _emblem(effect: CreateEmblem, ctx: Context) -> None:
    game = ctx.game
    card = Card((Face(f"{ctx.source.name} Emblem", types=("Emblem",), abilities=effect.abilities),))
    for player in actors(effect.by, ctx):
        game.add([game.new_object(card, player, "command")])
        game.log("effect", "instruction.emblem", player, rule="emblem", source=ctx.source)


@RULES.effect(CopyCard)
def _copy_card(effect: CopyCard, ctx: Context) -> None:
    game = ctx.game
    cards = objects(effect.what, ctx)
    copies = [game.new_object(card.card, ctx.actor, card.zone, is_copy=True) for card in cards]
    game.add(copies)
    for card in cards:
        game.log("effect", "instruction.card_copied", ctx.actor, card=card)
    ctx.mention("copy", copies)


@RULES.outcome(OtherTokens)
def _other_tokens(outcome: OtherTokens, event: Event, ctx: Context, _: Replacement) -> list[Event]:
    game, player = ctx.game, event.player
    assert player
    game.log("rule", "instruction.other_tokens", rule="replacement", source=ctx.source)
    samples = (game.new_object(Card((face,)), player, "battlefield", token=True) for face in outcome.tokens)
    return [event] * outcome.as_well + [replace(event, subject=sample) for sample in samples]
