"""From an outcome to a query on the game: whom and what it is about."""

from __future__ import annotations

from collections.abc import Callable

from msgspec.structs import replace

from judge.record import say
from judge.talk.frames import Deed, Outcome
from judge.talk.guesses import NotFollowed
from judge.talk.phrases import IT, Mention, When
from judge.talk.story import Ability, Act, Attacks, Card, Party, Play, Query, Sort
from judge.talk.telling import fighting, sketches
from judge.talk.telling.deeds import Doing
from judge.talk.telling.presupposing import Presupposing
from judge.talk.telling.pricing import Pricing
from judge.talk.telling.reconsidering import Reconsidering
from judge.talk.telling.scene import Role, Scene
from judge.talk.telling.traits import usual_counter

OF_PLAYERS = ("gain", "lose", "draws", "wins", "gives_up", "control", "count", "cost", "performs")
"""The measures whose subject is a player."""
_OF_EITHER = ("dies", "total", "counters_put", "makes", "mana", "damage", "affects")
_DONE_BY = ("damage", "makes", "mana")
"""Those whose subject can be the spell that does it."""
_COUNTED = ("makes", "count", "gives_up")
_PLAYERS_UNITS = (
    "life",
    "poison",
    "cards",
    "hand",
    "commander_damage",
    "energy",
    "experience",
    "library",
    "graveyard",
)
_BY_A_SPELL = ("dies", "moved", "countered", "affects")


def _is_permanent(party: Party) -> bool:
    return isinstance(party, Card) and not party.is_spell


def _is_mortal(party: Party) -> bool:
    return (
        isinstance(party, str)
        or fighting.can_fight(party)
        or (isinstance(party, Card) and "Planeswalker" in party.kinds)
    )


def _may_die(party: Party) -> bool:
    return _is_mortal(party) or (
        isinstance(party, Card) and not party.is_spell and "aimed_at" in party.status
    )


def _triggers(party: Party) -> bool:
    if isinstance(party, Card):
        return bool(party.profile.of_kind("triggered") or (party.sketch and party.sketch.keywords))
    return isinstance(party, Ability) and party.kind != "activated"


def _is_played(party: Party) -> bool:
    return isinstance(party, Ability) or (isinstance(party, Card) and party.played)


def _has_a_total(party: Party) -> bool:
    return isinstance(party, str) or (
        isinstance(party, Card)
        and ("Planeswalker" in party.kinds or ("Creature" not in party.kinds and not party.is_spell))
    )


def _takes_counters(party: Party) -> bool:
    return isinstance(party, Card) and (
        _is_mortal(party) or "counters" in party.status or party.profile.has_x
    )


def _makes_mana(party: Party) -> bool:
    return not isinstance(party, Card) or "mana" in party.profile.effects or "Land" in party.kinds


def _acts(party: Party) -> bool:
    """Whether it can be what brings something about, as a card that only changes the rules cannot."""
    if not isinstance(party, Card) or party.is_spell or fighting.can_fight(party):
        return True
    return any(each.kind in ("triggered", "activated") for each in party.profile.powers)


_SUITS: dict[str, Callable[[Party], bool]] = {
    "dies": lambda each: isinstance(each, str) or _is_permanent(each),
    "size": fighting.can_fight,
    "triggers": _triggers,
    "total": lambda each: isinstance(each, str) or _is_permanent(each),
    "counters_put": lambda each: isinstance(each, str) or _is_permanent(each),
    **dict.fromkeys(("resolves", "countered", "fizzles", "first"), _is_played),
    **dict.fromkeys(("traits", "turns", "leaves", "enters", "returns"), _is_permanent),
    **dict.fromkeys(("zone", "moved", "owner"), lambda each: isinstance(each, Card)),
}


class Querying:
    def __init__(self, scene: Scene, outcome: Outcome, usual: str, asked: bool) -> None:
        """`usual` is the player that it is about, if it names none."""
        self.scene, self.outcome, self.usual, self.asked = scene, outcome, usual, asked
        self.query = Query(
            measure=outcome.measure, detail=outcome.detail, value=outcome.value, negated=outcome.negated
        )

    def take(self) -> Query:
        scene, outcome, query = self.scene, self.outcome, self.query
        if outcome.measure == "cost":
            return Pricing(scene, outcome, query, self.usual, self.asked).take()
        known = set(scene.story.cards) if scene.latest(Act) else None
        spell = outcome.source if outcome.source and outcome.source.is_spell else None
        if outcome.measure in _DONE_BY and outcome.subject and outcome.subject.is_spell:
            spell = outcome.subject
        if (
            spell
            and (aimed := spell.trait("aimed"))
            and outcome.subject
            and outcome.subject.kind == "pronoun"
        ):
            self.outcome = outcome = replace(outcome, subject=aimed, source=spell.without("aimed"))
            spell = outcome.source
        for given in outcome.source.parts if outcome.source and self.asked else ():
            scene.parties(given, Role(self.usual, zone="battlefield" * (not given.is_spell)))
        self.outcome = outcome = Reconsidering(scene, outcome, query, self.usual, self.asked).take()
        if outcome.when.to and outcome.when.to.is_spell and outcome.when.order == "after":
            spell = spell or outcome.when.to
        spell = spell or (
            outcome.source if outcome.source and outcome.source.is_spell else self._held_spell()
        )
        if spell and self._is_unplayed(spell):
            self._cast(spell)
            scene.latest(Play).supposed = (
                self.asked and outcome.measure in _BY_A_SPELL and not outcome.negated
            )
        query.subjects = self._subjects()
        said = [each for each in (outcome.subject, outcome.other) if each]
        query.all = any(each.word == "both" or each.det == "all" or each.parts for each in said)
        query.each = any(each.word in ("foes", "everyone") for each in said)
        named_source = outcome.source if outcome.source and outcome.source.card else None
        if named_source and outcome.other and outcome.other.kind == "pronoun":
            focus = scene.focus
            self._sources(named_source)
            scene.focus = focus
        if outcome.other:
            self._others(outcome.other)
        if (outcome.source and not query.sources) or (outcome.source and outcome.source is not named_source):
            self._sources(outcome.source)
        if (
            outcome.measure == "total"
            and not outcome.detail
            and self.asked
            and isinstance(query.subjects[0], str)
        ):
            query.detail = "poison" if scene.last_unit == "poison" else "life"
        if outcome.measure == "damage" and query.others:
            query.subjects = [each.source if isinstance(each, Ability) else each for each in query.subjects]
        if outcome.measure == "traits":
            query.value = tuple(self._trait(*each) for each in outcome.value)
        if (
            outcome.measure in ("total", "counters_put")
            and query.detail in ("", "counters", "extra")
            and query.subjects
        ):
            first = query.subjects[0]
            if (
                outcome.measure == "total"
                and not query.detail
                and self.asked
                and fighting.can_fight(first)
                and isinstance(first, Card)
                and "counters" not in first.status
            ):
                raise NotFollowed
            query.detail = (
                "life"
                if isinstance(first, str)
                else usual_counter(first)
                if isinstance(first, Card) and (query.detail != "counters" or "Planeswalker" in first.kinds)
                else "counters"
            )
        if self.asked:
            Presupposing(scene, self.outcome, query, self.usual).bring_about()
            self._check_involved(known)
        scene.note([each for each in query.subjects if not isinstance(each, str)])
        return query

    def _check_involved(self, known: set[Card] | None) -> None:
        """After a story, a question is not about some stand-in that had no part in it."""
        made_up = any(
            each.status.get("made_up") and "return" in each.profile.effects for each in self.scene.story.cards
        )
        if made_up and self.query.measure in ("total", "lose"):
            raise NotFollowed(say("talk.with_what"))
        busy = {*self.scene.attackers(), *self.scene.blockers()}
        for card in (each for each in self.query.sources if isinstance(each, Card) and each.sketch):
            if self.query.measure == "dies" and not card.played and card not in busy:
                raise NotFollowed
        for card in (each for each in (*self.query.subjects, *self.query.others) if isinstance(each, Card)):
            idle = known is not None and card not in known and card.sketch and not (card.used or card.played)
            if idle and not any(each and each.owner for each in (self.outcome.subject, self.outcome.other)):
                raise NotFollowed

    # Who and what.

    def _subjects(self) -> list[Party]:
        scene, outcome = self.scene, self.outcome
        measure, subject = outcome.measure, outcome.subject
        of_player = measure in OF_PLAYERS or (
            outcome.detail in ("player", *_PLAYERS_UNITS) and measure in ("dies", "total", "counters_put")
        )
        if (
            subject
            and subject.word == "that"
            and measure not in ("resolves", "countered", "triggers", "works")
        ):
            subject = None
        if subject is None:
            if outcome.detail == "lethal" or (
                self.asked
                and measure != "damage"
                and outcome.detail in ("poison", "commander_damage")
                and scene.attackers()
            ):
                return self._victims()
            if of_player or measure in ("makes", "mana"):
                return (
                    []
                    if self.asked
                    and measure
                    in (
                        "makes",
                        "mana",
                        "wins",
                        "draws",
                        "control",
                        "count",
                        "gain",
                        "lose",
                        "gives_up",
                        "dies",
                    )
                    else [self.usual]
                )
            if measure in ("damage", "first"):
                return []
            subject = IT
        if subject.word == "anything" and measure == "triggers":
            return [each for each in scene.story.cards if _triggers(each)]
        if of_player and subject.may_be_player:
            return list(scene.players(subject))
        if of_player and measure not in ("performs", "control", "count") and subject.kind != "pronoun":
            self.query.sources += scene.parties(subject, Role(self.usual, zone=""))
            return []
        if (subject.det, subject.word) == ("which", "one") or (measure, subject.word) == ("first", "both"):
            if subject.word == "both" and sum(each.played for each in scene.story.cards) == 2:
                self.query.sort = Sort(frozenset({"spell"}))
            return []
        if subject.det in ("how_many", "which") and measure != "triggers" and subject.kind == "described":
            owner = scene.players(subject.owner)[0] if subject.owner else ""
            self.query.sort = sketches.sort_of(subject, owner)
            if (measure, subject.word) == ("first", "spell"):
                self.query.sort = Sort(frozenset({"spell"}))
            return []
        if subject.trait("besides") and scene.blockers() and len(scene.focus) > 1:  # "Elle le tue"
            return scene.focus[-2]
        suits = _SUITS.get(measure, lambda _: True)
        if measure == "damage":
            suits, last = self._deals, scene.latest(Act)
            if isinstance(last, Play) and "damage" in last.card.profile.effects:
                scene.note([last.card])
        elif measure == "total" and outcome.detail in ("", "loyalty"):
            suits = _has_a_total
        elif (measure == "counters_put" or outcome.detail in ("counters", "+1/+1")) and any(
            map(_takes_counters, scene.story.cards)
        ):
            suits = _takes_counters if outcome.detail not in _PLAYERS_UNITS else suits
        elif measure == "mana":
            suits = _makes_mana
        elif measure == "dies" and subject.kind == "pronoun" and any(map(_is_mortal, scene.story.cards)):
            suits = _may_die
        elif measure == "moved" and outcome.detail in ("bin", "destroy", "sacrifice"):
            suits = _is_permanent
        elif measure in ("zone", "moved") and subject.kind == "pronoun":
            suits = self._may_have_moved
        players = measure in _OF_EITHER and outcome.detail not in (
            "counters",
            "loyalty",
            "power",
            "toughness",
            "+1/+1",
            "mana_value",
        )
        if measure == "mana" and any(
            "mana" in each.profile.effects and not each.played for each in scene.story.cards
        ):
            players = subject.is_player
        elif measure in _DONE_BY and subject.word in ("he:m", "he:f", "he:n") and scene.seats.recent:
            players = True
        attackers = (
            scene.attackers() if measure == "damage" and subject.word in ("he:m", "he:f", "he:x") else []
        )
        if len(attackers) == 1 and not scene.blockers() and attackers[0].controller == scene.seats.me:
            return [*attackers]
        role = Role(
            self._likely_holder(subject),
            zone="" if measure in ("enters", "resolves", "countered") else "battlefield",
            suits=suits,
            players=players,
            fresh=subject.det in ("a", "another") and measure == "enters",
        )
        return scene.parties(subject, role)

    def _deals(self, party: Party) -> bool:
        if self.outcome.detail == "through" and party in self.scene.blockers():
            return False
        return (
            isinstance(party, str | Ability) or fighting.can_fight(party) or "damage" in party.profile.effects
        )

    def _may_have_moved(self, party: Party) -> bool:
        """Where "it" goes is asked of what was aimed at, rather than of the spell."""
        aimed = any(
            each.status.get("aimed_at") or fighting.can_fight(each) for each in self.scene.story.cards
        )
        return isinstance(party, Card) and (
            not party.is_spell or not aimed or bool(party.status.get("aimed_at"))
        )

    def _likely_holder(self, subject: Mention) -> str:
        """A new card that is asked about is on the receiving end of the last play."""
        if subject.kind == "pronoun":
            return ""
        last: Act | None = self.scene.latest(Act)
        harmed = (
            self.outcome.measure in ("dies", "moved", "zone", "leaves")
            and isinstance(last, Play)
            and last.card.profile.boon is not True
        )
        return self.scene.seats.other_than(last.player) if last and harmed else self.usual

    def _victims(self) -> list[Party]:
        """Whom "is that lethal?" is about."""
        last: Act | None = self.scene.latest(Act)
        if isinstance(last, Play) and last.targets and last.card.profile.boon is False:
            return last.targets
        attack: Attacks | None = self.scene.latest(Attacks)
        if not (attack or last):
            raise NotFollowed
        return [(attack and attack.pairs[0][1]) or self.scene.seats.other_than((attack or last).player)]  # type: ignore[union-attr]

    def _others(self, other: Mention) -> None:
        scene, query = self.scene, self.query
        if query.measure in _COUNTED:
            if other.kind == "pronoun":
                return
            owner = scene.players(other.owner)[0] if other.owner and other.owner.kind == "player" else ""
            query.sort = sketches.sort_of(other, owner)
            return
        if other.det == "which":
            return
        at_risk = any(fighting.can_fight(each) and each.used for each in scene.story.cards)
        if other.may_be_player and (query.detail == "through" or (query.detail == "taken" and not at_risk)):
            query.others = list(scene.players(other))
            return
        actor = next(
            (each if isinstance(each, str) else getattr(each, "controller", "") for each in query.subjects),
            "",
        )
        suits = (
            (lambda each: _is_mortal(each) and each not in (*query.subjects, *query.sources))
            if query.measure == "damage"
            else _is_permanent
            if query.measure == "control"
            else lambda _: True
        )
        holder = scene.seats.other_than(actor) if actor and query.measure == "damage" else ""
        query.others = scene.parties(
            other, Role(holder, suits=suits, players=query.measure != "control", actor=actor)
        )

    def _sources(self, source: Mention) -> None:
        scene, query = self.scene, self.query
        yields = source.word == "it" and query.measure in (
            "makes",
            "draws",
            "gain",
        )  # "What do I get out of it?"
        if yields or (source.kind == "pronoun" and source.word in ("that", "everything", "self")):
            return
        if source.det == "a" and any(
            sketches.fits(each, source) and each.used for each in scene.story.cards if not source.card
        ):
            source = replace(source, det="the")
        known = set(scene.story.cards)
        role = Role(self.usual, zone="", suits=lambda each: each not in query.subjects, players=True)
        query.sources += scene.parties(source, role)
        for card in (each for each in query.sources if isinstance(each, Card)):
            if not card.zone and card not in known and query.measure == "triggers" and self.asked:
                Doing(scene, Deed(verb="play", card=replace(source, det="the")), card.holder, False).take()
            victims = [each for each in query.subjects if isinstance(each, Card)]
            if card not in known and not card.sure and victims and query.measure == "dies":
                card.holder = scene.seats.other_than(victims[0].controller)
            card.zone = card.zone or "battlefield"
        if query.measure not in ("affects", "works", "triggers"):
            query.sources = [each for each in query.sources if _acts(each)]

    def _trait(self, key: str, value: object) -> tuple[str, object]:
        if isinstance(value, Mention):
            if key == "holder":
                return key, self.scene.players(value)[0]
            return key, self.scene.cards(value, Role(suits=lambda each: each not in self.query.subjects))[0]
        first = self.query.subjects[0] if self.query.subjects else None
        if key == "counters" and isinstance(value, tuple) and isinstance(first, Card):
            return key, (value[0] or usual_counter(first), value[1])
        return key, value

    # The spell that it names.

    def _is_unplayed(self, spell: Mention) -> bool:
        played = [each for each in self.scene.story.cards if each.played]
        if spell.card:
            return not any({each.name, *each.profile.faces} & set(spell.card.names) for each in played)
        return not any(sketches.fits(each, spell) for each in played)

    def _held_spell(self) -> Mention | None:
        """ "I have Chainer's Edict. Does that get it?": with nothing done, the one spell in hand is tried."""
        spells = [
            each for each in self.scene.story.cards if each.is_spell and each.zone == "hand" and each.name
        ]
        if (
            self.asked
            and len(spells) == 1
            and not self.scene.latest(Act)
            and self.outcome.measure in ("dies", "leaves")
        ):
            return self.scene.mention_of(spells[0])
        return None

    def _cast(self, spell: Mention) -> None:
        """ "Does Bolt kill it?" has Bolt cast on it."""
        scene, outcome = self.scene, self.outcome
        victim = outcome.other if outcome.measure == "damage" else outcome.subject
        victim = (
            victim
            if outcome.measure
            in ("dies", "damage", "moved", "countered", "affects", "zone", "leaves", "works", "size")
            else None
        )
        actor = self.usual
        if (
            not victim
            and outcome.subject
            and outcome.subject.is_player
            and outcome.measure == "makes"
            and not self.asked
        ):
            actor = scene.players(outcome.subject)[0]
        elif spell.owner:
            actor = scene.players(spell.owner)[0]
        elif held := [each for each in scene.story.cards if spell.card and each.name in spell.card.names]:
            actor = held[0].holder
        elif victim:
            zone = "" if outcome.measure == "countered" else "battlefield"
            found = scene.parties(
                victim,
                Role(
                    scene.seats.other_than(actor) if self.asked else actor,
                    zone=zone,
                    players=True,
                    suits=_SUITS.get(outcome.measure, _is_mortal),
                ),
            )
            whose = next(
                (each if isinstance(each, str) else getattr(each, "controller", "") for each in found), ""
            )
            actor = scene.seats.other_than(whose) if whose else actor
            victim = replace(victim, det="the") if victim.det == "a" else victim
            self.outcome = replace(outcome, **{"other" if outcome.measure == "damage" else "subject": victim})
        Doing(
            scene,
            Deed(
                verb="cast",
                card=spell,
                targets=victim,
                effect="kill" if victim else "",
                hows=(("as_verb", True),),
                when=When(turn="last") if outcome.when.turn == "last" else When(),
            ),
            actor,
            False,
        ).take()
