"""Clauses in which a player chooses, pays, assigns or puts a card somewhere."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from judge.talk.clause import Clause
from judge.talk.frames import Chatter, Choice, Deed, Frame, Total
from judge.talk.framing.actions import details, take_dative
from judge.talk.framing.base import DAMAGE, Framers, by_player, is_asking
from judge.talk.phrases import Mention

FRAMERS = Framers()


@FRAMERS.of("put", "give", "make")
def puts(clause: Clause) -> Frame | list[Frame] | None:
    """ "I put it in the command zone", "he puts Thalia onto the battlefield", "I put a counter on it"."""
    if not by_player(clause) or (
        clause.negated and not any(each.zone == "command" for each in clause.places)
    ):
        return None
    if amount := clause.amount("counters"):
        targets = clause.thing("on", "to", player=False) or clause.object(player=False) or take_dative(clause)
        means = clause.thing("with", player=False)
        deed = Deed(verb="use", actor=clause.subject, card=means, targets=targets, effect="counters")
        return details(clause, replace(deed, hows=(("for", amount),))) if targets else None
    if clause.concept != "put" or not (thing := clause.object(player=False)):
        return None
    place = clause.place("in", "into", "to", "on")
    zone = place.zone if place else "battlefield"
    if not place and thing.kind == "pronoun" and thing.word == "one":
        return None  # "I put one back" is of cards that were looked at.
    if place and zone == "battlefield" and thing.kind == "pronoun" and clause.joint == "when":
        return None  # "The turn I put it down" is when it is played.
    if (thing.word, thing.det, zone) == ("card", "a", "hand") and not is_asking(clause):
        return Chatter()
    if thing.word == "trigger" and zone == "stack":
        last = bool(clause.hows.pop("last", False))
        return Choice(actor=clause.subject, reply=thing, topic="last" if last else "order")
    if zone == "battlefield" and (means := clause.thing("with", "from", player=False)):
        return details(
            clause, Deed(verb="use", actor=clause.subject, card=means, targets=thing, effect="put")
        )
    if origin := clause.place("from"):
        thing = thing.having(("zone", origin.zone))
    thing = thing.without("state") if thing.trait("state") == "attacking" else thing
    refused, clause.negated = clause.negated, False
    choice = Choice(actor=clause.subject, reply=thing, topic=zone, refused=refused)
    clause.state("attacking")
    if state := clause.state("tapped", "untapped"):
        return [Choice(actor=clause.subject, reply=state == "untapped", topic="pay"), choice]
    return choice


@FRAMERS.of("return")
def sends_home(clause: Clause) -> Frame | None:
    if not any(each.zone == "command" for each in clause.places) or not by_player(clause):
        return None
    clause.place()
    return Choice(actor=clause.subject, reply=thing, topic="command") if (thing := clause.object()) else None


@FRAMERS.of("choose", "search", "keep", "get", "take", "go", "say")
def chooses(clause: Clause) -> Frame | list[Frame] | None:
    verb = clause.concept
    asker = None if by_player(clause) else clause.subject
    if (asker and verb not in ("search", "choose")) or clause.negated or verb == "go":
        return None
    a_land = any(each.card and "Land" in each.card.kinds for each in clause.objects) and not is_asking(clause)
    if verb in ("get", "take", "say") and clause.joint != "to" and not a_land:
        return None
    topic = (
        "search" if verb in ("search", "get", "take") else "order" if clause.hows.pop("first", False) else ""
    )
    if clause.traits and [each.word for each in clause.objects] == ["him:x"]:
        return None
    reply: Any = clause.object() or next((value for _, value in clause.traits[:1]), None)
    clause.traits = clause.traits[1:]
    for key in ("modes", "mode", "all_modes", "x"):
        if key in clause.hows and reply is None:
            return Deed(verb="more", actor=clause.subject, hows=((key, clause.hows.pop(key)),))
    if reply is None and (number := clause.amount("")):
        reply = number.number
    if reply is None and verb == "search":
        reply = True
    if (
        reply is None
        or getattr(reply, "word", "") == "nobody"
        or (verb == "keep" and not clause.places and (clause.asks or clause.inverted))
    ):
        return None
    asker = clause.thing("for", "with", "from", "as", player=False) or asker
    shown = isinstance(reply, Mention) and reply.parts and not _is_a_land(reply.parts[0])
    if shown and asker and asker.is_spell and clause.subject is asker:
        return None  # It reveals a hand.
    clause.thing("for", player=True) if asker else None
    if verb == "keep" and isinstance(reply, Mention) and (place := clause.place("in")):
        return Choice(actor=clause.subject, reply=reply, topic=place.zone)
    clause.places.clear()
    state = clause.state("tapped", "untapped") or (isinstance(reply, Mention) and reply.trait("state"))
    actor = clause.subject if by_player(clause) else None
    reply = reply.without("state") if isinstance(reply, Mention) and topic == "search" else reply
    choice = Choice(actor=actor, reply=reply, topic=topic, asker=asker if asker and asker.card else None)
    return [Choice(actor=actor, reply=state == "untapped", topic="pay"), choice] if state else choice


@FRAMERS.of("pay", "decline")
def pays(clause: Clause) -> Frame | list[Frame] | None:
    if not by_player(clause) or clause.inverted or clause.wh or any(each.asked for each in clause.amounts):
        return None
    amount = clause.amount("", "mana", "life", "tax")
    nothing = any(
        each and each.word == "nothing" for each in (clause.thing("for", player=False), *clause.objects)
    )
    clause.amount_after(("for", "with"), "mana", "tax")
    clause.traits = [each for each in clause.traits if each[0] not in ("keyword", "color")]
    if clause.objects and (clause.objects[0].kind == "pronoun" or clause.objects[0].word == "trigger"):
        clause.objects.pop(0)
    nobody = clause.subject is not None and clause.subject.word == "nobody"
    if nobody:
        clause.subject = Mention(kind="player", word="everyone")
    refuses = clause.negated or clause.concept == "decline" or nobody or nothing
    if "can" in clause.aux and not refuses:
        return None
    clause.negated, clause.aux = False, set()
    if amount and amount.unit == "life" and not refuses:
        return Choice(actor=clause.subject, reply=True, topic="life", amount=amount.number)
    return Choice(
        actor=clause.subject, reply=not refuses, topic="pay", amount=amount.number if amount else None
    )


@FRAMERS.of("assign", "put", "deal")
def assigns(clause: Clause) -> Frame | None:
    """ "I assign 2 to the blocker", "I assign the minimum"."""
    if not by_player(clause) or clause.negated or clause.inverted:
        return None
    amount = clause.amount("", *DAMAGE)
    rest = (
        clause.hows.pop("least", False)
        or clause.hows.pop("most", False)
        or (clause.objects and clause.objects[0].word == "rest" and clause.object())
    )
    recipient = clause.thing("to", "on", "at")
    if rest and not (amount and amount.number):
        return Choice(actor=clause.subject, reply="lethal", topic="assign")
    if amount is None or amount.number is None or recipient is None or clause.concept == "deal":
        return None
    return Choice(actor=clause.subject, reply=recipient, topic="assign", amount=amount.number)


@FRAMERS.of("tap")
def taps_out(clause: Clause) -> Frame | list[Frame] | None:
    """ "I tap out for Wrath", "he taps four for Ballista"."""
    spent = clause.amount("", "mana")
    if not by_player(clause) or clause.objects or not (thing := clause.thing("for", player=False)):
        return None
    deed = details(clause, Deed(verb="cast", actor=clause.subject, card=thing))
    return deed if spent else deed and replace(deed, hows=(*deed.hows, ("tapping_out", True)))


@FRAMERS.of("make", "get", "have")
def has_mana(clause: Clause) -> Frame | None:
    if not by_player(clause) or clause.concept != "make" or "can" not in clause.aux or clause.inverted:
        return None
    amount = clause.amount("mana")
    clause.aux.clear()
    return (
        Total(subject=clause.subject, amount=replace(amount, spare=True))
        if amount and amount.number
        else None
    )


def _is_a_land(thing: Mention) -> bool:
    return thing.word == "land" or bool(thing.card and "Land" in thing.card.kinds)
