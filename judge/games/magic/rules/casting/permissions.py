"""What lets a player play a card that is not in that player's hand (rule 601.3)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from judge.games.magic.model.base import every
from judge.games.magic.model.continuous import MayPlay
from judge.games.magic.model.filters import Is
from judge.games.magic.model.mana import mana_value
from judge.games.magic.rules.casting import exiled
from judge.games.magic.rules.describe import describe
from judge.games.magic.rules.evaluate import fits, recall
from judge.games.magic.rules.evaluate.filters import places
from judge.games.magic.rules.findings import filter_findings
from judge.games.magic.rules.in_force import Active, active, used
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.refusals import Ground, because
from judge.games.magic.rules.state import InForce
from judge.games.magic.rules.traits import FACE_DOWN, printed
from judge.kernel.questions import Question
from judge.kernel.things import Word
from judge.record import say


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


def offers_for(
    player: Player,
    card: Obj,
    face: int | None = None,
    land: bool = False,
    face_down: bool = False,
    x: int = 0,
) -> list[Active[MayPlay]]:
    """The effects that let the player play the card from where it is."""
    game, found = card.game, []
    offers = list(active(game, MayPlay))
    with as_played(card, face, face_down, x):
        for each in offers:
            effect, ctx = each.effect, each.context
            covers = (effect.lands if land else effect.spells) and player in recall(effect.player, ctx)
            spent = effect.once_a_turn and game.times_used(each.key)
            if covers and not spent and fits(effect.cards, card, ctx):
                found.append(each)
    return found


def choose(player: Player, card: Obj, offers: Sequence[Active[MayPlay]]) -> Active[MayPlay]:
    """One that leaves no trace; or else the player says which, and the judge's guess is the narrowest."""
    for each in offers:
        once = each.effect.once_a_turn or (isinstance(each.origin, InForce) and each.origin.once)
        if len(offers) == 1 or not (once or each.effect.then_exiled):
            return each
    others = [obj for obj in card.owner.cards(card.zone) if not obj.unknown]
    offers = sorted(
        offers, key=lambda each: sum(fits(each.effect.cards, obj, each.context) for obj in others)
    )
    words = {}
    for place, each in enumerate({(each.source.name, each.effect): each for each in offers}.values(), 1):
        label = say("ways.permission", number=place, source=each.source, kind=describe(each.effect.cards))
        names = [*each.source.references, *(part.word.lower() for part in every(each.effect.cards, Is))]
        words[Word(str(place), label, names)] = each
    return words[card.game.chooser.pick(Question(player, card, say("ways.which_permission")), list(words))[0]]


def tell_of(allowed: Active[MayPlay], card: Obj) -> None:
    """Name the static ability that allows it. What a spell or ability allows was told as it resolved."""
    if not isinstance(allowed.origin, InForce) and allowed.source.key != card.key:
        key = "remark.for_free" if allowed.effect.free else "remark.permitted"
        card.game.log("rule", key, source=allowed.source, zone=card.zone)


def near_misses(player: Player, card: Obj) -> Iterator[Ground]:
    """The effects that let the player play cards from that zone, though not this one now."""
    for each in active(card.game, MayPlay):
        effect, ctx = each.effect, each.context
        if player in recall(effect.player, ctx) and card.zone in (places(effect.cards) or ()):
            if effect.once_a_turn and card.game.times_used(each.key):
                yield say("why.permission_used", source=each.source)
            elif not fits(effect.cards, card, ctx):
                found = list(filter_findings(effect.cards, card, ctx))
                key = "why.not_permitted_since" if found else "why.not_permitted"
                yield say(key, source=each.source, card=card, findings=found)
            yield from because(each)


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
    offers = offers_for(player, card, face, land=True) if card.zone != "battlefield" else []
    if offers:
        use(choose(player, card, offers))
    return bool(offers)
