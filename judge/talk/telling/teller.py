"""Takes a conversation's frames one by one, and builds its story."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from judge.kernel.guide import Guide
from judge.record import CardName, say
from judge.talk import frames as f
from judge.talk.frames import is_asked
from judge.talk.framing.questions import effect_of
from judge.talk.guesses import Guesses, NotFollowed
from judge.talk.hearing import things_of
from judge.talk.phrases import IT, ME, Mention
from judge.talk.story import (
    Ability,
    Act,
    Card,
    GoOn,
    Hint,
    Party,
    Play,
    Query,
    Said,
    Story,
    Told,
)
from judge.talk.telling import fighting, positions, sketches
from judge.talk.telling.asking import Asking
from judge.talk.telling.choices import Choosing
from judge.talk.telling.deeds import Doing, supply_payments
from judge.talk.telling.gist import as_asked, gives_way, main_question
from judge.talk.telling.linking import linked
from judge.talk.telling.outcomes import Querying
from judge.talk.telling.pronouns import Pronouns
from judge.talk.telling.scene import Role, Scene, serves
from judge.talk.telling.seats import Seats, is_name, mentions
from judge.talk.telling.traits import describe
from judge.talk.telling.vetting import vet

Message = Sequence[f.Frame]
_SEQUELS = ("and", "then", "to", "by", "")
"""The joints of a clause that "can I" still covers."""
_EFFECTS = {"returns": "return", "moved": "destroy", "dies": "kill", "countered": "counter", "turns": "tap"}
_ZONES = ("battlefield", "graveyard", "hand", "exile", "library", "command")


def tell(messages: Sequence[Message], guide: Guide, names: tuple[str, str], guesses: Guesses) -> Story:
    """The story, with its last question. `names` are those of the speaker and of an unnamed other player."""
    told = (each for message in messages for each in message if not _is_idle(each))
    said = [each for frame in told for each in mentions(frame)]
    seats = Seats([*([ME] if _opens_with_no_subject(messages) else []), *said], names, guesses)
    teller = Teller(Scene(guide, seats, guesses, Pronouns, describe))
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
            self._bring_in(heading)
        for aside in self.asides:
            positions.check_aside(scene, aside)
        positions.doubt_sides(scene)
        positions.give_auras_hosts(scene)
        vet(self.story, self.taken)
        supply_payments(scene)
        self.story.players = scene.seats.all
        return self.story

    def _bring_in(self, heading: f.Chatter) -> None:
        """A card that only a heading has named, "Coat of Arms math", is on somebody's side of the table."""
        card, scene = heading.about, self.scene
        if card and card.card and card.card.whole and not card.is_spell and self._is_new(card):
            ask = say("talk.whose_card", card=CardName(card.card.names[0]))
            scene.cards(card, Role(scene.guesses.pick("heading", scene.seats.all[:2], ask), True))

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
                self._holding(frame)
                for group in in_mind if _is_in_passing(frame) else ():
                    scene.note(group)
            case f.Standing(traits=[("state", "tapped" | "untapped" as state)]) if self._was_fetched(frame):
                Choosing(self).take(f.Choice(reply=state == "untapped", topic="pay", joint="and"))
            case f.Standing():
                positions.standing(scene, frame, self._usual(frame))
            case f.Total():
                positions.total(scene, frame, self._usual(frame))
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
                self._claim(frame)
            case f.Question():
                self._remark(frame)
            case f.Aside():
                self.asides.append(frame)
                scene.bear_in_mind(frame)
                self._turn_to(frame.by)
            case _:
                self._turn_to(frame.by if isinstance(frame, f.Chatter) else None)
                self.story.ignored += filter(None, [frame.text])
                scene.bear_in_mind(frame)

    def _was_fetched(self, said: f.Standing) -> bool:
        """Whether "untapped" is how the land that was just found comes in."""
        return said.subject == IT and isinstance(self.previous, f.Choice) and self.previous.topic == "search"

    def _turn_to(self, player: Mention | None) -> None:
        """A remark about a player makes them the subject of what follows, if they have a seat."""
        if player and (player.word in ("me", "foe") or player.word in self.scene.seats.recent):
            self.subject = self.scene.players(player)[0]

    def _usual(self, frame: f.Frame) -> str:
        """Whom a clause with no subject is about."""
        seats = self.scene.seats
        if frame.joint == "which" and isinstance(frame, f.Total) and seats.recent:
            return seats.recent[-1]
        goes_on = frame.joint or (self.previous and self.previous.text == frame.text)
        return self.subject if self.subject and goes_on else seats.usual_actor

    def _holding(self, frame: f.Holding) -> None:
        previous, things = self.previous, frame.things
        if things == Mention(kind="described", word="card", plural=True):  # A heading with no list under it.
            self._turn_to(frame.holder)
            return
        if "stack" in (frame.zone, things.trait("zone")) and self.put_on_the_stack(things, frame.holder):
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
            and not any(each.joint == "with" and each.text == previous.text for each in self.taken)
        ):
            self.action(f.Deed(verb="play", card=frame.things, joint="and", text=frame.text), False)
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
                Choosing(self).take(f.Choice(reply=state == "untapped", topic="pay", joint="and"))
            Choosing(self).take(f.Choice(reply=things.without("state"), topic="search", joint="and"))
            return
        if frame.listed and frame.joint == "and" and previous is None and self.scene.seats.holder:
            self.subject = self.scene.seats.holder
            frame = replace(frame, holder=ME) if self.subject == self.scene.seats.me else frame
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
        usual = seats.other_than(seats.usual_actor) if frame.joint == "against" else self._usual(frame)
        positions.holding(self.scene, frame, usual)
        self.subject = self.scene.seats.holder if frame.holder else self.subject

    def put_on_the_stack(self, things: Mention, player: Mention | None) -> bool:
        """A card that is said to be on the stack has been cast."""
        played = {each.name for each in self.story.cards if each.played}
        if not all(each.card and played.isdisjoint(each.card.names) for each in things.members):
            return False
        self.action(
            f.Deed(verb="cast", actor=player or things.owner, card=things.without("zone"), joint="and"), False
        )
        return True

    def actor(self, frame: f.Deed | f.Attack | f.Block | f.Choice | f.Flow) -> str:
        seats = self.scene.seats
        if frame.actor and frame.actor.may_be_player:
            responds = frame.when.order == "response" or isinstance(frame, f.Block)
            return self.scene.players(frame.actor, seats.actor if responds else "")[0]
        if isinstance(frame, f.Deed) and frame.passive and frame.targets:
            victims = self.scene.parties(
                frame.targets,
                Role(
                    seats.usual_actor,
                    zone="",
                    players=True,
                    suits=lambda each: (
                        not isinstance(each, str)
                        or frame.targets is None
                        or frame.targets.is_player
                        or frame.targets.det == "face"
                    ),
                ),
            )
            whose = victims[0] if isinstance(victims[0], str) else getattr(victims[0], "controller", "")
            friendly = frame.verb == "equip" and "Aura" not in getattr(
                frame.card and frame.card.card, "kinds", ()
            )
            friendly |= frame.effect in ("blink", "pump", "give", "untap", "return", "regenerate", "copy")
            return whose if friendly else seats.other_than(whose or seats.usual_actor)
        victim = frame.targets if isinstance(frame, f.Deed) else None
        if (
            victim
            and seats.speaks
            and len(seats.all) == 2
            and victim.word in ("foe", "him:n", "him:m", "him:f")
            and (victim.is_player or self.scene.means_a_player(victim))
        ):
            return seats.me  # Nobody is "him" in their own deed.
        if isinstance(frame, f.Deed) and frame.verb == "again" and self._harms_me(frame):
            return seats.other_than(seats.me)
        return self._usual(frame)

    def _harms_me(self, deed: f.Deed) -> bool:
        """ "Bolt on my Elf" is the other player's doing, unlike "Bolt on my own Elf"."""
        spell, target = deed.card, deed.targets
        if not (spell and spell.card and target) or spell.owner or "own" in target.every("quality"):
            return False
        return ME in (target, target.owner) and self.scene.guide.profile(spell.card.names[0]).boon is False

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
                    self._usual(frame), zone="", suits=lambda each: not isinstance(each, Card) or each.played
                ),
            )
            if isinstance(party, Card) and not party.played and not party.used:
                Doing(scene, f.Deed(verb="cast", card=IT, when=frame.when), party.holder, False).take()
            scene.add(GoOn(verb="resolve", what=party))

    def outcome(self, frame: f.Outcome) -> None:
        scene = self.scene
        subject = frame.subject
        spared = (frame.measure, frame.negated) == ("dies", True) and subject and subject.is_player
        if (frame.joint == "before" and frame.measure == "draws") or (
            spared and frame.source and frame.source.card
        ):
            raise NotFollowed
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
            frame.joint == "so" and frame.negated and isinstance(self.previous, f.Deed | f.Question)
        ):
            self.story.ignored.append(frame.text)
            return
        if (
            subject is None
            and frame.joint in ("and", "so", "then", "which", "but")
            and isinstance(self.previous, f.Outcome | f.Attack | f.Block | f.Standing)
        ):
            carried = getattr(self.previous, "subject", None) or getattr(self.previous, "actor", None)
            frame = (
                replace(frame, subject=carried)
                if carried and carried.is_player and frame.measure != "damage"
                else frame
            )
        if (
            frame.measure == "damage"
            and frame.detail != "taken"
            and not subject
            and isinstance(self.previous, f.Standing)
        ):
            frame = replace(frame, subject=IT if frame.joint == "and" else None)
        if frame.measure == "damage" and frame.detail == "taken" and frame.other is None:
            carried = getattr(self.previous, "actor", None) or getattr(self.previous, "subject", None)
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
            self._holding(
                f.Holding(things=frame.subject.having(*traits), zone="battlefield", text=frame.text)
            )
            return
        earlier = frame.when.turn in ("last", "long", "past") and not scene.story.beats
        if frame.measure == "makes" and frame.other and earlier and not frame.source:
            holder = subject if subject and subject.may_be_player else None
            self._holding(f.Holding(things=frame.other, holder=holder, zone="battlefield", text=frame.text))
            return
        if frame.measure == "enters" and frame.subject and frame.when.turn in ("last", "long"):
            self._holding(f.Holding(things=frame.subject, zone="battlefield", text=frame.text))
            return
        known = set(self.story.cards)
        query = Querying(scene, frame, self._usual(frame), False).take()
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
            Choosing(self).send(Hint(player=commanders[0].holder, reply=[*commanders], topic=query.value))
        elif commanders and query.measure == "returns" and not query.others:
            Choosing(self).send(Hint(player=commanders[0].holder, reply=[*commanders], topic="command"))
        elif not self._is_a_deed(frame, query, known):
            scene.add(Told(query=query, time=scene.time(frame.when)))
        self.subject = next((each for each in query.subjects if isinstance(each, str)), self.subject)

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
            self.action(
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
                self.action(
                    f.Deed(verb="use", card=IT, targets=frame.other, effect="damage", when=frame.when), False
                )
            elif not pingers and all(isinstance(each, str) for each in query.others):
                self.action(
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

    # What is said, and not told.

    def _claim(self, frame: f.Claim) -> None:
        scene = self.scene
        if frame.by and not frame.by.may_be_player:  # "It says reach" is about the card.
            scene.parties(frame.by, Role(scene.seats.usual_actor, zone=""))
            for each in takewhile(lambda each: not isinstance(each, f.Question), frame.said):
                if not (isinstance(each, f.Deed) and each.verb == "again"):  # "It says Sorcery"
                    self.checked(each, 0)
            return
        by = scene.players(frame.by)[0] if frame.by else self._usual(frame)
        for setting in (each for each in frame.said if isinstance(each, f.Table)):
            positions.table(scene, setting)
        said = [each for each in frame.said if not isinstance(each, f.Aside | f.Chatter)] or list(frame.said)
        for held in (each for each in said if isinstance(each, f.Holding) and self._is_new(each.things)):
            scene.cards(held.things, Role(scene.players(held.holder)[0] if held.holder else by))
        for told in [each for each in said if isinstance(each, f.Deed | f.Choice) and self._is_news(each)]:
            self.checked(replace(told, actor=told.actor or frame.by), 0)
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

    def _remark(self, frame: f.Question) -> None:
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
                self.scene.cards(mention, Role(self._usual(frame)))

    # The question.
