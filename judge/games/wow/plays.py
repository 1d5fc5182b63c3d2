"""Playing cards, and placing and spending resources."""

from __future__ import annotations

from judge.games.wow.state import Obj, Player, State
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.pieces import UNKNOWN, Link
from judge.kernel.questions import Question
from judge.kernel.setup import Action
from judge.kernel.things import Thing
from judge.record import Message, say


def play(game: State, player: Player, action: Action) -> None:
    piece = game.own(player, action.subject, "hand", "timing")
    card, written = piece.card, action.details.get("targets", ())
    if card.name == UNKNOWN:
        raise Undecided("tabletop.unknown_card", player=player)
    if card.type == "hero":
        raise Illegal("timing", "wow.hero_not_played", card=piece)
    if "instant" not in card.keywords:
        require_free_moment(game, player, say("wow.not_instant", card=piece))
    paid = pay(game, player, card.cost, piece)
    said = say("attempt.play", player=player, subject=piece)
    targets: tuple[Thing, ...] = ()
    if card.target:
        wanted = say(f"wow.a_{card.target}")
        question = Question(player, piece, say("tabletop.target", wanted=wanted), "target")
        targets = (game.aim(question, written, game.targets(card.target, player), wanted),)
        said = say("attempt.targeting", action=said, targets=targets)
    elif written:
        raise Illegal("target", "tabletop.takes_no_target", card=piece)
    game.stack += (Link(game.move(piece, "stack"), player, targets),)
    game.log("cast", "wow.plays" if paid else "tabletop.sentence", player, text=said, count=paid)


def place_resource(game: State, player: Player, action: Action) -> None:
    piece = game.own(player, action.subject, "hand", "resource")
    require_free_moment(game, player, say("wow.placing"))
    if game.resource_placed:
        raise Illegal("resource", "wow.second_resource", player=player)
    game.resource_placed = True
    game.move(piece, "resources", face_down=True)
    game.log("special", "wow.places", player, rule="resource", card=piece)


def require_free_moment(game: State, player: Player, what: Message) -> None:
    """The player's own action phase, outside combat, with an empty chain."""
    if obstacle := game.obstacle(player, "action"):
        raise Illegal("timing", "wow.wrong_moment", what=what, obstacle=obstacle)


def pay(game: State, player: Player, cost: int, piece: Obj) -> int:
    """How many resources were exhausted for it."""
    if game.costs_assumed:
        return 0
    ready = [resource for resource in player.cards("resources") if not resource.tapped]
    if len(ready) < cost:
        raise Illegal("cost", "wow.cannot_pay", player=player, card=piece, cost=cost, ready=len(ready))
    for resource in ready[:cost]:
        resource.tapped = True
    return cost
