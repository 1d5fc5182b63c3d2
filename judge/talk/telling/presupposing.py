"""What a question takes for granted: the fight, the arrival or the upkeep that it is about."""

from __future__ import annotations

from judge.talk.frames import Attack, Block, Deed, Outcome
from judge.talk.phrases import IT, Mention
from judge.talk.story import Ability, Act, Attacks, Card, GoOn, Hint, Play, Query, Time
from judge.talk.telling import fighting
from judge.talk.telling.deeds import Doing
from judge.talk.telling.scene import Role, Scene

_SOME_LANDS = Mention(kind="described", word="land", det="many", plural=True)
"""What a player has to sacrifice, if the story names nothing."""

_STEPS = ("upkeep", "draw", "precombat_main", "beginning_of_combat", "end")


class Presupposing:
    def __init__(self, scene: Scene, outcome: Outcome, query: Query, usual: str) -> None:
        self.scene, self.outcome, self.query, self.usual = scene, outcome, query, usual

    def bring_about(self) -> None:
        """A question about a fight, an arrival or an upkeep has one, even if the story stops short of it."""
        scene, query = self.scene, self.query
        cards = [
            each.source if isinstance(each, Ability) else each
            for each in query.subjects
            if not isinstance(each, str)
        ]
        idle = [each for each in cards if not each.used and not each.played and not each.made]
        arrives = (
            query.measure in ("enters", "resolves", "countered")
            or query.detail == "enters"
            or self.outcome.on_entering
        )
        last = scene.latest(Act)
        if (
            arrives
            and idle
            and not idle[0].placed
            and isinstance(last, Play)
            and last.power
            and "return" in last.power.effects
        ):
            idle[0].zone, idle[0].used = "hand", True
            scene.hand_over(idle[0], idle[0].holder if idle[0].sure else last.player)
            scene.add(Hint(player=last.player, reply=[idle[0]]))
        elif arrives and idle and not idle[0].placed:
            idle[0].zone = ""
            scene.note(idle[:1])
            Doing(scene, Deed(verb="play", card=IT), idle[0].holder, False).take()
        sources = [each for each in query.sources if fighting.can_fight(each)]
        no_combat = scene.latest(Attacks) is None
        if (
            query.measure == "damage"
            and cards
            and all(map(fighting.can_fight, cards))
            and no_combat
            and not any("damage" in each.profile.effects or each.status.get("aimed_at") for each in cards)
        ):
            self._fight(
                cards, [each for each in query.others if isinstance(each, Card) and fighting.can_fight(each)]
            )
        elif query.measure == "dies" and sources and cards and no_combat and not scene.story.beats:
            self._fight([each for each in sources if isinstance(each, Card)], cards)
        elif query.measure == "gives_up" and query.detail == "discard" and not scene.latest(Act):
            scene.story.start.setdefault("player", self.usual)
            scene.add(GoOn(verb="until_cleanup"))
        elif query.measure == "gives_up" and self.outcome.other and self.outcome.other.word == "permanent":
            for player in (each for each in query.subjects if isinstance(each, str)):
                if not any(
                    each.holder == player and each.zone == "battlefield" for each in scene.story.cards
                ):
                    scene.cards(_SOME_LANDS, Role(player, True, fresh=True))
        elif query.measure == "mana":
            if not (cards or query.sources or scene.latest(Act)):  # "How much mana can I make?"
                ready = (each for each in scene.story.cards if not each.status.get("tapped"))
                cards = [each for each in ready if (each.holder, each.zone) == (self.usual, "battlefield")]
            for card in (each for each in (*cards, *query.sources) if isinstance(each, Card)):
                if not any(
                    isinstance(each, Play) and each.card is card and each.verb == "activate"
                    for each in scene.story.beats
                ) and any("mana" in each.effects for each in card.profile.of_kind("activated")):
                    scene.note([card])
                    Doing(
                        scene, Deed(verb="activate", card=IT, hows=(("for_mana", True),)), card.holder, False
                    ).take()
        elif query.measure == "triggers" and cards:
            self._reach_trigger(cards[0])
        for card in cards:
            card.zone = card.zone or "battlefield"

    def _fight(self, attackers: list[Card], blockers: list[Card]) -> None:
        scene = self.scene
        scene.note(attackers)
        fighting.attack(
            scene,
            Attack(attackers=Mention(kind="pronoun", word="both" if attackers[1:] else "it")),
            attackers[0].controller,
            False,
        )
        if blockers:
            scene.note(blockers[:1])
            fighting.block(scene, Block(blockers=IT), blockers[0].controller, False)

    def _reach_trigger(self, card: Card) -> None:
        occasions = {on for each in card.profile.of_kind("triggered") for on in each.on}
        step = next((each for each in _STEPS if each in occasions), "")
        if occasions == {step} and not self.outcome.when and not (step == "draw" and self.scene.story.beats):
            self.scene.add(GoOn(verb="until", time=Time(step=step), what=card))
