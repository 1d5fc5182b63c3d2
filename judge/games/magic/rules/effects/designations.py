"""Designations: of permanents, such as monstrous, and of players, such as the monarch."""

from __future__ import annotations

from judge.games.magic.model.base import Ability
from judge.games.magic.model.card import Card, face
from judge.games.magic.model.effects import Designate
from judge.games.magic.model.events import Kind
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import permanents
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.state import State
from judge.games.magic.rules.triggers import announce

RULES = Rules()


@RULES.effect(Designate)
def _designate(effect: Designate, ctx: Context) -> None:
    game, word = ctx.game, effect.mark
    marked = [obj for obj in permanents(effect.what, ctx) if word not in obj.designations]
    for obj in marked:
        obj.designations |= {word}
        game.log("effect", game.ruleset.designations[word], rule=f"designation.{word}", card=obj)
    announce(game, [Event(Kind.DESIGNATE, obj, None, obj.controller, word, ctx.x) for obj in marked])
    ctx.mention("marked", marked)


def marker(name: str, *abilities: Ability) -> Card:
    """A player's designation is held in the command zone, with the abilities that the rules give it."""
    return Card((face(name, None, "Emblem", *abilities),))


def held(player: Player, card: Card) -> Obj | None:
    return next((obj for obj in player.command if obj.card is card), None)


def grant(game: State, player: Player, card: Card) -> Obj:
    obj = held(player, card)
    if obj is None:
        obj = game.new_object(card, player, "command")
        game.add([obj])
    return obj
