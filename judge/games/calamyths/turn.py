"""What the draw phase starts with, and what each phase ends with."""

from __future__ import annotations

from judge.games.calamyths import mana
from judge.games.calamyths.state import HAND_SIZE, Player, State
from judge.kernel.questions import Question
from judge.record import say


def begin_turn(game: State) -> None:
    game.land_played = game.free_summon_used = False
    game.spent = frozenset(piece for piece in game.spent if piece.controller is not game.active)
    for piece in game.active.cards("battlefield"):
        piece.fresh = False


def untap_and_draw(game: State, player: Player) -> None:
    if tapped := [piece for piece in player.cards("battlefield") if piece.tapped]:
        game.log("turn_action", "turn.untap", player, rule="draw", cards=tapped)
    for piece in tapped:
        piece.tapped = False
    if game.turn == game.first_turn:
        game.log("rule", "calamyths.no_first_draw", player, rule="draw")
    else:
        draw(game, player, 1, "turn_action")


def draw(game: State, player: Player, count: int, kind: str) -> None:
    """One card at a time, since a hand never exceeds five. `kind` is that of the events."""
    for _ in range(count):
        if len(player.cards("hand")) >= HAND_SIZE and game.rely_on("full_hand") == "skip_draw":
            game.log(kind, "calamyths.no_draw", player)
            return
        if not player.cards("library"):
            if game.rely_on("empty_library") == "loses":
                game.decked |= {player}
            return
        _draw_one(game, player, kind)


def _draw_one(game: State, player: Player, kind: str) -> None:
    drawn = game.move(player.cards("library")[0], "hand")
    game.log(kind, "tabletop.draws", player, cards=[drawn])
    hand = player.cards("hand")
    if (excess := len(hand) - HAND_SIZE) > 0:
        question = Question(player, None, say("tabletop.what_to_discard"), "full_hand")
        cards = game.chooser.pick(question, hand, excess, excess, usual=hand[-excess:])
        game.log("move", "tabletop.discards", player, cards=cards)
        for card in cards:
            game.move(card, "graveyard")


def end_phase(game: State) -> None:
    for player in game.seats:
        if left := mana.spoken(mana.pool(game, player)):
            game.log("mana", "calamyths.mana_lost", player, mana=left)
    game.pools, game.mulligans, game.attackers, game.blocks = {}, {}, (), None
    if game.step != "end":
        return
    damaged = [piece for piece in game.creatures() if piece.damage]
    if damaged and game.rely_on("damage_lasts") == "one_turn":
        game.log("turn_action", "calamyths.heals", cards=damaged)
        for piece in damaged:
            piece.damage = 0
    if game.boosts:
        game.boosts = ()
        game.log("turn_action", "calamyths.boosts_end", rule="end")
