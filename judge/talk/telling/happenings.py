"""Outcomes that are told. Each is a part of the set-up, a deed by another name, or has to come about."""

from __future__ import annotations

from msgspec.structs import replace

from judge.talk import frames as f
from judge.talk.guesses import NotFollowed
from judge.talk.phrases import IT, ME, Mention
from judge.talk.story import (
    Ability,
    Card,
    GoOn,
    Hint,
    Query,
    Time,
    Told,
)
from judge.talk.telling import fighting, positions
from judge.talk.telling.abilities import serves
from judge.talk.telling.choices import Choosing
from judge.talk.telling.deeds import Doing
from judge.talk.telling.narrator import Narrator
from judge.talk.telling.outcomes import Querying

_EFFECTS = {"returns": "return", "moved": "destroy", "dies": "kill", "countered": "counter", "turns": "tap"}


class Happening:
    def __init__(self, teller: Narrator) -> None:
        self.teller, self.scene, self.story = teller, teller.scene, teller.story

    def take(self, frame: f.Outcome) -> None:
        scene = self.scene
        subject = frame.subject
        spared = (frame.measure, frame.negated) == ("dies", True) and subject and subject.is_player
        if (frame.joint == "before" and frame.measure == "draws") or (
            spared and frame.source and frame.source.card
        ):
            raise NotFollowed
        if (
            isinstance(before := self.teller.previous, f.Flow)
            and before.verb == "draw"
            and not scene.story.beats
        ):
            player = scene.story.start["player"]  # The draw is no longer only a sign of whose turn it is.
            scene.add(GoOn(time=Time(step="draw", whose=player), player=player))
        generic = (
            frame.measure == "mana"
            and frame.value is None
            and not frame.past
            and frame.joint in ("but", "because")
        )
        if generic or (frame.joint == "which" and frame.value == 0 and not subject):  # "Which makes no mana"
            self.story.ignored.append(frame.text)
            return
        if frame.joint in ("to", "without") or (
            frame.joint == "so" and frame.negated and isinstance(self.teller.previous, f.Deed | f.Question)
        ):
            self.story.ignored.append(frame.text)
            return
        if (
            subject is None
            and frame.joint in ("and", "so", "then", "which", "but")
            and isinstance(self.teller.previous, f.Outcome | f.Attack | f.Block | f.Standing)
        ):
            carried = getattr(self.teller.previous, "subject", None) or getattr(
                self.teller.previous, "actor", None
            )
            frame = (
                replace(frame, subject=carried)
                if carried and carried.is_player and frame.measure != "damage"
                else frame
            )
        if (
            frame.measure == "damage"
            and frame.detail != "taken"
            and not subject
            and isinstance(self.teller.previous, f.Standing)
        ):
            frame = replace(frame, subject=IT if frame.joint == "and" else None)
        if frame.measure == "damage" and frame.detail == "taken" and frame.other is None:
            carried = getattr(self.teller.previous, "actor", None) or getattr(
                self.teller.previous, "subject", None
            )
            frame = replace(frame, other=(carried or IT) if frame.joint else ME)
        if (
            frame.on_entering
            and frame.measure == "counters_put"
            and frame.subject
            and frame.past
            and frame.value
        ):
            state = "settled" if frame.when.turn in ("last", "long") else "sick"
            traits = (("counters", (frame.detail, frame.value)), ("state", state))
            self.teller.holding(
                f.Holding(things=frame.subject.having(*traits), zone="battlefield", text=frame.text)
            )
            return
        earlier = frame.when.turn in ("last", "long", "past") and not scene.story.beats
        if frame.measure == "makes" and frame.other and earlier and not frame.source:
            holder = subject if subject and subject.may_be_player else None
            self.teller.holding(
                f.Holding(things=frame.other, holder=holder, zone="battlefield", text=frame.text)
            )
            return
        if frame.measure == "enters" and frame.subject and frame.when.turn in ("last", "long"):
            self.teller.holding(f.Holding(things=frame.subject, zone="battlefield", text=frame.text))
            return
        known = set(self.story.cards)
        query = Querying(scene, frame, self.teller.usual(frame), False).take()
        positions.fill_hands(scene, query)
        if positions.is_how_it_stands(scene, frame, query):
            return
        if query.measure == "total" and query.value is None:
            raise NotFollowed
        priced = [each for each in query.others if isinstance(each, Card) and query.measure == "printed_cost"]
        if priced and priced[0].sketch:
            priced[0].sketch.mana_value = query.value
            return
        if positions.is_commander_damage(scene, frame, query):
            return
        commanders = [
            each for each in query.subjects if isinstance(each, Card) and each.status.get("commander")
        ]
        if commanders and query.measure == "zone" and not query.negated:
            Choosing(self.teller).send(
                Hint(player=commanders[0].holder, reply=[*commanders], topic=query.value)
            )
        elif commanders and query.measure == "returns" and not query.others:
            Choosing(self.teller).send(
                Hint(player=commanders[0].holder, reply=[*commanders], topic="command")
            )
        elif not self._is_a_deed(frame, query, known):
            scene.add(Told(query=query, time=scene.time(frame.when)))
        self.teller.subject = next(
            (each for each in query.subjects if isinstance(each, str)), self.teller.subject
        )

    def _is_a_deed(self, frame: f.Outcome, query: Query, known: set[Card]) -> bool:
        """Whether it is told as an outcome and takes a play: "Avenger comes down", "the Angel hits me"."""
        scene = self.scene
        cards = [
            each.source if isinstance(each, Ability) else each
            for each in query.subjects
            if not isinstance(each, str)
        ]
        if not cards or query.negated:
            return False
        means = next(
            (each for each in query.sources if isinstance(each, Card) and not each.played and not each.used),
            None,
        )
        if (
            means
            and frame.source
            and frame.subject
            and (effect := _EFFECTS.get(query.measure, ""))
            and any(serves(each, query.detail or effect) for each in means.profile.powers)
        ):
            means.zone = means.zone if means.placed else ""
            for card in (each for each in cards if each not in known and not each.placed):
                card.zone = ""
            targets, card_ = replace(frame.subject, det="the"), replace(frame.source, det="the")
            self.teller.action(
                f.Deed(
                    verb="use", card=card_, targets=targets, effect=query.detail or effect, when=frame.when
                ),
                False,
            )
            return False
        entering = (
            query.measure == "triggers"
            and cards[0] not in known
            and all("enters" in each.on for each in cards[0].profile.of_kind("triggered"))
            and not scene.story.beats
        )
        if (query.measure == "enters" or entering or frame.on_entering) and not any(
            each.used or each.played or each.made or each.status.get("token") for each in cards
        ):
            for card in cards:
                card.zone = card.zone if card.placed else ""
                scene.note([card])
                Doing(scene, f.Deed(verb="play", card=IT, when=frame.when), card.holder, False).take()
            return False
        if query.measure == "dies" and cards[0].status.get("commander") and frame.times:
            cards[0].status["casts"] = frame.times
            return True
        for card in cards:
            card.zone = card.zone or "battlefield"
        if (
            query.measure == "damage"
            and all(map(fighting.can_fight, cards))
            and not set(cards) & {*scene.attackers(), *scene.blockers()}
        ):
            pingers = [power for power in cards[0].profile.powers if "damage" in power.effects]
            scene.note(cards)
            if pingers and frame.other and frame.detail != "combat_damage":
                self.teller.action(
                    f.Deed(verb="use", card=IT, targets=frame.other, effect="damage", when=frame.when), False
                )
            elif not pingers and all(isinstance(each, str) for each in query.others):
                self.teller.action(
                    f.Attack(
                        attackers=Mention(kind="pronoun", word="both" if cards[1:] else "it"),
                        defender=frame.other,
                        hows=(("unblocked", True),),
                        when=frame.when,
                    ),
                    False,
                )
        for card in cards:
            card.used |= query.measure not in ("traits", "total", "size", "printed_cost")
        return False
