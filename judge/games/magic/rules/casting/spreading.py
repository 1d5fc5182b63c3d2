"""Gives a use of "target" of its own to each mode that is repeated, and to each player that a text names."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import astuple, replace

from judge.games.magic.model.announcing import (
    Chooser,
    ChosenBy,
    PerPlayer,
    WeightedModal,
    acts_on_all_alike,
    is_per_player,
)
from judge.games.magic.model.base import Ability, Node, Ref, every, has
from judge.games.magic.model.flow import Modal, Seq
from judge.games.magic.model.refs import OPPONENTS, Both, SoleOpponent, Target, That
from judge.games.magic.rules import targeting
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import execute, players
from judge.games.magic.rules.objects import Part, Player, Thing
from judge.games.magic.rules.registry import Rules
from judge.kernel.errors import Undecided

RULES = Rules()
_SLOTS_A_PLAYER = 1000


def spread(part: Part) -> Part:
    return _with_choosers(_by_player(_by_mode(part)))


def _rebuilt(node: Any, change: Callable[[Node], Node | None]) -> Any:
    """With some parts changed; for None, it looks inside."""
    if isinstance(node, tuple):
        return tuple(_rebuilt(each, change) for each in node)
    if not isinstance(node, Node) or isinstance(node, Ability):
        return node
    return change(node) or type(node)(*_rebuilt(astuple(node), change))


def _shifted(node: Node, by: int) -> Any:
    def shift(part: Node) -> Node | None:
        if not isinstance(part, Target):
            return None
        moved = Target(*_rebuilt(astuple(part), shift))
        return replace(moved, slot=moved.slot + by)

    return _rebuilt(node, shift)


def _by_mode(part: Part) -> Part:
    """Rule 700.2d."""
    modal, ctx = part
    if not isinstance(modal, Modal) or not modal.repeats:
        return part
    width = 1 + max((node.slot for node in every(modal, Target)), default=0)
    modes = tuple(_shifted(modal.modes[mode], place * width) for place, mode in enumerate(ctx.modes))
    return Part(Seq(modes), ctx)


def _named(player: Player, ctx: Context) -> Ref:
    name = f"player {player.name}"
    ctx.mentioned[name] = (player,)
    return That(name)


def _by_player(part: Part) -> Part:
    effect, ctx = part
    several = has(effect, SoleOpponent) and len(ctx.game.opponents(ctx.controller)) > 1
    if not (several or has(effect, PerPlayer)) or not acts_on_all_alike(effect):
        return part

    def one_each(target: Node) -> Node | None:
        if not isinstance(target, Target) or not is_per_player(target):
            return None
        everyone = players(next((each.players for each in every(target, PerPlayer)), OPPONENTS), ctx)
        return Both(tuple(_for_one(target, player, place, ctx) for place, player in enumerate(everyone)))

    return Part(_rebuilt(effect, one_each), ctx)


def _for_one(target: Target, player: Player, place: int, ctx: Context) -> Target:
    ref = _named(player, ctx)
    filter = _rebuilt(target.filter, lambda part: ref if isinstance(part, PerPlayer | SoleOpponent) else None)
    own = replace(target, filter=filter, slot=target.slot + place * _SLOTS_A_PLAYER)
    if own.least is None and not targeting.options(own, ctx):
        raise Undecided("target.none_for_player", item=ctx.item or ctx.source, player=player)
    return own


def _with_choosers(part: Part) -> Part:
    """Rule 601.7a."""
    effect, ctx = part
    choosers: dict[int, Ref] = {}
    for target in targeting.slots(part):
        for by in every(target.filter, ChosenBy)[:1]:
            question = ctx.question("target.who_chooses", ctx.controller)._replace(rule="target.chooser")
            for player in ctx.game.chooser.pick(question, players(by.player, ctx)):
                choosers[target.slot] = _named(player, ctx)

    def settled(target: Node) -> Node | None:
        if not isinstance(target, Target) or target.slot not in choosers:
            return None
        ref = choosers[target.slot]
        parts: dict[type, Node] = {Chooser: ref, ChosenBy: ChosenBy(ref)}
        return replace(target, filter=_rebuilt(target.filter, lambda each: parts.get(type(each))))

    return Part(_rebuilt(effect, settled), ctx) if choosers else part


@RULES.effect(WeightedModal)
def _weighted(modal: WeightedModal, ctx: Context) -> None:
    execute(Modal(modal.modes), ctx)


@RULES.filter(ChosenBy)
def _chosen_by(filter: ChosenBy, thing: Thing, ctx: Context) -> bool:
    return True


@RULES.ref(PerPlayer)
@RULES.ref(Chooser)
def _anyone(ref: PerPlayer | Chooser, ctx: Context) -> Sequence[Thing]:
    """Before the targets are announced, any of them."""
    return players(ref.players if isinstance(ref, PerPlayer) else OPPONENTS, ctx)
