"""Clauses that say how things stand: who has what, how a permanent is, a player's totals."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from judge.talk.clause import Clause
from judge.talk.frames import (
    Chatter,
    Deed,
    Flow,
    Frame,
    Holding,
    Moment,
    Outcome,
    Standing,
    Table,
    Total,
    Traits,
)
from judge.talk.framing.base import Framers, by_player, by_thing, is_asking, is_vague
from judge.talk.grammar.qualifiers import amount_traits, attaches
from judge.talk.phrases import FOE, IT, ME, Amount, Mention, Place, When

FRAMERS = Framers()
STATES = (
    "tapped", "untapped", "sick", "settled", "legendary", "nonlegendary", "face_down", "attacking",
    "blocking", "blocked", "unblocked", "uncounterable", "unblockable",
)  # fmt: skip
TOTALS = (
    "",
    "life",
    "poison",
    "loyalty",
    "commander_damage",
    "mana",
    "cards",
    "energy",
    "types",
    "experience",
)


def _tells(clause: Clause) -> bool:
    return not is_asking(clause) and not clause.aux & {"will", "can", "must"}


def _timeless(clause: Clause) -> None:
    """How long a thing has been there says only that it has."""
    if clause.when.turn in ("long", "past", "last"):
        clause.when = replace(clause.when, turn="")


@FRAMERS.of("be")
def moment(clause: Clause) -> Frame | None:
    """ "It is my turn", "we are in declare attackers"."""
    vague = is_vague(clause.subject) or (
        clause.subject and clause.subject.word in ("it", "everyone", "you", "me")
    )
    timed = clause.when.whose or clause.when.step or clause.when.turn == "next"
    if not (vague and timed and _tells(clause)):
        return None
    if clause.negated and clause.when == When(whose=ME):
        clause.negated, clause.when = False, When()
        return Chatter() if clause.joint == "but" else Moment(when=When(whose=FOE))
    return None if clause.negated else Moment()


@FRAMERS.of("be", "play", "have")
def table(clause: Clause) -> Frame | None:
    """ "We are playing Commander", "it is a four player game"."""
    if not any(each.role in ("format", "seats") for each in clause.others) or not _tells(clause):
        return None
    others = clause.thing("with", "at", player=True)
    return Table(players=others.members if others else ())


@FRAMERS.of("be", "start", "have", "hold")
def total(clause: Clause) -> Frame | list[Frame] | None:
    """ "I am at 12", "he has 3 poison", "Jace is on 3", "I have 3 open"."""
    if not _tells(clause):
        return None
    preps = ("at", "on", "to", "with", "from") if clause.concept in ("be", "start") else ()
    amount = clause.amount(*TOTALS, after=preps) if preps == () or not clause.amounts else None
    amount = amount or (
        clause.amount("", "life") if clause.subject is None or clause.subject.is_player else None
    )
    if clause.subject is None and amount and amount.number is None and (figure := clause.amount("")):
        clause.subject, amount = amount.owner, replace(amount, number=figure.number)
    elif clause.subject is None and clause.amounts and clause.amounts[0].owner and amount:
        clause.subject, amount = clause.amounts[0].owner, replace(amount, unit=clause.amounts.pop(0).unit)
    if amount is None or (amount.number is None and not clause.negated):
        return None
    if clause.negated:
        if amount.number:
            return None
        clause.negated, amount = False, replace(amount, number=0)
    clause.state("alive")
    if clause.state("untapped"):
        amount = replace(amount, spare=True)
    clause.past |= clause.concept == "start"
    if not amount.unit and any(each.zone in ("hand", "library", "graveyard") for each in clause.places):
        amount = replace(amount, unit="cards")
    place = clause.place("in") if amount.unit in ("cards", "types") else None
    if not amount.unit and clause.subject is None and any(each.role == "zone" for each in clause.others):
        amount = replace(amount, unit="cards")
    clause.subject = clause.subject or (place.whose if place else None)
    if not amount.unit and clause.concept == "have" and not amount.spare:
        amount = replace(amount, kind="had")
    if amount.unit == "cards" and clause.subject is None and (zone := clause.other("zone")):
        clause.subject, place = zone[1], Place(zone[0])
    clause.subject = clause.subject or clause.thing("for", player=True)
    source = clause.thing("from", "of", "by") if amount.unit == "commander_damage" else None
    found: list[Frame] = [
        Total(subject=clause.subject, amount=amount, source=source, zone=place.zone if place else "")
    ]
    if more := clause.amount_after(("with",), "commander_damage"):
        found.append(Total(subject=clause.subject, amount=more, source=clause.thing("from", "of", "by")))
    return found


@FRAMERS.of("be", "have")
def tapped_out(clause: Clause) -> list[Frame] | None:
    if not by_player(clause) or clause.negated or not _tells(clause) or not clause.state("tapped_out"):
        return None
    amounts = (clause.amount_after(("on", "at"), "", "life"), Amount("mana", 0))
    return [Total(subject=clause.subject, amount=each) for each in amounts if each]


@FRAMERS.of("have")
def has_condition(clause: Clause) -> Frame | None:
    """ "I have delirium"."""
    if not by_player(clause) or not _tells(clause) or not (condition := clause.other("condition")):
        return None
    lacks, clause.negated, clause.stranded = clause.negated, False, ""
    return Table() if lacks else Total(subject=clause.subject, amount=Amount(condition, 1))


@FRAMERS.of("be", "have")
def nothing_to_speak_of(clause: Clause) -> Frame | None:
    """ "I have nothing else", "his board is empty": the table holds only what is mentioned anyway."""
    if not _tells(clause):
        return None
    zone = clause.other("zone")
    if clause.state("empty") and (zone or (clause.subject and clause.subject.word == "team")):
        if zone and zone[0] in ("hand", "library"):
            return Total(subject=zone[1], amount=Amount("cards", 0), zone=zone[0])
        return Table()
    if (
        not zone
        and clause.objects
        and clause.objects[0].word == ("anything" if clause.negated else "nothing")
    ):
        clause.objects.pop(0)
        clause.negated, place = False, clause.place()
        in_hand = place and place.zone == "hand"
        return Total(subject=clause.subject, amount=Amount("cards", 0), zone="hand") if in_hand else Table()
    return None


@FRAMERS.of("have", "hold", "be", "keep")
def keeps_in_exile(clause: Clause) -> list[Frame] | None:
    """ "His Banishing Light has my Angel under it", "it is under his Oblivion Ring"."""
    under, subject = clause.thing("under", player=False), clause.subject
    if not (under and subject and _tells(clause)) or clause.negated:
        return None
    jailer, held = (subject, clause.object(player=False)) if under.kind == "pronoun" else (under, subject)
    if not (held and jailer.card) or attaches(jailer) or attaches(held):
        return None
    _timeless(clause)
    clause.place("in")
    return [
        Deed(verb="cast", actor=jailer.owner, card=jailer, targets=held, effect="exile"),
        Flow(verb="resolve_all"),
    ]


@FRAMERS.of("see")
def sees(clause: Clause) -> list[Frame] | None:
    """ "I see a Shock and a Mountain", once a hand is revealed."""
    things = clause.object(player=False)
    if not (things and things.parts and _tells(clause)) or clause.negated:
        return None
    clause.place("in")
    shown = Holding(things=things, zone="revealed")
    return (
        [Deed(verb="again", card=clause.subject), shown]
        if clause.subject and clause.subject.is_spell
        else [shown]
    )


@FRAMERS.of("draw")
def has_drawn(clause: Clause) -> Frame | None:
    things = clause.object(player=False)
    fits = things and things.card and by_player(clause) and _tells(clause) and not clause.negated
    clause.hows.pop("for_turn", None)
    return Holding(things=things, holder=clause.subject, zone="hand") if things and fits else None


@FRAMERS.of("have")
def has_an_answer(clause: Clause) -> Frame | None:
    """ "He has Counterspell for it" has cast it."""
    spell, target = clause.object(player=False), clause.thing("for", player=False)
    if not (spell and spell.card and spell.is_spell and target and by_player(clause) and _tells(clause)):
        return None
    return None if clause.negated else Deed(verb="cast", actor=clause.subject, card=spell, targets=target)


@FRAMERS.of("have")
def has_long_had(clause: Clause) -> Frame | None:
    """ "Which I have had for three turns": nothing is summoning sick unless it is said to be."""
    return Chatter() if clause.joint == "which" and clause.when.turn == "long" else None


@FRAMERS.of("phase")
def phases_out(clause: Clause) -> Frame | None:
    clause.thing("with") if any(getattr(each, "word", "") == "rest" for _, each in clause.preps) else None
    if not (clause.subject and clause.subject.may_be_thing) or clause.negated or not _tells(clause):
        return None
    return Outcome(measure="zone", subject=clause.subject, value="phased_out")


@FRAMERS.of("have", "control", "hold", "keep")
def holding(clause: Clause) -> Frame | None:
    if not by_player(clause) or not _tells(clause) or clause.concept == "keep" or clause.passive:
        return None
    if clause.subject and not clause.subject.is_player and any(each.trait("worn") for each in clause.objects):
        return None
    zone = clause.other("zone") if clause.subject is None else None
    things = clause.object(player=False)
    if (
        things is None
        or things.word in ("trigger", "ability")
        or (clause.there and clause.subject)
        or (things.word in ("that", "one") and clause.idle)
        or (
            clause.subject
            and not clause.subject.is_player
            and attaches(things)
            and (clause.preps or things.owner)
        )
    ):
        return None
    _timeless(clause)
    counts_cards = any(isinstance(each, Amount) and each.unit == "cards" for _, each in clause.preps)
    place = None if counts_cards else clause.place("in", "on")
    clause.preps = [each for each in clause.preps if not (zone and each == ("in", IT))]
    if state := clause.state("untapped", "tapped"):
        things = _all_having(things, ("state", state))
    if attaches(things) and (host := clause.thing("on", "to", player=False)):
        things = _all_having(things, ("host", host))
    elif cause := clause.thing("under", player=False):
        things = _all_having(things, ("wears", cause))
    elif role := clause.thing("as", player=False):
        things = _all_having(things, ("commander", True)) if role.word == "commander" else things
        clause.only |= "only" in role.every("quality")
    if clause.negated:
        clause.negated, things = False, replace(things, det="no")
    where = zone[0] if zone else place.zone if place else "hand" if clause.concept == "hold" else ""
    return Holding(things=things, holder=zone[1] if zone else clause.subject, zone=where, only=clause.only)


@FRAMERS.of("be", "have")
def there_is(clause: Clause) -> Frame | None:
    """ "There is a Chalice on her side", "Bolt is in my graveyard", "my only creature is a Bogle"."""
    if not _tells(clause) or clause.negated or (clause.concept == "have" and not clause.there):
        return None
    subject, place, zone = clause.subject, clause.place("in", "on"), clause.other("zone")
    things = clause.object(player=False)
    if subject is None and things and place and (card := clause.amount("cards")) and card.number is None:
        subject = Mention(kind="described", word="card", det="the")  # "The card in my hand is"
    if subject and not things and place and (amount := clause.amount("counters", "loyalty", after=("with",))):
        subject = subject.having(*amount_traits(amount))
    _timeless(clause)
    holder = (place.whose or clause.thing("for", player=True)) if place else zone[1] if zone else None
    where = place.zone if place else zone[0] if zone else ""
    if clause.there or zone:
        things = things or subject
    elif things is None:
        things = subject if place or clause.state("alive") else None
    elif subject and subject.word == "it" and things.card and things.owner:  # "It is my own Thalia"
        pass
    elif subject is None or not _is_heading(subject) or things.kind == "pronoun":
        return None
    else:
        if subject.word == "card" and not subject.trait("zone") and "only" in subject.every("quality"):
            where = where or "hand"
        holder, where = (
            subject.owner or {"mine": ME, "theirs": FOE}.get(subject.word) or holder,
            subject.trait("zone") or where,
        )
        things = _all_having(things, ("commander", True)) if subject.word == "commander" else things
        if subject.trait("state") == "attacking":  # "The one attacking me is"
            things, holder = _all_having(things, ("state", "attacking")), holder or FOE
    if things is None or not things.may_be_thing:
        return None
    return Holding(things=things, holder=holder, zone=where)


def _is_heading(subject: Mention) -> bool:
    """A noun that only announces what follows: "my lands are", "all I have is"."""
    if subject.trait("quality") in ("first", "second", "third"):
        return False
    if subject.kind != "described" or subject.trait("size") or subject.det == "a":
        return subject.word in ("everything", "mine", "theirs")
    return subject.word in ("commander", "team", "land", "card") or bool(
        subject.trait("quality") or subject.plural
    )


@FRAMERS.of("be", "have", "wear", "equip", "enchant")
def standing(clause: Clause) -> Frame | None:
    """ "It is tapped", "it has flying", "Rancor is on it", "it is mine", "it is a 4/5"."""
    if clause.concept in ("equip", "enchant"):
        return _attached(clause)
    if (
        clause.there and clause.subject is None and clause.amounts and _tells(clause)
    ):  # "There is a counter on it"
        clause.there, clause.subject = False, clause.thing("on", player=False)
    if clause.subject is None and clause.objects and not clause.joint:
        return None
    if clause.subject and any(each.word in ("trigger", "ability") for each in clause.subject.members):
        return None
    if (
        not by_thing(clause)
        or not _tells(clause)
        or clause.there
        or (clause.subject and clause.subject.word == "that" and clause.amounts)
    ):
        return None
    traits = traits_said(clause)
    if not traits or (clause.negated and not (traits := denial(traits))):
        return None
    clause.negated = False
    _timeless(clause)
    if place := clause.place("in", "on"):
        traits += (("zone", place.zone),)
    subject = clause.subject or Mention(kind="pronoun", word="it")
    if clause.stranded == "on" and any(key == "wears" for key, _ in traits):
        clause.stranded = ""
    return Standing(subject=subject, traits=traits)


@FRAMERS.of("fly")
def flies(clause: Clause) -> Frame | None:
    if not by_thing(clause) or not _tells(clause):
        return None
    trait, clause.negated = ("lacks" if clause.negated else "keyword", "flying"), False
    return Standing(subject=clause.subject or IT, traits=(trait,))


def _attached(clause: Clause) -> Frame | None:
    worn = clause.subject
    if (
        worn
        and attaches(worn)
        and not clause.passive
        and _tells(clause)
        and (host := clause.object(player=False))
    ):
        return Standing(subject=worn, traits=(("host", host),))
    if not clause.passive or "get" in clause.aux or not _tells(clause) or clause.negated:
        return None
    first = clause.object(player=False)
    second = clause.thing("with", "to", "on", "of", "from", player=False) or clause.subject
    if first is None or second is None or not second.may_be_thing:
        return None
    return Standing(subject=first, traits=(("wears" if attaches(second) else "host", second),))


def traits_said(clause: Clause) -> Traits:
    traits = clause.take_traits()
    while state := clause.state(*STATES):
        traits += (("state", state),)
    preps = ("at", "on", "with", "to") if clause.concept != "have" else ()
    units = ("counters", "loyalty", "power", "toughness", "mana_value", "damage", *([""] * bool(preps)))
    while amount := clause.amount(*units, after=preps):
        if (
            amount.number is None and amount.kind[:1] in ("+", "-") and not is_asking(clause)
        ):  # "The -1/-1 counter"
            amount = replace(amount, number=0 if clause.negated else 1)
        traits += amount_traits(replace(amount, number=0) if clause.negated and not amount.number else amount)
    if thing := clause.object(player=False):
        traits += _as_traits(thing, clause.concept) or (("unknown", thing),)
    if clause.concept == "have":
        clause.preps = [
            each for each in clause.preps if each[0] != "on" or getattr(each[1], "kind", "") != "pronoun"
        ]
    elif host := clause.thing("on", "to", player=False):
        traits += (("host" if host.word != "team" else "unknown", host),)
    elif (worn := clause.thing("under", player=False)) and worn.card:
        traits += (("wears" if attaches(worn) else "unknown", worn),)
    elif holder := clause.thing("to", "under", player=True):
        traits += (("holder", holder),)
    return () if any(key == "unknown" for key, _ in traits) else traits


def _as_traits(thing: Mention, concept: str) -> Traits:
    if thing.word in ("mine", "theirs"):
        return (("holder", ME if thing.word == "mine" else Mention(kind="pronoun", word="he:n")),)
    if concept in ("have", "wear"):
        return (("wears", thing),) if attaches(thing) else ()
    if thing.word == "commander":
        return (("commander", True), *([("holder", thing.owner)] if thing.owner else []))
    if thing.word == "copy" and thing.of:
        return (("copy_of", thing.of),)
    if thing.kind == "card":
        return (("card", thing),) if concept in ("be", "become", "enter") else ()
    if thing.kind != "described" or thing.word in ("trigger", "ability", "target") or thing.trait("maker"):
        return ()
    return (*thing.traits, *([("noun", thing.word)] if thing.word else []))


def denial(traits: Traits) -> Traits:
    opposites = {"tapped": "untapped", "untapped": "tapped", "sick": "settled", "blocked": "unblocked"}
    opposites |= {"legendary": "nonlegendary"}
    denied: list[tuple[str, Any]] = [
        ("lacks", value)
        if key == "keyword"
        else ("state", opposites.get(value))
        if key == "state"
        else (key, value)
        for key, value in traits
    ]
    sound = all(
        key == "lacks" or (key == "state" and value) or (key == "counters" and not value[1])
        for key, value in denied
    )
    return tuple(denied) if sound else ()


def _all_having(things: Mention, trait: tuple[str, object]) -> Mention:
    members = tuple(each.having(trait) for each in things.members)
    return replace(things, parts=members) if things.parts else members[0]


def as_outcome(frame: Frame) -> list[Frame] | None:
    """What a position says, for when it is asked about."""
    match frame:
        case Total(subject=subject, amount=amount):
            return [Outcome(measure="total", subject=subject, detail=amount.unit, value=amount.number)]
        case Holding(things=things) if things.det in ("a", "") and things.kind == "described":
            return [
                Outcome(
                    measure="count", subject=frame.holder, other=things, detail=frame.zone, value=things.count
                )
            ]
        case Holding(things=things) if frame.holder is None or frame.zone not in ("", "battlefield"):
            return [Outcome(measure="zone", subject=things, value=frame.zone or "battlefield")]
        case Holding(things=things):
            return [Outcome(measure="control", subject=frame.holder, other=things)]
        case Standing(subject=subject, traits=traits):
            return [Outcome(measure="traits", subject=subject, value=traits)]
    return None
