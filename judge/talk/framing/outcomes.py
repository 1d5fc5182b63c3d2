"""Clauses about what the game brings about: who dies, where a card goes, what triggers or resolves."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from judge.talk.clause import Clause
from judge.talk.frames import Chatter, Deed, Frame, Holding, Outcome
from judge.talk.framing.base import DAMAGE, NO_VERB, Framers, asked_thing, by_player, is_asking, is_vague
from judge.talk.phrases import ME, Amount, Mention, Place, When

FRAMERS = Framers()
_MOVES = ("destroy", "exile", "bounce", "sacrifice", "discard", "blink", "bin")


def cause_of(clause: Clause) -> Mention | None:
    clause.preps = [
        (prep, value)
        for prep, value in clause.preps
        if prep not in ("for", "from") or not (isinstance(value, Mention) and is_vague(value))
    ]
    found = clause.thing("from", "to", "by", "for", player=False)
    given = (each for _, each in clause.preps if isinstance(each, Mention))
    if not found and not any(each.trait("zone") or each.parts for each in given):
        found = clause.thing("with", "on", player=False)
    return None if is_vague(found) else found


def outcome_of(clause: Clause, measure: str, **slots: Any) -> Outcome:
    slots = {"subject": clause.subject} | slots
    if "source" not in slots:
        slots["source"] = cause_of(clause)
    slots["negated"] = slots.get("negated", False) != clause.negated
    clause.negated = False
    return Outcome(measure=measure, on_entering=clause.concept == "enter", **slots)


def number_of(amount: Amount | None) -> int | None:
    return None if amount is None or amount.vague else amount.number


@FRAMERS.of("need", "be")
def takes_to_lose(clause: Clause) -> Frame | None:
    """ "How much poison does it take", before "to lose"."""
    amount = clause.amount("poison", "commander_damage", *DAMAGE)
    if amount is None or not amount.asked or (clause.concept == "be" and not clause.state("lethal")):
        return None
    dealer = clause.thing("from", "of", "by")
    if amount.unit in DAMAGE and not (dealer and dealer.word == "commander"):
        return None
    return Outcome(measure="limit", detail="poison" if amount.unit == "poison" else "commander_damage")


@FRAMERS.of("add_up")
def adds_up(clause: Clause) -> Frame | None:
    """ "Does damage from two commanders add up?"."""
    amount, dealers = clause.amount("commander_damage", *DAMAGE), clause.thing("from", "of", "by")
    if not (amount and dealers and dealers.word == "commander" and dealers.plural):
        return None
    clause.amount_after(("at", "for", "to"), "", "commander_damage")
    return Outcome(measure="limit", detail="commanders")


@FRAMERS.of("heal", "stay", "through", "leave", "be", "go")
def damage_lasts(clause: Clause) -> Frame | None:
    """ "Does damage stay until the next turn", "does commander damage go away"."""
    amount, verb = clause.amount("damage", "commander_damage"), clause.concept
    if (
        amount is None
        or amount.number is not None
        or amount.asked
        or not (is_asking(clause) or clause.asks or "do" in clause.aux)
    ):
        return None
    goes = verb in ("heal", "leave") or bool(clause.state("dead"))
    if not goes and verb not in ("stay", "through"):
        return None
    later = clause.when.turn == "next" or clause.when.step in ("end", "cleanup", "over")
    if amount.unit == "damage" and not later:
        return None
    clause.thing("on", "to", "from")
    clause.when, clause.there = When(), False
    clause.state("alive")
    return Outcome(measure="limit", detail=f"lasting {amount.unit}", negated=goes)


@FRAMERS.of("be", NO_VERB)
def is_a_win(clause: Clause) -> Frame | None:
    clause.thing("for", player=True) if ("for", ME) in clause.preps else None
    return Outcome(measure="wins", subject=ME) if is_asking(clause) and clause.state("won") else None


@FRAMERS.of("make")
def makes_it_so(clause: Clause) -> Frame | None:
    """ "Prowess makes it a 2/3"."""
    if len(clause.objects) != 2 or not clause.objects[1].trait("size") or not clause.objects[0].may_be_thing:
        return None
    thing, size = clause.objects
    clause.objects.clear()
    return outcome_of(clause, "traits", subject=thing, value=size.traits, source=None)


@FRAMERS.of("make", "give")
def makes_what_size(clause: Clause) -> Frame | list[Frame] | None:
    """ "Rancor on my Bears makes it what size", "ça donne quelle taille"."""
    if clause.wh != "how_big" and (clause.wh, [each.word for each in clause.objects]) != ("what", ["it"]):
        return None
    cause = None if is_vague(clause.subject) else clause.subject
    asked = outcome_of(clause, "size", subject=clause.object(player=False))
    if cause is None or not cause.card:
        return None if cause else asked
    return [Deed(verb="again", card=cause) if cause.is_spell else Holding(things=cause), asked]


@FRAMERS.of("be")
def whose_it_is(clause: Clause) -> Frame | None:
    """ "Whose Bird is it?"."""
    thing = asked_thing(clause)
    if clause.wh == "whose" and clause.subject and not clause.objects:
        clause.wh = "who"
        return outcome_of(clause, "control", subject=None, other=clause.subject)
    if not (thing and thing.det == "whose" and clause.subject and clause.subject.kind == "pronoun"):
        return None
    clause.objects.clear()
    return outcome_of(clause, "control", subject=None, other=replace(thing, det="the"))


@FRAMERS.of("trade")
def trades(clause: Clause) -> Frame | None:
    fighters = tuple(Mention(kind="described", word=word, det="the") for word in ("attacker", "blocker"))
    return outcome_of(clause, "dies", subject=Mention(kind="list", parts=fighters))


@FRAMERS.of("enter", "play")
def brings_so_many(clause: Clause) -> Frame | list[Frame] | None:
    """ "How many Soldiers do I put down", "mon Titan arrive avec combien de zombies"."""
    made = asked_thing(clause)
    if not (made and made.det == "how_many" and made.trait("subtype")) or made is clause.subject:
        return None
    clause.objects = [each for each in clause.objects if each is not made]
    clause.preps = [each for each in clause.preps if each[1] is not made]
    if by_player(clause):
        return outcome_of(clause, "makes", other=made)
    return [
        Deed(verb="play", card=clause.subject),
        outcome_of(clause, "makes", subject=None, other=made, source=None),
    ]


@FRAMERS.of("enter", "be")
def so_many_come(clause: Clause) -> Frame | None:
    """ "How many Soldiers show up", "how many Treasures is that for her"."""
    things = [each for each in (clause.subject, *clause.objects) if each]
    made = next(
        (
            each
            for each in things
            if each.det == "how_many" and (each.trait("subtype") or each.word in ("token", "trigger"))
        ),
        None,
    )
    if made is None or [each.word for each in things if each is not made] != ["that"] * (
        clause.concept == "be"
    ):
        return None
    clause.objects.clear()
    clause.thing("with", player=False)
    if made.word == "trigger":
        return outcome_of(clause, "triggers", subject=made)
    return outcome_of(clause, "makes", subject=clause.thing("for", player=True), other=made)


@FRAMERS.of("die", "survive")
def dies(clause: Clause) -> Frame | None:
    source = clause.object(player=False) if clause.concept == "survive" else None
    if source and source.trait("size") and not source.det:
        return None
    clause.state("alive" if clause.concept == "survive" else "dead")
    if source or (clause.concept == "survive" and clause.amount(*DAMAGE)):
        return outcome_of(clause, "dies", negated=True, source=None if is_vague(source) else source)
    clause.amount_after(("from", "to", "of"), *DAMAGE)
    times = clause.hows.pop("times", None) or number_of(clause.amount("times"))
    return outcome_of(clause, "dies", negated=clause.concept == "survive", times=times)


@FRAMERS.of("be", "stay", "keep", NO_VERB)
def is_dead(clause: Clause) -> Frame | None:
    if clause.subject and clause.subject.may_be_player and not clause.preps and clause.state("out"):
        return outcome_of(clause, "dies", detail="player")
    if "want" in clause.aux:
        return None
    if state := clause.state("dead", "alive"):
        if clause.amount_after(("from", "to"), *DAMAGE) and state == "alive":
            return outcome_of(
                clause, "damage", subject=None, other=clause.subject, detail="taken", negated=True
            )
        subject = clause.object() if clause.concept == "keep" else clause.subject
        clause.traits = [each for each in clause.traits if clause.concept != "keep" or each[0] != "keyword"]
        return outcome_of(clause, "dies", subject=subject, negated=state == "alive")
    if not (is_asking(clause) or clause.asks or clause.joint):
        return None
    decisive = is_vague(clause.subject) or (
        clause.subject and (clause.subject.word == "it" or clause.subject.is_spell)
    )
    if (
        clause.concept in ("be", NO_VERB)
        and decisive
        and (clause.verb or clause.asks)
        and clause.state("lethal")
    ):
        for_me = ("for", ME) in clause.preps
        victim = clause.thing("on", "for", "at")
        clause.amount_after(("from",), "", "life")
        if victim and victim.word == "me" and not clause.preps and for_me:
            return None
        return (
            None
            if victim and victim.is_spell
            else outcome_of(clause, "dies", subject=victim, detail="lethal")
        )
    return None


@FRAMERS.of("be", "make", "add_up")
def reckons(clause: Clause) -> Frame | None:
    """ "That is 5 damage in all" is a sum, and no news."""
    if clause.concept == "add_up" and (total := clause.amount_after(("to",), "", *DAMAGE)):
        clause.amounts.append(total)
    if (
        is_asking(clause)
        or not (clause.subject and clause.subject.word == "that")
        or len(clause.amounts) != 1
    ):
        return None
    return Chatter() if clause.amounts.pop().number is not None else None


@FRAMERS.of("kill", "save")
def kills(clause: Clause) -> Frame | None:
    victim = clause.object() or clause.dative
    clause.dative = None
    source = clause.thing("with", player=False) or (
        None if by_player(clause) or is_vague(clause.subject) else clause.subject
    )
    clause.amount_after(("with",), *DAMAGE)
    if clause.concept == "save":
        source = clause.thing("from", player=False) or source
    if victim is None:
        return None
    return outcome_of(clause, "dies", subject=victim, source=source, negated=clause.concept == "save")


@FRAMERS.of("get", "take", "suffer")
def claims_a_victim(clause: Clause) -> Frame | None:
    """ "Wrath got my Witness", "does that get the Bogle?"."""
    cause, victim = clause.subject, clause.object(player=False)
    if cause is None or victim is None or cause.may_be_player or victim.is_spell:
        return None
    definite = all(
        each.det == "the" or each.word.startswith("him") or each.word == "it" for each in victim.members
    )
    if not definite or any(each.word in ("trigger", "ability", "token") for each in victim.members):
        return None
    if cause.card and not cause.is_spell and clause.concept != "get" and not is_asking(clause):
        return Deed(verb="cast", card=cause, targets=victim, effect="exile")
    if cause.is_spell and clause.concept == "take" and not is_asking(clause):
        return Deed(verb="use", card=cause, targets=victim, effect="steal")
    if not (cause.is_spell or (is_vague(cause) and clause.concept == "get")):
        return None
    return outcome_of(clause, "leaves", subject=victim, source=None if is_vague(cause) else cause)


@FRAMERS.of(*_MOVES, "counter", "tap", "untap", "mill", "transform")
def is_moved(clause: Clause) -> Frame | None:
    """ "It gets exiled", "Wrath destroys it", "do I have to sacrifice it"."""
    verb, actor = clause.concept, clause.subject
    source = clause.thing("with", player=False) or (None if by_player(clause) or is_vague(actor) else actor)
    thing = clause.object(player=False)
    clause.place("to", "into", "in", "from")
    if verb in ("discard", "mill", "sacrifice") and (
        thing is None or thing.det in ("a", "how_many") or thing.word == "anything"
    ):
        amount = clause.amount("cards", "")
        if "can" in clause.aux and not (thing or amount):
            return None
        subject = clause.object(player=True) or (actor if by_player(clause) else None)
        return outcome_of(
            clause,
            "gives_up",
            subject=subject,
            other=thing,
            detail=verb,
            value=number_of(amount) or (thing and thing.count),
        )
    if verb == "transform" and thing and actor:
        return None
    if thing and thing.word == "self":
        return None
    land = thing or actor
    is_land = land is not None and land.card is not None and "Land" in land.card.kinds
    if verb in ("tap", "untap") and is_land and clause.aux <= {"get"} and not is_asking(clause):
        return None
    if verb in ("tap", "untap") and clause.passive and clause.aux == {"be"} and not (actor or source):
        return None  # "Is it untapped?" is about how it stands.
    if verb in ("tap", "untap", "transform"):
        thing, source = (thing, source) if thing else (actor, None)
        return outcome_of(clause, "turns", subject=thing, detail=verb, source=source or cause_of(clause))
    if thing is None:
        return None
    measure = "countered" if verb == "counter" else "moved"
    return outcome_of(clause, measure, subject=thing, detail=verb, source=source or cause_of(clause))


@FRAMERS.of("go", "stay", "be", "return", "enter", "put")
def ends_up(clause: Clause) -> Frame | None:
    """ "It goes to the graveyard", "where does it end up", "whose hand does it go to"."""
    verb, subject = clause.concept, clause.subject
    arrives = any(each.zone == "battlefield" for each in clause.places)
    if verb == "return" and subject and not arrives and (lying := clause.place("in")) and not clause.preps:
        subject = subject.having(("zone", lying.zone))
    if verb in ("return", "put") and clause.objects:
        subject = clause.object(player=False)
    if subject and subject.is_player:
        return None
    clause.place("from") if len(clause.places) > 1 or verb == "return" else None
    place = clause.place("in", "on", "to", "into")
    if verb == "enter" and subject and (holder := clause.thing("for", player=True)):
        clause.subject = subject = replace(subject, owner=subject.owner or holder)
    if verb == "enter" and subject and place and place.whose and place.zone == "battlefield":
        clause.subject = subject = replace(subject, owner=subject.owner or place.whose)
    if clause.wh == "whose" and clause.other("zone"):
        clause.wh = "who"
        return outcome_of(clause, "owner", subject=subject)
    if clause.wh == "where":
        return outcome_of(clause, "zone", subject=subject)
    if clause.wh == "how_many":
        held = place and place.whose and not subject and place.zone in ("hand", "library")
        return outcome_of(clause, "total", subject=place.whose, detail=place.zone) if place and held else None
    if place and place.zone == "battlefield" and verb == "go" and place.prep != "to":
        return None
    if (
        place
        and verb == "be"
        and place == Place("battlefield")
        and subject
        and subject.word in ("he:m", "he:f")
        and not clause.joint
    ):
        return None  # "Is she out?" may be about a player.
    if place and (verb != "enter" or place.zone != "battlefield"):
        return outcome_of(clause, "zone", subject=subject, value=place.zone, other=place.whose, detail=verb)
    if verb == "stay":
        if host := clause.thing("on", player=False):
            return outcome_of(clause, "traits", value=(("host", host),))
        if holder := clause.thing("with", "under", player=True):
            return outcome_of(clause, "control", subject=holder, other=subject)
        return (
            None
            if clause.states or clause.objects or clause.preps or clause.traits
            else outcome_of(clause, "leaves", negated=True)
        )
    if verb == "return":
        holder = clause.thing("to", "under", player=True) or (
            clause.subject if subject is not clause.subject else None
        )
        source = cause_of(clause) or (holder if holder and not holder.may_be_player else None)
        return outcome_of(
            clause,
            "returns",
            subject=subject,
            other=holder if holder and holder.may_be_player else None,
            source=source,
        )
    return (
        outcome_of(clause, "enters")
        if verb == "enter" and not (clause.states or (clause.preps and _enters_so(clause)) or clause.wh)
        else None
    )


def _enters_so(clause: Clause) -> bool:
    return any(isinstance(value, Amount) or prep == "as" for prep, value in clause.preps)


@FRAMERS.of("leave", "lose")
def leaves(clause: Clause) -> Frame | None:
    if clause.concept == "lose":
        if traits := clause.take_traits():
            return outcome_of(clause, "traits", value=traits, negated=True)
        thing = clause.object(player=False)
        if amount := clause.amount("cards"):
            return outcome_of(clause, "gives_up", detail="discard", value=number_of(amount))
        if thing is None or not by_player(clause) or thing.word in ("trigger", "card"):
            return None
        if thing.det in ("how_many", "a") and thing.kind == "described":
            return outcome_of(clause, "dies", subject=replace(thing, owner=thing.owner or clause.subject))
        return outcome_of(clause, "control", other=thing, negated=True)
    clause.other("zone")
    return outcome_of(clause, "leaves") if clause.subject and clause.subject.may_be_thing else None


@FRAMERS.of("trigger", "happen")
def triggers(clause: Clause) -> Frame | None:
    subject, source = clause.subject, None
    if "can" in clause.aux and subject and subject.is_player:
        return None
    if clause.concept == "happen" and not (subject and subject.word == "trigger"):
        return None
    if thing := clause.object(player=False):
        subject, source = thing, None if by_player(clause) or is_vague(subject) else subject
    elif clause.traits and clause.traits[0][0] == "keyword":
        named = Mention(kind="described", word="trigger", traits=(("named", clause.traits.pop(0)[1]),))
        subject = replace(named, of=None if by_player(clause) or is_vague(subject) else subject)
    if clause.hows.keys() & {"first", "last"} and is_asking(clause):
        return None
    amount = clause.amount("times")
    times, again = clause.hows.pop("times", None) or number_of(amount), clause.hows.pop("again", False)
    clause.amount_after(("from", "for", "on"), *DAMAGE, "life")
    clause.thing("for", player=True)
    latest = clause.likewise or any(
        prep in ("for", "from", "on") and isinstance(each, Mention) and is_vague(each)
        for prep, each in clause.preps
    )
    source = source or cause_of(clause)
    return outcome_of(
        clause,
        "triggers",
        subject=subject,
        value=times,
        source=source,
        detail="again" if again and not times else "latest" * latest,
    )


@FRAMERS.of("resolve", "fizzle", "work", "through", "go")
def resolves(clause: Clause) -> Frame | None:
    subject = clause.subject
    if clause.concept == "go" and not clause.hows.keys() & {"first", "last"}:
        return None
    if subject is None and clause.traits and clause.traits[0][0] == "keyword":
        subject = Mention(kind="described", word="trigger", traits=(("named", clause.traits.pop(0)[1]),))
    if (subject and subject.is_player) or (
        clause.concept == "through" and not (subject and subject.is_spell)
    ):
        return None
    if clause.hows.keys() & {"first", "last"}:
        last = clause.hows.pop("last", False)
        subject = (
            replace(subject, det="which", of=None)
            if subject and subject.of and subject.of.det == "which"
            else subject
        )
        return outcome_of(clause, "first", subject=subject, detail="last" if last else "first")
    measure = {"fizzle": "fizzles", "work": "works"}.get(clause.concept, "resolves")
    other = clause.thing("on", "at") if measure == "works" else None
    return outcome_of(
        clause,
        "affects" if other else measure,
        subject=other or subject,
        **({"source": subject} if other else {}),
    )
