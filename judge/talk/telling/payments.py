"""What a play is paid with: the cards that the story names for it, or else some that would do."""

from __future__ import annotations

from typing import Any

from judge.talk.phrases import Mention
from judge.talk.story import Card, GoOn, Play
from judge.talk.telling.scene import Role, Scene

_SOME_LANDS = Mention(kind="described", word="land", det="a", count=3, plural=True)


def pay(scene: Scene, play: Play, paying: Mention, hows: dict[str, Any]) -> None:
    costs = play.power.costs if play.power else frozenset()
    how = hows.get("paid_by", "")
    from_hand = how == "discard" or (
        "sacrifice" not in costs and bool(costs & {"discard", "move"}) and how not in ("bounce", "return")
    )
    zone = (
        "graveyard"
        if hows.get("way") in ("escape", "delve")
        else "hand"
        if from_hand and not (play.power and play.power.name == "ninjutsu")
        else "battlefield"
    )
    role = Role(
        play.player,
        True,
        zone,
        lambda each: (
            isinstance(each, Card) and each is not play.card and (zone != "battlefield" or not each.is_spell)
        ),
        actor=play.player,
    )
    cards = scene.cards(paying, role)
    if (
        play.power
        and play.power.name != "crew"
        and all("Land" in each.kinds for each in cards)
        and not costs & {"another", "crew"}
    ):
        for card in cards:  # The lands that are tapped for it are all the mana there is.
            card.status.pop("tapped", None)
            for power in card.profile.of_kind("activated")[:1]:
                if "mana" in power.effects and ("damage" in power.effects or "life" in power.costs):
                    scene.add(Play(player=play.player, verb="activate", card=card, power=power))
        if any("only" in each.every("quality") for each in paying.members):
            scene.add(GoOn(verb="track_mana", player=play.player))
        return
    for card in cards:
        card.used = True
    if (
        len(cards) > 1
        and play.verb == "activate"
        and costs & {"sacrifice", "discard"}
        and "times" not in play.details
    ):
        play.details["times"] = scene.pick("each", [len(cards), 1])
    if play.verb == "cast" and "using" not in play.details and "alternative" in play.card.profile.ways:
        play.details["using"] = "alternative"
    play.paying = cards


def _spend_all_on_x(scene: Scene, play: Play) -> None:
    """Whoever counts their lands and names no X means the greatest."""
    cards, profile = scene.story.cards, play.card.profile
    own = [each for each in cards if each.holder == play.player and each.zone == "battlefield"]
    plain = all("Basic" in each.kinds or (each.sketch and "Land" in each.kinds) for each in own)
    alone = sum(isinstance(each, Play) for each in scene.story.beats) == 1
    if own[1:] and plain and alone and profile.xs and "x" not in play.details and not play.asked:
        mana = sum(not each.status.get("tapped") for each in own)
        play.details["x"] = max(0, mana - profile.mana_value) // profile.xs


def supply_payments(scene: Scene) -> None:
    """A cost that takes a card is paid with some card, if the story names none that would do."""
    for spell in (each for each in scene.story.beats if isinstance(each, Play) and each.verb == "cast"):
        _spend_all_on_x(scene, spell)
    for play in (
        each for each in scene.story.beats if isinstance(each, Play) and each.power and not each.paying
    ):
        assert play.power
        costs, ways = play.power.costs, play.card.profile.ways - {""}
        due = "another" in costs and (play.verb != "cast" or not ways or "using" in play.details)
        if "move" in costs and "graveyard" in play.card.profile.looks_at and play.verb == "activate":
            if not any(each.zone == "graveyard" and each.holder == play.player for each in scene.story.cards):
                scene.cards(_SOME_LANDS, Role(play.player, True, "graveyard", fresh=True))
            continue
        from_hand = "sacrifice" not in costs
        zone = "hand" if from_hand else "battlefield"
        if not due or (play.player, zone) in scene.has_no_more or play.power.name == "ninjutsu":
            continue
        own = (each for each in scene.story.cards if each.holder == play.player and each is not play.card)
        if not any(each.zone == zone and not (from_hand and each.played) for each in own):
            traits = (
                [("color", each) for each in play.card.profile.colors]
                if from_hand
                else [("type", "artifact")]
            )
            filler = Mention(
                kind="described", word="sorcery" if from_hand else "creature", det="a", traits=tuple(traits)
            )
            scene.cards(filler, Role(play.player, True, zone, fresh=True))
