"""What lets a player play a card that is not in that player's hand (rule 601.3)."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from judge.games.magic.model.continuous import MayPlay
from judge.games.magic.model.mana import mana_value
from judge.games.magic.rules.casting import exiled
from judge.games.magic.rules.evaluate import fits, recall
from judge.games.magic.rules.in_force import Active, active, used
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.traits import FACE_DOWN, printed


@contextmanager
def as_played(card: Obj, face: int | None, face_down: bool = False, x: int = 0) -> Iterator[None]:
    """While this lasts, the card has the characteristics that it would be played with (rule 601.3e)."""
    game = card.game
    if face is None and not face_down and not x:
        yield
        return
    others = {obj: obj.traits for obj in game.battlefield}
    own = FACE_DOWN if face_down else printed(card.card, face)
    own = replace(own, mana_value=mana_value(own.cost, x)) if own.cost else own
    with game.seen_as(others | {card: own}):
        yield


def permission(
    player: Player,
    card: Obj,
    face: int | None = None,
    land: bool = False,
    face_down: bool = False,
    x: int = 0,
) -> Active[MayPlay] | None:
    """An effect that lets the player play the card from where it is: a free or unlimited one for choice."""
    game = card.game
    unused = (
        each for each in active(game, MayPlay) if not (each.effect.once_a_turn and game.times_used(each.key))
    )
    offers = sorted(unused, key=lambda each: (not each.effect.free, each.effect.once_a_turn))
    with as_played(card, face, face_down, x):
        for each in offers:
            effect, ctx = each.effect, each.context
            covers = effect.lands if land else effect.spells
            if covers and player in recall(effect.player, ctx) and fits(effect.cards, card, ctx):
                return each
    return None


def waits_for(player: Player, card: Obj, face: int | None) -> bool:
    """Whether a rule lets it be played from where it is, as after an adventure or a warp."""
    if any(allows(player, card) for allows in card.game.ruleset.permissions):
        return True
    mark = exiled.waiting(card)
    if mark is None or mark.player is not player:
        return False
    return (mark.how == "adventure" and not face) or (mark.how == "warp" and mark.turn < card.game.turn)


def use(allowed: Active[Any]) -> None:
    game = allowed.context.game
    game.use(allowed.key)
    used(game, allowed)


def use_for_land(player: Player, card: Obj, face: int | None) -> bool:
    if card.zone != "command" and waits_for(player, card, face):
        exiled.note_assumption(card)
        return True
    allowed = permission(player, card, face, land=True) if card.zone != "battlefield" else None
    if allowed:
        use(allowed)
    return allowed is not None
