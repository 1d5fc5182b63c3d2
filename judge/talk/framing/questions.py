"""Clauses that ask, and what a question makes of any other frame."""

from __future__ import annotations

from msgspec.structs import replace

from judge.talk.clause import Clause
from judge.talk.frames import (
    Attack,
    Block,
    Cause,
    Chatter,
    Choice,
    Claim,
    Deed,
    Flow,
    Frame,
    Holding,
    Outcome,
    Question,
    Total,
)
from judge.talk.framing.actions import details
from judge.talk.framing.base import NO_VERB, Framers, asked_thing, is_asking, is_vague
from judge.talk.framing.positions import as_outcome
from judge.talk.phrases import IT, Mention

FRAMERS = Framers()
ANY_CARD = Mention(kind="described", word="card", det="which")
_YES_OR_NO = (
    "dies", "wins", "moved", "enters", "leaves", "returns", "control", "resolves", "countered", "fizzles",
    "works", "affects", "turns", "traits",
)  # fmt: skip
_NO_PERMISSIONS = (("turns", "tap"), ("turns", "untap"), ("control", "have"), ("total", "life"))
"""The measures that "can I" is not asked of."""
_AS_OUTCOME = {
    "kill": ("dies", ""), "counter": ("countered", ""), "destroy": ("moved", "destroy"),
    "exile": ("moved", "exile"), "bounce": ("moved", "bounce"), "return": ("returns", ""),
    "tap": ("turns", "tap"), "untap": ("turns", "untap"),
}  # fmt: skip


@FRAMERS.of("happen")
def what_happens(clause: Clause) -> Frame | None:
    if (
        clause.wh not in ("what", "how")
        or clause.negated
        or clause.stranded
        or clause.hows.keys() & {"first", "last"}
    ):
        return None
    about = (
        clause.thing("to", "for", "with")
        or clause.dative
        or (None if is_vague(clause.subject) else clause.subject)
    )
    clause.wh, clause.dative = "", None
    clause.objects = [each for each in clause.objects if not is_vague(each)]
    return Question(kind="what", subject=about)


@FRAMERS.of("use", "say", "be", "mean")
def looks_up(clause: Clause) -> Frame | None:
    """ "What does Humility do", "what is ward", "is Sol Ring legal in Modern"."""
    subject = clause.subject
    if (
        subject
        and subject.card
        and clause.concept == "be"
        and (state := clause.state("legal", "illegal", "banned"))
    ):
        name = clause.other("format")
        about = Outcome(measure="legality", subject=subject, detail=name or "", value=state)
        return Question(kind="look_up", about=about) if name else None
    if clause.wh != "what" or clause.stranded:
        return None
    clause.wh = ""
    if subject is None and len(clause.traits) == 1 and clause.traits[0][0] == "keyword":
        return Question(kind="look_up", about=Outcome(measure="rule", detail=clause.traits.pop()[1]))
    if (
        subject and subject.det == "the" and clause.concept == "be"
    ):  # "What are the Elves?" is about those here.
        return None
    if subject and subject.card and not subject.owner and not clause.when:
        return Question(kind="look_up", about=Outcome(measure="card", subject=subject))
    return None


@FRAMERS.of("be", "have", NO_VERB)
def is_legal(clause: Clause) -> Frame | None:
    """ "Is that legal", "who is right"."""
    if not (clause.asks or is_asking(clause)):
        return None
    if clause.state("targetable"):
        clause.thing("for", player=True)
        means, aimed = clause.thing("for", player=False), None if is_vague(clause.subject) else clause.subject
        if means is None and (aimed is None or aimed.kind == "pronoun"):
            return Question(kind="may_target")
        return Question(kind="may", about=Deed(verb="use", card=means, targets=aimed or IT, effect="target"))
    state = clause.state("legal", "illegal", "right", "wrong")
    subject, who = clause.subject, clause.wh == "who"
    clause.objects = [each for each in clause.objects if not is_vague(each)]
    negated, clause.negated = clause.negated != (state in ("illegal", "wrong")), False
    if state in ("right", "wrong"):
        if not (subject or who or clause.joint == ""):
            return None
        clause.wh = "" if who else clause.wh
        by = subject if subject and subject.may_be_player else None
        return Question(kind="who_is_right" if who else "right", subject=by, negated=negated)
    if state and subject and subject.may_be_thing and (means := clause.thing("for", player=False)):
        return Question(
            kind="may", about=Deed(verb="use", card=means, targets=subject, effect="target"), negated=negated
        )
    nameless = is_vague(subject) or (
        subject is not None and (subject.word in ("it", "target") or subject.may_be_player)
    )
    return Question(kind="may", negated=negated) if state and nameless else None


@FRAMERS.of("be", NO_VERB)
def is_castable(clause: Clause) -> Frame | None:
    if not is_asking(clause):
        return None
    clause.subject = clause.subject or IT
    aimed = clause.subject.trait("aimed") or any(prep == "on" for prep, _ in clause.preps)
    owned = aimed or clause.subject.owner
    if not clause.state("castable", *["legal"] * bool(clause.subject.is_spell and owned)):
        return None
    deed = details(clause, Deed(verb="use", actor=clause.thing("for", player=True), card=clause.subject))
    return deed and Question(kind="may", about=deed)


@FRAMERS.of("be", "have", "suffice", NO_VERB)
def is_enough(clause: Clause) -> list[Frame] | None:
    """ "Are two Forests enough", before "to cast it"."""
    if not is_asking(clause) or not (clause.concept == "suffice" or clause.state("enough")):
        return None
    lands = clause.subject if clause.subject and _are_lands(clause.subject) else None
    mana = clause.amount("mana")
    if lands:
        return [Holding(things=lands, only=True), Question(kind="enough")]
    if mana and mana.number is not None:
        return [Total(subject=None, amount=mana), Question(kind="enough")]
    if spell := clause.thing("for", player=False):
        deed = Deed(verb="cast", card=spell, targets=clause.thing("on", "at"))
        return [Question(kind="may", about=deed)] if spell.card else None
    if clause.concept == NO_VERB:
        return None
    vague = clause.subject and (clause.concept == "have" or is_vague(clause.subject))
    return [Question(kind="enough")] if mana or vague else None


def _are_lands(things: Mention) -> bool:
    return all(
        each.word == "land" or bool(each.card and "Land" in each.card.kinds) for each in things.members
    )


@FRAMERS.of(NO_VERB)
def offers(clause: Clause) -> Frame | None:
    """ "4 or 2?", "the Cutthroat or the Artist?": answers to the question before."""
    if (
        clause.amounts
        and clause.amounts[0].unit == "mana"
        and clause.joint == "pause"
        and clause.in_a_question
    ):
        return (
            Question(kind="offer", about=Outcome(measure="total"))
            if clause.amounts.pop(0).number is None
            else None
        )
    if clause.offered and not clause.subject:
        clause.amounts.clear()
        return Question(kind="offer", about=Outcome(measure="total"))
    suggested = clause.in_a_question and clause.joint == "pause" and clause.place("in", "to")
    if (clause.wh == "where" or suggested) and not clause.subject and not clause.aux:
        clause.wh = ""
        return Question(kind="offer")
    return (
        Question(kind="offer", subject=clause.subject)
        if clause.subject and clause.subject.word == "or"
        else None
    )


@FRAMERS.of("have", "get")
def has_priority(clause: Clause) -> Frame | None:
    if clause.wh != "who" or [each.word for each in clause.objects] != ["priority"]:
        return None
    clause.objects.clear()
    clause.wh = ""
    return Question(kind="priority")


@FRAMERS.of("take", "choose", "return", "search", "get", "discard")
def which_is_eligible(clause: Clause) -> Frame | None:
    """ "Which card can I take?": if only one can be, it is."""
    thing = clause.object(player=False)
    if not clause.aux & {"can", "must"} or not (
        thing.det == "which" if thing else clause.wh in ("which", "what")
    ):
        return None
    clause.wh = ""
    clause.thing("with")
    return Question(kind="which", about=Outcome(measure="moved", subject=ANY_CARD, detail="any"))


@FRAMERS.of("take", "choose")
def may_pick(clause: Clause) -> Frame | None:
    """ "Can I take it?", of a card in a revealed hand."""
    thing = clause.object(player=False)
    fits = thing and (thing.card or thing.word == "it") and "can" in clause.aux and is_asking(clause)
    if not fits or clause.wh or clause.traits:
        return None
    return Question(kind="may_pick", subject=thing)


@FRAMERS.of("need")
def how_many_it_takes(clause: Clause) -> Frame | None:
    """ "How many creatures do I need", before "to block it"."""
    things = next((each for each in clause.objects if each.det == "how_many"), None)
    if things is None:
        return None
    clause.objects.remove(things)
    clause.hows.pop("least", None)
    return Question(kind="least", subject=things)


@FRAMERS.of("do_so", "use", "work", NO_VERB)
def can_do_that(clause: Clause) -> Frame | None:
    """ "Can he do that?", "can I?", "does that work?", and "does it?" after a claim."""
    asks = clause.asks or clause.inverted
    if clause.concept == "use" and (clause.objects or clause.preps):
        return None
    if clause.concept == "work":
        return Question(kind="works") if asks and is_vague(clause.subject) else None
    if clause.joint == "before" and "can" in clause.aux and not clause.verb:
        return Chatter()
    if not asks or clause.wh:
        return None
    if "can" not in clause.aux:
        echoes = (
            not clause.verb
            and clause.aux & {"do", "be", "will"}
            and clause.subject
            and clause.subject.kind in ("pronoun", "player")
            and not clause.when.turn
        )
        return Question(kind="echo") if echoes else None
    clause.negated = False
    return Question(kind="may") if clause.subject or clause.verb or clause.keywords else None


def in_its_mood(frame: Frame, clause: Clause, whole: Clause) -> list[Frame] | None:
    """The frame as the clause means it: told, asked about, or said to be possible."""
    if isinstance(frame, Question | Claim | Cause):
        return None if clause.wh else [frame]
    asking = is_asking(whole)
    if (
        not asking
        and isinstance(frame, Outcome)
        and frame.measure == "damage"
        and clause.hows.pop("most", False)
    ):
        return [Choice(reply="lethal", topic="assign")]
    extreme = next((key for key in ("most", "least") if clause.hows.pop(key, False)), "")
    counts = isinstance(frame, Outcome) and frame.value is not None
    extreme = (
        "" if ("do" in whole.aux or counts or whole.joint == "when") and not whole.was_asking else extreme
    )
    if clause.wh == "when":
        fits = isinstance(frame, Deed | Attack | Block) and (clause.aux & {"can", "must", "do"})
        return [Question(kind="when", about=frame)] if fits else None
    if (
        isinstance(frame, Deed | Attack | Block)
        and clause.aux & {"can", "must"}
        and not asked_thing(whole)
        and not clause.wh
    ):
        if "must" in clause.aux and isinstance(frame, Deed):
            forced = not asking and frame.verb in ("sacrifice", "discard") and not clause.negated
            return [frame] if forced else questioned(frame, asked=asking)
        kind = "may" if "can" in clause.aux else "must"
        return [Question(kind=kind, about=frame, asked=asking, negated=clause.negated and not asking)]
    if clause.wh == "why":
        return (
            None
            if not (clause.inverted or clause.aux)
            else (
                [Question(kind="why", about=frame)]
                if isinstance(frame, Deed | Attack | Block | Outcome)
                else None
            )
        )
    if isinstance(frame, Outcome) and (asking or extreme or clause.wh):
        return _value_asked(frame, clause, whole, extreme)
    if asking:
        if (
            isinstance(frame, Block)
            and "can" in clause.aux
            and (clause.wh == "which" or _asks_which(frame.blockers))
        ):
            return [
                Question(
                    kind="which_may", about=replace(frame, blockers=Mention(kind="pronoun", word="whichever"))
                )
            ]
        lands = isinstance(frame, Deed) and frame.verb == "play" and "can" in clause.aux
        if (
            (lands or isinstance(frame, Attack | Block))
            and (thing := asked_thing(whole))
            and thing.det == "how_many"
        ):
            return [
                Question(
                    kind="value", about=frame, extreme="most" if "can" in clause.aux else extreme or "least"
                )
            ]
        return (
            None
            if clause.wh or asked_thing(whole) or any(each.asked for each in whole.amounts)
            else questioned(frame)
        )
    if isinstance(frame, Outcome) and clause.aux & {"can", "will"}:
        return [Question(kind="whether", about=frame, asked=False)]
    if (
        isinstance(frame, Outcome)
        and frame.subject
        and (frame.subject.word in ("nobody", "nothing") or frame.subject.det == "no")
    ):
        return [Chatter()]
    return None if clause.negated else [frame]


def _asks_which(things: Mention | None) -> bool:
    return things is not None and things.det == "which"


def _value_asked(frame: Outcome, clause: Clause, whole: Clause, extreme: str) -> list[Frame] | None:
    thing = asked_thing(whole)
    of_a_player = frame.subject is not None and frame.subject.is_player
    if (
        "can" in whole.aux
        and not whole.was_asking
        and of_a_player
        and (frame.measure, frame.detail) in _NO_PERMISSIONS
    ):
        return None
    amounts = (*whole.amounts, *(value for _, value in whole.preps if not isinstance(value, Mention)))
    if clause.wh == "who" or (thing and thing.det == "whose" and frame.measure != "first"):
        kind = "who"
    elif (
        clause.wh == "which"
        or (thing and thing.det != "how_many")
        or (
            clause.wh == "what"
            and frame.measure in ("first", "dies")
            and frame.subject is None
            and not frame.negated
        )
    ):
        kind = "which"
    elif (
        clause.wh
        or extreme
        or thing
        or any(each.asked for each in amounts)
        or (frame.measure == "cost" and not (whole.aux or whole.subject or frame.value is not None))
    ):
        kind = "value"
    else:
        return [
            Question(
                kind="whether",
                about=replace(
                    frame, negated=frame.negated != (whole.negated and whole.inverted and not whole.asks)
                ),
            )
        ]
    if clause.wh == "how" or (
        clause.wh == "what" and kind == "value" and frame.measure not in ("total", "size", "cost", "damage")
    ):
        return None
    if kind == "value" and frame.measure in _YES_OR_NO and not (thing and thing.det == "how_many"):
        return None
    return [Question(kind=kind, about=frame, extreme=extreme)]


def questioned(frame: Frame, asked: bool = True) -> list[Frame] | None:
    """The yes-or-no question that a statement becomes: "does he exile it?"."""
    told: list[Frame] = []
    about: Frame | None = None
    match frame:
        case Question():
            return [replace(frame, asked=asked)]
        case Outcome():
            about = frame
        case Deed(verb="sacrifice" | "discard", card=thing) if thing:
            few = thing.det == "a" or thing.word in ("anything", "one")
            own = replace(thing, owner=thing.owner or frame.actor)
            about = Outcome(measure="moved", subject=own, detail=frame.verb)
            about = (
                Outcome(measure="gives_up", subject=frame.actor, other=thing, detail=frame.verb)
                if few
                else about
            )
        case Deed(verb="tap", card=thing):
            about = Outcome(measure="turns", subject=thing, detail="tap")
        case Deed(effect=effect) if effect:
            about = effect_of(frame)
            told = [frame] if frame.card else []
        case Flow(verb="resolve"):
            about = Outcome(measure="resolves", subject=frame.what)
        case Block(negated=True, attacker=attacker) if attacker:
            about = Outcome(measure="damage", subject=attacker, detail="through")
        case Choice(reply=Mention() as thing, topic="command" | "graveyard" | "hand" | "exile" as zone):
            about = Outcome(measure="zone", subject=thing, value=zone, detail="choice")
        case Choice(topic="search"):
            about = Outcome(measure="performs", subject=frame.actor, detail="search")
        case Choice(topic="pay" | "life" as topic):
            about = Outcome(
                measure="cost" if topic == "pay" else "lose", subject=frame.actor, value=frame.amount
            )
        case Holding(listed=True, things=Mention(det="the") as thing):
            about = Outcome(measure="zone", subject=thing, value="battlefield", detail="bare")
        case Holding(listed=True, things=Mention(kind="described") as thing):
            about = Outcome(measure="makes", subject=frame.holder, other=thing, value=thing.count)
        case _:
            about = next(iter(as_outcome(frame) or ()), None)
    if about is None:
        return None
    return [
        *told,
        Question(
            kind="whether",
            about=replace(about, when=frame.when),
            asked=asked,
            joint=frame.joint,
            text=frame.text,
        ),
    ]


def effect_of(deed: Deed) -> Outcome | None:
    """What a deed is said to bring about."""
    hows = dict(deed.hows)
    amount = hows["for"].number if "for" in hows and not hows["for"].vague else None
    if deed.effect in _AS_OUTCOME:
        measure, detail = _AS_OUTCOME[deed.effect]
        if deed.actor and deed.targets and (deed.actor.word, deed.targets.word) == ("he:x", "him:x"):
            deed = replace(deed, targets=deed.targets.having(("besides", deed.actor)))
        holder = deed.actor if measure == "returns" else None
        return Outcome(measure=measure, subject=deed.targets, other=holder, detail=detail)
    if deed.effect == "damage":
        return Outcome(measure="damage", subject=deed.card, other=deed.targets, value=amount)
    if deed.effect == "drain":
        return Outcome(measure="lose", subject=deed.targets, value=amount)
    if deed.effect == "steal":
        return Outcome(measure="control", subject=deed.actor, other=deed.targets)
    if deed.effect == "counters":
        return Outcome(measure="counters_put", subject=deed.targets, detail=hows["for"].kind, value=amount)
    return Outcome(measure="dies", subject=deed.targets, negated=True) if deed.effect == "save" else None
