"""`assumed: true`: the player has the card for an action, though the set-up does not list it."""

from __future__ import annotations

from judge.kernel.game import AnyGame
from judge.record import CardName
from judge.scenario.model import Act


def provide(game: AnyGame, step: Act) -> None:
    if step.assumed:
        seat, name = game.seat(step.action.player), step.action.subject
        if game.supply(seat, name, step.times):
            game.log("assumption", "sentence.assumed_card", seat, card=CardName(name), zone="hand")
