"""Resolving prestes and activated effects, and the checks that follow damage."""

from __future__ import annotations

from judge.games.calamyths import turn
from judge.games.calamyths.cards import Card, Effect
from judge.games.calamyths.state import Obj, Player, State
from judge.kernel.pieces import Holder, Link, Piece
from judge.kernel.things import Thing
from judge.record import say


def targets(game: State, effect: Effect, player: Player) -> list[Thing]:
    """What the effect may be aimed at now, the opponent's things first."""
    if effect.target == "dead":
        return [piece for piece in player.cards("graveyard") if piece.card.type == "creature"]
    kind = "creature" if effect.target == "any" else effect.target
    found: list[Thing] = []
    for seat in game.in_order(game.after(player)):
        found += [piece for piece in seat.cards("battlefield") if kind in ("permanent", piece.card.type)]
        found += [seat] if effect.target == "any" else []
    return found


def resolve(game: State, link: Link[Card]) -> None:
    source, effect = link.source, link.source.card.effect
    game.take_off(link)
    if effect and link.targets and link.targets[0] not in targets(game, effect, link.controller):
        game.log("resolve", "calamyths.target_gone", item=link, target=link.targets[0])
    else:
        game.log("resolve", "resolve.resolves", item=link)
        if effect and link.targets:
            _apply(game, effect, source, link.targets[0])
        elif effect:
            turn.draw(game, link.controller, effect.amount, "effect")
    if link.is_card and source.card.permanent:
        arrive(game, source)
    elif link.is_card:
        game.move(source, "graveyard")
        game.log("move", "calamyths.preste_spent", rule="preste", card=source)


def arrive(game: State, piece: Obj) -> None:
    game.move(piece, "battlefield", fresh=piece.card.type == "creature")
    game.log("move", "calamyths.arrives", card=piece)


def _apply(game: State, effect: Effect, source: Obj, target: Thing) -> None:
    if effect.verb == "damage":
        deal(game, source, target, effect.amount)
        return
    assert isinstance(target, Piece)
    if effect.verb == "boost":
        game.boosts += ((target, effect.bonus),)
        attack, health = game.size(target)
        game.log("effect", "calamyths.boosted", card=target, attack=attack, health=health)
    else:
        zone = {"destroy": "graveyard", "exile": "exile", "revive": "battlefield"}[effect.verb]
        game.move(target, zone, fresh=zone == "battlefield")
        game.log("move", f"calamyths.to_{zone}", rule="exile" if zone == "exile" else "", card=target)


def deal(game: State, source: Obj, target: Thing, amount: int) -> None:
    if not amount:
        return
    if isinstance(target, Holder):
        target.life -= amount
        game.log("damage", "calamyths.hits_player", target, source=source, amount=amount, life=target.life)
        return
    assert isinstance(target, Piece)
    target.damage += amount
    health = game.size(target)[1]
    facts = {"source": source, "card": target, "amount": amount, "total": target.damage, "health": health}
    game.tell("damage", say("calamyths.hits_creature", **facts))


def check(game: State) -> bool:
    """Creatures with too much damage die, and a player with no life left loses."""
    level = frozenset(piece for piece in game.creatures() if piece.damage == game.size(piece)[1])
    if level - game.level:
        game.rely_on("lethal_damage")
    if level != game.level:
        game.level = level
    dead = [(piece, game.size(piece)[1]) for piece in game.creatures() if game.lethal(piece) <= 0]
    for piece, health in dead:
        game.log("state", "calamyths.dies", rule="attack", card=piece, damage=piece.damage, health=health)
        game.move(piece, "graveyard")
    losers = [seat for seat in game.in_order() if seat.life <= 0 or seat in game.decked]
    for player in losers:
        player.lost = True
        game.log(
            "state",
            "state.loses_life" if player.life <= 0 else "state.loses_library",
            player,
            life=player.life,
        )
    if losers:
        game.end_if_decided()
    return bool(dead or losers)
