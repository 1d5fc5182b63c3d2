"""Cards that wait in exile to be cast: foretold, plotted, warped, or on an adventure."""

from __future__ import annotations

from typing import NamedTuple

from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.traits import kit_of, printed


class Waiting(NamedTuple):
    how: str
    player: Player
    """Who may cast it."""
    turn: int


def set_aside(card: Obj, how: str, player: Player) -> list[Obj]:
    moves = zones.move(card.game, [zones.going(card, "exile", player)], quietly=how != "warp")
    cards = zones.arrived(moves, "exile")
    for new in cards:
        new.memory = new.memory | {"waiting": Waiting(how, player, card.game.turn)}
    return cards


def waiting(card: Obj) -> Waiting | None:
    """A card that the set-up puts in exile is taken to have got there by its own ability."""
    mark = card.memory.get("waiting")
    if isinstance(mark, Waiting):
        return mark
    if card.zone != "exile" or not card.from_set_up:
        return None
    keywords = kit_of(printed(card.card).abilities).keywords
    own: list[str] = [name for name in ("foretell", "plot", "warp") if name in keywords]
    own += ["adventure" for face in card.card.faces if "Adventure" in face.subtypes]
    return Waiting(own[0], card.owner, card.game.turn - 1) if own else None


def note_assumption(card: Obj) -> None:
    if card.from_set_up and (mark := waiting(card)):
        card.game.log("assumption", "ways.waiting_assumed", card=card, how=mark.how)
