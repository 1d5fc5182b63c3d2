"""What each part of a turn starts and ends with (section I.1)."""

from __future__ import annotations

from judge.games.wow import combat
from judge.games.wow.effects import discard
from judge.games.wow.state import Player, State
from judge.games.wow.triggers import trigger

HAND_SIZE = 7


def skips(game: State, step: str) -> bool:
    if step == "draw" and game.turn == game.first_turn:
        game.log("rule", "wow.no_first_draw", game.active, rule="turn")
        return True
    return step in ("attack", "defend") and game.combat is None


def begin_step(game: State) -> bool:
    player = game.active
    match game.step:
        case "ready":
            _ready(game, player)
        case "draw" if not player.lost:
            _draw(game, player)
        case "defend" if game.combat and game.combat.intact:
            game.due = "protect"
        case "wrap_up":
            if (held := len(player.cards("hand"))) > HAND_SIZE:
                game.log("turn_action", "turn.hand_size", player, rule="turn", count=held, most=HAND_SIZE)
                discard(game, player, held - HAND_SIZE)
            game.log("quiet", "wow.no_window", rule="quiet.wrap_up")
            return False
    return True


def end_step(game: State) -> None:
    if game.step == "defend" and game.combat:
        combat.conclude(game, game.combat)


def _ready(game: State, player: Player) -> None:
    cards = [piece for piece in player.cards("battlefield") if piece.tapped]
    resources = [piece for piece in player.cards("resources") if piece.tapped]
    for piece in (*cards, *resources):
        piece.tapped = False
    if cards:
        game.log("turn_action", "wow.readies", player, rule="turn", cards=cards)
    if resources:
        game.log("turn_action", "wow.readies_resources", player, count=len(resources))
    trigger(game, "your_turn", player.cards("battlefield"))
    trigger(game, "each_turn", game.in_play())


def _draw(game: State, player: Player) -> None:
    if deck := player.cards("library"):
        game.log("turn_action", "tabletop.draws", player, cards=[game.move(deck[0], "hand")])
    else:
        game.decked |= {player}
