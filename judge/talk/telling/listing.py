"""A bare name or a holding. It may go on with a list, a deed or a search before it."""

from __future__ import annotations

from msgspec.structs import replace

from judge.talk import frames as f
from judge.talk.guesses import NotFollowed
from judge.talk.phrases import ME, Mention
from judge.talk.story import (
    Card,
    Play,
)
from judge.talk.telling import positions, sketches
from judge.talk.telling.choices import Choosing
from judge.talk.telling.narrator import Narrator


class Listing:
    def __init__(self, teller: Narrator) -> None:
        self.teller, self.scene, self.story = teller, teller.scene, teller.story

    def take(self, frame: f.Holding) -> None:
        previous, things = self.teller.previous, frame.things
        if things == Mention(kind="described", word="card", plural=True):  # A heading with no list under it.
            self.teller.turn_to(frame.holder)
            return
        if "stack" in (frame.zone, things.trait("zone")) and self.put_on_the_stack(things, frame.holder):
            return
        if isinstance(previous, f.Deed) and frame.joint == "and" and self._is_made_by_the_last_play(things):
            self.teller.outcome(
                f.Outcome(measure="makes", subject=frame.holder, other=things, value=things.count)
            )
            return
        if frame.listed and (unnamed := positions.named_by(self.scene, things, frame.joint == "pause")):
            positions.name(self.scene, unnamed, things)
            return
        spoken = [each for group in self.scene.focus[-2:] for each in group if isinstance(each, Card)]
        if (
            frame.listed
            and frame.joint == "pause"
            and {key for key, _ in things.traits} <= {"quality", "size", "subtype"}
        ):
            if things.card and any(each.name in things.card.names for each in spoken):
                return
            single = things.kind == "described" and not things.plural and things.det in ("a", "the")
            if single and spoken and spoken[-1].name and sketches.fits(spoken[-1], things):
                return
        if (
            frame.listed
            and isinstance(previous, f.Deed)
            and previous.verb in ("cast", "play", "use", "again")
            and previous.card
            and not previous.targets
            and not any(each.joint == "with" and each.text == previous.text for each in self.teller.taken)
        ):
            self.teller.action(f.Deed(verb="play", card=frame.things, joint="and", text=frame.text), False)
            return
        last: Play | None = self.scene.latest(Play)
        searching = (
            last is not None
            and last is self.story.beats[-1]
            and last.power
            and "search" in last.power.effects
        )
        a_land = things.card and "Land" in things.card.kinds and (things.trait("state") or not frame.listed)
        if (
            searching
            and not frame.holder
            and not frame.zone
            and (a_land or (frame.joint == "and" and not frame.listed))
        ):
            if state := things.trait("state"):
                Choosing(self.teller).take(f.Choice(reply=state == "untapped", topic="pay", joint="and"))
            Choosing(self.teller).take(f.Choice(reply=things.without("state"), topic="search", joint="and"))
            return
        if frame.listed and frame.joint == "and" and previous is None and self.scene.seats.holder:
            self.teller.subject = self.scene.seats.holder
            frame = replace(frame, holder=ME) if self.teller.subject == self.scene.seats.me else frame
        if frame.listed and isinstance(previous, f.Holding):
            frame = replace(frame, holder=frame.holder or previous.holder, zone=frame.zone or previous.zone)
        seats = self.scene.seats
        if frame.zone == "revealed":
            effects = last.card.profile.effects if last else frozenset()
            if not last or "discard" not in effects:
                raise NotFollowed
            victim = next(
                (each for each in last.targets if isinstance(each, str)), seats.other_than(last.player)
            )
            positions.holding(self.scene, replace(frame, zone="hand", holder=None), victim)
            return
        usual = seats.other_than(seats.usual_actor) if frame.joint == "against" else self.teller.usual(frame)
        positions.holding(self.scene, frame, usual)
        self.teller.subject = self.scene.seats.holder if frame.holder else self.teller.subject

    def _is_made_by_the_last_play(self, things: Mention) -> bool:
        """ "I cast Raise the Alarm and got two Soldiers"."""
        last: Play | None = self.scene.latest(Play)
        return bool(last and last.card.profile.tokens) and self.scene.would_be_made(things)

    def put_on_the_stack(self, things: Mention, player: Mention | None) -> bool:
        """A card that is said to be on the stack has been cast."""
        played = {each.name for each in self.story.cards if each.played}
        if not all(each.card and played.isdisjoint(each.card.names) for each in things.members):
            return False
        self.teller.action(
            f.Deed(verb="cast", actor=player or things.owner, card=things.without("zone"), joint="and"), False
        )
        return True
