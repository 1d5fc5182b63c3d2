"""Signs that a story is not the one that was meant. People name only what matters, and all that matters."""

from __future__ import annotations

from collections.abc import Iterable

from judge.talk import frames as f
from judge.talk.guesses import NotFollowed
from judge.talk.phrases import mentions
from judge.talk.story import Card, Play, Story
from judge.talk.telling import aiming

_OF_A_HAND = ("gives_up", "moved", "total", "count")


def vet(story: Story, frames: Iterable[f.Frame]) -> None:
    """Raises `NotFollowed`, with the clause at fault."""
    frames = list(frames)
    _aim_at_what_was_named(story)
    for card in story.cards:
        if _is_left_over(card, story) or _is_loose(card) or (card.is_spell and card.zone == "battlefield"):
            raise NotFollowed(text=_naming(card.name, frames))
    _refuse_mana_with_a_rider(story, frames)
    names = {name for each in story.cards for name in (each.name, *each.profile.faces)}
    for claim in (each for each in frames if isinstance(each, f.Claim)):
        spells = (each.card for each in mentions(claim) if each.card and each.card.whole and each.is_spell)
        if any(names.isdisjoint(each.names) for each in spells):
            raise NotFollowed(text=claim.text)
    for frame in (each for each in frames if isinstance(each, f.Action | f.Standing | f.Holding)):
        for said in (each for each in mentions(frame) if each.card and not each.trait("maker")):
            made = any(said is each.trait("maker") and each.word != "team" for each in mentions(frame))
            chosen = any(said is each.trait("chose") for each in mentions(frame))
            if said.card and names.isdisjoint(said.card.names) and not (made or chosen or said.det == "no"):
                raise NotFollowed(text=frame.text)


def _refuse_mana_with_a_rider(story: Story, frames: list[f.Frame]) -> None:
    """A story does not keep which land paid for a spell, and that decides whether some can be countered."""
    countering = any("counter" in each.profile.effects for each in story.cards if each.played)
    for land in (each for each in story.cards if "Land" in each.kinds and countering):
        if {"mana", "choose"} <= land.profile.effects:
            raise NotFollowed(text=_naming(land.name, frames))


def _naming(name: str, frames: list[f.Frame]) -> str:
    return next(
        (frame.text for frame in frames for each in mentions(frame) if each.card and name in each.card.names),
        "",
    )


def _is_left_over(card: Card, story: Story) -> bool:
    """A spell that the story names has to be cast, be acted on, or be said to be somewhere."""
    if card.played:
        return False
    if card.status.get("cast_so"):
        return True
    if not (card.is_spell and card.name) or card.used or (card.placed and card.zone != "hand"):
        return False
    from_hand = any(
        "discard" in each.profile.effects or "hand" in each.profile.looks_at or each.profile.ways - {""}
        for each in story.cards
        if each.played and not each.sketch
    )
    asked = story.question.query if story.question else None
    in_question = asked is not None and (
        card in (*asked.subjects, *asked.others) or asked.measure in _OF_A_HAND
    )
    tried = any(isinstance(each, Play) and each.asked and each.player == card.holder for each in story.beats)
    return not (
        (card.placed or card.status.get("held")) and (from_hand or in_question or (tried and card.placed))
    )


def _is_loose(card: Card) -> bool:
    """An Aura on the battlefield is on something, and so is Equipment that is said to be."""
    if card.status.get("worn") and not (card.host or card.used):
        return True
    return (
        "Aura" in card.kinds and card.zone == "battlefield" and not (card.host or card.played or card.sketch)
    )


def _aim_at_what_was_named(story: Story) -> None:
    """A target that was made up for want of one gives way to a card that is named later."""
    for play in (each for each in story.beats if isinstance(each, Play) and each.guessed and each.power):
        assert play.power
        spare = next(
            (each for each in play.targets if isinstance(each, Card) and each.status.get("spare")), None
        )
        if spare is None or spare.played or spare.singled:
            continue
        later = story.cards[story.cards.index(spare) + 1 :]
        fitting = [each for each in later if any(aiming.admits(aim, each) for aim in play.power.aims)]
        if len(fitting) > 1 or (fitting and play.power.aims[0].zone == "stack"):
            raise NotFollowed(text=play.text)
        if fitting:
            play.targets = [*fitting]
            fitting[0].holder = fitting[0].holder if fitting[0].sure else spare.holder
            aiming.touch(fitting, play.player, play.power)
            story.cards.remove(spare)
