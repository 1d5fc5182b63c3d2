"""Takes a conversation's frames one by one, and builds its story."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from judge.kernel.guide import Guide
from judge.talk import frames as f
from judge.talk.frames import is_asked
from judge.talk.guesses import Guesses, NotFollowed
from judge.talk.hearing import things_of
from judge.talk.phrases import IT, ME, Mention
from judge.talk.story import (
    Act,
    Card,
    GoOn,
    Party,
    Play,
    Story,
)
from judge.talk.telling import fighting, positions
from judge.talk.telling.abilities import ability
from judge.talk.telling.actors import actor_of
from judge.talk.telling.asking import Asking
from judge.talk.telling.choices import Choosing
from judge.talk.telling.claims import Hearsay
from judge.talk.telling.deeds import Doing
from judge.talk.telling.descriptions import described
from judge.talk.telling.gist import as_asked, gives_way, main_question
from judge.talk.telling.happenings import Happening
from judge.talk.telling.linking import linked
from judge.talk.telling.listing import Listing
from judge.talk.telling.payments import supply_payments
from judge.talk.telling.pronouns import Pronouns
from judge.talk.telling.scene import Readers, Role, Scene
from judge.talk.telling.seats import Seats, is_name, mentions
from judge.talk.telling.traits import describe
from judge.talk.telling.vetting import vet

Message = Sequence[f.Frame]
_SEQUELS = ("and", "then", "to", "by", "")
"""The joints of a clause that "can I" still covers."""


def tell(messages: Sequence[Message], guide: Guide, names: tuple[str, str], guesses: Guesses) -> Story:
    """The story, with its last question. `names` are those of the speaker and of an unnamed other player."""
    told = (each for message in messages for each in message if not _is_idle(each))
    said = [each for frame in told for each in mentions(frame)]
    seats = Seats([*([ME] if _opens_with_no_subject(messages) else []), *said], names, guesses)
    teller = Teller(Scene(guide, seats, guesses, Readers(Pronouns, described, ability, describe)))
    linked_up: list[list[f.Frame]] = []
    for message in messages:
        linked_up.append(linked(message, linked_up[-1] if linked_up else ()))
    if linked_up and not any(is_asked(each) for message in linked_up for each in message):
        linked_up[-1][-1:] = map(as_asked, linked_up[-1][-1:])
    asking = [number for number, message in enumerate(linked_up) if any(map(is_asked, message))]
    for number, message in enumerate(linked_up):
        teller.take(
            message,
            number,
            last=number == max(asking, default=-1),
            following=linked_up[number + 1] if number + 1 == max(asking, default=-1) else (),
        )
    return teller.finish()


def _is_in_passing(frame: f.Holding) -> bool:
    """Whether "it" still means what it did before this clause."""
    return frame.joint in ("while", "because") or (frame.joint == "with" and frame.things.word == "land")


def _is_idle(frame: f.Frame) -> bool:
    """Somebody who is named only in small talk takes no seat."""
    return isinstance(frame, f.Chatter | f.Aside) and frame.by is not None and is_name(frame.by)


def _opens_with_no_subject(messages: Sequence[Message]) -> bool:
    """ "Got Guttersnipe out and cast Opt" is said of the speaker, though only others have names."""
    frames = [each for message in messages for each in message]
    names = {each.word for each in mentions(tuple(frames)) if is_name(each)}
    unsaid = any(isinstance(each, f.Attack) and not each.actor and each.joint == "to" for each in frames)
    if len(names) == 1 and unsaid:
        return True
    for frame in frames:
        if any(each.kind == "player" for each in mentions(frame)):
            return False
        if isinstance(frame, f.Deed) and frame.verb in ("cast", "play") and not frame.passive:
            return True
        if isinstance(frame, f.Holding) and len(names) == 1:
            return True
    return False


class Teller:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.story = scene, scene.story
        self.previous: f.Frame | None = None
        self.subject = ""
        """The player that the last clause was about."""
        self.waiting: list[f.Frame] = []
        """The last question, which is put once all has been told, and the deeds that it covers."""
        self.waiting_focus: list[list[Party]] = []
        self.waiting_subject = ""
        self.asides: list[f.Aside] = []
        self.taken: list[f.Frame] = []

    def take(self, message: Message, number: int, last: bool = False, following: Message = ()) -> None:
        """`last`: it has the question that is to be answered. `following`: the next message, if that has."""
        questions = [at for at, each in enumerate(message) if is_asked(each)]
        final = main_question(message, questions) if last else None
        self.previous = None
        for at, frame in enumerate(message):
            self.scene.place += 1
            covered = (
                final is not None and at > final and len(self.waiting) == at - final and self._covers(frame)
            )
            if at == final or covered:
                self.waiting.append(frame)
                if at == final:
                    self._look_ahead_of(frame, message[at + 1 :])
                    self.waiting_focus, self.waiting_subject = self.scene.focus, self.subject
                continue
            if (
                isinstance(frame, f.Question)
                and frame.kind == "may"
                and not frame.negated
                and (frame.asked or (getattr(frame.about, "targets", None) and last))
                and frame.about
                and (following or (final or 0) > at)
            ):
                frame = frame.about
            if frame.intended and (frame.joint == "because" or (final is not None and at > final)):
                frame = f.Question(kind="may", about=frame, asked=False, text=frame.text)
            racing = [each for each in following if is_asked(each) and frame.when.order == "at_once"]
            later = [message[final]] if final is not None and at < final else racing
            if frame.intended and any(gives_way(frame, each) for each in later):
                frame = f.Question(kind="may", about=frame, asked=False, text=frame.text)
            self.checked(frame, number, alone=len(message) == 1)

    def _covers(self, frame: f.Frame) -> bool:
        first = self.waiting[0]
        assert isinstance(first, f.Question)
        if (
            first.kind != "may"
            or frame.joint not in _SEQUELS
            or (not frame.joint and frame.text != first.text)
        ):
            return False
        return isinstance(frame, f.Action | f.Outcome | f.Choice) and not getattr(frame, "actor", None)

    def checked(self, frame: f.Frame, number: int, alone: bool = False, asked: bool = False) -> None:
        beats = len(self.story.beats)
        try:
            self._look_ahead(frame)
            self._take(frame, asked)
        except NotFollowed as fault:
            raise NotFollowed(fault.reason, frame.text) from None
        for beat in self.story.beats[beats:]:
            beat.text, beat.message = frame.text, number
            if isinstance(beat, Act):
                beat.past = frame.past
            if isinstance(beat, Act) and alone and isinstance(frame, f.Action):
                beat.live = not frame.past and frame.joint != "then" and frame.when.order != "after"
            if isinstance(beat, GoOn):
                beat.alone = alone and isinstance(frame, f.Flow)
        self.previous = frame
        self.taken.append(frame)

    def _look_ahead(self, frame: f.Frame) -> None:
        """In "can I ult Garruk the turn I play him", "him" is named by the clause that is taken later."""
        if any(each.kind == "pronoun" and not each.det for each in mentions(replace(frame, ahead=()))):
            for mention in frame.ahead:
                holder = self.scene.seats.usual_actor
                self.scene.met_ahead[mention] = self.scene.parties(
                    mention, Role(holder, zone="", actor=holder)
                )

    def _look_ahead_of(self, question: f.Frame, rest: Message) -> None:
        """The question is put last, and what follows may be of its cards: "does it die? it has flying"."""
        later = [each for each in rest if isinstance(each, f.Standing | f.Outcome | f.Total | f.Holding)]
        if later:
            self._look_ahead(replace(later[0], ahead=tuple(things_of(question))))

    def finish(self) -> Story:
        scene = self.scene
        if self.waiting:
            question, *rest = self.waiting
            assert isinstance(question, f.Question)
            later, self.subject = scene.focus, self.waiting_subject
            scene.focus = [*(each for each in later if each not in self.waiting_focus), *self.waiting_focus]
            scene.place, self.previous = -1, None
            try:
                self.story.question = Asking(self).question(question, rest)
            except NotFollowed as fault:
                raise NotFollowed(fault.reason, fault.text or question.text) from None
            self.story.question.text = question.text
        for heading in (each for each in self.taken if isinstance(each, f.Chatter) and each.about):
            Hearsay(self).bring_in(heading)
        for aside in self.asides:
            positions.check_aside(scene, aside)
        positions.doubt_sides(scene)
        positions.give_auras_hosts(scene)
        vet(self.story, self.taken)
        supply_payments(scene)
        self.story.players = scene.seats.all
        return self.story

    # Statements.

    def _take(self, frame: f.Frame, asked: bool) -> None:
        scene = self.scene
        if (
            isinstance(frame, f.Table | f.Holding | f.Total)
            and (frame.when.whose or frame.when.step)
            and not (frame.past or scene.latest(Act | GoOn))
        ):
            positions.moment(scene, f.Moment(when=frame.when))
        match frame:
            case f.Table():
                positions.table(scene, frame)
            case f.Moment():
                positions.moment(scene, frame)
            case f.Holding():
                in_mind = scene.focus[-1:]
                self.holding(frame)
                for group in in_mind if _is_in_passing(frame) else ():
                    scene.note(group)
            case f.Standing(traits=[("state", "tapped" | "untapped" as state)]) if self._was_fetched(frame):
                Choosing(self).take(f.Choice(reply=state == "untapped", topic="pay", joint="and"))
            case f.Standing():
                positions.standing(scene, frame, self.usual(frame))
            case f.Total():
                positions.total(scene, frame, self.usual(frame))
                self.subject = scene.seats.holder or self.subject
            case f.Deed() | f.Attack() | f.Block():
                self.action(frame, asked)
            case f.Choice():
                Choosing(self).take(frame)
            case f.Flow():
                self._flow(frame)
            case f.Outcome():
                self.outcome(frame)
            case f.Claim():
                Hearsay(self).claim(frame)
            case f.Question():
                Hearsay(self).remark(frame)
            case f.Aside():
                self.asides.append(frame)
                scene.bear_in_mind(frame)
                self.turn_to(frame.by)
            case _:
                self.turn_to(frame.by if isinstance(frame, f.Chatter) else None)
                self.story.ignored += filter(None, [frame.text])
                scene.bear_in_mind(frame)

    def _was_fetched(self, said: f.Standing) -> bool:
        """Whether "untapped" is how the land that was just found comes in."""
        return said.subject == IT and isinstance(self.previous, f.Choice) and self.previous.topic == "search"

    def turn_to(self, player: Mention | None) -> None:
        """A remark about a player makes them the subject of what follows, if they have a seat."""
        if player and (player.word in ("me", "foe") or player.word in self.scene.seats.recent):
            self.subject = self.scene.players(player)[0]

    def usual(self, frame: f.Frame) -> str:
        """Whom a clause with no subject is about."""
        seats = self.scene.seats
        if frame.joint == "which" and isinstance(frame, f.Total) and seats.recent:
            return seats.recent[-1]
        goes_on = frame.joint or (self.previous and self.previous.text == frame.text)
        return self.subject if self.subject and goes_on else seats.usual_actor

    def holding(self, frame: f.Holding) -> None:
        Listing(self).take(frame)

    def put_on_the_stack(self, things: Mention, player: Mention | None) -> bool:
        return Listing(self).put_on_the_stack(things, player)

    def outcome(self, frame: f.Outcome) -> None:
        Happening(self).take(frame)

    def actor(self, frame: f.Action | f.Choice | f.Flow) -> str:
        return actor_of(self.scene, frame, self.usual(frame))

    def action(self, frame: f.Action, asked: bool) -> None:
        scene = self.scene
        if frame.actor and not frame.actor.may_be_player:
            raise NotFollowed
        if (
            isinstance(frame, f.Deed)
            and frame.passive
            and frame.targets is IT
            and isinstance(self.previous, f.Total)
        ):
            frame = replace(frame, targets=self.previous.subject or IT)
        if (
            isinstance(frame, f.Deed)
            and (frame.card, frame.effect) == (IT, "target")
            and self._only_creatures()
        ):
            frame = f.Attack(actor=frame.actor, attackers=IT, defender=frame.targets, when=frame.when)
        actor = self.actor(frame)
        if (
            frame.joint == "then"
            and not frame.when.order
            and not (
                frame.actor
                and frame.actor.word[:1].isupper()
                and self.previous is None
                and not scene.seats.speaks
            )
        ):
            frame = replace(frame, when=replace(frame.when, order="then"))
        if isinstance(frame, f.Deed):
            Doing(scene, frame, actor, asked).take()
        elif isinstance(frame, f.Attack):
            fighting.attack(scene, frame, actor, asked)
        else:
            fighting.block(scene, frame, actor, asked)
        self.subject = scene.seats.actor or actor

    def _only_creatures(self) -> bool:
        """Whether "send it at him" can only be an attack."""
        own = [each for each in self.story.cards if each.controller == self.scene.seats.usual_actor]
        aims = any(each.is_spell or any(power.aims for power in each.profile.powers) for each in own)
        return any(map(fighting.can_fight, own)) and not aims and not self.scene.latest(Play)

    def _flow(self, frame: f.Flow) -> None:
        scene = self.scene
        actor, time = self.actor(frame), scene.time(frame.when)
        if frame.verb in ("untap", "draw"):
            step = "upkeep" if frame.verb == "untap" else "draw"
            if frame.past and not scene.latest(Act):
                self.story.start["player"] = actor
            else:
                scene.add(GoOn(time=time._replace(step=step, whose=actor), player=actor))
        elif frame.verb == "resolve" and frame.what:
            self._resolves(frame, frame.what)
        else:
            scene.add(GoOn(verb=frame.verb, player=actor, time=time))
        self.subject = actor if frame.actor else self.subject

    def _resolves(self, frame: f.Flow, what: Mention) -> None:
        scene = self.scene
        if what.word in ("trigger", "ability", "spell") and not scene.story.beats:
            raise NotFollowed
        if what.word in ("everything", "both", "rest", "he:n", "he:p") or (what.plural and not what.card):
            scene.add(GoOn(verb="resolve_all"))
        elif what.kind == "pronoun" or (what.word in ("trigger", "ability", "spell") and not what.of):
            scene.add(GoOn(verb="resolve", what=what.word if what.word == "trigger" else None))
        else:
            (party, *_) = scene.parties(
                what,
                Role(
                    self.usual(frame), zone="", suits=lambda each: not isinstance(each, Card) or each.played
                ),
            )
            if isinstance(party, Card) and not party.played and not party.used:
                Doing(scene, f.Deed(verb="cast", card=IT, when=frame.when), party.holder, False).take()
            scene.add(GoOn(verb="resolve", what=party))
