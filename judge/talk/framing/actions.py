"""Clauses in which a player does something with a card."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from judge.talk.clause import Clause
from judge.talk.frames import Choice, Deed, Frame, Total
from judge.talk.framing.base import DAMAGE, Framers, by_player, is_asking, is_vague
from judge.talk.grammar.nouns import attaches, card
from judge.talk.phrases import IT, Mention

FRAMERS = Framers()
EFFECTS = (
    "kill", "destroy", "exile", "bounce", "counter", "blink", "steal", "pump", "shrink", "damage", "drain",
    "fight", "edict", "save", "regenerate", "return", "mill", "tap", "untap", "copy", "target", "give", "transform",
)  # fmt: skip
"""What a card can be said to be used for."""
_HOWS = (
    "x",
    "modes",
    "mode",
    "all_modes",
    "kicker",
    "way",
    "free",
    "hold",
    "times",
    "same_target",
    "for_mana",
)
_HOWS += ("again", "unkicked", "first", "face_up", "at_will")  # type: ignore[assignment]
_AIMING = ("on", "at", "to")


def details(clause: Clause, deed: Deed) -> Deed | None:
    """The deed with what the rest of the clause says of it."""
    hows: list[tuple[str, Any]] = [(key, clause.hows.pop(key)) for key in _HOWS if key in clause.hows]
    if amount := clause.amount_after(("for",), "", *DAMAGE, "mana", "life"):
        hows.append(
            ("for_mana", True) if amount.unit == "mana" and amount.number is None else ("for", amount)
        )
    elif amount := clause.amount_after(("with", "on", "at"), "", "counters", "loyalty"):
        hows.append(("on", amount))
    if (times := clause.amount("times")) and times.number:
        hows.append(("times", times.number))
    if (role := clause.thing("as")) and role.word not in ("land", "commander", "spell"):
        return None
    if (found := clause.thing("for", player=False)) and found.word not in ("ability", "trigger"):
        hows.append(("finding", found))
    elif (ability := found or clause.thing("with")) and ability.word in ("ability", "trigger"):
        hows += ability.traits
    elif ability:
        clause.preps.append(("with", ability))
        if deed.card and ability.det != "no" and not ability.trait("zone") and not _is_means(ability):
            return None
    place = clause.place("from")
    targets = deed.targets or clause.thing(*_AIMING) or _dative(clause)
    clause.thing("instead")
    if state := clause.state("tapped", "untapped") if deed.verb == "play" else "":
        hows.append(("entering", state))
    clause.hows.pop("for_turn", None)
    if clause.negated and not clause.aux & {"can", "must"} and not clause.inverted:
        return None
    thing = deed.card
    if targets and place and (deed.effect or ("as_verb", True) in deed.hows):
        targets, place = (
            replace(targets.having(("zone", place.zone)), owner=targets.owner or place.whose),
            None,
        )
    if thing and place and place.whose:
        thing = replace(thing, owner=thing.owner or place.whose)
    return replace(
        deed,
        card=thing,
        targets=targets,
        passive=clause.passive,
        zone=place.zone if place else "",
        hows=(*deed.hows, *hows),
    )


def _is_means(things: Mention) -> bool:
    """Whether "cast it with these" can be about what is on the table, and not about what it acts on."""
    return all(each.kind != "pronoun" and not each.is_spell for each in things.members)


def _dative(clause: Clause) -> Mention | None:
    found, clause.dative = clause.dative, None
    return found


@FRAMERS.of("cast", "play", "use", "activate", "way", "turn_up")
def with_card(clause: Clause) -> Frame | None:
    verb, _, way = clause.concept.partition(":")
    if not by_player(clause):
        return None
    thing = clause.object(player=False) or (clause.thing("with") if verb == "use" else None)
    if (
        thing is None
        and clause.joint != "which"
        and verb != "activate"
        and not way
        and "times" not in clause.hows
        and not clause.amounts
    ):
        return None
    if verb == "use" and (thing is None or is_vague(thing) or thing.word in ("it", "him:x")) and clause.verb:
        if not clause.aux & {"can", "try", "want"} and not clause.preps:
            return None
    if (
        verb == "use"
        and thing
        and thing.kind == "described"
        and (thing.trait("subtype") or thing.trait("size") or thing.word == "token")
        and (thing.plural or is_asking(clause))
        and "can" not in clause.aux
    ):
        return None
    hows = (("kicker", True),) if way == "kicker" else (("way", way),) if way else ()
    clause.place("in", "on", "into") if verb == "play" else None
    deed = Deed(verb="cast" if way else verb, actor=clause.subject, card=thing, hows=hows)
    return details(clause, deed)


@FRAMERS.of("card")
def card_as_verb(clause: Clause) -> Frame | None:
    """ "I Bolt it", "she Mazes the attacker"."""
    assert clause.verb and clause.verb.card
    if not by_player(clause):
        return None
    deed = Deed(verb="use", actor=clause.subject, card=card(replace(clause.verb.card, plural=False)))
    if (targets := clause.object()) is None and clause.subject is None and not clause.when:
        return None
    if targets and targets.is_player and (thing := clause.object(player=False)):
        targets = replace(thing, owner=thing.owner or targets)
    clause.place("to", "into")
    return details(clause, replace(deed, targets=targets, hows=(("as_verb", True),)))


@FRAMERS.of("take", "get")
def suffers(clause: Clause) -> Frame | None:
    """ "It eats a Counterspell"."""
    if clause.subject is None or is_asking(clause) or not (clause.objects and clause.objects[0].is_spell):
        return None
    if clause.concept == "get" and clause.subject.may_be_player:
        return None
    deed = details(
        clause, Deed(verb="use", card=clause.objects.pop(0), targets=clause.subject, effect="target")
    )
    return deed and replace(deed, passive=True)


@FRAMERS.of("enter", "go")
def lands_on(clause: Clause) -> Frame | None:
    """ "Pacifism lands on my Dragon"."""
    thing = clause.subject
    if thing is None or is_asking(clause) or not (attaches(thing) or thing.is_spell):
        return None
    targets = clause.thing("on", "at")
    return targets and Deed(
        verb="equip" if attaches(thing) else "use", card=thing, targets=targets, passive=True
    )


@FRAMERS.of("tap")
def taps_itself(clause: Clause) -> Frame | None:
    """ "Can it tap for mana?"."""
    if clause.objects or clause.subject is None or clause.subject.is_player:
        return None
    if not clause.aux & {"can", "try"} and (is_asking(clause) or "for_mana" not in clause.hows):
        return None
    return details(clause, Deed(verb="tap", card=clause.subject))


@FRAMERS.of("search")
def fetches_with(clause: Clause) -> Frame | None:
    if not by_player(clause) or not (means := clause.thing("with", "from", player=False)):
        return None
    found = clause.object(player=False)
    return details(
        clause, Deed(verb="use", actor=clause.subject, card=means, hows=(("finding", found),) * bool(found))
    )


@FRAMERS.of("respond")
def responds(clause: Clause) -> Frame | None:
    if not by_player(clause):
        return None
    to = clause.thing("to", player=False)
    thing = clause.thing("with", "by", player=False) or clause.object(player=False)
    clause.when = replace(clause.when, order="response", to=None if is_vague(to) else to)
    if thing is None and clause.negated and not clause.aux & {"can"}:
        return None
    return details(clause, Deed(verb="use", actor=clause.subject, card=thing))


@FRAMERS.of("ultimate", "plus", "minus")
def loyalty(clause: Clause) -> Frame | None:
    hows: list[tuple[str, Any]] = [("loyalty_kind", clause.concept)]
    if amount := clause.amount(""):
        hows = [("loyalty", abs(amount.number or 0) * (-1 if clause.concept == "minus" else 1))]
    thing = clause.object(player=False) if by_player(clause) else clause.subject
    clause.amount_after(("to",), "", "loyalty")
    actor = clause.subject if by_player(clause) else None
    return details(clause, Deed(verb="activate", actor=actor, card=thing, hows=tuple(hows)))


@FRAMERS.of("sacrifice", "discard", "tap", "bin", "exile", "bounce", "return")
def gives_up(clause: Clause) -> Frame | None:
    """ "I sacrifice it to Viscera Seer", "he pitches Opt to Force", "I tap Krenko"."""
    verb = "sacrifice" if clause.concept == "bin" else clause.concept
    if not by_player(clause) or (thing := clause.object(player=False)) is None:
        return None
    if amount := clause.amount_after(("for",), "mana"):
        clause.hows["for_mana"] = amount
    outlet = clause.thing("to", "for", "into", player=False)
    if verb in ("sacrifice", "discard") and not outlet:
        outlet = clause.thing("with", player=False)
    if outlet and outlet.word in ("ability", "trigger") and not outlet.of:
        outlet = None
    if outlet:
        return details(clause, Deed(verb="use", actor=clause.subject, card=outlet, paying=thing))
    if verb not in ("sacrifice", "discard", "tap") or any(prep == "with" for prep, _ in clause.preps):
        return None
    return details(clause, Deed(verb=verb, actor=clause.subject, card=thing))


@FRAMERS.of("crew")
def crews(clause: Clause) -> Frame | None:
    vehicle, crew = clause.object(player=False), clause.thing("with", player=False)
    actor = clause.subject
    if not by_player(clause):
        actor, crew = None, clause.subject
    return details(
        clause, Deed(verb="activate", actor=actor, card=vehicle, paying=crew, hows=(("way", "crew"),))
    )


@FRAMERS.of("equip", "enchant", "put", "give")
def attaches_to(clause: Clause) -> Frame | None:
    """ "I equip Greaves to it", "he enchants it with Pacifism", "il lui met une Foudre"."""
    if not by_player(clause):
        return None
    first = clause.object(player=False)
    second = clause.thing("on", "to", "with", "of", "at") or _dative(clause) or clause.object()
    if first and second and (second.is_spell or attaches(second)) and not (first.is_spell or attaches(first)):
        first, second = second, first
    if clause.concept in ("equip", "enchant"):
        if first and not second and not attaches(first) and first.kind != "pronoun":
            first, second = None, first
    elif first is None or not (first.is_spell or attaches(first)) or clause.places:
        return None
    clause.thing("from")
    verb = "equip" if clause.concept == "equip" or (first and attaches(first)) else "use"
    effect = "attach" if first is None and clause.concept == "equip" else ""
    return details(clause, Deed(verb=verb, actor=clause.subject, card=first, targets=second, effect=effect))


@FRAMERS.of("target", "put")
def aims(clause: Clause) -> Frame | None:
    """ "Kyle points Swords at my Solemn", "he sends the trigger at my face"."""
    if not by_player(clause) or not (thing := clause.object(player=False)):
        return None
    if not (thing.is_spell or thing.word in ("trigger", "ability", "copy", "it", "everything")):
        return None
    if not (targets := clause.thing(*_AIMING)):
        return None
    return details(
        clause, Deed(verb="use", actor=clause.subject, card=thing, targets=targets, effect="target")
    )


@FRAMERS.of(*EFFECTS, "take", "deal", "stop", "get", "bring")
def brings_about(clause: Clause) -> Frame | None:
    """ "I kill it with Murder", "he pings me for 1", "targeting my Titan"."""
    effect = {"take": "steal", "deal": "damage", "stop": "counter", "bring": "return", "get": "steal"}.get(
        clause.concept, clause.concept
    )
    actor, means = clause.subject, clause.thing("with", *["under"] * (effect == "exile"), player=False)
    if means and means.word == "ability" and means.of == IT and clause.objects:
        means = replace(means, of=clause.objects[0])
    if clause.concept in ("stop", "get") and not means:
        return None
    if not by_player(clause):
        by_a_spell = clause.passive and actor is not None and actor.is_spell and not is_asking(clause)
        if effect == "fight" and not is_asking(clause) and actor and (foe := clause.object(player=False)):
            fighters = Mention(kind="list", parts=(actor, foe))
            return Deed(verb="use", card=means, targets=fighters, effect=effect)
        if effect != "target" and not by_a_spell and not clause.aux & {"can", "try", "want"}:
            return None
        actor, means = None, clause.subject
    hows: list[tuple[str, Any]] = list(clause.take_traits()) if effect in ("give", "pump") else []
    if (
        amount := clause.amount("", *DAMAGE, "counters", "cards")
        if effect in ("damage", "give", "drain", "mill")
        else None
    ):
        hows.append(("for", amount))
    targets = clause.object() or clause.thing(*_AIMING) or _dative(clause)
    if (targets is None and (effect != "pump" or is_vague(means))) or (
        clause.concept == "deal" and not amount
    ):
        return None
    if effect == "give" and not hows:
        return None
    if (
        targets
        and effect == "steal"
        and (targets.is_player or targets.word in ("it", "that"))
        and clause.concept == "take"
        and not means
    ):
        return None
    if targets and targets.is_player and (thing := clause.object(player=False)):
        targets = replace(thing, owner=thing.owner or targets)
    clause.dative = None
    if place := clause.place("to", "into", "in", "on"):
        if place.zone == "command" or effect not in ("bounce", "return", "exile", "blink", "mill"):
            return None
        hows.append(("to", place.zone))
    deed = Deed(verb="use", actor=actor, card=means, targets=targets, effect=effect, hows=tuple(hows))
    return details(clause, deed)


@FRAMERS.of("put", "give", "make")
def puts(clause: Clause) -> Frame | list[Frame] | None:
    """ "I put it in the command zone", "he puts Thalia onto the battlefield", "I put a counter on it"."""
    if not by_player(clause) or (
        clause.negated and not any(each.zone == "command" for each in clause.places)
    ):
        return None
    if amount := clause.amount("counters"):
        targets = clause.thing("on", "to", player=False) or clause.object(player=False) or _dative(clause)
        means = clause.thing("with", player=False)
        deed = Deed(verb="use", actor=clause.subject, card=means, targets=targets, effect="counters")
        return details(clause, replace(deed, hows=(("for", amount),))) if targets else None
    if clause.concept != "put" or not (thing := clause.object(player=False)):
        return None
    place = clause.place("in", "into", "to", "on")
    zone = place.zone if place else "battlefield"
    if thing.word == "trigger" and zone == "stack":
        last = bool(clause.hows.pop("last", False))
        return Choice(actor=clause.subject, reply=thing, topic="last" if last else "order")
    if zone == "battlefield" and (means := clause.thing("with", "from", player=False)):
        return details(
            clause, Deed(verb="use", actor=clause.subject, card=means, targets=thing, effect="put")
        )
    if origin := clause.place("from"):
        thing = thing.having(("zone", origin.zone))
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
def chooses(clause: Clause) -> Frame | None:
    verb = clause.concept
    asker = None if by_player(clause) else clause.subject
    if (asker and verb not in ("search", "choose")) or clause.negated or verb == "go":
        return None
    if verb in ("get", "take", "say") and clause.joint != "to":
        return None
    topic = (
        "search" if verb in ("search", "get", "take") else "order" if clause.hows.pop("first", False) else ""
    )
    reply: Any = clause.object() or next((value for _, value in clause.traits[:1]), None)
    clause.traits = clause.traits[1:]
    for key in ("modes", "mode", "all_modes", "x"):
        if key in clause.hows and reply is None:
            return Deed(verb="more", actor=clause.subject, hows=((key, clause.hows.pop(key)),))
    if reply is None and (number := clause.amount("")):
        reply = number.number
    if reply is None and verb == "search":
        reply = True
    if reply is None or (verb == "keep" and (clause.asks or clause.inverted)):
        return None
    asker = clause.thing("for", "with", "from", "as", player=False) or asker
    clause.places.clear()
    clause.state("tapped", "untapped")
    actor = clause.subject if by_player(clause) else None
    return Choice(actor=actor, reply=reply, topic=topic, asker=asker if asker and asker.card else None)


@FRAMERS.of("pay", "decline")
def pays(clause: Clause) -> Frame | list[Frame] | None:
    if not by_player(clause) or clause.inverted or clause.wh or any(each.asked for each in clause.amounts):
        return None
    amount = clause.amount("", "mana", "life", "tax")
    clause.thing("for", player=False)
    clause.amount_after(("for", "with"), "mana", "tax")
    clause.traits = [each for each in clause.traits if each[0] not in ("keyword", "color")]
    if clause.objects and (clause.objects[0].kind == "pronoun" or clause.objects[0].word == "trigger"):
        clause.objects.pop(0)
    refuses = clause.negated or clause.concept == "decline"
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
    rest = clause.hows.pop("least", False) or (
        clause.objects and clause.objects[0].word == "rest" and clause.object()
    )
    recipient = clause.thing("to", "on", "at")
    if rest and not (amount and amount.number):
        return Choice(actor=clause.subject, reply="lethal", topic="assign")
    if amount is None or amount.number is None or recipient is None or clause.concept == "deal":
        return None
    return Choice(actor=clause.subject, reply=recipient, topic="assign", amount=amount.number)


@FRAMERS.of("tap")
def taps_out(clause: Clause) -> Frame | list[Frame] | None:
    """ "I tap out for Wrath"."""
    if not by_player(clause) or clause.objects or not (thing := clause.thing("for", player=False)):
        return None
    deed = details(clause, Deed(verb="cast", actor=clause.subject, card=thing))
    return deed and replace(deed, hows=(*deed.hows, ("tapping_out", True)))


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
