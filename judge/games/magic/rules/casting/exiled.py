"""Cards that wait in exile to be cast: foretold, plotted, warped, or on an adventure."""

from __future__ import annotations

from msgspec import Struct

from judge.games.magic.model import casting as c
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.traits import printed

RULES = Rules({"cast.front_face": ("712.8a", "711.2a"), "cast.flipped": ("710.2", "709.2")})


class Waiting(Struct, frozen=True):
    how: str
    player: Player
    """Who may cast it."""
    turn: int


_WAITING: Memory[Waiting | None] = Memory(None)


def set_aside(card: Obj, how: str, player: Player) -> list[Obj]:
    moves = zones.move(card.game, [zones.going(card, "exile", player)], quietly=how != "warp")
    cards = zones.arrived(moves, "exile")
    for new in cards:
        _WAITING[new] = Waiting(how, player, card.game.turn)
    return cards


def waiting(card: Obj) -> Waiting | None:
    """A card that the set-up puts in exile is taken to have got there by its own ability."""
    if mark := _WAITING[card]:
        return mark
    if card.zone != "exile" or not card.from_set_up:
        return None
    keywords = card.game.ruleset.kit(printed(card.card).abilities).keywords
    own: list[str] = [name for name in ("foretell", "plot", "warp") if name in keywords]
    own += ["adventure" for face in card.card.faces if "Adventure" in face.subtypes]
    return Waiting(own[0], card.owner, card.game.turn - 1) if own else None


def note_assumption(card: Obj) -> None:
    if card.from_set_up and (mark := waiting(card)):
        card.game.log("assumption", "ways.waiting_assumed", card=card, how=mark.how)


@RULES.condition(c.SetAside)
def _set_aside(condition: c.SetAside, ctx: Context) -> bool:
    mark = waiting(ctx.source)
    return mark is not None and mark.how == condition.how and mark.turn < ctx.game.turn
