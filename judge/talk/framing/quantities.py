"""Clauses about how much: damage, life, cards, tokens, totals and costs."""

from __future__ import annotations

from msgspec.structs import replace

from judge.talk.clause import Clause
from judge.talk.frames import Frame, Total
from judge.talk.framing.base import DAMAGE, Framers, by_player, is_asking, is_vague
from judge.talk.framing.outcomes import cause_of, number_of, outcome_of
from judge.talk.framing.positions import traits_said
from judge.talk.phrases import Amount, Mention, When

FRAMERS = Framers()
_THAT = Mention(kind="pronoun", word="that")


@FRAMERS.of(
    "deal", "damage", "through", "take", "go", "get", "drain", "put", "be", "assign", "attack", "suffer"
)
def damage(clause: Clause) -> Frame | None:
    """ "It deals 3 to me", "I take 3", "how much gets through", "how much damage is that"."""
    verb, subject = clause.concept.replace("suffer", "take"), clause.subject
    amount = clause.amount(
        "",
        *DAMAGE,
        "commander_damage",
        after=("for",) if verb in ("damage", "through", "drain", "attack") else (),
    )
    if verb == "take" and [each.word for each in clause.objects] in (["nothing"], ["anything"]):
        amount = Amount("damage", 0 if clause.objects.pop().word == "nothing" else None)
    if (
        amount is None
        and subject
        and subject.word in ("rest", "everything")
        and verb in ("through", "go", "damage")
    ):
        amount, subject = Amount("damage"), None
    if (
        verb == "go"
        and amount
        and subject is None
        and any(prep == "to" and isinstance(to, Mention) for prep, to in clause.preps)
    ):
        amount = replace(amount, unit=amount.unit or "damage")
    if verb == "through" and not (amount or subject or clause.aux):
        return None
    if verb in ("go", "get", "put", "be", "assign", "attack") and not (
        amount and (amount.unit or (verb in ("put", "attack", "assign") and amount.asked))
    ):
        return None
    if amount is None and clause.wh == "what" and clause.stranded == "for":
        amount = Amount("damage", asked=True)
    if (verb in ("take", "deal") and amount is None) or clause.wh == "where":
        return None
    detail = amount.unit if amount and amount.unit != "damage" else ""
    if verb in ("take", "get"):
        if detail == "commander_damage" and clause.past and not clause.inverted and amount and amount.number:
            return Total(subject=subject, amount=amount, source=clause.thing("from", "of", "by"))
        return outcome_of(
            clause, "damage", subject=None, other=subject, value=number_of(amount), detail=detail or "taken"
        )
    victim = clause.object() or clause.thing("to", "on", "at") or clause.dative
    clause.dative = None
    if (
        verb == "damage"
        and amount is None
        and victim
        and victim.may_be_thing
        and subject
        and (subject.is_spell or (clause.passive and subject.word in ("it", "that")))
    ):
        return outcome_of(clause, "affects", subject=victim, source=subject)
    if (victim and victim.word == "ability") or (
        verb == "damage" and not (subject or clause.passive or clause.joint)
    ):
        return None
    owner = amount.owner if amount and subject is None else None
    if verb in ("through", "damage"):
        victim = victim or clause.thing("with", player=True)
        clause.state("unblocked")
    dealing = subject is not None and not subject.may_be_player and not is_vague(subject)
    means = (None if dealing else clause.thing("with", "from", player=False)) or owner
    if verb == "drain":
        return outcome_of(
            clause,
            "lose",
            subject=victim,
            value=number_of(amount),
            source=means or (None if by_player(clause) else subject),
        )
    clause.preps = [each for each in clause.preps if each not in (("for", _THAT), ("from", _THAT))]
    times = clause.hows.pop("times", None)
    if times:
        return None
    detail = "through" if verb in ("through", "attack") else detail
    dealer = means or (None if is_vague(subject) else subject)
    return outcome_of(
        clause, "damage", subject=dealer, other=victim, value=number_of(amount), detail=detail, source=None
    )


@FRAMERS.of("gain", "lose", "get", "give", "cost", "take", "pay")
def life(clause: Clause) -> Frame | None:
    verb, subject = clause.concept, clause.subject
    units = ("life", "") if verb in ("gain", "lose") else ("life",)
    if [each.word for each in clause.objects] == ["anything"] and verb in ("gain", "lose"):
        clause.objects.clear()
        clause.amounts.append(Amount("life"))
    if not (amount := clause.amount(*units)) or (verb == "get" and "have" in clause.aux):
        return None
    source = None
    if subject and not subject.may_be_player:
        source, subject = subject, clause.object(player=True) or clause.dative
        clause.dative = None
    measure = "gain" if verb in ("gain", "get", "give") else "lose"
    return outcome_of(
        clause, measure, subject=subject, value=number_of(amount), source=source or cause_of(clause)
    )


@FRAMERS.of("win", "lose")
def game_ends(clause: Clause) -> Frame | None:
    if clause.subject and not clause.subject.may_be_player:
        return None
    clause.amount_after(("to", "from", "by"), "commander_damage", "poison", *DAMAGE)
    return outcome_of(clause, "wins" if clause.concept == "win" else "dies", detail="player")


@FRAMERS.of("draw", "get", "give", "make")
def draws(clause: Clause) -> Frame | None:
    amount = clause.amount("cards", *([""] if clause.concept == "draw" else []))
    if amount is None and clause.concept != "draw":
        return None
    subject, source = clause.subject, None
    if clause.objects and clause.objects[0].word in ("anything", "one"):
        clause.objects.pop(0)
    if subject and not subject.may_be_player:
        source, subject = subject, clause.object(player=True) or clause.dative
        clause.dative = None
    return outcome_of(
        clause, "draws", subject=subject, value=number_of(amount), source=source or cause_of(clause)
    )


@FRAMERS.of("make", "get", "give", "tap", "gain", "take", "put", "enter", "keep")
def gets(clause: Clause) -> Frame | None:
    """ "I get two Beasts", "it gets a counter", "do I get the trigger", "how much mana does it make"."""
    if clause.concept == "keep" and [each.word for each in clause.objects] != ["trigger"]:
        return None
    verb, subject, source = clause.concept, clause.subject, None
    if verb == "make" and clause.objects[1:] and clause.objects[0].is_player:
        clause.dative = clause.objects.pop(0)
    if verb in ("give", "put") or (verb == "make" and clause.dative):
        receiver = (
            clause.dative
            or clause.thing("to", "on")
            or (
                clause.objects.pop(0)
                if clause.objects and (clause.objects[1:] or clause.amounts or clause.traits)
                else None
            )
        )
        source, subject, clause.dative = (
            (None if is_vague(subject) or by_player(clause) else subject),
            receiver,
            None,
        )
    if verb == "tap" and clause.stranded == "for" and (amount := clause.amount("")):
        clause.amounts.append(replace(amount, unit="mana"))
    if amount := clause.amount("mana", after=("for",)):
        if amount.spare:  # That takes in the lands that are still untapped.
            return None
        return outcome_of(
            clause,
            "mana",
            value=number_of(amount),
            subject=subject,
            source=clause.object(player=False) or cause_of(clause),
        )
    if amount := clause.amount(
        "counters", "loyalty", "poison", "energy", after=("with",) if verb == "enter" else ()
    ):
        kind = amount.kind if amount.unit == "counters" else amount.unit
        subject = clause.thing("on", player=False) or subject
        return outcome_of(
            clause,
            "counters_put",
            subject=subject,
            detail=kind,
            value=number_of(amount),
            source=source or cause_of(clause),
        )
    if verb in ("tap", "enter") or (verb == "take" and not any(key == "boost" for key, _ in clause.traits)):
        return None
    if traits := clause.take_traits():
        if subject and subject.is_player and traits[0][0] == "keyword":
            named = Mention(
                kind="described", word="trigger", owner=subject, traits=(("named", traits[0][1]),)
            )
            return outcome_of(clause, "triggers", subject=named)
        return outcome_of(clause, "traits", subject=subject, value=traits, source=source or cause_of(clause))
    if (thing := clause.object(player=False)) is None:
        return None
    source = source if source and source.card else cause_of(clause) or source
    if thing.word == "card" and not thing.trait("zone"):
        return outcome_of(clause, "draws", subject=subject, source=thing.trait("maker") or source)
    if thing.word in ("trigger", "ability"):
        owner = subject if subject and subject.may_be_player else None
        of = thing.of or thing.trait("maker") or (None if owner else subject)
        return outcome_of(
            clause,
            "triggers",
            subject=replace(thing, owner=thing.owner or owner, of=of),
            value=thing.count or clause.hows.pop("times", None),
            source=source,
        )
    if thing.word == "land":
        return None
    if thing.kind == "described" and (
        verb == "make" or thing.word in ("token", "copy", "") or thing.trait("token")
    ):
        return outcome_of(
            clause,
            "makes",
            subject=subject,
            other=thing,
            value=thing.count,
            source=thing.trait("maker") or source,
        )
    if subject and (is_vague(subject) or subject.is_spell):
        return None
    if verb != "get" or is_vague(thing) or thing.word == "one" or not (subject or is_asking(clause)):
        return None
    return outcome_of(clause, "control", other=thing, source=source)


@FRAMERS.of("keep", "control", "have", "steal")
def controls(clause: Clause) -> Frame | None:
    if clause.concept == "keep" and not by_player(clause) and (traits := traits_said(clause)):
        return outcome_of(clause, "traits", value=traits)
    thing = clause.object(player=False)
    if thing is None or not by_player(clause):
        return None
    place = clause.place("in", "on")
    if (thing.kind == "described" and thing.det in ("how_many", "a", "")) or thing.det == "how_many":
        return outcome_of(clause, "count", other=thing, detail=place.zone if place else "", value=thing.count)
    if thing.kind == "described" and thing.owner and thing.count and not thing.word:
        return outcome_of(clause, "makes", other=thing, value=thing.count)
    return (
        None
        if place and place.zone != "battlefield"
        else outcome_of(clause, "control", other=thing, detail=clause.concept)
    )


@FRAMERS.of(
    "be",
    "have",
    "go",
    "stay",
    "get",
    "enter",
    "become",
    "put",
    "leave",
    "deal",
    "use",
    "keep",
    "return",
    "say",
    "start",
)
def stands_at(clause: Clause) -> Frame | None:
    """ "What is he at", "I go to 17", "how much loyalty is left", "how big is it"."""
    subject = clause.subject
    if clause.concept in ("put", "leave", "deal", "use") and (clause.objects or clause.dative):
        subject, clause.dative = clause.object() or clause.dative, None
    units = ("", "life", "loyalty", "counters", "poison", "power", "toughness", "size", "cards", "mana_value")
    if clause.concept in ("be", "have") and not is_asking(clause) and not clause.aux & {"will", "must"}:
        return None
    had_prep = bool(clause.preps or clause.stranded)
    if clause.concept in ("say", "start") and not is_asking(clause):
        return None
    amount = clause.amount(
        *units,
        "commander_damage",
        "energy",
        "experience",
        "hand_size",
        after=("at", "to", "on", "with", "of", "in", "as"),
    )
    if amount and not amount.unit and (named := clause.amount(*units[1:])):
        amount = replace(named, number=amount.number, asked=amount.asked)
    if (
        clause.wh == "how_big"
        or (amount and amount.unit == "size")
        or (clause.wh, clause.stranded) == ("what", "as")
    ):
        if amount and amount.number is not None:
            return None
        subject = amount.owner if amount and amount.owner else subject
        return outcome_of(clause, "size", subject=clause.thing("of", "on", player=False) or subject)
    players = subject is not None and subject.is_player
    if clause.wh == "where" and (amount.unit != "life" if amount else not (players or clause.stranded)):
        return None
    if (
        amount is None
        and clause.wh in ("what", "where")
        and (
            clause.stranded in ("at", "on", "to")
            or (players and clause.wh == "where")
            or (clause.concept == "have" and subject and subject.may_be_player and not clause.objects)
        )
    ):
        amount = Amount(asked=True)
    if amount and not amount.unit and subject and is_vague(subject):
        return None
    if amount is None or (clause.concept in ("get", "be") and not amount.unit and not had_prep):
        return None
    if (
        clause.concept in ("deal", "use", "put", "leave")
        and not (amount.asked or clause.wh)
        and subject is clause.subject
    ):
        return None
    place = clause.place("in") if amount.unit == "cards" else None
    subject = amount.owner or clause.thing("on", "of", player=False) or subject
    at_the_end = clause.when.step in ("end", "cleanup") or "can" in clause.aux
    if amount.unit == "hand_size" or (
        amount.unit == "cards" and at_the_end and clause.concept in ("keep", "have")
    ):
        clause.when = When()
        return outcome_of(clause, "limit", subject=None, detail="hand", value=number_of(amount))
    detail = amount.kind or "counters" if amount.unit == "counters" else place.zone if place else amount.unit
    return outcome_of(clause, "total", subject=subject, detail=detail, value=number_of(amount))


@FRAMERS.of("be", "have", "become", "enter", "stay", "get", "keep")
def is_so(clause: Clause) -> Frame | None:
    """ "Is it tapped", "does it have flying", "it becomes a 3/3", "it enters tapped"."""
    if clause.subject and not clause.subject.may_be_thing:
        return None
    if thing := clause.thing("as", player=False):
        clause.objects.append(thing)
    if clause.subject and clause.subject.det == "how_many" and clause.concept in ("be", "stay"):
        place = clause.place()
        if clause.subject.word == "card" and not place:
            return outcome_of(clause, "draws", subject=None)
        return outcome_of(
            clause,
            "count",
            subject=place.whose if place else None,
            other=clause.subject,
            detail=place.zone if place else "",
        )
    clause.place("in", "on", "into") if clause.concept == "enter" else None
    traits = traits_said(clause)
    return (
        outcome_of(clause, "traits", value=traits, detail="enters" * (clause.concept == "enter"))
        if traits
        else None
    )


@FRAMERS.of("cost", "pay", "need", "be")
def costs(clause: Clause) -> Frame | None:
    amount = clause.amount("", "mana", "tax")
    if clause.concept in ("need", "be") and not (
        amount
        and (
            amount.unit
            or (
                amount.asked
                and clause.concept == "be"
                and not is_vague(clause.subject)
                and not clause.objects
            )
        )
    ):
        return None
    if clause.concept == "pay" and "can" in clause.aux and not clause.was_asking:
        return None
    if amount is None and clause.wh != "what" and clause.concept != "pay":
        return None
    if number_of(amount) is None and not is_asking(clause):
        return None
    thing = clause.thing("for", player=False) or clause.object(player=False)
    actor = (
        clause.subject
        if clause.subject and clause.subject.is_player
        else clause.object(player=True) or clause.dative or clause.thing("for", player=True)
    )
    clause.dative = None
    thing = thing or (amount.owner if amount and amount.owner and amount.owner.may_be_thing else None)
    thing = thing or clause.thing("of", player=False)
    if (
        clause.concept != "pay"
        and not is_vague(clause.subject)
        and (clause.concept != "need" or not by_player(clause))
    ):
        thing = thing or clause.subject
    extra = clause.hows.pop("extra", False) or (
        amount is not None and (amount.unit == "tax" or amount.kind == "extra")
    )
    if place := clause.place("from"):
        thing = thing and thing.having(("zone", place.zone))
    nth = clause.hows.pop("nth", None)
    return outcome_of(
        clause,
        "cost",
        subject=actor,
        other=thing,
        value=number_of(amount),
        detail="extra"
        if extra
        else "unsaid"
        if clause.concept == "be" and amount and not amount.unit
        else "",
        source=None,
        times=nth,
    )


@FRAMERS.of("affect", "stop")
def affects(clause: Clause) -> Frame | None:
    thing = clause.object()
    source = None if is_vague(clause.subject) else clause.subject
    if clause.concept == "affect":
        return outcome_of(clause, "affects", subject=thing, source=source) if thing else None
    if amount := clause.amount(*DAMAGE):
        return outcome_of(
            clause, "damage", subject=amount.owner, source=source, negated=True, detail="prevented"
        )
    return outcome_of(clause, "works", subject=thing, source=source, negated=True) if thing else None


@FRAMERS.of("scry", "connive", "explore", "proliferate", "search")
def performs(clause: Clause) -> Frame | None:
    clause.amount("")
    if clause.concept == "search":
        clause.object(player=False)
        clause.other("zone")
    return outcome_of(clause, "performs", detail=clause.concept)
