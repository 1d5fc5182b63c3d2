"""Clauses about what the game brings about: who dies, what triggers, how much is dealt."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from judge.talk.clause import Clause
from judge.talk.frames import Chatter, Deed, Frame, Holding, Outcome, Total
from judge.talk.framing.base import DAMAGE, NO_VERB, Framers, asked_thing, by_player, is_asking, is_vague
from judge.talk.framing.positions import traits_said
from judge.talk.phrases import ME, Amount, Mention, When

FRAMERS = Framers()
_MOVES = ("destroy", "exile", "bounce", "sacrifice", "discard", "blink", "bin")


def _cause(clause: Clause) -> Mention | None:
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


def _outcome(clause: Clause, measure: str, **slots: Any) -> Outcome:
    slots = {"subject": clause.subject} | slots
    if "source" not in slots:
        slots["source"] = _cause(clause)
    slots["negated"] = slots.get("negated", False) != clause.negated
    clause.negated = False
    return Outcome(measure=measure, on_entering=clause.concept == "enter", **slots)


def _number(amount: Amount | None) -> int | None:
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


@FRAMERS.of("be")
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
    return _outcome(clause, "traits", subject=thing, value=size.traits, source=None)


@FRAMERS.of("make", "give")
def makes_what_size(clause: Clause) -> Frame | list[Frame] | None:
    """ "Rancor on my Bears makes it what size", "ça donne quelle taille"."""
    if clause.wh != "how_big" and (clause.wh, [each.word for each in clause.objects]) != ("what", ["it"]):
        return None
    cause = None if is_vague(clause.subject) else clause.subject
    asked = _outcome(clause, "size", subject=clause.object(player=False))
    if cause is None or not cause.card:
        return None if cause else asked
    return [Deed(verb="again", card=cause) if cause.is_spell else Holding(things=cause), asked]


@FRAMERS.of("be")
def whose_it_is(clause: Clause) -> Frame | None:
    """ "Whose Bird is it?"."""
    thing = asked_thing(clause)
    if clause.wh == "whose" and clause.subject and not clause.objects:
        clause.wh = "who"
        return _outcome(clause, "control", subject=None, other=clause.subject)
    if not (thing and thing.det == "whose" and clause.subject and clause.subject.kind == "pronoun"):
        return None
    clause.objects.clear()
    return _outcome(clause, "control", subject=None, other=replace(thing, det="the"))


@FRAMERS.of("trade")
def trades(clause: Clause) -> Frame | None:
    fighters = tuple(Mention(kind="described", word=word, det="the") for word in ("attacker", "blocker"))
    return _outcome(clause, "dies", subject=Mention(kind="list", parts=fighters))


@FRAMERS.of("enter", "play")
def brings_so_many(clause: Clause) -> Frame | list[Frame] | None:
    """ "How many Soldiers do I put down", "mon Titan arrive avec combien de zombies"."""
    made = asked_thing(clause)
    if not (made and made.det == "how_many" and made.trait("subtype")) or made is clause.subject:
        return None
    clause.objects = [each for each in clause.objects if each is not made]
    clause.preps = [each for each in clause.preps if each[1] is not made]
    if by_player(clause):
        return _outcome(clause, "makes", other=made)
    return [
        Deed(verb="play", card=clause.subject),
        _outcome(clause, "makes", subject=None, other=made, source=None),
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
        return _outcome(clause, "triggers", subject=made)
    return _outcome(clause, "makes", subject=clause.thing("for", player=True), other=made)


@FRAMERS.of("die", "survive")
def dies(clause: Clause) -> Frame | None:
    source = clause.object(player=False) if clause.concept == "survive" else None
    if source and source.trait("size") and not source.det:
        return None
    clause.state("alive" if clause.concept == "survive" else "dead")
    if source or (clause.concept == "survive" and clause.amount(*DAMAGE)):
        return _outcome(clause, "dies", negated=True, source=None if is_vague(source) else source)
    clause.amount_after(("from", "to", "of"), *DAMAGE)
    times = clause.hows.pop("times", None) or _number(clause.amount("times"))
    return _outcome(clause, "dies", negated=clause.concept == "survive", times=times)


@FRAMERS.of("be", "stay", "keep", NO_VERB)
def is_dead(clause: Clause) -> Frame | None:
    if clause.subject and clause.subject.may_be_player and not clause.preps and clause.state("out"):
        return _outcome(clause, "dies", detail="player")
    if "want" in clause.aux:
        return None
    if state := clause.state("dead", "alive"):
        if clause.amount_after(("from", "to"), *DAMAGE) and state == "alive":
            return _outcome(
                clause, "damage", subject=None, other=clause.subject, detail="taken", negated=True
            )
        subject = clause.object() if clause.concept == "keep" else clause.subject
        clause.traits = [each for each in clause.traits if clause.concept != "keep" or each[0] != "keyword"]
        return _outcome(clause, "dies", subject=subject, negated=state == "alive")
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
            None if victim and victim.is_spell else _outcome(clause, "dies", subject=victim, detail="lethal")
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
    if victim and victim.word == "him:x" and clause.subject and clause.subject.word == "he:x":
        victim = victim.having(("besides", clause.subject))
    clause.amount_after(("with",), *DAMAGE)
    if clause.concept == "save":
        source = clause.thing("from", player=False) or source
    if victim is None:
        return None
    return _outcome(clause, "dies", subject=victim, source=source, negated=clause.concept == "save")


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
    return _outcome(clause, "leaves", subject=victim, source=None if is_vague(cause) else cause)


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
        subject = clause.object(player=True) or (actor if by_player(clause) else None)
        return _outcome(
            clause,
            "gives_up",
            subject=subject,
            other=thing,
            detail=verb,
            value=_number(amount) or (thing and thing.count),
        )
    if verb == "transform" and thing and actor:
        return None
    if thing and thing.word == "self":
        return None
    land = thing or actor
    is_land = land is not None and land.card is not None and "Land" in land.card.kinds
    if verb in ("tap", "untap") and is_land and clause.aux <= {"get"} and not is_asking(clause):
        return None
    if verb in ("tap", "untap", "transform"):
        thing, source = (thing, source) if thing else (actor, None)
        return _outcome(clause, "turns", subject=thing, detail=verb, source=source or _cause(clause))
    if thing is None:
        return None
    measure = "countered" if verb == "counter" else "moved"
    return _outcome(clause, measure, subject=thing, detail=verb, source=source or _cause(clause))


@FRAMERS.of("go", "stay", "be", "return", "enter", "put")
def ends_up(clause: Clause) -> Frame | None:
    """ "It goes to the graveyard", "where does it end up", "whose hand does it go to"."""
    verb, subject = clause.concept, clause.subject
    if verb == "return" and subject and (lying := clause.place("in")) and not clause.preps:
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
        return _outcome(clause, "owner", subject=subject)
    if clause.wh == "where":
        return _outcome(clause, "zone", subject=subject)
    if clause.wh == "how_many":
        held = place and place.whose and not subject and place.zone in ("hand", "library")
        return _outcome(clause, "total", subject=place.whose, detail=place.zone) if place and held else None
    if place and place.zone == "battlefield" and verb == "go" and place.prep != "to":
        return None
    if place and (verb != "enter" or place.zone != "battlefield"):
        return _outcome(clause, "zone", subject=subject, value=place.zone, other=place.whose, detail=verb)
    if verb == "stay":
        if host := clause.thing("on", player=False):
            return _outcome(clause, "traits", value=(("host", host),))
        if holder := clause.thing("with", "under", player=True):
            return _outcome(clause, "control", subject=holder, other=subject)
        return (
            None
            if clause.states or clause.objects or clause.preps or clause.traits
            else _outcome(clause, "leaves", negated=True)
        )
    if verb == "return":
        holder = clause.thing("to", "under", player=True) or (
            clause.subject if subject is not clause.subject else None
        )
        source = _cause(clause) or (holder if holder and not holder.may_be_player else None)
        return _outcome(
            clause,
            "returns",
            subject=subject,
            other=holder if holder and holder.may_be_player else None,
            source=source,
        )
    return (
        _outcome(clause, "enters")
        if verb == "enter" and not (clause.states or (clause.preps and _enters_so(clause)) or clause.wh)
        else None
    )


def _enters_so(clause: Clause) -> bool:
    return any(isinstance(value, Amount) or prep == "as" for prep, value in clause.preps)


@FRAMERS.of("leave", "lose")
def leaves(clause: Clause) -> Frame | None:
    if clause.concept == "lose":
        if traits := clause.take_traits():
            return _outcome(clause, "traits", value=traits, negated=True)
        thing = clause.object(player=False)
        if amount := clause.amount("cards"):
            return _outcome(clause, "gives_up", detail="discard", value=_number(amount))
        if thing is None or not by_player(clause) or thing.word in ("trigger", "card"):
            return None
        if thing.det in ("how_many", "a") and thing.kind == "described":
            return _outcome(clause, "dies", subject=replace(thing, owner=thing.owner or clause.subject))
        return _outcome(clause, "control", other=thing, negated=True)
    clause.other("zone")
    return _outcome(clause, "leaves") if clause.subject and clause.subject.may_be_thing else None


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
    times = (
        clause.hows.pop("times", None) or _number(amount) or (2 if clause.hows.pop("again", None) else None)
    )
    clause.amount_after(("from", "for", "on"), *DAMAGE, "life")
    clause.thing("for", player=True)
    latest = clause.likewise or any(
        prep in ("for", "from", "on") and isinstance(each, Mention) and is_vague(each)
        for prep, each in clause.preps
    )
    source = source or _cause(clause)
    return _outcome(clause, "triggers", subject=subject, value=times, source=source, detail="latest" * latest)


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
        return _outcome(clause, "first", subject=subject, detail="last" if last else "first")
    measure = {"fizzle": "fizzles", "work": "works"}.get(clause.concept, "resolves")
    other = clause.thing("on", "at") if measure == "works" else None
    return _outcome(
        clause,
        "affects" if other else measure,
        subject=other or subject,
        **({"source": subject} if other else {}),
    )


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
        return _outcome(
            clause, "damage", subject=None, other=subject, value=_number(amount), detail=detail or "taken"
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
        return _outcome(clause, "affects", subject=victim, source=subject)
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
        return _outcome(
            clause,
            "lose",
            subject=victim,
            value=_number(amount),
            source=means or (None if by_player(clause) else subject),
        )
    times = clause.hows.pop("times", None)
    if times:
        return None
    detail = "through" if verb in ("through", "attack") else detail
    dealer = means or (None if is_vague(subject) else subject)
    return _outcome(
        clause, "damage", subject=dealer, other=victim, value=_number(amount), detail=detail, source=None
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
    return _outcome(clause, measure, subject=subject, value=_number(amount), source=source or _cause(clause))


@FRAMERS.of("win", "lose")
def game_ends(clause: Clause) -> Frame | None:
    if clause.subject and not clause.subject.may_be_player:
        return None
    clause.amount_after(("to", "from", "by"), "commander_damage", "poison", *DAMAGE)
    return _outcome(clause, "wins" if clause.concept == "win" else "dies", detail="player")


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
    return _outcome(clause, "draws", subject=subject, value=_number(amount), source=source or _cause(clause))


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
        return _outcome(
            clause,
            "mana",
            value=_number(amount),
            subject=subject,
            source=clause.object(player=False) or _cause(clause),
        )
    if amount := clause.amount(
        "counters", "loyalty", "poison", "energy", after=("with",) if verb == "enter" else ()
    ):
        kind = amount.kind if amount.unit == "counters" else amount.unit
        subject = clause.thing("on", player=False) or subject
        return _outcome(
            clause,
            "counters_put",
            subject=subject,
            detail=kind,
            value=_number(amount),
            source=source or _cause(clause),
        )
    if verb in ("tap", "enter") or (verb == "take" and not any(key == "boost" for key, _ in clause.traits)):
        return None
    if traits := clause.take_traits():
        if subject and subject.is_player and traits[0][0] == "keyword":
            named = Mention(
                kind="described", word="trigger", owner=subject, traits=(("named", traits[0][1]),)
            )
            return _outcome(clause, "triggers", subject=named)
        return _outcome(clause, "traits", subject=subject, value=traits, source=source or _cause(clause))
    if (thing := clause.object(player=False)) is None:
        return None
    source = _cause(clause) or source
    if thing.word == "card" and not thing.trait("zone"):
        return _outcome(clause, "draws", subject=subject, source=thing.trait("maker") or source)
    if thing.word in ("trigger", "ability"):
        owner = subject if subject and subject.may_be_player else None
        of = thing.of or thing.trait("maker") or (None if owner else subject)
        return _outcome(
            clause,
            "triggers",
            subject=replace(thing, owner=thing.owner or owner, of=of),
            value=thing.count,
            source=source,
        )
    if thing.word == "land":
        return None
    if thing.kind == "described" and (
        verb == "make" or thing.word in ("token", "copy", "") or thing.trait("token")
    ):
        return _outcome(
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
    return _outcome(clause, "control", other=thing, source=source)


@FRAMERS.of("keep", "control", "have", "steal")
def controls(clause: Clause) -> Frame | None:
    if clause.concept == "keep" and not by_player(clause) and (traits := traits_said(clause)):
        return _outcome(clause, "traits", value=traits)
    thing = clause.object(player=False)
    if thing is None or not by_player(clause):
        return None
    place = clause.place("in", "on")
    if (thing.kind == "described" and thing.det in ("how_many", "a", "")) or thing.det == "how_many":
        return _outcome(clause, "count", other=thing, detail=place.zone if place else "", value=thing.count)
    if thing.kind == "described" and thing.owner and thing.count and not thing.word:
        return _outcome(clause, "makes", other=thing, value=thing.count)
    return (
        None
        if place and place.zone != "battlefield"
        else _outcome(clause, "control", other=thing, detail=clause.concept)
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
        subject = amount.owner if amount and amount.owner else subject
        return _outcome(clause, "size", subject=clause.thing("of", "on", player=False) or subject)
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
        return _outcome(clause, "limit", subject=None, detail="hand", value=_number(amount))
    detail = amount.kind or "counters" if amount.unit == "counters" else place.zone if place else amount.unit
    return _outcome(clause, "total", subject=subject, detail=detail, value=_number(amount))


@FRAMERS.of("be", "have", "become", "enter", "stay", "get", "keep")
def is_so(clause: Clause) -> Frame | None:
    """ "Is it tapped", "does it have flying", "it becomes a 3/3", "it enters tapped"."""
    if clause.subject and not clause.subject.may_be_thing:
        return None
    if thing := clause.thing("as", player=False):
        clause.objects.append(thing)
    if clause.subject and clause.subject.det == "how_many" and clause.concept in ("be", "stay"):
        place = clause.place()
        return _outcome(
            clause,
            "count",
            subject=place.whose if place else None,
            other=clause.subject,
            detail=place.zone if place else "",
        )
    clause.place("in", "on", "into") if clause.concept == "enter" else None
    traits = traits_said(clause)
    return (
        _outcome(clause, "traits", value=traits, detail="enters" * (clause.concept == "enter"))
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
    if amount is None and clause.wh != "what" and clause.concept != "pay":
        return None
    if _number(amount) is None and not is_asking(clause):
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
    return _outcome(
        clause,
        "cost",
        subject=actor,
        other=thing,
        value=_number(amount),
        detail="extra" if extra else "",
        source=None,
        times=nth,
    )


@FRAMERS.of("affect", "stop")
def affects(clause: Clause) -> Frame | None:
    thing = clause.object()
    source = None if is_vague(clause.subject) else clause.subject
    if clause.concept == "affect":
        return _outcome(clause, "affects", subject=thing, source=source) if thing else None
    if amount := clause.amount(*DAMAGE):
        return _outcome(
            clause, "damage", subject=amount.owner, source=source, negated=True, detail="prevented"
        )
    return _outcome(clause, "works", subject=thing, source=source, negated=True) if thing else None


@FRAMERS.of("scry", "connive", "explore", "proliferate", "search")
def performs(clause: Clause) -> Frame | None:
    clause.amount("")
    if clause.concept == "search":
        clause.object(player=False)
        clause.other("zone")
    return _outcome(clause, "performs", detail=clause.concept)
