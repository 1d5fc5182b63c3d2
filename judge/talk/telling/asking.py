"""From a call's last question to what is tried or measured."""

from __future__ import annotations

import re
from collections.abc import Sequence

from msgspec.structs import replace

from judge.talk import frames as f
from judge.talk.framing.questions import effect_of, questioned
from judge.talk.guesses import NotFollowed
from judge.talk.phrases import IT, Mention
from judge.talk.story import (
    Act,
    Asked,
    Attacks,
    Blocks,
    Card,
    Hint,
    Party,
    Play,
    Query,
    Told,
)
from judge.talk.telling import examples
from judge.talk.telling.fighting import can_fight
from judge.talk.telling.means import is_in_hand
from judge.talk.telling.narrator import Narrator
from judge.talk.telling.outcomes import Querying
from judge.talk.telling.scene import Role

_DENIAL = re.compile(r"n['’]?t\b|\b(?:not|never|no|cannot|pas|jamais|plus)\b", re.IGNORECASE)


class Asking:
    def __init__(self, teller: Narrator) -> None:
        self.teller, self.scene, self.story = teller, teller.scene, teller.story

    def question(self, question: f.Question, rest: list[f.Frame]) -> Asked:
        scene, about = self.scene, question.about
        asked = Asked(kind=question.kind, negated=question.negated, extreme=question.extreme)
        if question.kind == "offer" and not (question.subject or about):
            return self.question(replace(question, kind="value", about=f.Outcome(measure="zone")), rest)
        if question.kind == "may_target":  # Of the last play if it has a target, or else of a spell in hand.
            last: Play | None = scene.latest(Play)
            held = any(each.is_spell and each.zone == "hand" and not each.played for each in self.story.cards)
            tried = (
                f.Deed(verb="use", targets=IT, effect="target")
                if held or not (last and last.targets)
                else None
            )
            return self.question(replace(question, kind="may", about=tried), rest)
        if question.kind == "may_pick" and question.subject:
            return self._picked(question, question.subject)
        if question.kind == "echo":
            claims = [each for each in self.story.claims if each.outcome]
            asked = self._dispute(replace(question, kind="right"), asked) if claims else asked
            if not asked.query:
                raise NotFollowed
            denied = bool(_DENIAL.search(claims[-1].outcome.text if claims[-1].outcome else ""))
            asked.negated, asked.claimant = False, ""
            asked.query.negated &= not denied  # "He says it does not die. Does it?"
            return asked
        if question.kind in ("right", "who_is_right"):
            return self._dispute(question, asked)
        if question.kind == "look_up":
            assert isinstance(about, f.Outcome)
            names = about.subject.card.names[:1] if about.subject and about.subject.card else ()
            asked.query = Query(
                measure=about.measure, subjects=list(names), detail=about.detail, value=about.value
            )
        elif question.kind == "offer":
            raise NotFollowed
        elif isinstance(about, f.Outcome) and about.measure == "limit":
            examples.limit(scene, asked, about)
        elif question.kind == "enough":
            asked.kind, asked.query = (
                "whether",
                Querying(scene, f.Outcome(measure="dies", detail="lethal"), "", True).take(),
            )
        elif isinstance(about, f.Deed) and not about.card and about.effect == "kill" and scene.blockers():
            return self.question(replace(question, kind="whether", about=effect_of(about)), rest)
        elif isinstance(about, f.Action):
            self._tried(asked, about, rest)
        elif isinstance(about, f.Outcome) and (tried := self._activation_meant(about)):
            return self.question(replace(question, kind="may", about=tried), rest)
        elif isinstance(about, f.Outcome):
            about = self._as_claimed(about)
            asked.query = Querying(scene, about, self.scene.seats.usual_actor, True).take()
            focus, first = scene.focus, asked.query.detail == "for_turn"
            asked.time = asked.time if first else scene.time(about.when)
            scene.focus = focus
            if about.detail == "any":
                asked.query.subjects = next((each for each in reversed(focus) if len(each) > 1), [])
        elif about is not None:
            raise NotFollowed
        elif question.kind in ("may", "works"):
            self._last_was_tried(asked)
        elif question.kind not in ("what", "priority"):
            asked.kind = "what" if question.kind == "why" else _not_followed()
        elif question.subject:
            asked.subjects = self._affected(question.subject)
        self._give(question.keywords)
        return asked

    def _affected(self, subject: Mention) -> list[Party]:
        """ "What happens to it?" is asked of a creature that was there, not of what has come to harm it."""
        role = Role(self.scene.seats.usual_actor, players=True)
        last: Play | None = self.scene.latest(Play)
        there = [each for each in self.story.cards if can_fight(each) and each.zone == "battlefield"]
        if (
            subject == IT
            and last
            and there
            and not (can_fight(last.card) or last.card.status.get("aimed_at"))
        ):
            role = role._replace(suits=lambda each: each is not last.card)
        return self.scene.parties(subject, role)

    def _picked(self, question: f.Question, card: Mention) -> Asked:
        scene = self.scene
        last: Play | None = scene.latest(Play)
        if last is None or "discard" not in last.card.profile.effects:
            deed = f.Deed(verb="use", targets=card, effect="steal")
            return self.question(replace(question, kind="may", about=deed, subject=None), [])
        role = Role(scene.seats.other_than(last.player), True, "hand", lambda each: each is not last.card)
        cards = scene.parties(card, role)
        if len(cards) != 1 or (
            card.kind == "pronoun" and scene.guesses.met.get(("it", scene.place)) and not scene.in_mind
        ):
            raise NotFollowed
        scene.add(Hint(player=last.player, reply=cards, needed=False))
        return Asked(kind="whether", query=Query(measure="moved", subjects=cards, detail="any"))

    def _activation_meant(self, about: f.Outcome) -> f.Deed | None:
        """ "Does my Sol Ring still work?" asks whether it can be activated, if that is all that it does."""
        held = [each for each in self.story.cards if is_in_hand(each) and "counter" in each.profile.effects]
        doer = about.source if about.measure == "affects" else about.subject
        tries = about.measure in ("works", "affects", "damage") and not (about.negated or about.value)
        if len(held) == 1 and tries and doer and doer.word in ("it", "that") and self.scene.latest(Play):
            return f.Deed(verb="cast", card=self.scene.mention_of(held[0]), hows=(("as_verb", True),))
        card = (
            about.subject.card if about.subject and about.measure == "works" and not about.negated else None
        )
        if (
            card is None
            or card.is_spell
            or any(each.used for each in self.story.cards if each.name in card.names)
        ):
            return None
        kinds = {each.kind for each in self.scene.guide.profile(card.names[0]).powers} - {"spell"}
        return f.Deed(verb="activate", card=about.subject) if kinds == {"activated"} else None

    def _as_claimed(self, about: f.Outcome) -> f.Outcome:
        """If a claim is all the story that there is, "does it die?" is about the spell that it names."""
        claimed = self.story.claims[-1].outcome if self.story.claims and not self.story.beats else None
        if not (isinstance(claimed, f.Outcome) and claimed.source and about.subject) or about.source:
            return about
        subject = claimed.subject if about.subject.kind == "pronoun" else about.subject
        return replace(about, subject=subject, source=claimed.source)

    def _give(self, keywords: Sequence[str]) -> None:
        """ "Does hexproof stop that?" is about the one creature that could have it."""
        for keyword in (each for each in keywords if each != "sick"):
            cards = self.story.cards
            if not any(
                keyword
                in (each.sketch.keywords if each.sketch else each.profile.keywords | each.profile.effects)
                for each in cards
            ):
                blank = [each for each in cards if each.sketch and "Creature" in each.kinds]
                if len(blank) != 1:
                    raise NotFollowed
                self.scene.describe(blank[0], (("keyword", keyword),))

    def _tried(self, asked: Asked, action: f.Action, rest: list[f.Frame]) -> None:
        scene = self.scene
        if asked.kind not in ("may", "must", "when", "why", "value", "least", "which_may"):
            raise NotFollowed
        self.teller.checked(action, -1, asked=True)
        if asked.kind == "which_may":
            asked.kind, asked.subjects = "may", [*scene.blockers()]
        if asked.kind == "must" and isinstance(last := scene.latest(Act), Attacks | Blocks):
            # It has to if declaring none is illegal.
            asked.kind, asked.negated, last.pairs = "may", not asked.negated, []
        for frame in rest:
            scene.place -= 1
            if isinstance(frame, f.Outcome) and frame.joint != "to":
                asked.query = Querying(scene, frame, self.teller.subject, True).take()
            else:
                self.teller.checked(frame, -1, asked=isinstance(frame, f.Action))
        plays = [each for each in self.story.beats if isinstance(each, Act) and each.asked]
        if isinstance(action, f.Deed) and not asked.query:
            self._purpose(asked, action, plays)
        if not plays and not asked.query:
            raise NotFollowed

    def _purpose(self, asked: Asked, deed: f.Deed, plays: list[Act]) -> None:
        """ "Can I kill it with Bolt?" asks whether it works, too."""
        play = plays[0] if plays else None
        if not isinstance(play, Play):
            hint = self.scene.latest(Hint)
            if hint and hint.topic == "cast":
                asked.query = Query(measure="is_cast", subjects=hint.reply)
            elif hint and isinstance(hint.reply, list) and hint.asker:
                asked.query, hint.needed = (
                    Query(measure="affects", subjects=hint.reply, sources=[hint.asker]),
                    False,
                )
                self.story.beats = [
                    each for each in self.story.beats if not (isinstance(each, Told) and each.message == -1)
                ]
            return
        if play.color:
            asked.query = Query(measure="mana", subjects=[play.card], detail=play.color)
            return
        effects = play.power.effects if play.power else frozenset()
        effect = deed.effect or next(
            (each for each in ("counter", "destroy") if each in effects and dict(deed.hows).get("as_verb")),
            "",
        )
        asked.by_name = not deed.effect
        outcome = (
            effect_of(replace(deed, effect=effect))
            if effect in ("kill", "counter", "destroy", "save")
            else None
        )
        later = [
            each.reply
            for each in self.story.beats
            if isinstance(each, Hint) and each.message == -1 and isinstance(each.reply, list)
        ]
        targets = play.targets or next(iter(later), [])
        if outcome and effect == "save":
            threatened = [
                each
                for beat in self.story.beats
                if isinstance(beat, Play) and beat.player != play.player
                for each in beat.targets
            ]
            targets = [
                each for each in targets if isinstance(each, Card) and not each.is_spell
            ] or threatened[-1:]
        if outcome and not targets and deed.targets:
            targets = self.scene.parties(
                deed.targets, Role(players=True, suits=lambda each: each is not play.card)
            )
        if outcome and targets:
            asked.query = Query(
                measure=outcome.measure, subjects=targets[-1:], detail=outcome.detail, negated=outcome.negated
            )
        elif later and not play.targets:
            asked.query = Query(measure="affects", subjects=later[0], sources=[play.card])
        for beat in self.story.beats:
            if isinstance(beat, Hint) and beat.message == -1:
                beat.needed = False

    def _last_was_tried(self, asked: Asked) -> None:
        claim = next((each for each in reversed(self.story.claims) if each.doing), None)
        last: Act | None = self.scene.latest(Act)
        hint = latest if isinstance(latest := self.scene.latest(Act | Hint), Hint) else None
        if claim and isinstance(claim.doing, f.Action) and not _is_told(claim.doing, last):
            self._tried(asked, claim.doing, [])
        elif last is None or (hint and not hint.asker and not hint.topic and hint.message > last.message):
            raise NotFollowed
        elif hint and hint.asker and isinstance(hint.reply, list) and hint.text != last.text:
            asked.query, hint.needed = (
                Query(measure="affects", subjects=hint.reply, sources=[hint.asker]),
                False,
            )
        else:
            last.asked = True

    def _dispute(self, question: f.Question, asked: Asked) -> Asked:
        """Who is right is whether what one of them claims holds."""
        scene, claims = self.scene, self.story.claims
        by = scene.players(question.subject)[0] if question.subject else ""
        claims = [each for each in claims if by in ("", each.by)]
        lost = [each for each in claims if isinstance(each.outcome, f.Unclear | f.Opinion)]
        if question.kind == "who_is_right" and len(lost) < len(claims):
            claims = [each for each in claims if each not in lost]
        if not claims:
            raise NotFollowed
        claim = claims[-1] if question.kind == "right" else claims[0]
        scene.focus = [*scene.focus, *claim.focus]
        if claim.allowed is not None:
            inner = self.question(
                f.Question(
                    kind="may", about=claim.doing if not _is_told(claim.doing, scene.latest(Act)) else None
                ),
                [],
            )
            inner.negated = not claim.allowed
        else:
            turned = questioned(claim.outcome) if claim.outcome else None
            if not turned or len(turned) > 1 or not isinstance(turned[0], f.Question):
                raise NotFollowed(text=claim.outcome.text if claim.outcome else "")
            inner = self.question(turned[0], [])
        inner.negated ^= question.negated
        inner.claimant = claim.by
        inner.rival = scene.seats.other_than(claim.by) if question.kind == "who_is_right" else ""
        return inner


def _not_followed() -> str:
    raise NotFollowed


def _is_told(action: f.Frame | None, last: Act | None) -> bool:
    """Whether "he says I cannot block" is about the block that was told."""
    if isinstance(action, f.Deed):
        return isinstance(last, Play) and (
            action.card is None or not action.card.card or last.card.name in action.card.card.names
        )
    return action is None or (
        last is not None
        and not isinstance(last, Play)
        and isinstance(action, f.Attack) == isinstance(last, Attacks)
    )
