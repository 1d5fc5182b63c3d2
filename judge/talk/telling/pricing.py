"""From "what does it cost?" to the play whose payment is measured."""

from __future__ import annotations

from judge.talk.frames import Attack, Deed, Outcome
from judge.talk.guesses import NotFollowed
from judge.talk.phrases import IT, Mention
from judge.talk.story import Act, Attacks, Card, Play, Query
from judge.talk.telling import fighting
from judge.talk.telling.deeds import Doing
from judge.talk.telling.scene import Role, Scene


class Pricing:
    def __init__(self, scene: Scene, outcome: Outcome, query: Query, usual: str, asked: bool) -> None:
        self.scene, self.outcome, self.query, self.usual, self.asked = scene, outcome, query, usual, asked

    def take(self) -> Query:
        """What something costs is what is paid when it is done."""
        scene, outcome, query = self.scene, self.outcome, self.query
        actor = scene.players(outcome.subject)[0] if outcome.subject else self.usual
        doing, thing = outcome.doing, outcome.other
        last: Act | None = scene.latest(Act)
        commanders = [each for each in scene.story.cards if each.status.get("commander")]
        if outcome.detail == "unsaid" and isinstance(last, Play) and "damage" in last.card.profile.effects:
            raise NotFollowed
        if outcome.times and len(commanders) == 1:
            commanders[0].status.setdefault("casts", outcome.times - 1)
            if commanders[0].played or commanders[0].status["casts"] != outcome.times - 1:
                raise NotFollowed
            scene.note(commanders)
            thing = thing or IT
        elif outcome.times:
            raise NotFollowed
        if not self.asked:
            query.subjects = [actor]
            query.others = scene.parties(thing, Role(actor, zone="")) if thing else []
            query.measure = "printed_cost"
            return query
        if isinstance(doing, Attack):
            fighting.attack(scene, doing, actor, False)
        elif isinstance(doing, Deed) and not (doing.card and doing.card.parts):
            Doing(scene, doing, actor, False).take()
        elif doing:
            raise NotFollowed
        else:
            if (
                thing is None
                and commanders
                and (outcome.detail == "extra" or last is None or outcome.when.turn == "again")
            ):
                scene.note(commanders[:1])
                thing = IT
            held = [each for each in scene.story.cards if each.zone == "hand" and not each.played]
            if thing is None and last is None and len(held) == 1:
                scene.note(held)
                thing = IT
            if thing is not None and thing.word == "that" and isinstance(last, Attacks):
                thing = None
            if thing is not None and not self._is_being_paid(thing, last):
                verb = "activate" if thing.word == "ability" else "cast"
                Doing(
                    scene,
                    Deed(verb=verb, actor=outcome.subject, card=thing, hows=(("again", True),)),
                    actor,
                    False,
                ).take()
        last = scene.latest(Act)
        if last is None:
            raise NotFollowed
        if isinstance(last, Play):
            last.details["for_its_cost"] = True
        query.subjects = [actor if outcome.subject and outcome.subject.is_player else last.player]
        return query

    def _is_being_paid(self, thing: Mention, last: Act | None) -> bool:
        """Whether the question is about the play that the story ends with."""
        if (
            not isinstance(last, Play)
            or last is not self.scene.story.beats[-1]
            or self.outcome.when.turn in ("again", "next")
        ):
            return False
        return (
            last.card.name in thing.card.names
            if thing.card
            else (not last.card.status.get("aimed_at") and last.card.profile.boon is None)
            or (
                thing.word in ("it", "that", "spell", "ability")
                and not any(each.status.get("commander") for each in last.targets if isinstance(each, Card))
            )
        )
