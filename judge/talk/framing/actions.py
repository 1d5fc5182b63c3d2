"""Clauses in which a player does something with a card."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from judge.colors import COLORS
from judge.talk.clause import Clause
from judge.talk.frames import Choice, Deed, Flow, Frame, Standing
from judge.talk.framing.base import DAMAGE, NO_VERB, Framers, by_player, is_asking, is_vague
from judge.talk.grammar.nouns import card
from judge.talk.grammar.qualifiers import attaches
from judge.talk.phrases import FOE, IT, ME, Amount, Mention, mentions

FRAMERS = Framers()
EFFECTS = (
    "kill", "destroy", "exile", "bounce", "counter", "blink", "steal", "pump", "shrink", "damage", "drain",
    "fight", "edict", "save", "regenerate", "return", "mill", "tap", "untap", "copy", "target",
    "give", "transform",
)  # fmt: skip
"""What a card can be said to be used for."""
_HOWS = (
    "x", "modes", "mode", "all_modes", "kicker", "way", "free", "hold", "times", "same_target",
    "for_mana",
    "again", "unkicked", "first", "face_up", "at_will", "spending",
)  # fmt: skip
_AIMING = ("on", "at", "to")


def details(clause: Clause, deed: Deed) -> Deed | None:
    """The deed with what the rest of the clause says of it."""
    hows: list[tuple[str, Any]] = [(key, clause.hows.pop(key)) for key in _HOWS if key in clause.hows]
    if amount := clause.amount_after(("for",), "", *DAMAGE, "mana", "life"):
        hows.append(
            ("for_mana", True) if amount.unit == "mana" and amount.number is None else ("for", amount)
        )
    elif amount := clause.amount_after(("with", "on", "at"), "", "counters", "loyalty"):
        if deed.card and deed.card.is_spell and not amount.unit and clause.subject:
            return None
        if any(each and each.word == "foes" for each in (deed.targets, *clause.objects)):
            return None  # The number is theirs.
        hows.append(("standing", amount))
    if (times := clause.amount("times")) and times.number:
        hows.append(("times", times.number))
    if (role := clause.thing("as")) and role.word not in ("land", "commander", "spell"):
        return None
    if (found := clause.thing("for", player=False)) and found.word not in ("ability", "trigger"):
        if found.word == "one":
            return None
        hows.append(("finding", found))
    elif (ability := found or clause.thing("with")) and ability.word in ("ability", "trigger"):
        hows += ability.traits
    elif ability:
        clause.preps.append(("with", ability))
        if deed.card and deed.card.card and ability.word == "it" and deed.verb in ("cast", "play"):
            clause.preps.pop()  # "Cast Bolt with it", of a land.
        elif deed.card and ability.det != "no" and not ability.trait("zone") and not _is_means(ability):
            return None
    if (lands := clause.thing("from", player=False)) and not all(map(_makes_mana, lands.members)):
        clause.preps.append(("from", lands))
    elif lands:
        clause.preps.append(("with", lands))
    place = clause.place("from")
    targets = deed.targets or clause.thing(*_AIMING) or take_dative(clause)
    if targets and targets.owner and clause.dative and clause.dative.word == "me_object":
        clause.dative = None
    if targets and (targets is IT or targets.word == "face") and (whom := take_dative(clause)):
        targets = whom if targets is IT else replace(whom, det="face")
    answered = clause.when.to
    if targets and answered and answered.is_spell and deed.card and deed.card.card and not deed.card.is_spell:
        clause.when, targets = replace(clause.when, to=answered.having(("aimed", targets))), None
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


def _makes_mana(thing: Mention) -> bool:
    return thing.word == "land" or bool(thing.card and "Land" in thing.card.kinds)


def _is_given(value: Mention | Amount) -> bool:
    """ "With Blood Moon out" says how things are, and not what it is done with."""
    return isinstance(value, Amount) or bool(value.trait("zone"))


def take_dative(clause: Clause) -> Mention | None:
    found, clause.dative = clause.dative, None
    return found


@FRAMERS.of("make", "give")
def makes_a_color(clause: Clause) -> Frame | None:
    """ "Does it still make green?"."""
    clause.dative = None
    clause.object(player=True)
    color = dict(clause.take_traits()).get("color") or getattr(clause.amount("mana"), "kind", "")
    if color not in COLORS.values() or not (clause.subject and is_asking(clause)) or clause.was_asking:
        return None
    clause.aux = {"can"}
    return (
        None
        if clause.subject.is_player
        else Deed(verb="tap", card=clause.subject, hows=(("for_mana", color),))
    )


@FRAMERS.of("through")
def tramples_over(clause: Clause) -> Frame | None:
    rest = clause.object() if clause.objects else clause.subject
    return (
        Choice(reply="lethal", topic="assign")
        if rest and rest.word == "rest" and not is_asking(clause)
        else None
    )


@FRAMERS.of("shock_in")
def plays_untapped(clause: Clause) -> Frame | None:
    if not by_player(clause) or not (land := clause.object(player=False)):
        return None
    clause.state("untapped")
    return Deed(verb="play", actor=clause.subject, card=land, hows=(("entering", "untapped"),))


@FRAMERS.of("way")
def delves(clause: Clause) -> Frame | None:
    """ "I delve away three instants for Murktide"."""
    if clause.concept != "way:delve" or not by_player(clause):
        return None
    cards = clause.amount("cards", "")
    paying = clause.object(player=False) if not cards else some_cards(cards)
    if paying is None or (paying.card and not clause.preps):
        return None
    spell = clause.thing("for", "to", player=False)
    return Deed(
        verb="cast" if spell else "more",
        actor=clause.subject,
        card=spell,
        paying=paying,
        hows=(("way", "delve"),),
    )


def some_cards(amount: Amount) -> Mention:
    return Mention(kind="described", word="card", det="a", count=amount.number, plural=amount.number != 1)


@FRAMERS.of("pay")
def pays_for(clause: Clause) -> Frame | None:
    """ "I pay for its ability three times", "I pay 4 life for Dismember"."""
    thing = clause.thing("for", "into", player=False)
    if not (thing and by_player(clause)) or clause.negated or (is_asking(clause) and "can" not in clause.aux):
        return None
    life, mana = clause.amount("life"), clause.amount("", "mana")
    clause.traits = [each for each in clause.traits if each[0] != "color"]
    if thing.word == "ability" and mana and mana.number and "times" not in clause.hows and not clause.amounts:
        clause.hows["spending"] = mana.number
    if thing.word == "ability":
        return details(clause, Deed(verb="activate", actor=clause.subject, card=thing))
    if (
        not thing.card
        or thing.det == "the"
        or (clause.joint == "and" and not (life or thing.is_spell or clause.past))
    ):
        return None
    hows = (("life", life.number),) if life else ()
    return details(clause, Deed(verb="cast", actor=clause.subject, card=thing, hows=hows))


@FRAMERS.of("cast", "play", "use", "activate", "way", "turn_up")
def with_card(clause: Clause) -> Frame | list[Frame] | None:
    verb, _, way = clause.concept.partition(":")
    thing = clause.object(player=False) or (clause.thing("with") if verb == "use" else None)
    participle = (verb == "cast" and clause.past) or "x" in clause.hows
    if thing is None and clause.subject and clause.subject.card and participle:  # "Snapcaster flashed in"
        thing, clause.subject = clause.subject, None
    if not by_player(clause):
        if not (thing and thing.word == "ability" and verb in ("use", "activate")):
            return None
        thing, clause.subject = replace(thing, of=clause.subject, owner=None), None
    trigger = next(
        (
            each
            for prep, each in clause.preps
            if prep in ("from", "with") and getattr(each, "word", "") == "trigger"
        ),
        None,
    )
    if verb in ("play", "cast") and thing and trigger and not thing.is_spell:
        means = clause.thing("from", "with")
        return details(
            clause, Deed(verb="use", actor=clause.subject, card=means, targets=thing, effect="put")
        )
    recast = verb == "cast" and (
        "again" in clause.hows or any(each.zone == "command" for each in clause.places)
    )
    if (
        thing is None
        and not recast
        and clause.joint != "which"
        and verb != "activate"
        and not way
        and "times" not in clause.hows
        and not clause.amounts
    ):
        return None
    if thing is None and clause.subject is None and clause.joint in ("", "pause") and verb == "activate":
        return None
    unnamed = thing is None or is_vague(thing) or thing.word in ("it", "him:x")
    if (
        verb == "use"
        and unnamed
        and not clause.aux & {"can", "try", "want"}
        and not (clause.preps or (thing and clause.when.order))
    ):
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
    if way == "flashback" and thing and (helper := clause.thing("with", player=False)):
        lying = thing.having(("zone", "graveyard"))
        gift = Deed(verb="cast", actor=clause.subject, card=helper, targets=lying, effect="give")
        cast = details(
            clause,
            Deed(verb="cast", actor=clause.subject, card=replace(thing, det="the"), hows=(("way", way),)),
        )
        return [gift, Flow(verb="resolve_all"), cast] if cast and not helper.trait("zone") else None
    if verb == "activate" and thing and thing.parts and any(each.is_spell for each in thing.parts):
        return None
    hows = (("kicker", True),) if way == "kicker" else (("way", way),) if way else ()
    clause.place("in", "on", "into") if verb == "play" else None
    if clause.subject and clause.subject.word == "you" and clause.dative:  # "On me fait Foudre"
        clause.subject = FOE
    deed = Deed(verb="cast" if way else verb, actor=clause.subject, card=thing, hows=hows)
    return details(clause, deed)


@FRAMERS.of("card")
def card_as_verb(clause: Clause) -> Frame | None:
    """ "I Bolt it", "she Mazes the attacker"."""
    assert clause.verb and clause.verb.card
    uninflected = ("have" in clause.aux and clause.verb.form != "ed") or (
        "be" in clause.aux and not clause.verb.form
    )
    uninflected |= clause.passive and clause.verb.form != "ed" and not clause.verb.card.is_spell
    if not by_player(clause) or (uninflected and not clause.aux & {"can", "try", "want", "will"}):
        return None
    deed = Deed(verb="use", actor=clause.subject, card=card(replace(clause.verb.card, plural=False)))
    if (targets := clause.object()) is None and clause.subject is None and not clause.when:
        return None
    if targets and targets.is_player and (thing := clause.object(player=False)):
        targets = replace(thing, owner=thing.owner or targets)
    if targets is None and clause.passive and not clause.preps:
        targets = IT
    if clause.passive and clause.verb.form != "ed" and "can" in clause.aux:
        return None
    clause.place("to", "into")
    return details(clause, replace(deed, targets=targets, hows=(("as_verb", True),)))


@FRAMERS.of("take", "get", "suffer")
def suffers(clause: Clause) -> Frame | None:
    """ "It eats a Counterspell"."""
    if any(getattr(each, "word", "") == "face" for _, each in clause.preps) and clause.thing(
        "to", "in", player=True
    ):
        clause.subject = clause.subject or ME
    clause.subject = clause.subject or (
        IT if clause.joint in ("and", "pause") and clause.concept != "get" else None
    )
    if clause.subject is None or is_asking(clause) or not (clause.objects and clause.objects[0].is_spell):
        return None
    jailer = (
        clause.subject.card and clause.objects[0].owner and clause.subject.owner != clause.objects[0].owner
    )
    if jailer and clause.concept == "take":  # "His Bat took my Bolt"
        card = clause.objects.pop(0).having(("zone", "hand"))
        return Deed(verb="cast", card=clause.subject, targets=card, effect="exile")
    robs = clause.concept == "take" and clause.objects[0].owner and "want" in clause.aux
    if (robs or clause.concept == "get") and clause.subject.may_be_player:
        return None
    deed = details(
        clause,
        Deed(
            verb="use",
            actor=clause.thing("from", player=True),
            card=clause.objects.pop(0),
            targets=clause.subject,
            effect="target",
        ),
    )
    return deed and replace(deed, passive=True)


@FRAMERS.of("get")
def is_given(clause: Clause) -> Frame | None:
    """ "It got Pacifism put on it"."""
    worn = clause.object(player=False)
    if not (clause.subject and worn and attaches(worn) and ("on", IT) in clause.preps) or is_asking(clause):
        return None
    clause.preps.remove(("on", IT))
    return (
        Standing(subject=clause.subject, traits=(("wears", worn),)) if clause.subject.may_be_thing else None
    )


@FRAMERS.of("enter", "go")
def lands_on(clause: Clause) -> Frame | None:
    """ "Pacifism lands on my Dragon"."""
    thing = clause.subject
    if thing and thing.word in ("trigger", "copy") and not is_asking(clause):
        targets = clause.thing(*_AIMING)
        return Deed(verb="use", card=thing, targets=targets, effect="target") if targets else None
    if thing is None or is_asking(clause) or not (attaches(thing) or thing.is_spell):
        return None
    targets = clause.thing("on", "at")
    verb = "equip" if attaches(thing) else "use"
    return Deed(verb=verb, card=thing, targets=targets, passive=True) if targets else None


@FRAMERS.of("tap")
def taps_itself(clause: Clause) -> Frame | None:
    """ "Can it tap for mana?"."""
    if clause.objects or clause.subject is None or clause.subject.is_player:
        return None
    if clause.amount_after(("for",), "mana"):
        clause.hows["for_mana"] = True
    if "for_mana" in clause.hows and is_asking(clause) and not clause.was_asking:
        clause.aux = {"can"}
    if not clause.aux & {"can", "try"} and (is_asking(clause) or "for_mana" not in clause.hows):
        return None
    return details(clause, Deed(verb="tap", card=clause.subject))


@FRAMERS.of("make")
def makes_mana(clause: Clause) -> Frame | None:
    """ "Can it make mana?"."""
    mana = clause.amount("mana")
    if not (mana and clause.subject and "can" in clause.aux) or clause.subject.is_player or mana.asked:
        return None
    return (
        None
        if mana.number or mana.kind
        else Deed(verb="tap", card=clause.subject, hows=(("for_mana", True),))
    )


@FRAMERS.of("do_so", "repeat", "use", NO_VERB)
def once_more(clause: Clause) -> Frame | None:
    """ "Then I do it again", "and one more time", "I do that a million times"."""
    if not by_player(clause) or clause.negated:
        return None
    if clause.concept in ("do_so", "repeat") and (times := clause.amount("times")):
        if (thing := clause.object(player=False)) and thing.word not in ("it", "that"):
            return None
        more = clause.hows.pop("again", False) or times.kind == "extra" or clause.concept == "repeat"
        hows = (("more" if more else "in_all", times.number),)
        return (
            Deed(verb="loop", actor=clause.subject, hows=hows) if times.number and not times.vague else None
        )
    if is_asking(clause) or clause.in_a_question:
        return None
    return Deed(verb="repeat", actor=clause.subject) if clause.hows.pop("again", False) else None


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
    if not by_player(clause) or (clause.subject and clause.subject.word == "nobody"):
        return None
    to = clause.thing("to", player=False)
    thing = clause.thing("with", "by", player=False) or clause.object(player=False)
    clause.when = replace(clause.when, order="response", to=None if is_vague(to) else to)
    if thing is None and clause.negated and not clause.aux & {"can"}:
        return None
    deed = details(clause, Deed(verb="use", actor=clause.subject, card=thing))
    if deed and thing and not to and clause.objects and clause.objects[0].is_spell:  # "I answer X with Y"
        clause.when = replace(clause.when, to=clause.objects.pop(0))
    return deed


@FRAMERS.of("ultimate", "plus", "minus")
def loyalty(clause: Clause) -> Frame | None:
    hows: list[tuple[str, Any]] = [("loyalty_kind", clause.concept)]
    if amount := clause.amount(""):
        hows = [("loyalty", abs(amount.number or 0) * (-1 if clause.concept == "minus" else 1))]
    thing = clause.object(player=False) if by_player(clause) else clause.subject
    if thing and (
        "Planeswalker" not in thing.card.kinds
        if thing.card
        else thing.kind != "pronoun" and thing.word != "planeswalker"
    ):
        return None
    if thing and thing.count:
        return None
    clause.amount_after(("to",), "", "loyalty")
    actor = clause.subject if by_player(clause) else None
    if thing is None and actor and actor.kind == "pronoun":
        actor, thing = None, IT
    return details(clause, Deed(verb="activate", actor=actor, card=thing, hows=tuple(hows)))


@FRAMERS.of("sacrifice", "discard", "tap", "bin", "exile", "bounce", "return")
def gives_up(clause: Clause) -> Frame | None:
    """ "I sacrifice it to Viscera Seer", "he pitches Opt to Force", "I tap Krenko"."""
    if clause.concept == "bin" and not clause.preps:
        return None
    verb = "sacrifice" if clause.concept == "bin" else clause.concept
    if [each.word for each in clause.objects] == ["self"] and clause.subject and not by_player(clause):
        clause.objects[0], clause.subject = clause.subject, None
    cards = clause.amount("cards") if verb == "discard" and clause.preps and not is_asking(clause) else None
    thing = some_cards(cards) if cards and cards.number else clause.object(player=False)
    if not by_player(clause) or thing is None:
        return None
    if verb == "tap" and clause.passive and not clause.subject and not clause.aux & {"get", "can"}:
        return None
    gains = [value for prep, value in clause.preps if prep == "for" and isinstance(value, Mention)]
    if any(_makes_mana(each) or each.word == "token" or each.trait("subtype") for each in gains):
        deed = Deed(verb=verb, actor=clause.subject, card=thing)
        return details(clause, deed) if verb in ("sacrifice", "tap") else None
    if amount := clause.amount_after(("for",), "mana"):
        clause.hows["for_mana"] = amount
    outlet = clause.thing("to", "for", "into", player=False)
    if (
        verb == "tap" and outlet and outlet.card and outlet in gains and not outlet.det
    ):  # "Tap it for Sol Ring"
        return details(clause, Deed(verb="cast", actor=clause.subject, card=outlet, paying=thing))
    if verb in ("sacrifice", "discard") and not outlet:
        outlet = clause.thing("with", player=False)
    if outlet and (
        outlet.word == "self"
        or (outlet.word == "ability" and outlet.of in (None, IT))
        or (outlet.word == "trigger" and not outlet.of)
    ):
        outlet = None
    if outlet:
        return details(clause, Deed(verb="use", actor=clause.subject, card=outlet, paying=thing))
    if verb not in ("sacrifice", "discard", "tap") or any(
        prep == "with" and not _is_given(value) for prep, value in clause.preps
    ):
        return None
    return details(clause, Deed(verb=verb, actor=clause.subject, card=thing))


@FRAMERS.of("crew")
def crews(clause: Clause) -> Frame | None:
    vehicle, crew = clause.object(player=False), clause.thing("with", player=False)
    actor = clause.subject
    if not by_player(clause) or (actor and actor.kind == "pronoun" and not crew and "can" in clause.aux):
        actor, crew = None, clause.subject
    return details(
        clause, Deed(verb="activate", actor=actor, card=vehicle, paying=crew, hows=(("way", "crew"),))
    )


@FRAMERS.of("equip", "enchant", "put", "give")
def attaches_to(clause: Clause) -> Frame | None:
    """ "I equip Greaves to it", "he enchants it with Pacifism", "il lui met une Foudre"."""
    if not by_player(clause):
        return None
    if clause.passive and "be" in clause.aux and not clause.subject and not is_asking(clause):
        return None
    first = clause.object(player=False)
    second = clause.thing("on", "to", "with", "of", "at") or take_dative(clause) or clause.object()
    if first and not second and first.trait("wears") and clause.concept in ("equip", "enchant"):
        first, second = first.without("wears"), first.trait("wears")
    if first and second and (second.is_spell or attaches(second)) and not (first.is_spell or attaches(first)):
        first, second = second, first
    if clause.concept == "put" and first and not attaches(first) and first.kind == "described":
        return None
    if clause.concept in ("equip", "enchant"):
        if first and not second and not attaches(first) and first.kind != "pronoun":
            first, second = None, first
    elif first is None or not (first.is_spell or attaches(first)) or clause.places:
        return None
    clause.thing("from")
    if clause.stranded == "on" and not second:
        clause.stranded, second = "", IT
    verb = "equip" if clause.concept == "equip" or (first and attaches(first)) else "use"
    effect = "attach" if first is None and clause.concept == "equip" else ""
    return details(clause, Deed(verb=verb, actor=clause.subject, card=first, targets=second, effect=effect))


@FRAMERS.of("target", "put")
def aims(clause: Clause) -> Frame | None:
    """ "Kyle points Swords at my Solemn", "he sends the trigger at my face"."""
    if not by_player(clause) or not (thing := clause.object(player=False)):
        return None
    if not (thing.members[0].is_spell or thing.word in ("trigger", "ability", "copy", "it", "everything")):
        return None
    if not (targets := clause.thing(*_AIMING)):
        return None
    return details(
        clause, Deed(verb="use", actor=clause.subject, card=thing, targets=targets, effect="target")
    )


@FRAMERS.of(*EFFECTS, "take", "deal", "stop", "get")
def brings_about(clause: Clause) -> Frame | None:
    """ "I kill it with Murder", "he pings me for 1", "targeting my Titan"."""
    effect = {"take": "steal", "deal": "damage", "stop": "counter", "get": "steal"}.get(
        clause.concept, clause.concept
    )
    if (
        effect in ("tap", "untap")
        and clause.passive
        and not clause.subject
        and any(
            _makes_mana(each) for each in mentions((*clause.objects, *(each for _, each in clause.preps)))
        )
    ):
        return None
    actor, means = clause.subject, clause.thing("with", *["under"] * (effect == "exile"), player=False)
    if means and (means.trait("zone") == "battlefield" or means.det == "no"):
        clause.preps.append(("with", means))
        means = None
    if means and means.word == "ability" and means.of == IT and clause.objects:
        means = replace(means, of=clause.objects[0])
    if actor and is_vague(actor) and is_asking(clause) and "can" not in clause.aux:
        return None
    stopped = clause.passive and actor is not None and actor.is_spell
    if (clause.concept in ("stop", "get") and not means and not stopped) or (
        effect == "return" and clause.passive and not (actor or means)
    ):
        return None
    if effect == "copy" and actor and not by_player(clause) and "be" in clause.aux and not is_asking(clause):
        original = clause.object(player=False)
        return Standing(subject=actor, traits=(("copy_of", original),)) if original else None
    if effect == "transform" and actor and actor.is_player and not means:
        return None
    if not by_player(clause):
        by_a_spell = clause.passive and actor is not None and actor.is_spell and not is_asking(clause)
        if effect == "fight" and not is_asking(clause) and actor and (foe := clause.object(player=False)):
            fighters = Mention(kind="list", parts=(actor, foe))
            return Deed(verb="use", card=means, targets=fighters, effect=effect)
        by_a_spell |= (
            effect == "give" and bool(actor and actor.card) and not is_asking(clause) and bool(clause.traits)
        )
        if effect != "target" and not by_a_spell and not clause.aux & {"can", "try", "want"}:
            return None
        actor, means = None, clause.subject
    hows: list[tuple[str, Any]] = list(clause.take_traits()) if effect in ("give", "pump") else []
    if (
        amount := clause.amount("", *DAMAGE, "counters", "cards")
        if effect in ("damage", "give", "drain", "mill")
        else None
    ):
        if amount.asked or (amount.unit == "counters" and effect != "give"):
            return None
        hows.append(("for", amount))
    targets = clause.object() or clause.thing(*_AIMING) or take_dative(clause)
    sweeps = effect in ("destroy", "counter") and means is not None and means.is_spell
    if effect == "steal" and targets and targets.is_spell and not targets.owner and clause.subject is None:
        return None
    if effect == "counter" and clause.aux == {"have"} and clause.verb and clause.verb.form != "ed":
        return None
    if effect == "counter" and targets is None and "can" in clause.aux:
        targets = IT
    if effect == "tap" and "for_mana" in clause.hows:
        return None
    if (targets is None and not sweeps and (effect != "pump" or is_vague(means))) or (
        clause.concept == "deal" and not amount
    ):
        return None
    if effect == "steal" and clause.concept == "take" and targets and targets.trait("zone") == "graveyard":
        effect = "exile"
    if effect in ("steal", "target", "return") and not means and targets and targets.trait("wears"):
        means, targets = targets.trait("wears"), targets.without("wears")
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
