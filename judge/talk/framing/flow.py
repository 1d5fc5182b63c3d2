"""Clauses about passes, resolutions and the passing of time, and those that report what is said."""

from __future__ import annotations

from msgspec.structs import replace

from judge.talk.clause import Clause
from judge.talk.frames import Cause, Chatter, Claim, Deed, Flow, Frame, Holding, Moment, Table
from judge.talk.framing.base import Framers, by_player, is_asking
from judge.talk.phrases import When

FRAMERS = Framers()
_DEEDS = (
    "cast", "play", "activate", "pump", "target", "equip", "sacrifice", "way", "regenerate", "crew",
    "search",
)  # fmt: skip


@FRAMERS.of("pass", "pass_priority", "end_turn")
def passes(clause: Clause) -> Frame | None:
    if not by_player(clause) or clause.negated:
        return None
    clause.thing("to", player=True)
    return Flow(verb=clause.concept, actor=clause.subject)


@FRAMERS.of("respond", "use", "have", "play", "cast")
def does_nothing(clause: Clause) -> Frame | None:
    """ "He does not respond", "I do nothing"."""
    if not by_player(clause) or is_asking(clause) or "can" in clause.aux or clause.concept == "have":
        return None
    nothing = (
        bool(clause.objects) and clause.objects[0].word in ("nothing", "anything") and bool(clause.object())
    )
    if clause.concept in ("play", "cast") and not nothing:
        return None
    if not (clause.negated or nothing or (clause.subject and clause.subject.word == "nobody")):
        return None
    clause.when = replace(clause.when, order="", to=None) if clause.thing("to", player=False) else clause.when
    clause.negated = False
    return Flow(verb="resolve") if clause.concept == "respond" else Chatter()


@FRAMERS.of(*_DEEDS)
def left_undone(clause: Clause) -> Frame | None:
    """ "He does not pump", "it has never been cast": only what is told happens anyway."""
    if not clause.negated or is_asking(clause) or clause.aux & {"can", "must"}:
        return None
    recanted = (
        clause.past and any(each.kind == "pronoun" for each in clause.objects) and clause.concept == "cast"
    )
    if (recanted and clause.when.turn not in ("long", "past") and clause.when.order != "now") or (
        any(each.card for each in clause.objects) and not clause.passive
    ):
        return None
    clause.negated = False
    clause.objects.clear()
    clause.places.clear()
    return Chatter()


@FRAMERS.of("start")
def starts_with(clause: Clause) -> Frame | None:
    return (
        Chatter()
        if by_player(clause)
        and not is_asking(clause)
        and any(prep == "with" for prep, _ in clause.preps)
        and not clause.when
        else None
    )


@FRAMERS.of("be", "play")
def plays_a_deck(clause: Clause) -> Frame | None:
    """ "I am on burn"."""
    named = clause.subject and clause.subject.may_be_player
    if clause.subject and clause.subject.parts and clause.subject.is_player and clause.concept == "play":
        clause.amount_after(("to", "at"), "")
        return Table(players=clause.subject.members)
    return Chatter() if named and clause.idle and not is_asking(clause) else None


@FRAMERS.of("resolve")
def resolves(clause: Clause) -> Frame | list[Frame] | None:
    if is_asking(clause) or clause.negated or clause.aux & {"can", "will"}:
        return None
    if clause.subject and (clause.subject.is_player or clause.objects):
        return None
    if clause.subject and any(each.trait("zone") == "battlefield" for each in clause.subject.members):
        return None
    if clause.subject is None and clause.objects and clause.objects[0].card:
        return None
    if (
        clause.subject
        and all(each.card for each in clause.subject.members)
        and (clause.preps or clause.places)
    ):
        side = clause.place("on")
        actor, targets = (
            clause.thing("for", player=True) or (side.whose if side else None),
            clause.thing("on", "at"),
        )
        cast = Deed(verb="cast", actor=actor, card=clause.subject, targets=targets, when=clause.when)
        return [cast, Flow(verb="resolve")]
    zone = clause.other("zone")
    what = clause.object(player=False) or clause.subject
    if zone and zone[0] != "stack":
        return None
    return Flow(verb="resolve_all" if zone else "resolve", what=what)


@FRAMERS.of("happen", "resolve", "deal")
def damage_is_dealt(clause: Clause) -> Frame | None:
    idiom = clause.other("idiom")
    if idiom not in ("damage", "first_strike") or is_asking(clause) or clause.negated:
        return None
    clause.thing("from", player=False)
    return Flow(verb=idiom)


@FRAMERS.of("let", "force", "make", "stop", "hinder", "mean")
def causes(clause: Clause) -> list[Frame] | None:
    """The start of "does Teferi stop me from casting it" or "I let it resolve"."""
    subject = clause.subject
    verb = {"make": "force", "mean": "force", "hinder": "stop"}.get(clause.concept, clause.concept)
    keywords = clause.keywords
    if clause.negated or (subject and subject.is_spell and not subject.card):
        return None
    if subject and subject.is_spell:
        return [Deed(verb="again", card=subject), Cause(verb=verb, asking=clause.inverted)]
    if not keywords and (subject.may_be_player if subject else clause.joint == "to"):
        if is_asking(clause) or verb == "stop":
            return None
        return [Cause(verb=verb, by=subject) if verb == "force" else Chatter(governs=True)]
    cause = Cause(verb=verb, asking=clause.inverted, keywords=keywords)
    named = subject is not None and subject.kind in ("card", "list")
    return (
        [Holding(things=subject, joint="with" if verb == "let" else ""), cause]
        if subject and named
        else [cause]
    )


@FRAMERS.of("go", "put", "pass", "enter", "start", "happen", "use")
def moves_on(clause: Clause) -> Frame | None:
    """ "I go to combat", "my upkeep starts"."""
    if clause.stranded == "to":
        clause.stranded = ""
    timed = clause.when.step or clause.when.whose or clause.when.turn == "next"
    if not timed or not by_player(clause) or is_asking(clause) or clause.negated or clause.objects:
        return None
    if clause.concept == "happen" and clause.subject:
        return None  # What happens is a time or a card, never a player.
    return Moment(
        when=When(
            whose=clause.when.whose
            or (clause.subject if clause.subject and clause.subject.word not in ("everyone", "you") else None)
        )
    )


@FRAMERS.of("draw_for_turn")
def takes_the_draw(clause: Clause) -> Frame | None:
    return Flow(verb="draw", actor=clause.subject) if by_player(clause) and not clause.negated else None


@FRAMERS.of("untap", "draw")
def begins_turn(clause: Clause) -> Frame | None:
    """ "Then I untap", "he draws for turn"."""
    if (clause.subject and not clause.subject.may_be_player) or is_asking(clause) or clause.negated:
        return None
    if clause.subject and clause.subject.word == "both":
        return None
    if clause.concept == "draw":
        if not clause.hows.pop("for_turn", False):
            return None
        clause.amount("cards")
    return Flow(verb=clause.concept, actor=clause.subject)


@FRAMERS.of("say", "wonder", "mean", "forget")
def reports(clause: Clause) -> Frame | None:
    if not by_player(clause) and (
        clause.concept != "say"
        or (clause.verb and clause.verb.form)
        or not (clause.subject and (clause.subject.card or clause.subject.word in ("it", "card")))
    ):
        return None
    if clause.objects and all(
        each.is_player or each.word in ("that", "him:m", "him:f", "him:n") for each in clause.objects
    ):
        clause.objects.clear()
    clause.dative, clause.negated, clause.aux, clause.inverted = None, False, set(), False
    if clause.concept == "forget":
        if any(each.word == "trigger" for each in clause.objects):
            return None
        clause.traits.clear()
        return Chatter()
    if clause.concept == "mean":
        return Chatter() if clause.subject and clause.subject.is_player else None
    return Claim(by=clause.subject, asking=clause.concept == "wonder")
