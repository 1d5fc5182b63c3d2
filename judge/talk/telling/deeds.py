"""From a deed to what is played: which card, which of its abilities, and at what."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from judge.kernel.profile import Power, Profile
from judge.record import CardName, say
from judge.talk.frames import Attack, Deed
from judge.talk.grammar.qualifiers import amount_traits
from judge.talk.guesses import NotFollowed
from judge.talk.phrases import IT, Amount, Mention
from judge.talk.story import Ability, Act, Beat, Card, GoOn, Hint, Party, Play, Query, Sketch, Told
from judge.talk.telling import aiming, fighting
from judge.talk.telling.abilities import serves
from judge.talk.telling.loops import loop
from judge.talk.telling.means import Means, is_in_hand
from judge.talk.telling.payments import pay
from judge.talk.telling.scene import Role, Scene

_SPECIAL_ACTIONS = ("suspend", "foretell", "plot")
_FROM_GRAVEYARD = ("flashback", "escape", "disturb", "retrace", "jump-start", "unearth")
_LINGERING = frozenset({"give", "forbid", "prevent"})


class Doing:
    """One deed, while it is being worked out."""

    def __init__(self, scene: Scene, deed: Deed, actor: str, asked: bool) -> None:
        self.scene, self.deed, self.actor, self.asked = scene, deed, actor, asked
        self.hows: dict[str, Any] = dict(deed.hows)
        self._cast_what_is_answered()
        self.time = scene.time(deed.when)
        self.verb = deed.verb

    def take(self) -> None:
        deed = self.deed
        if self.verb == "repeat":
            self._repeat()
        elif self.verb == "loop":
            loop(self.scene, self.actor, self.hows, self.asked)
        elif self.verb == "more" or (deed.card is None and not deed.effect and self.verb != "cast"):
            self._with_no_card()
        elif deed.card is None and deed.effect:
            Means(self).find()
        else:
            for mention in (deed.card or Mention(kind="pronoun", word="it")).members:
                self._with_card(mention)

    def _cast_what_is_answered(self) -> None:
        """ "In response to my Ephemerate" tells that it was cast."""
        scene, spell = self.scene, self.deed.when.to
        if not (spell and spell.card and spell.is_spell) or self.deed.when.order != "response":
            return
        if not any(each.played and each.name in spell.card.names for each in scene.story.cards):
            caster = scene.players(spell.owner)[0] if spell.owner else scene.seats.other_than(self.actor)
            Doing(scene, Deed(verb="cast", card=spell), caster, False).take()

    def _repeat(self) -> None:
        last: Act | None = self.scene.latest(Act)
        if not isinstance(last, Play) or last.verb != "activate":
            raise NotFollowed
        self.scene.add(replace(last, time=self.time, details={**last.details}, paying=[]))

    # Finding the card.

    def _with_card(self, mention: Mention) -> None:
        scene = self.scene
        if self.verb == "again" and not mention.card and self.deed.card and self.deed.card.parts:
            raise NotFollowed
        self.hows |= {
            value.removeprefix("way:") if value == "kicker" else "way": value.removeprefix("way:")
            for value in mention.every("how")
        }
        self.deed = replace(self.deed, targets=mention.trait("aimed") or self.deed.targets)
        self.hows |= {"for": mention.trait("for")} if mention.trait("for") else {}
        if mention.det == "no" or (self.verb == "again" and "for_mana" in self.hows):
            raise NotFollowed
        if mention.word == "trigger" and not (self.deed.targets or self.deed.effect):
            raise NotFollowed
        if mention.word == "ability" and mention.count:
            self.hows["times"] = mention.count
        in_hand = any(map(is_in_hand, scene.story.cards))
        if (
            mention.word in ("trigger", "copy", "everything")
            or (mention.word == "both" and self.deed.targets)
            or (mention.word == "it" and self.deed.effect == "target" and not in_hand)
        ):
            Means(self).aim_what_waits(mention)
            return
        for party in self._meant(mention):
            if isinstance(party, str):
                raise NotFollowed
            card = party.source if isinstance(party, Ability) else party
            if not self.deed.actor and card.sure and self.verb != "cast":
                self.actor = card.controller
            if isinstance(party, Ability):
                self.hows |= dict(mention.traits)
                self.use(card, party.power)
            elif self.verb in ("sacrifice", "discard", "tap"):
                self._give_up(card)
                if self.deed.paying is mention:  # All of them have gone into that.
                    break
            elif self._is_cast(card, mention):
                self.cast(card, mention)
            else:
                self.use(card, None)
        scene.seats.actor = self.actor

    def _meant(self, mention: Mention) -> list[Party]:
        verb, hows = self.verb, self.hows
        casting = verb in ("cast", "play") or mention.is_spell

        def suits(party: Party) -> bool:
            if not isinstance(party, Card):
                return isinstance(party, Ability) and not casting
            stays = party.zone == "battlefield" and not (party.used or party.status.get("commander"))
            if verb == "cast" and ("Land" in party.kinds or (stays and mention.kind == "pronoun")):
                return False
            if hows.get("way") == "crew":
                return "Vehicle" in party.kinds
            if verb == "equip":
                return bool(party.kinds & {"Equipment", "Aura"})
            if mention.kind == "pronoun" and verb == "use" and party.is_spell and party.played:
                return False
            if (
                mention.kind == "pronoun"
                and verb == "use"
                and "Land" in party.kinds
                and "for_mana" not in hows
            ):
                return not any(map(is_in_hand, self.scene.story.cards))
            if verb == "tap" and "for_mana" in hows and mention.kind == "pronoun":
                return "mana" in party.profile.effects
            if self.deed.effect and mention.kind == "pronoun" and not party.is_spell:
                hits = self.deed.effect == "damage" and "Creature" in party.kinds and not self.asked
                return hits or any(serves(each, self.deed.effect) for each in party.profile.powers)
            if verb in ("activate", "use") and not party.is_spell and not party.profile.of_kind("activated"):
                return not party.used and verb == "use"
            return not party.is_spell if verb in ("sacrifice", "tap", "activate") else True

        named = (
            mention.card
            and mention.det in ("", "a", "another")
            and not ("way" in hows or ("again" in hows and "as_verb" not in hows) or self.deed.zone)
        )
        sure = bool(self.deed.actor) or (mention.kind != "pronoun" and not self._is_known(mention))
        role = Role(self.actor, sure, "", suits, actor=self.actor)
        if casting and (named or (mention.kind == "described" and mention.det != "the")):
            return self._to_cast(mention, role)
        return self.scene.parties(mention, role)

    def _is_known(self, mention: Mention) -> bool:
        return bool(mention.card) and any(
            each.name in mention.card.names for each in self.scene.story.cards if mention.card
        )

    def _to_cast(self, mention: Mention, role: Role) -> list[Party]:
        """One that the story has left where it could be cast, or else another of that name."""
        names = mention.card.names if mention.card else ()
        for card in reversed(self.scene.story.cards):
            if (
                card.holder == self.actor
                and set(names) & {card.name, *card.profile.faces}
                and (mention.count or 1) == 1
            ):
                waiting = card.zone != "battlefield" and not card.played
                if mention.det == "another" and not waiting:
                    continue
                short = mention.card and not mention.card.whole and mention.det != "a"
                moved = not card.is_spell and (card.status.get("commander") or card.status.get("aimed_at"))
                if waiting or moved or card.name not in names or (short and not card.is_spell):
                    self.scene.note([card])
                    self.scene.describe(card, mention.traits)
                    return [card]
        return self.scene.parties(mention, role._replace(fresh=True, sure=True))

    def _is_cast(self, card: Card, mention: Mention) -> bool:
        profile, way = card.profile, self.hows.get("way")
        activated = profile.of_kind("activated")
        if self.hows.keys() & {"loyalty", "loyalty_kind"} or any(
            each.name == way for each in activated if way
        ):
            return False
        if self.verb in ("cast", "play") or (card.is_spell and (self.verb != "activate" or not activated)):
            return True
        if "x" in self.hows and not profile.has_x and any("x" in each.costs for each in activated):
            return False
        if card.sketch and card.sketch.noun == "creature" and self.verb == "use":
            raise NotFollowed
        if self.verb in ("activate", "turn_up") or (self.verb == "equip" and "Aura" not in card.kinds):
            return False
        if card.zone == "battlefield" or card.played:
            return False
        if card.zone == "hand" or (
            self.verb in ("again", "equip")
            and not (activated and self.deed.targets and "x" not in self.hows and "Aura" not in card.kinds)
        ):
            return not any(each.zone == "hand" and self.deed.targets and each.aims for each in activated)
        standing = [
            *activated,
            *(each for each in profile.of_kind("triggered") if not each.on & {"enters", "cast"}),
        ]
        if self.deed.effect and any(serves(each, self.deed.effect) for each in standing):
            return False
        usable = [each for each in activated if "mana" not in each.effects or self.deed.paying]
        return not usable or "flash" in profile.keywords or "Aura" in card.kinds

    # Casting and activating.

    def cast(self, card: Card, mention: Mention) -> None:
        scene, hows = self.scene, self.hows
        face = next(
            (each for each in (mention.card.names if mention.card else ()) if each in card.profile.faces), ""
        )
        profile = scene.guide.profile(face) if face and face != card.name else card.profile
        if self._is_retold(card, mention):
            return
        if card.played and card.is_spell and self.deed.effect == "target":  # It is given another target.
            raise NotFollowed
        if self._was_long_ago(card, profile):
            return
        if card.zone == "library" and card.used:  # An effect has turned it up, and offers to cast it.
            if "Land" in card.kinds:
                raise NotFollowed
            card.played = True
            scene.add(Hint(player=self.actor, reply=[card], topic="cast", needed=False))
            if self.deed.targets:
                scene.story.beats += aiming.for_trigger(scene, card, profile.powers, self.deed, self.actor)
            return
        zone = self.deed.zone or ("graveyard" if hows.get("way") in _FROM_GRAVEYARD else "")
        if not card.used and not card.played and (not card.placed or card.zone == "stack"):
            card.zone = zone or ("command" if card.status.get("commander") else "hand")
            card.supplied = card.zone == "hand" and not card.sketch and not card.status.get("commander")
            card.holder = self.actor if not card.sure else card.holder
        if card.status.pop("summoning_sick", None) is None and card.zone == "command":
            scene.story.settings["format"] = "commander"
            card.status["commander"] = True
        verb = (
            hows["way"]
            if hows.get("way") in _SPECIAL_ACTIONS
            else scene.guide.verb("play", profile.name, False)
            if self.verb != "cast" and not card.sketch
            else "cast"
        )
        verb = "play" if "Land" in profile.kinds and (self.verb != "cast" or not self.asked) else verb
        play = self._play(verb, card, profile.powers[0] if profile.powers else None, profile)
        play.details |= dict(card.status.get("cast_so", ()))
        granted = {effect for each in scene.story.cards if each.played for effect in each.profile.effects}
        if face and face != card.name:
            play.details["face"] = face
        if (
            zone == "graveyard"
            and "using" not in play.details
            and (way := set(_FROM_GRAVEYARD) & (profile.ways | granted))
        ):
            play.details["using"] = min(way)
        card.played = card.sure = True

    def _is_retold(self, card: Card, mention: Mention) -> bool:
        """ "I topdeck Bolt and throw it at him", "I had Guttersnipe out when I cast it": it is cast once."""
        plays = [each for each in self.scene.story.beats if isinstance(each, Play)]
        earlier = next((each for each in reversed(plays) if each.card is card), None)
        anew = self.asked or self.hows.keys() & {"way", "again", "times"} or self.deed.zone or self.time.turn
        if not earlier or anew or mention.kind != "pronoun" or earlier.verb == "activate":
            return False
        if (
            self.deed.joint != "when"
            and not self.deed.passive
            and not (self.deed.joint == "and" and earlier is self.scene.story.beats[-1])
        ):
            return False
        earlier.details |= self._details(earlier, card.profile)
        if self.deed.targets:
            self.scene.story.beats += aiming.aim(self.scene, earlier, card.profile, self.deed, self.hows)
        return True

    def _was_long_ago(self, card: Card, profile: Profile) -> bool:
        """A permanent that was cast on an earlier turn is simply there. A commander's casts are counted."""
        times = self.hows.get("times")
        if self.asked:
            return False
        if (
            times
            and (self.deed.past or self.time.turn == "past" or self.deed.zone == "command")
            and (card.status.get("commander") or self.deed.zone == "command" or "Legendary" in card.kinds)
        ):
            card.status |= {"commander": True, "casts": times}
            self.scene.story.settings["format"] = "commander"
            return True
        plain = not (
            card.is_spell or profile.has_x or self.deed.targets or profile.tokens or "copy" in profile.effects
        )
        lingers = any("enters" in each.on and each.effects & _LINGERING for each in profile.powers)
        if (
            self.time.turn in ("last", "long")
            and (self.deed.past or self.time.turn == "last")
            and plain
            and not lingers
            and not card.played
            and not self.hows.keys() & {"way", "kicker"}
        ):
            card.zone, card.placed = "battlefield", True
            card.status |= {"casts": 1} if card.status.get("commander") else {}
            return True
        return False

    def use(self, card: Card, power: Power | None) -> None:
        if self.verb == "turn_up":
            card.zone, card.status["face_down"] = card.zone or "battlefield", not card.played
            self._play("turn_up", card, None, card.profile)
            return
        powers = (
            [power]
            if power and power.kind == "activated"
            else self._narrowed(card.profile.of_kind("activated"))
        )
        if (
            not powers
            and (self.deed.effect or not self.asked)
            and (triggers := card.profile.of_kind("triggered"))
        ):
            Means(self).aim_trigger(card, triggers)
            return
        if not powers and self.deed.effect == "damage" and "Creature" in card.kinds and not self.asked:
            self.scene.note([card])  # "She hit me with her Giant"
            card.zone = card.zone or "battlefield"
            attack = Attack(
                attackers=IT, defender=self.deed.targets, when=self.deed.when, hows=(("unblocked", True),)
            )
            fighting.attack(self.scene, attack, self.actor, False)
            return
        power = powers[0] if powers else None
        card.zone = card.zone or (power.zone if power else "battlefield")
        if not card.played and (
            self.deed.when.turn == "arrival"
            or (self.asked and self.time.order == "at_once" and not self.scene.latest(Act))
        ):
            card.status["summoning_sick"] = True
        if power and not card.used and not card.placed and not card.played:
            card.zone = power.zone
        if self.deed.paying is None and power and power.name == "crew" and self.deed.targets:
            self.deed = replace(self.deed, paying=self.deed.targets, targets=None)
        play = self._play("activate", card, power, card.profile)
        if "for_mana" in self.hows and powers and all(each.aims for each in powers):
            play.details["ability"] = len(card.profile.of_kind("activated")) + 1  # One that it was given.
        elif "loyalty" in self.hows:
            play.details["loyalty"] = self.hows["loyalty"]
        elif len(powers) == 1 and (
            len(card.profile.of_kind("activated")) > 1 or ("mana" in powers[0].costs and "Land" in card.kinds)
        ):
            play.details |= (
                {"ability": power.place}
                if power and power.loyalty is None
                else {"loyalty": power and power.loyalty}
            )
        play.details.pop("using", None)

    def _narrowed(self, powers: list[Power]) -> list[Power]:
        """The abilities that fit what is said, as far as any does."""
        hows, deed, kind = self.hows, self.deed, self.hows.get("loyalty_kind")
        costs = [each.loyalty for each in powers if each.loyalty is not None]
        place = {"first": 1, "second": 2, "third": 3}.get(hows.get("quality", ""))
        tests: list[Callable[[Power], object]] = [
            lambda each: each.place == place,
            lambda each: "loyalty" in hows and each.loyalty == hows["loyalty"],
            lambda each: kind == "ultimate" and costs and each.loyalty == min(costs),
            lambda each: kind == "plus" and (each.loyalty or 0) > 0,
            lambda each: (
                kind == "minus" and (each.loyalty or 0) < 0 and (each.loyalty != min(costs) or len(costs) < 3)
            ),
            lambda each: each.name and each.name in (hows.get("way"), hows.get("named"), self.verb),
            lambda each: "for_mana" in hows and "mana" in each.effects,
            lambda each: self.verb == "sacrifice" and {"sacrifice", "itself"} <= each.costs,
            lambda each: self.verb == "discard" and {"discard", "itself"} <= each.costs,
            lambda each: self.verb == "tap" and "tap" in each.costs,
            lambda each: deed.paying and each.costs & {"another", "crew"},
            lambda each: hows.get("keyword") in each.effects,
            lambda each: (effect := deed.effect or hows.get("effect")) and serves(each, effect),
            lambda each: deed.targets and each.aims,
            lambda each: (
                deed.targets and deed.targets.is_player and any("player" in aim.kinds for aim in each.aims)
            ),
            lambda each: each.zone == "battlefield",
            lambda each: "mana" not in each.effects,
        ]
        for test in tests:
            powers = [each for each in powers if test(each)] or powers
        return powers

    def _play(self, verb: str, card: Card, power: Power | None, profile: Profile) -> Play:
        scene, deed = self.scene, self.deed
        fighting.imply_combat(scene, self.time, self.actor)
        play = Play(player=self.actor, verb=verb, card=card, power=power, time=self.time, asked=self.asked)
        play.details = self._details(play, profile)
        suffered = deed.passive and deed.effect == "target" and bool(power and "counter" in power.effects)
        play.done = (
            deed.past and not deed.intended and (suffered or deed.effect in ("steal", "exile", "return"))
        )
        play.color = color if isinstance(color := self.hows.get("for_mana"), str) else ""
        if deed.paying:
            pay(scene, play, deed.paying, self.hows)
        scene.note([card] if verb != "activate" else [Ability(card, "activated", power)])
        scene.note([card])
        hints = aiming.aim(scene, play, profile, deed, self.hows)
        twin: Play | None = scene.latest(Play)
        if (
            twin
            and card.is_spell
            and twin.is_unaimed
            and not play.is_unaimed
            and (twin.card.name, twin.player) == (card.name, play.player)
        ):
            twin.targets = [*play.targets]  # "I cast one and then the other at his Angel"
        card.used = True
        scene.add(play)
        scene.story.beats += [*hints, *self._asides(play)]
        return play

    def _asides(self, play: Play) -> Iterator[Beat]:
        """What else the clause says: "for a Forest", "untapped"."""
        if found := self.hows.get("finding"):
            searches = "search" in play.card.profile.effects
            if searches and found.word == "land" and not found.traits:
                return
            role = Role(self.actor, True, "library" if searches else "battlefield", fresh=searches)
            cards = self.scene.parties(found, role)
            if searches:
                yield Hint(player=self.actor, reply=cards, topic="search")
            elif not any(isinstance(each, Card) and each.made for each in cards):
                raise NotFollowed
        if state := self.hows.get("entering"):
            yield Hint(player=self.actor, reply=state == "untapped", topic="pay", needed=False)
        if self.hows.get("tapping_out"):
            yield GoOn(verb="track_mana", player=self.actor)

    def _details(self, play: Play, profile: Profile) -> dict[str, Any]:
        hows, power = self.hows, play.power
        details: dict[str, Any] = {key: hows[key] for key in ("x", "times", "hold", "life") if key in hows}
        if "life" in details and power and {"life", "x"} <= power.costs:
            details["x"] = details.pop("life")
        if power and power.mana and hows.get("spending", 0) > power.mana:
            if hows["spending"] % power.mana or "x" in power.costs:
                raise NotFollowed
            details["times"] = hows["spending"] // power.mana
        if "modes" in hows:
            details["modes"] = list(hows["modes"])
        about = [each.place for each in power.modes if hows.get("mode") in each.about] if power else []
        if len(about) == 1:
            details["modes"] = about
        if power and "all_modes" in hows:
            details["modes"] = [each.place for each in power.modes]
        if "kicker" in hows:
            details["kicker"] = details.pop("times", True)
        if hows.get("way") not in (None, *_SPECIAL_ACTIONS):
            details["using"] = hows["way"]
        elif "free" in hows and ("alternative" in profile.ways or self.asked):
            details["using"] = "free"
        amount: Amount | None = hows.get("for") or hows.get("standing")
        if amount and "standing" in hows and play.verb == "activate":
            self.scene.describe(play.card, amount_traits(amount))
            amount = None
        has_x = profile.has_x if play.verb == "cast" else bool(power and "x" in power.costs)
        if amount and amount.number is not None and has_x and "x" not in details:
            details["x"] = self._x(amount, profile)
        elif amount and (amount.number or 0) > 1 and play.verb == "activate" and "times" not in details:
            details["for"] = amount.number
        if play.verb not in ("cast", "activate"):
            return {key: value for key, value in details.items() if key == "hold"}
        return details

    def _x(self, amount: Amount, profile: Profile) -> int:
        """ "For 4" is X, or all the mana for a card with two of it."""
        number = amount.number or 0
        if amount.unit == "mana" and profile.xs:
            return max(0, number - profile.mana_value) // profile.xs
        if profile.xs > 1 and not amount.unit and not number % profile.xs:
            return int(
                self.scene.pick(
                    "x", [number, number // profile.xs], say("talk.which_x", card=CardName(profile.name))
                )
            )
        return number

    # Deeds that leave out what they are done with.

    def _give_up(self, card: Card) -> None:
        """To sacrifice, discard or tap a card is to use it, to pay with it, or to do as one is told."""
        scene, verb = self.scene, self.verb
        own = [
            each
            for each in card.profile.of_kind("activated")
            if verb in each.costs and (verb == "tap" or "itself" in each.costs)
        ]
        last: Play | None = scene.latest(Play)
        zone = "hand" if verb == "discard" else "battlefield"
        wanted = (
            last
            and last.player == self.actor
            and last.power
            and {verb, "another"} <= last.power.costs
            and not last.paying
        )
        forced = (
            last
            and verb in last.card.profile.effects
            and self.time.order != "response"
            and last.card is not card
        )
        card.zone = card.zone or zone
        if verb == "tap" and (card.controller != self.actor or not own):
            self.deed = replace(self.deed, card=None, targets=self.deed.card, effect="tap")
            Means(self).find()
        elif last and wanted and last is scene.story.beats[-1] and not self.asked:
            last.paying, card.used = [card], True
        elif forced and not self.asked:
            card.used = True
            scene.add(Hint(player=self.actor, reply=[card], topic=verb))
            scene.add(Told(query=Query(measure="moved", subjects=[card], detail=verb)))
        elif own and not (self.deed.effect and self._outlet(verb, self.deed.effect)):
            self.use(card, None)
        elif outlet := self._outlet(verb, self.deed.effect) or self._outlet(verb, ""):
            self.deed = replace(self.deed, paying=self.deed.card)
            self.use(outlet, None)
        elif (
            self.asked
            and not self.deed.effect
            and ("at_will" in self.hows or not card.sketch)
            and not any(verb in each.costs for known in scene.story.cards for each in known.profile.powers)
        ):
            self.verb = "activate"
            self.use(card, None)
        else:
            outlet = self._means(
                f"{verb.title()} a {'card' if verb == 'discard' else 'permanent'}: You gain 0 life.", verb
            )
            self.deed = replace(self.deed, paying=self.deed.card)
            self.use(outlet, None)

    def _outlet(self, verb: str, effect: str) -> Card | None:
        """A card of the actor's whose ability takes such a cost, and has that effect if one is told."""
        for other in reversed(self.scene.story.cards):
            at_hand = other.controller == self.actor and (other.zone == "battlefield" or other.played)
            powers = [each for each in other.profile.of_kind("activated") if {verb, "another"} <= each.costs]
            if at_hand and any(not effect or serves(each, effect) for each in powers):
                return other
        return None

    def _means(self, text: str, cost: str) -> Card:
        """An ability that the story takes for granted."""
        power = Power(kind="activated", place=1, costs=frozenset({cost, "another"}))
        card = self.scene.new(
            "", Role(self.actor, True), Profile(kinds=frozenset({"Enchantment"}), powers=(power,))
        )
        card.sketch, card.zone = Sketch("outlet", kinds=["Enchantment"], text=text), "battlefield"
        return card

    def _with_no_card(self) -> None:
        """More about the last deed, or "can I respond?"."""
        scene, deed = self.scene, self.deed
        last: Play | None = scene.latest(Play)
        if self.verb == "more" and last:
            self.hows.pop("same_target", None)
            last.details |= self._details(last, last.card.profile)
            if deed.paying:
                pay(scene, last, deed.paying, self.hows)
            if deed.targets:
                scene.story.beats += aiming.aim(scene, last, last.card.profile, deed, self.hows)
            return
        if self.verb == "use" and self.time.order == "response" and self.asked:
            self.verb = "cast"
            self._with_card(Mention(kind="described", word="instant", det="a"))
        elif self.verb == "activate" or self.hows.get("way"):
            self._with_card(Mention(kind="pronoun", word="it"))
        else:
            raise NotFollowed
