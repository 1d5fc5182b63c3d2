"""Puts in a player's hand a card that nobody had mentioned. Nothing triggers from it."""

from __future__ import annotations

from judge.games.magic.model.card import Card
from judge.games.magic.rules.objects import Player
from judge.games.magic.rules.state import State


def supply(game: State, player: Player, card: Card, count: int) -> bool:
    """Unknown cards in that hand turn out to be the missing ones, as far as they go."""
    missing = count - sum(held.card.name == card.name for held in player.hand)
    if missing <= 0:
        return False
    card = next((each for each in game.by_hand if each.name == card.name), card)
    game.remove([held for held in player.hand if held.unknown][:missing])
    game.add([game.new_object(card, player, "hand") for _ in range(missing)])
    return True
