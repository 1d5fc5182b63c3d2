"""Deeds that leave out what they are done with: "he exiles it", "the trigger at my face"."""

from __future__ import annotations

from typing import Any, Protocol

from msgspec.structs import replace

from judge.kernel.profile import Aim, Power, Profile
from judge.record import say
from judge.talk.frames import Deed
from judge.talk.guesses import NotFollowed
from judge.talk.phrases import Amount, Mention
from judge.talk.story import Ability, Card, GoOn, Hint, Party, Play, Query, Sketch, Time, Told
from judge.talk.telling import aiming, sketches
from judge.talk.telling.abilities import serves
from judge.talk.telling.scene import Role, Scene

_SORT_OF_TARGET = ("Creature", "Planeswalker", "Artifact", "Enchantment", "Land")


class Underway(Protocol):
    """The deed that is being worked out."""

    scene: Scene
    deed: Deed
    actor: str
    asked: bool
    hows: dict[str, Any]
    time: Time

    def cast(self, card: Card, mention: Mention) -> None: ...

    def use(self, card: Card, power: Power | None) -> None: ...


class Means:
    def __init__(self, doing: Underway) -> None:
        self.doing, self.scene = doing, doing.scene

    def find(self) -> None:
        """ "He exiles it": with what he has just played, with something that he has, or with some spell."""
        scene, effect = self.scene, self.doing.deed.effect
        last: Play | None = scene.latest(Play)
        recent = last is not None and last.player == self.doing.actor and self.doing.time.order != "response"
        if (
            last
            and recent
            and not self.doing.asked
            and last.power
            and (serves(last.power, effect) or any(serves(each, effect) for each in last.power.modes))
            and not (last.targets and last.power.aims and self.doing.deed.joint == "then")
        ):
            if last.is_unaimed:
                scene.story.beats += aiming.aim(
                    scene, last, last.card.profile, self.doing.deed, self.doing.hows
                )
            elif self.doing.deed.targets and self.doing.deed.targets.card:
                self._names_its_victim(last, self.doing.deed.targets)
            scene.seats.actor = self.doing.actor
            return
        spoken = [each for group in reversed(scene.focus) for each in group if isinstance(each, Card)]
        for card in dict.fromkeys([*spoken, *reversed(scene.story.cards)]):
            if (self.doing.deed.actor and card.controller != self.doing.actor) or card.zone in (
                "graveyard",
                "exile",
                "library",
            ):
                continue
            for power in (
                each for each in card.profile.powers if serves(each, effect) or effect == each.name
            ):
                self.doing.actor = (
                    card.controller if power.kind != "static" or effect == "copy" else self.doing.actor
                )
                if (
                    power.kind == "activated"
                    and effect == "target"
                    and any(is_in_hand(each) for each in scene.story.cards)
                ):
                    continue
                if power.kind == "activated":
                    self.doing.use(card, power)
                    return
                if power.kind == "spell" and card.is_spell and not card.played:
                    self.doing.cast(card, Mention(kind="pronoun"))
                    return
                if power.kind == "triggered" or (effect == "copy" and card.played):
                    self.aim_trigger(card, [power])
                    return
        self._with_some_spell()

    def _names_its_victim(self, play: Play, victim: Mention) -> None:
        """ "He Thoughtseizes me and takes my Baloth": it was aimed at a player, and the card is chosen."""
        players = [each for each in play.targets if isinstance(each, str)]
        zone = "hand" if "discard" in play.card.profile.effects else "battlefield"
        cards = self.scene.parties(victim, Role(players[0] if players else "", bool(players), zone))
        if not set(cards) <= set(play.targets):
            if not players:
                raise NotFollowed
            self.scene.add(Hint(player=self.doing.actor if zone == "hand" else players[0], reply=cards))

    def _with_some_spell(self) -> None:
        scene, deed, effect = self.scene, self.doing.deed, self.doing.deed.effect
        amount: Amount | None = self.doing.hows.get("for")
        assert deed.targets
        if self.doing.asked and effect in ("tap", "untap") and any(each.name for each in scene.story.cards):
            raise NotFollowed(say("talk.with_what"))
        harms = effect not in ("blink", "untap", "regenerate", "pump", "give", "counters", "attach")
        role = Role(
            scene.seats.other_than(self.doing.actor) if harms else self.doing.actor,
            zone={"counter": "", "return": "graveyard"}.get(effect, "battlefield"),
            players=effect in ("damage", "target"),
            actor=self.doing.actor,
            suits=lambda each: effect == "counter" or not (isinstance(each, Card) and each.is_spell),
        )
        targets = scene.parties(deed.targets, role)
        earlier = [
            each
            for each in scene.story.beats
            if isinstance(each, Play) and each.power and serves(each.power, effect)
        ]
        if deed.passive and not deed.actor and earlier and not self.doing.asked and effect != "target":
            return  # "It was countered" recalls what has been told.
        could = any(effect in each.profile.effects and not each.played for each in scene.story.cards)
        able = any(
            serves(power, effect)
            for each in scene.story.cards
            if not each.played
            for power in each.profile.powers
        )
        vague = deed.targets.word == "one" or (effect == "damage" and not deed.actor and not deed.passive)
        if (
            vague
            or (self.doing.asked and able)
            or (effect == "return" and any(each.name and each not in targets for each in scene.story.cards))
        ):
            raise NotFollowed(say("talk.with_what"))
        if effect == "damage" and (could or scene.attackers()):
            raise NotFollowed(say("talk.with_what"))
        if effect == "target" and any(each.name for each in scene.story.cards):
            raise NotFollowed(say("talk.with_what"))
        if effect == "counters" and amount and amount.number and not self.doing.asked:
            scene.add(
                Told(
                    query=Query(
                        measure="counters_put", subjects=targets, detail=amount.kind, value=amount.number
                    ),
                    time=self.doing.time,
                )
            )
            return
        kinds = [each.kinds for each in targets if isinstance(each, Card)]
        kind = next(
            (each for each in _SORT_OF_TARGET if kinds and all(each in own for own in kinds)), "permanent"
        ).lower()
        text = sketches.EFFECT_TEXTS.get(effect)
        if effect == "damage" and amount and amount.number:
            text = f"This spell deals {amount.number} damage to any target."
        elif effect in ("pump", "give", "shrink") and "boost" in self.doing.hows:
            text = f"Target creature gets {self.doing.hows['boost']} until end of turn."
        elif effect == "give" and "keyword" in self.doing.hows:
            text = f"Target creature gains {self.doing.hows['keyword']} until end of turn."
        if all(isinstance(each, Card) and each.sketch for each in targets) and not scene.story.beats:
            # One will do for a general question.
            scene.story.cards = [each for each in scene.story.cards if each not in targets[1:]]
            targets, scene.focus = targets[:1], [targets[:1]]
        if (
            text is None
            or len(targets) != 1
            or isinstance(targets[0], Ability)
            or (isinstance(targets[0], str) and effect != "damage")
        ):
            raise NotFollowed(say("talk.with_what"))
        aim = Aim(
            frozenset({"spell", "player", *_SORT_OF_TARGET, "Instant", "Sorcery"}),
            {"counter": "stack", "return": "graveyard"}.get(effect, "battlefield"),
        )
        power = Power(kind="spell", aims=(aim,), effects=frozenset({effect}))
        card = scene.new(
            "", Role(self.doing.actor, True), Profile(kinds=frozenset({"Instant"}), powers=(power,))
        )
        card.sketch, card.zone, card.played = (
            Sketch("instant", kinds=["Instant"], text=text.format(kind=kind)),
            "hand",
            True,
        )
        card.status["made_up"] = True
        scene.story.assumed.append(say("talk.some_spell", player=self.doing.actor, words=deed.text))
        targets = [aiming.on_the_stack(scene, each, aim) for each in targets]
        aiming.touch(targets, self.doing.actor, power)
        scene.add(
            Play(
                player=self.doing.actor,
                verb="cast",
                card=card,
                power=power,
                targets=targets,
                time=self.doing.time,
                asked=self.doing.asked,
            )
        )
        scene.seats.actor = self.doing.actor

    def aim_what_waits(self, mention: Mention) -> None:
        """ "He sends the trigger at my face", "copy at his face too", "both on the Elf"."""
        scene = self.scene
        if mention.word == "trigger":
            for ability in scene.parties(mention, Role(self.doing.actor, suits=_has_an_aimed_trigger)):
                assert isinstance(ability, Ability)
                triggers = ability.source.profile.of_kind("triggered")
                self.aim_trigger(ability.source, [ability.power] if ability.power else triggers)
            return
        plays = [each for each in scene.story.beats if isinstance(each, Play)]
        if not plays or self.doing.deed.targets is None:
            raise NotFollowed
        last = plays[-1]
        unaimed = [each for each in plays[-3:] if each.player == last.player and each.is_unaimed]
        unaimed = [each for each in unaimed if each.card.name or not last.card.name]
        for play in unaimed if mention.word in ("both", "everything") else unaimed[-1:]:
            scene.story.beats += aiming.aim(scene, play, play.card.profile, self.doing.deed, self.doing.hows)
        if last not in unaimed:
            role = Role(scene.seats.other_than(last.player), players=True, actor=last.player)
            targets = scene.parties(self.doing.deed.targets, role)
            scene.add(Hint(player=last.player, reply=targets, topic="copies", needed=False))

    def aim_trigger(self, card: Card, powers: list[Power]) -> None:
        scene = self.scene
        if not powers:
            raise NotFollowed
        if not card.zone and not card.played and any("enters" in each.on for each in powers):
            self.doing.actor = card.holder
            self.doing.deed = replace(self.doing.deed, when=replace(self.doing.deed.when, order=""))
            self.doing.cast(card, Mention(kind="pronoun"))
            return
        card.zone = card.zone or "battlefield"
        of_a_copy = _is_copied(scene, card) and any("enters" in each.on for each in powers)
        if self.doing.deed.targets:
            hints = aiming.for_trigger(scene, card, powers, self.doing.deed, card.controller)
            scene.story.beats += [replace(each, asker=None) for each in hints] if of_a_copy else hints
        if powers[0].kind == "triggered" and not of_a_copy:
            scene.add(
                Told(
                    query=Query(measure="triggers", subjects=[card]),
                    time=Time(step=self.doing.time.step, whose=self.doing.time.whose),
                )
            )
        if self.doing.deed.past and self.doing.deed.effect == "give":
            scene.add(GoOn(verb="resolve_all"))


def _is_copied(scene: Scene, card: Card) -> bool:
    last: Play | None = scene.latest(Play)
    return bool(last and last.power and "copy" in last.power.effects and card in last.targets)


def _has_an_aimed_trigger(party: Party) -> bool:
    return isinstance(party, Ability) and any(each.aims for each in party.source.profile.of_kind("triggered"))


def is_in_hand(card: Card) -> bool:
    return card.is_spell and card.zone == "hand" and not card.played
