"""Resolving cards and triggered powers."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.wow import model
from judge.games.wow.model import Card, Effect
from judge.games.wow.state import Obj, Player, State, Trigger
from judge.games.wow.triggers import trigger
from judge.kernel.pieces import Link, Piece
from judge.kernel.questions import Question
from judge.record import say


def resolve(game: State, link: Link[Card]) -> None:
    kind = link.power.target if isinstance(link, Trigger) else link.source.card.target
    if kind and link.targets and link.targets[0] not in game.targets(kind, link.controller):
        game.log("resolve", "wow.target_gone", rule="target", item=link, target=link.targets[0])
        _drop(game, link)
        return
    game.log("resolve", "resolve.resolves", item=link)
    if isinstance(link, Trigger):
        _resolve_power(game, link)
    else:
        _resolve_card(game, link)
    game.take_off(link)


def _resolve_power(game: State, link: Trigger) -> None:
    power = link.power
    if link.source.gone and power.when not in ("destroyed", "host_destroyed"):
        game.log("rule", "wow.outlives_source", rule="effect", source=link.source)
    question = Question(link.controller, link.asker, say("wow.whether"))
    declined = power.target is not None and not link.targets
    if power.optional and (
        declined or not game.chooser.confirm(question, lambda: link.targets or [link.source])
    ):
        game.log("effect", "wow.declines", link.controller)
    else:
        _apply(game, power.effect, link)


def _resolve_card(game: State, link: Link[Card]) -> None:
    card = link.source.card
    if card.permanent:
        host = link.targets[0] if card.attaches else None
        piece = game.move(link.source, "battlefield", attached_to=host, fresh=card.type == "ally")
        game.log("move", "wow.attaches" if host else "wow.enters", card=piece, host=host or "")
    if card.effect:
        _apply(game, card.effect, link)
    if not card.permanent:
        game.move(link.source, "graveyard")


def _apply(game: State, effect: Effect, link: Link[Card]) -> None:
    source, host = link.source, link.source.attached_to
    match effect, link.targets[0] if link.targets else None:
        case model.Damage(to="host"), _ if host and host.in_play:
            deal(game, source, host, effect.amount, effect.kind)
        case model.Damage(to="target"), Piece() as target:
            deal(game, source, target, effect.amount, effect.kind)
        case model.Heal(), Piece() as target if healed := min(effect.amount, target.damage):
            target.damage -= healed
            game.log("effect", "wow.healed", card=target, amount=healed, total=target.damage)
        case model.Destroy(), Piece() as target:
            game.log("move", "wow.destroyed", card=target)
            destroy(game, [target])
        case model.Exhaust(), Piece() as target if not target.tapped:
            target.tapped = True
            game.log("effect", "wow.exhausted", card=target)
        case model.Interrupt(), Link() as target:
            game.log("effect", "wow.interrupted", item=target)
            _drop(game, target)
        case model.Ready(), _ if source.in_play and source.tapped:
            source.tapped = False
            game.log("effect", "wow.readied", card=source)
        case model.ReturnToHand(), _ if source.successor and not source.successor.gone:
            game.move(source.successor, "hand")
            game.log("move", "wow.returns", source.owner, card=source)
        case model.HostControllerDiscards(), _ if host:
            discard(game, host.controller, 1, link)
        case _:
            game.log("effect", "tabletop.no_change")


def deal(game: State, source: Obj, target: Obj, amount: int, kind: str) -> None:
    target.damage += amount
    facts = {"source": source, "target": target, "total": target.damage, "health": game.health(target)}
    game.tell("damage", say("wow.deals", damage=say(f"wow.damage_{kind}", amount=amount), **facts))


def destroy(game: State, pieces: Sequence[Obj]) -> None:
    """All at once, so that each card in play sees every one of them go."""
    trigger(game, "destroyed", pieces)
    trigger(game, "host_destroyed", [each for each in game.in_play() if each.attached_to in pieces])
    for piece in pieces:
        game.move(piece, "graveyard")


def discard(game: State, player: Player, count: int, asker: Link[Card] | None = None) -> None:
    question = Question(player, asker, say("tabletop.what_to_discard"), "effect")
    cards = game.chooser.pick(question, player.cards("hand"), count, count)
    game.log("move", "tabletop.discards" if cards else "wow.nothing_to_discard", player, cards=cards)
    for card in cards:
        game.move(card, "graveyard")


def _drop(game: State, link: Link[Card]) -> None:
    game.take_off(link)
    if link.is_card:
        game.move(link.source, "graveyard")
