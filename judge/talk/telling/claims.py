"""What is said and not told: claims, which are checked later, and cards that are named in passing."""

from __future__ import annotations

from itertools import takewhile

from msgspec.structs import replace

from judge.record import CardName, say
from judge.talk import frames as f
from judge.talk.framing.questions import effect_of
from judge.talk.phrases import Mention
from judge.talk.story import (
    Said,
)
from judge.talk.telling import positions
from judge.talk.telling.narrator import Narrator
from judge.talk.telling.scene import Role
from judge.talk.telling.seats import mentions


class Hearsay:
    def __init__(self, teller: Narrator) -> None:
        self.teller, self.scene, self.story = teller, teller.scene, teller.story

    def claim(self, frame: f.Claim) -> None:
        scene = self.scene
        if frame.by and not frame.by.may_be_player:  # "It says reach" is about the card.
            scene.parties(frame.by, Role(scene.seats.usual_actor, zone=""))
            for each in takewhile(lambda each: not isinstance(each, f.Question), frame.said):
                if not (isinstance(each, f.Deed) and each.verb == "again"):  # "It says Sorcery"
                    self.teller.checked(each, 0)
            return
        by = scene.players(frame.by)[0] if frame.by else self.teller.usual(frame)
        for setting in (each for each in frame.said if isinstance(each, f.Table)):
            positions.table(scene, setting)
        said = [each for each in frame.said if not isinstance(each, f.Aside | f.Chatter)] or list(frame.said)
        for held in (each for each in said if isinstance(each, f.Holding) and self._is_new(each.things)):
            scene.cards(held.things, Role(scene.players(held.holder)[0] if held.holder else by))
        for told in [each for each in said if isinstance(each, f.Deed | f.Choice) and self._is_news(each)]:
            self.teller.checked(replace(told, actor=told.actor or frame.by), 0)
            said.remove(told)
        if not said:
            return
        conclusion = next((each for each in said if each.joint == "so"), None)
        claim, first = Said(by=by), conclusion or said[0]
        if not conclusion and any(each.joint not in ("because", "if", "when", "while") for each in said[1:]):
            first = f.Unclear(text=frame.text)
        if isinstance(first, f.Question) and first.kind in ("may", "works") and first.about is None:
            claim.allowed = not first.negated
        elif isinstance(first, f.Question) and first.kind == "may":
            deed = first.about
            if isinstance(deed, f.Deed) and not deed.card and deed.effect not in ("", "target"):
                effect = effect_of(deed)
                claim.outcome = replace(effect, negated=first.negated) if effect else None
            else:
                claim.allowed, claim.doing = not first.negated, first.about
        else:
            claim.outcome = first
        self.story.claims.append(claim)
        scene.bear_in_mind(frame)
        self.story.ignored.append(frame.text)
        claim.focus = scene.focus

    def _is_new(self, things: Mention) -> bool:
        """Whether it is a permanent that only a claim has named. The dispute is not about its being there."""
        known = {each.name for each in self.story.cards}
        return all(
            each.card and not each.is_spell and known.isdisjoint(each.card.names) for each in things.members
        )

    def _is_news(self, said: f.Frame) -> bool:
        """Whether a part of a claim is a play that is called out, or that the claim is about."""
        if not isinstance(said, f.Deed) or not (said.card and said.card.card):
            return isinstance(said, f.Choice) and said.topic == "pay" and not said.reply
        played = {each.name for each in self.story.cards if each.played or each.used}
        told = (
            said.joint in ("when", "if")
            or said.when.order == "response"
            or (said.verb == "again" and said.targets)
        )
        return bool(told) and played.isdisjoint(said.card.card.names)

    def remark(self, frame: f.Question) -> None:
        """An earlier question, or a remark on what can be: only its cards stay in mind."""
        if not frame.asked:
            self.story.ignored.append(frame.text)
        for mention in mentions(frame):
            if (
                mention.card
                and mention.kind == "card"
                and not mention.is_spell
                and (mention.owner or frame.asked)
                and frame.kind != "look_up"
                and not isinstance(frame.about, f.Deed)
            ):
                self.scene.cards(mention, Role(self.teller.usual(frame)))

    def bring_in(self, heading: f.Chatter) -> None:
        """A card that only a heading has named, "Coat of Arms math", is on somebody's side of the table."""
        card, scene = heading.about, self.scene
        if card and card.card and card.card.whole and not card.is_spell and self._is_new(card):
            ask = say("talk.whose_card", card=CardName(card.card.names[0]))
            scene.cards(card, Role(scene.guesses.pick("heading", scene.seats.all[:2], ask), True))
