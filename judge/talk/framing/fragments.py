"""Clauses with no verb: "Panharmonicon out", "no blocks", "Ballista for X=2", "how many plants?"."""

from __future__ import annotations

from msgspec.structs import replace

from judge.talk.clause import Clause
from judge.talk.frames import (
    Block,
    Chatter,
    Choice,
    Deed,
    Flow,
    Frame,
    Gap,
    Holding,
    Moment,
    Outcome,
    Question,
    Standing,
    Table,
    Total,
)
from judge.talk.framing.actions import details
from judge.talk.framing.base import DAMAGE, NO_VERB, Framers, is_asking
from judge.talk.framing.positions import STATES, TOTALS, denial
from judge.talk.grammar.qualifiers import amount_traits, attaches
from judge.talk.phrases import FOE, IT, ME, Amount, Mention, When

FRAMERS = Framers()
_CARDS = Mention(kind="described", word="card", plural=True)


def _bare(clause: Clause) -> bool:
    return not clause.aux and not clause.stranded


@FRAMERS.of(NO_VERB)
def no_more(clause: Clause) -> Frame | None:
    if clause.subject or not _bare(clause):
        return None
    if clause.other("query"):
        about = clause.thing("for", "to")
        return Question(kind="what", subject=about)
    if idiom := clause.other("idiom"):
        if idiom == "turn_over":
            return Moment(when=When(step="over"), moved_on=True)
        if idiom == "no_attack":
            return Chatter()
        clause.thing("from", "for", player=True)
        return Block(negated=True) if idiom == "no_block" else Flow(verb=idiom)
    if clause.state("unblocked"):
        return Block(negated=True)
    if clause.state("tapped_out"):
        return Total(subject=None, amount=Amount("mana", 0))
    if clause.wh == "why":
        clause.wh, clause.negated = "", False
        return Question(kind="why")
    if clause.negated and (clause.places or clause.traits) and not clause.states:
        clause.negated = False
        clause.places.clear()
    if clause.wh or clause.negated or clause.hows.keys() - {"first", "again"}:
        return None
    if any(each.role in ("format", "seats") for each in clause.others):
        others = clause.thing("with", "at", player=True)
        return Table(players=others.members if others else ())
    when = clause.when
    if "again" in clause.hows:
        return None
    return Moment() if when.whose or when.step or when.turn == "next" else Chatter()


@FRAMERS.of(NO_VERB)
def how_many(clause: Clause) -> Frame | None:
    """ "How many plants?", "total damage to the player?", "my life total?"."""
    subject = clause.subject
    if clause.aux:
        return None
    if subject and subject.word == "trigger" and subject.det != "how_many" and clause.asks:
        return Outcome(measure="triggers", subject=subject)
    if subject and (subject.det, subject.word) == ("how_many", "card"):
        return Outcome(measure="draws", subject=clause.thing("for", player=True))
    if subject and subject.det == "how_many" and subject.kind == "described":
        measure = "triggers" if subject.word == "trigger" else "makes"
        return (
            Outcome(measure=measure, subject=clause.thing("for", player=True), other=subject)
            if measure == "makes"
            else Outcome(measure=measure, subject=subject)
        )
    if clause.wh == "how_big":
        return Outcome(measure="size", subject=subject)
    if (
        not (clause.in_a_question or is_asking(clause))
        or not clause.amounts
        or clause.amounts[0].number is not None
    ):
        return None
    amount = clause.amounts.pop(0)
    clause.wh = "what"
    if amount.unit in DAMAGE:
        return Outcome(
            measure="damage", subject=subject or clause.thing("from"), other=clause.thing("to", "on", "at")
        )
    if amount.unit in ("life", "loyalty", "size", "counters", "poison"):
        whose = amount.owner or clause.thing("of", "for", "on") or subject
        return Outcome(
            measure="size" if amount.unit == "size" else "total", subject=whose, detail=amount.unit
        )
    return (
        Outcome(
            measure="cost",
            other=clause.thing("for", "of") or amount.owner or subject,
            times=clause.hows.pop("nth", None),
        )
        if amount.unit == "mana"
        else None
    )


@FRAMERS.of(NO_VERB)
def goes_without_saying(clause: Clause) -> Frame | None:
    """ "The rest on me", "nothing at Ben", "no other mana"."""
    if not _bare(clause) or is_asking(clause) or clause.negated:
        return None
    if clause.subject is None:
        mana = clause.amount("mana")
        return (
            Total(subject=None, amount=replace(mana, number=None))
            if mana and (mana.number, mana.kind) == (0, "other")
            else None
        )
    return (
        Chatter()
        if clause.subject.word in ("rest", "nothing") and clause.thing("on", "at", "to", player=True)
        else None
    )


@FRAMERS.of(NO_VERB)
def how_they_are(clause: Clause) -> Frame | None:
    """ "Both untapped", "still in the command zone", "me: an Angel and two Bears"."""
    subject = clause.subject
    if not _bare(clause) or is_asking(clause) or clause.negated:
        return None
    heading = subject is None and not (clause.joint or clause.amounts or clause.preps)
    if heading and (place := clause.place("in", "on")):
        heads = place.zone in ("hand", "graveyard") or (place.zone == "battlefield" and place.whose)
        return Holding(things=_CARDS, holder=place.whose, zone=place.zone) if heads else None
    if heading and (zone := clause.other("zone")):
        plain = zone[0] != "stack" and not clause.idle and not clause.hows
        return Holding(things=_CARDS, holder=zone[1], zone=zone[0]) if plain else None
    if (
        subject is None
        and [each.zone for each in clause.places] == ["command"]
        and clause.place("to", "into")
    ):
        clause.hows.pop("times", None)
        return Outcome(
            measure="zone", subject=Mention(kind="described", word="commander", det="the"), value="command"
        )
    if (
        subject is None
        and clause.joint in ("and", "pause")
        and not clause.preps
        and (place := clause.place("in", "on"))
    ):
        if clause.in_a_question and place.zone != "battlefield":  # "Where does it go, back in my hand?"
            return None
        lasting = clause.when.turn == "long" and place.zone == "battlefield"
        return Chatter() if lasting else Holding(things=IT, holder=place.whose, zone=place.zone)
    if subject is None or subject.word not in ("both", "everything", "he:n", "he:p"):
        return None
    traits = tuple(("state", each) for each in clause.states if each in STATES)
    clause.states = [each for each in clause.states if each not in STATES]
    return Standing(subject=subject, traits=(*traits, *clause.take_traits())) if traits else None


@FRAMERS.of(NO_VERB)
def players(clause: Clause) -> Frame | None:
    """ "Me, Tom and Priya", "both at 20"."""
    subject = clause.subject
    if subject.word == "everything" if subject else clause.of_all:
        subject = Mention(kind="player", word="everyone")
    if (subject and not subject.may_be_player) or not _bare(clause) or clause.negated:
        return None
    if amount := clause.amount(*TOTALS[1:], after=("at", "on", "to", "from")) or clause.amount_after(
        ("at", "on", "to", "from"), ""
    ):
        subject = subject or clause.thing("on", "for", player=True)
        if amount.number is None or (subject is None and amount.unit == "loyalty"):
            return None
        place = clause.place("in") if amount.unit == "cards" else None
        source = clause.thing("from", "of") if amount.unit == "commander_damage" else None
        subject = subject or (place.whose if place else None)
        return Total(subject=subject, amount=amount, source=source, zone=place.zone if place else "")
    if subject is None and (types := clause.amount("types")):
        clause.place("in")
        return Total(subject=None, amount=types)
    if subject is None and (place := clause.place("in")) and (cards := clause.amount("cards")):
        return Total(subject=place.whose, amount=cards, zone=place.zone) if cards.number is not None else None
    if spare := next((each for each in clause.amounts if each.spare), None):
        clause.amounts.remove(spare)
        return Total(subject=subject, amount=spare)
    if subject and clause.likewise and subject.word not in ("face", "both") and subject.det != "face":
        return Gap(first=subject, prep="too", second=subject)
    if subject and (subject.word == "face" or subject.det == "face"):
        return Deed(verb="more", targets=subject)
    if subject and clause.state("tapped_out"):
        return Total(subject=subject, amount=Amount("mana", 0))
    if subject and subject.may_be_player and clause.objects and not clause.objects[0].is_spell:
        things = clause.object(player=False)
        return Holding(things=things, holder=subject) if things and things.kind != "pronoun" else None
    heads_a_list = subject and not clause.joint and subject.word not in ("you", "everyone", "nobody")
    if subject and (subject.is_player or heads_a_list) and (subject.parts or clause.others or heads_a_list):
        return Table(players=subject.members)
    return None


@FRAMERS.of(NO_VERB)
def loyalty(clause: Clause) -> Frame | None:
    """ "Oko +1 on my Ballista", "I +2 Jace"."""
    things = [each for each in (clause.subject, *clause.objects) if each]
    ability = next((each for each in things if each.trait("loyalty") is not None), None)
    if ability is None:
        return None
    actor = next((each for each in things if each.may_be_player and not each.word.startswith("him")), None)
    source = next((each for each in things if each not in (ability, actor)), None)
    if len(things) > 1 + bool(actor) + bool(source):
        return None
    clause.objects.clear()
    source = ability.of or source or clause.thing("with", player=False)
    hows = (("loyalty", ability.trait("loyalty")),)
    return details(clause, Deed(verb="activate", actor=actor, card=source, hows=hows))


@FRAMERS.of(NO_VERB)
def gap(clause: Clause) -> Frame | None:
    versus = clause.subject is not None and clause.subject.is_player
    if versus and any(prep == "with" for prep, _ in clause.preps):
        return None
    if (
        (clause.joint not in ("and", "pause") and not versus)
        or not _bare(clause)
        or len(clause.preps) != 1
        or clause.negated
    ):
        return None
    prep, second = clause.preps[0]
    first = clause.subject or (clause.amounts[0] if clause.amounts else None)
    if first is None or isinstance(second, Amount):
        return None
    if isinstance(first, Mention) and first.is_player and second.is_player and prep == "at":
        clause.preps.clear()
        return Table(players=(first, second))
    if isinstance(first, Amount):
        fits = prep == "from" or (prep == "at" and not first.unit)
    else:
        fits = (prep == "with" and not attaches(second) and not second.trait("zone")) or (
            prep == "at" and not first.is_spell and first.word not in ("trigger", "copy") and second.is_player
        )
    if not fits:
        return None
    clause.preps.clear()
    clause.amounts = [each for each in clause.amounts if each is not first]
    return Gap(first=first, prep=prep, second=second)


@FRAMERS.of(NO_VERB)
def on_the_table(clause: Clause) -> Frame | None:
    things = clause.subject
    if things is None or not things.may_be_thing or not _bare(clause) or clause.negated or clause.wh:
        return None
    place = clause.place("in", "on")
    if things.word == "nothing":
        return Table()
    if things.word in ("mine", "theirs") and not place:
        whose = ME if things.word == "mine" else FOE
        if not clause.joint:
            return Holding(things=_CARDS, holder=whose, zone="battlefield")
        return Standing(subject=Mention(kind="pronoun", word="those"), traits=(("holder", whose),))
    if things.kind == "pronoun" or (
        not place and any(each.is_spell and not each.trait("zone") for each in things.members)
    ):
        return None
    if any(each.word in ("trigger", "ability", "copy", "target") for each in things.members):
        return None
    holder = place.whose if place else None
    if clause.objects and clause.objects[0].word == "mine":
        holder = ME if clause.objects.pop(0) else None
    if attaches(things) and (host := clause.thing("on", player=False)):
        things = things.having(("host", host))
    if state := clause.state("tapped", "untapped"):
        things = things.having(("state", state))
    if clause.when.turn == "long":
        clause.when = replace(clause.when, turn="")
    if clause.when.order == "response" or (
        (clause.joint == "then" or clause.when.order == "after") and not place
    ):
        return None
    return Holding(
        things=things,
        holder=holder or clause.thing("for", "at", player=True),
        zone=place.zone if place else "",
        listed=not place,
    )


@FRAMERS.of(NO_VERB)
def card_alone(clause: Clause) -> Frame | None:
    """ "Toxic Deluge for 5 from my opponent", "Shock at his face", "copy at his face too"."""
    thing, actor = clause.subject, clause.thing("from", "by", player=True)
    if thing and thing.is_player and clause.objects and clause.objects[0].is_spell:
        actor, thing = thing, clause.object(player=False)
    if thing is None or not thing.may_be_thing or not _bare(clause) or clause.wh or clause.idle:
        return None
    if any(each.trait("zone") == "battlefield" for each in thing.members):
        return None
    if thing.is_spell and thing.plural and not thing.count and (actor or thing.owner):
        return None  # In "my opp Wraths" it is the verb.
    if not clause.preps and (
        thing.kind == "pronoun" or thing.word == "trigger" or (thing.word == "spell" and thing.det != "a")
    ):
        return None
    deed = details(clause, Deed(verb="again", actor=actor, card=thing))
    if deed and deed.targets and deed.targets.word == "team" and not thing.is_spell:
        return None
    aimed = deed and deed.targets and (thing.word in ("trigger", "copy") or thing.kind == "pronoun")
    return replace(deed, verb="use", effect="target") if deed and aimed else deed


@FRAMERS.of(NO_VERB)
def addition(clause: Clause) -> Frame | None:
    """More about what was just told: "kicked", "all four modes", "no trample", "2 to the blocker"."""
    if clause.subject or not _bare(clause) or clause.wh or clause.idle:
        return None
    if clause.negated:
        denied = denial(tuple(("state", each) for each in clause.states))
        clause.negated, clause.states = False, []
        return Standing(subject=IT, traits=denied) if denied else None
    share = clause.amount("", *DAMAGE)
    if share and share.number is not None and (recipient := clause.thing("to", "on", "at")):
        return Choice(reply=recipient, topic="assign", amount=share.number)
    if share:
        return Deed(verb="more", hows=(("for", share),)) if share.unit else None
    traits = clause.take_traits()
    while state := clause.state(*STATES):
        traits += (("state", state),)
    while amount := clause.amount("counters", "loyalty", "power", "toughness", after=("with",)):
        traits += amount_traits(amount)
    if traits:
        clause.thing("on", player=False)
        return Standing(subject=IT, traits=traits)
    deed = details(clause, Deed(verb="more"))
    if deed and deed.targets and deed.targets.word == "team":
        return None
    return deed if deed and (deed.hows or deed.targets or deed.zone) else None
