"""Takes in what a player is said to choose, as hints for when the game asks."""

from __future__ import annotations

from msgspec.structs import replace

from judge.talk import frames as f
from judge.talk.phrases import IT, Mention
from judge.talk.story import (
    Act,
    Attacks,
    Card,
    GoOn,
    Hint,
    Party,
    Play,
    Query,
    Told,
)
from judge.talk.telling.deeds import Doing
from judge.talk.telling.narrator import Narrator
from judge.talk.telling.scene import Role

_TRIGGERING_STEPS = ("upkeep", "draw", "beginning_of_combat", "end")


class Choosing:
    def __init__(self, teller: Narrator) -> None:
        self.teller, self.scene, self.story = teller, teller.scene, teller.story

    def take(self, frame: f.Choice) -> None:
        scene, reply = self.scene, frame.reply
        if (
            frame.topic == "stack"
            and isinstance(reply, Mention)
            and self.teller.put_on_the_stack(reply, frame.actor)
        ):
            return
        if frame.topic == "search" and not frame.asker:
            self._crack_a_land(self.teller.actor(frame))
        actor = (
            self.teller.actor(frame)
            if frame.actor or frame.topic != "assign" or not scene.latest(Attacks)
            else scene.latest(Attacks).player
        )
        last: Play | None = scene.latest(Play)
        if not frame.actor and not frame.topic and last and last is self.story.beats[-1]:
            actor = last.player
        if not frame.asker and frame.topic == "search" and (revealer := self._revealer(last)):
            frame = replace(frame, asker=revealer)
        if last and last.player == actor and isinstance(reply, Mention) and _choose_modes(last, reply):
            return
        if frame.asker:
            (asker, *_) = scene.cards(frame.asker, Role(actor, bool(frame.actor), ""))
            actor, last = asker.controller if not frame.actor else actor, self._make_it_ask(asker, frame)
        if last and last.player == actor and frame.topic in ("life", "pay") and frame.reply is True:
            if last.power and {"life", "x"} <= last.power.costs and frame.amount:
                last.details["x"] = frame.amount
            elif frame.topic == "life":
                same = (
                    each for each in self.story.beats if isinstance(each, Play) and each.text == last.text
                )
                for play in same:
                    play.details["life"] = frame.amount or 2
                    if "alternative" in play.card.profile.ways:
                        play.details.setdefault("using", "alternative")
        if frame.topic == "life" and last and last.player == actor and last.card.is_spell:
            return
        if frame.topic == "pay" and frame.actor and frame.actor.word == "everyone":
            self.story.beats += [
                Hint(player=each, reply=bool(reply), topic="pay", needed=False) for each in scene.seats.all
            ]
            return
        if frame.topic == "battlefield" and isinstance(reply, Mention) and scene.would_be_made(reply):
            self.teller.outcome(f.Outcome(measure="makes", subject=frame.actor, other=reply, text=frame.text))
            return
        is_no_cost = (frame.topic, reply) == ("pay", True) and not scene.latest(Act)
        hint = Hint(
            player=actor,
            reply=reply if not isinstance(reply, Mention) else [],
            topic=frame.topic,
            amount=frame.amount,
            needed=is_no_cost or frame.topic not in ("pay", "life", "assign", "order", "last"),
        )
        if isinstance(reply, Mention):
            hint.reply = self._chosen(frame, reply, actor, last)
            if frame.topic == "battlefield" and not self._can_put(actor):
                for card in hint.reply:
                    if isinstance(card, Card) and not card.placed:
                        card.zone = ""
                    scene.note([card])
                    self.teller.action(
                        f.Deed(verb="play", actor=frame.actor, card=IT, when=frame.when), False
                    )
                return
        if frame.refused:
            scene.add(Hint(player=actor, reply=False, topic="command", needed=False))
        elif frame.topic in ("command", "hand", "graveyard", "exile") and isinstance(hint.reply, list):
            self.send(hint)
        else:
            scene.add(hint)
        self.teller.subject = actor

    def _crack_a_land(self, actor: str) -> None:
        """ "Polluted Delta, fetch a Swamp": if nothing has searched yet, the land that can does."""
        plays = [each for each in self.story.beats if isinstance(each, Play)]
        if any(each.power and "search" in each.power.effects for each in plays[-2:]):
            return
        for card in reversed(self.story.cards):
            searches = any("search" in each.effects for each in card.profile.of_kind("activated"))
            cracked = any(each.card is card and each.verb == "activate" for each in plays)
            if searches and "Land" in card.kinds and card.controller == actor and not cracked:
                self.scene.note([card])
                Doing(self.scene, f.Deed(verb="activate", card=IT), actor, False).take()
                return

    def _make_it_ask(self, asker: Card, frame: f.Choice) -> Play | None:
        """ "Dark Confidant reveals", "he names it with Needle": the card has been played, or triggers."""
        steps = [
            on for power in asker.profile.of_kind("triggered") for on in power.on if on in _TRIGGERING_STEPS
        ]
        if steps and not asker.played:
            asker.zone, time = asker.zone or "battlefield", self.scene.time(frame.when)
            self.scene.add(
                Told(
                    query=Query(measure="triggers", subjects=[asker]),
                    time=time._replace(whose=asker.holder if time.step else time.whose),
                )
            )
        elif not asker.played and not asker.used:
            self.scene.note([asker])
            Doing(self.scene, f.Deed(verb="play", card=IT, when=frame.when), asker.holder, False).take()
            if not asker.is_spell:
                self.scene.add(GoOn(verb="resolve_all"))
        found: Play | None = self.scene.latest(Play)
        return found

    def _revealer(self, last: Play | None) -> Mention | None:
        """With nothing played, "I flip Dryad Arbor" is done for the card that triggers each turn."""
        if last is not None:
            return None
        for card in reversed(self.story.cards):
            if any(each.on & {*_TRIGGERING_STEPS} for each in card.profile.of_kind("triggered")):
                return self.scene.mention_of(card)
        return None

    def _is_putting_from_hand(self, actor: str) -> bool:
        own = [each for each in self.story.beats if isinstance(each, Play) and each.player == actor]
        power = own[-1].power if own else None
        return bool(power and "return" in power.effects and not power.aims)

    def _can_put(self, actor: str) -> bool:
        """Whether something of the story puts a card onto the battlefield."""
        last: Play | None = self.scene.latest(Play)
        cards = [*self.scene.attackers(), *([last.card] if last else [])]
        return any(each.profile.effects & {"return", "search"} for each in cards)

    def _chosen(self, frame: f.Choice, reply: Mention, actor: str, last: Play | None) -> list[Party]:
        scene = self.scene
        effects = last.card.profile.effects if last else frozenset()
        if reply.kind == "described" and reply.trait("subtype") and "choose" in effects and not reply.word:
            return [reply.trait("subtype")]
        if reply.card and "choose" in effects and frame.asker:
            return [reply.card.names[0]]
        zone, holder = "battlefield", actor
        if frame.topic == "search" or (frame.topic == "battlefield" and "search" in effects):
            zone = "library"
        elif frame.topic == "battlefield":
            zone = "graveyard" if last and "graveyard" in last.card.profile.looks_at else "hand"
        elif "discard" in effects and last and last.player == actor and not frame.topic:
            zone, holder = "hand", scene.seats.other_than(actor)
        elif not frame.topic and self._is_putting_from_hand(actor):
            zone = "hand"
        elif frame.topic == "assign":
            holder = scene.seats.other_than(actor)
        elif frame.topic == "command":
            zone = ""
        suits = (
            (
                lambda each: (
                    isinstance(each, Card) and bool(each.status.get("commander") or "Legendary" in each.kinds)
                )
            )
            if frame.topic == "command"
            else (lambda each: not isinstance(each, str) or frame.topic in ("assign", ""))
        )
        found = scene.parties(
            reply,
            Role(
                holder,
                zone=zone,
                players=True,
                actor=actor,
                suits=suits,
                fresh=zone == "library" and reply.kind != "pronoun",
            ),
        )
        for card in (each for each in found if isinstance(each, Card)):
            card.used = card.used or frame.topic != "battlefield" or self._can_put(actor)
        return found

    def send(self, hint: Hint) -> None:
        """ "I put it in the command zone" is a choice if it is a commander, and has to come about."""
        assert isinstance(hint.reply, list)
        for card in (each for each in hint.reply if isinstance(each, Card)):
            if hint.topic == "command":
                card.status["commander"], card.zone = True, card.zone or "battlefield"
                self.story.settings["format"] = "commander"
            if card.status.get("commander"):
                self.scene.add(
                    Hint(
                        player=card.owner or card.holder,
                        reply=hint.topic == "command",
                        topic="command",
                        asker=card,
                        needed=False,
                    )
                )
            else:
                self.scene.add(Hint(player=hint.player, reply=[card], needed=False))
            self.scene.add(Told(query=Query(measure="zone", subjects=[card], value=hint.topic)))


def _choose_modes(play: Play, said: Mention) -> bool:
    """ "Choosing creatures and artifacts" picks the modes that are about them."""
    modes = play.power.modes if play.power and "modes" not in play.details else ()
    words = [each.word for each in said.members if each.kind == "described" and each.plural]
    fitting = [[mode.place for mode in modes if word in mode.about] for word in words]
    if len(fitting) != len(said.members) or any(len(each) != 1 for each in fitting):
        return False
    play.details["modes"] = [each[0] for each in fitting]
    return True
