"""The games that are set up to answer a general question about one of the rules' limits."""

from __future__ import annotations

from judge.talk.frames import Outcome
from judge.talk.guesses import HOW_MANY, NotFollowed
from judge.talk.phrases import Mention
from judge.talk.story import Asked, Card, GoOn, Query, Time, Told
from judge.talk.telling.scene import Role, Scene

MOST_TRIED = 30
FULL_HAND = 15
MORE_THAN_HALF = 15
"""Of the commander damage that loses the game."""


def limit(scene: Scene, asked: Asked, about: Outcome) -> None:
    """Give the story whatever it takes, and make the question one about its end."""
    player, story = scene.seats.usual_actor, scene.story
    totals = story.totals.setdefault(player, {})
    if about.detail == "hand":
        totals.setdefault("hand", FULL_HAND)
        story.start["player"] = player
        scene.add(GoOn(time=Time(step="over")))
        asked.query = Query(measure="total", subjects=[player], detail="hand", value=about.value)
        return
    if about.detail == "lasting commander_damage":
        totals["commander_damage"] = {_commander(scene, scene.seats.other_than(player), 2): MORE_THAN_HALF}
        scene.add(GoOn(time=Time(step="over")))
        asked.query = Query(
            measure="total",
            subjects=[player],
            detail="commander_damage",
            value=MORE_THAN_HALF,
            negated=about.negated,
        )
        return
    if any(not isinstance(each, Told) for each in story.beats) or any(each.name for each in story.cards):
        raise NotFollowed
    if about.detail == "lasting damage":
        card = scene.stand_in(Mention(kind="described", word="creature"), Role(player, True))
        scene.describe(card, (("size", (2, 2)), ("damage", 1)))
        scene.add(GoOn(time=Time(step="over")))
        asked.query = Query(measure="traits", subjects=[card], value=(("damage", 1),), negated=about.negated)
        return
    if about.detail == "commanders":
        scene.seats.least = 3
        others = [each for each in scene.seats.all if each != player]
        totals["commander_damage"] = {
            _commander(scene, each, size): MORE_THAN_HALF for size, each in enumerate(others[:2], 2)
        }
    else:
        amount = scene.guesses.pick(HOW_MANY, range(1, MOST_TRIED))
        dealer = None if about.detail == "poison" else _commander(scene, scene.seats.other_than(player), 2)
        totals[about.detail] = {dealer: amount} if dealer else amount
    scene.add(GoOn(verb="track_mana", player=player))
    asked.kind, asked.query = "whether", Query(measure="dies", subjects=[player], detail="player")


def _commander(scene: Scene, holder: str, size: int) -> Card:
    card = scene.stand_in(Mention(kind="described", word="commander"), Role(holder, True))
    scene.describe(card, (("size", (size, size)), ("commander", True)))
    return card
