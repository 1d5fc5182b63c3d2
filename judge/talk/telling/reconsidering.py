"""What the words of an outcome mean, given what is on the table."""

from __future__ import annotations

from msgspec.structs import replace

from judge.talk.frames import Attack, Outcome
from judge.talk.guesses import NotFollowed
from judge.talk.phrases import FOE, IT, Mention
from judge.talk.story import Act, Card, GoOn, Play, Query, Time
from judge.talk.telling import fighting, sketches
from judge.talk.telling.scene import Scene


class Reconsidering:
    def __init__(self, scene: Scene, outcome: Outcome, query: Query, usual: str, asked: bool) -> None:
        self.scene, self.outcome, self.query, self.usual, self.asked = scene, outcome, query, usual, asked

    def take(self) -> Outcome:
        """The query is kept in step with it."""
        scene, outcome, query = self.scene, self.outcome, self.query
        subject, other = outcome.subject, outcome.other and scene.as_a_token(outcome.other)
        outcome = replace(outcome, other=other)
        if outcome.measure == "count" and other and (other.of or (subject and subject.parts)):
            raise NotFollowed
        if outcome.measure == "dies" and subject and subject.is_spell and self.asked:
            raise NotFollowed
        if isinstance(outcome.doing, Attack):
            fighting.attack(
                scene, replace(outcome.doing, attackers=outcome.doing.attackers or subject), self.usual, False
            )
            outcome = replace(outcome, subject=IT)
        elif outcome.measure == "count" and other and other.word == "trigger":
            outcome = replace(outcome, measure="triggers", subject=other, other=None)
        elif outcome.measure == "dies" and not self.asked and self._is_exiled_by(outcome.source):
            outcome = replace(outcome, measure="moved", detail="exile")
        elif outcome.measure == "works" and outcome.negated and self._counters(outcome.source):
            outcome, query.negated = replace(outcome, measure="countered", negated=False), False
        elif outcome.measure == "triggers" and subject and self._only_resolves(subject):  # "Does it go off?"
            outcome = replace(outcome, measure="resolves")
        elif (outcome.measure, outcome.detail) == ("triggers", "again"):
            acts = [each for each in scene.story.beats if isinstance(each, Act)]
            arrival = len(acts) == 1 and isinstance(acts[0], Play) and not acts[0].card.is_spell
            outcome = replace(outcome, detail="", value=2) if arrival else replace(outcome, detail="latest")
        elif outcome.measure == "works" and subject and (aimed := subject.trait("aimed")):
            outcome = replace(outcome, measure="affects", subject=aimed, source=subject.without("aimed"))
        elif outcome.measure == "size" and subject and subject.word == "he:x" and outcome.source:
            outcome = replace(outcome, subject=outcome.source, source=None)
        elif outcome.measure == "makes" and other and other.word == "card":
            outcome = replace(outcome, measure="draws", other=None, source=other.trait("maker"))
        elif outcome.measure == "size" and subject and subject.word == "ability":  # "The poor thing"
            outcome = replace(outcome, subject=IT)
        elif outcome.measure == "triggers" and subject and subject.det == "another":
            outcome = replace(outcome, subject=replace(subject, det="the"), detail="latest")
        elif self.asked and self._is_about_poison():
            outcome = replace(outcome, subject=subject or FOE, detail="poison")
        elif outcome.detail == "counters" and subject and subject.is_player:
            outcome = replace(outcome, subject=IT, source=None)
        elif outcome.measure == "resolves" and subject and subject.card and outcome.source:
            outcome = replace(outcome, measure="triggers")
        elif outcome.measure == "total" and outcome.detail == "cards" and subject and subject.word == "that":
            outcome = replace(outcome, measure="draws", subject=None, detail="")
        elif outcome.detail == "keep" and other and other.kind == "pronoun" and (held := self._in_hand()):
            outcome = replace(outcome, measure="zone", subject=held, other=None, detail="", value="hand")
        elif outcome.measure == "damage" and other and other.word == "anyone":
            raise NotFollowed
        elif outcome.measure == "enters" and subject and subject.plural and scene.would_be_made(subject):
            outcome = replace(
                outcome, measure="makes", subject=None, other=subject, value=subject.count, on_entering=False
            )
        elif outcome.measure == "control" and other and scene.would_be_made(other):
            outcome = replace(outcome, measure="makes", value=other.count, detail="")
        elif (
            outcome.measure == "zone" and outcome.value is None and subject and subject.word.startswith("he:")
        ):
            if (
                scene.last_unit in ("", "life")
                and any("life" in each for each in scene.story.totals.values())
                and scene.means_a_player(subject)
            ):
                outcome = replace(outcome, measure="total", detail="life")
        elif (
            self.asked
            and subject
            and subject.det == "a"
            and subject.kind == "described"
            and outcome.measure != "enters"
        ):
            if any(sketches.fits(each, subject) and (each.used or each.played) for each in scene.story.cards):
                outcome = replace(outcome, subject=replace(subject, det="the"))
        elif outcome.measure == "draws" and (
            outcome.when.turn == "first" or (subject and subject.word == "starter")
        ):
            if subject is None or subject.word != "starter" or scene.story.beats:
                raise NotFollowed
            scene.story.start |= {"player": self.usual, "first_turn": True, "step": "upkeep"}
            scene.add(GoOn(time=Time(step="precombat_main")))
            outcome = replace(outcome, detail="for_turn")
        query.measure, query.detail, query.value = outcome.measure, outcome.detail, outcome.value
        return outcome

    def _only_resolves(self, subject: Mention) -> bool:
        profile = self.scene.guide.profile(subject.card.names[0]) if subject.card else None
        return subject.is_spell and not (profile and profile.of_kind("triggered"))

    def _is_about_poison(self) -> bool:
        """Whether "how many counters?" is asked of a player whom an infect creature has hit."""
        outcome, attackers = self.outcome, self.scene.attackers()
        counted = (outcome.measure, outcome.detail) in (("total", "counters"), ("counters_put", ""))
        mine = all(each.controller == self.scene.seats.me for each in attackers)
        of_a_player = outcome.subject.may_be_player if outcome.subject else mine
        infects = any("infect" in each.profile.keywords for each in attackers)
        return counted and of_a_player and infects and not self.scene.blockers()

    def _counters(self, source: Mention | None) -> bool:
        """Whether "does it stop that?" asks if that is countered."""
        card = source.card if source else None
        return bool(card and self.scene.guide.profile(card.names[0]).effects & {"counter"} and card.is_spell)

    def _is_exiled_by(self, source: Mention | None) -> bool:
        """Players say of a spell that exiles that it kills."""
        effects = (
            self.scene.guide.profile(source.card.names[0]).effects if source and source.card else frozenset()
        )
        return (
            "exile" in effects and not effects & {"destroy", "damage", "shrink"} and not self.outcome.negated
        )

    def _in_hand(self) -> Mention | None:
        last = self.scene.focus[-1][0] if self.scene.focus else None
        held = isinstance(last, Card) and last.zone == "hand" and not last.played
        return self.scene.mention_of(last) if isinstance(last, Card) and held else None
