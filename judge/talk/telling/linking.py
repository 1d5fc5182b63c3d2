"""Joins the clauses that tell of one deed: "I sacrifice it to cast Rites", "I respond by Bolting it"."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from msgspec.structs import replace

from judge.talk.frames import (
    Attack,
    Block,
    Chatter,
    Choice,
    Deed,
    Flow,
    Frame,
    Gap,
    Holding,
    Outcome,
    Question,
    Standing,
    Table,
    Total,
)
from judge.talk.framing.questions import effect_of
from judge.talk.guesses import NotFollowed
from judge.talk.phrases import ME, Amount, Mention, When, mentions

_COSTS = ("sacrifice", "discard", "tap")
_PURPOSES = {
    "draws": "draw",
    "gain": "gain",
    "lose": "drain",
    "makes": "make",
    "mana": "mana",
    "performs": "scry",
}
_PURPOSES |= {
    "counters_put": "counters",
    "damage": "damage",
    "dies": "kill",
    "traits": "give",
    "returns": "return",
    "works": "counter",
}


def linked(frames: Sequence[Frame], before: Sequence[Frame] = ()) -> list[Frame]:
    """`before` ends the message before, whose verb or noun the first of these may go on with."""
    found: list[Frame] = []
    for frame, following in zip_longest(frames, frames[1:]):
        if frame.joint == "before" and isinstance(following, Deed) and not following.joint:
            found.append(frame)  # "And before it resolved I cast" looks ahead.
            continue
        if not found and before and isinstance(frame, Total):
            frame = _elliptic(before[-1], frame)
        if isinstance(frame, Chatter) and frame.governs and frame.joint == "to":
            continue
        if isinstance(frame, Holding) and frame.likewise and frame.zone in ("", "battlefield"):
            models = [each for each in (*before, *found) if isinstance(each, Holding) and not each.listed]
            frame = replace(frame, zone=models[-1].zone or frame.zone) if models else frame
        if isinstance(frame, Gap):
            frame = _filled([frame, *before, *found][-1], frame)
        frame = _elliptic(found[-1], frame) if found else frame
        joined = _joined(found[-1], frame) if found else None
        last = found[-1] if found and not joined else None
        if (
            isinstance(last, Table)
            and len(last.players) == 1
            and last.text != frame.text
            and frame.joint == "pause"
        ) and isinstance(frame, Total | Deed | Attack | Block):
            raise NotFollowed(text=last.text)
        if (
            isinstance(last, Holding)
            and last.listed
            and isinstance(frame, Deed)
            and (frame.verb, frame.joint) == ("again", "then")
        ):
            found[-1] = Deed(verb="again", card=last.things, text=last.text, joint=last.joint)
        if (
            isinstance(last, Question)
            and last.asked
            and not (last.kind == "may" and last.about)
            and frame.joint in ("to", "by")
        ) and not isinstance(frame, Chatter):
            raise NotFollowed(text=frame.text)
        if frame.joint == "without" and isinstance(frame, Deed) and isinstance(last, Deed):
            continue
        if isinstance(last, Question) and last.asked and frame.joint == "without":
            if last.kind == "may" and isinstance(frame, Deed):
                continue
            raise NotFollowed(text=frame.text)
        found[-1:] = [joined] if joined else [*found[-1:], frame]
    return found


def _filled(model: Frame, gap: Gap) -> Frame:
    """What a clause with no verb comes to, after the one whose verb it shares."""
    model = model.about if isinstance(model, Question) and model.about else model
    first, second = gap.first, gap.second
    model = replace(model, text=gap.text, joint="and")
    match model, gap.prep, first:
        case Total(), "too", Mention():
            return replace(model, subject=first)
        case Holding(), "too", Mention():
            return replace(model, holder=first, things=replace(model.things, det="a", owner=None))
        case Total(), "from", Amount():
            return replace(model, amount=replace(model.amount, number=first.number), source=second)
        case Block(), "with", Mention():
            return replace(model, actor=None, attacker=first, blockers=second)
        case Attack(), "with", Mention():
            return replace(model, actor=None, defender=first, attackers=second)
        case Attack(), "at", Mention():
            return replace(model, actor=None, attackers=first, defender=second)
        case Attack(attackers=Mention(kind="described") as like), "at", Amount():
            return replace(
                model, actor=None, attackers=replace(like, det="a", count=first.number), defender=second
            )
        case Deed(), "with", Mention() if model.effect:
            return replace(model, targets=first, card=second)
        case _, "at", Amount():
            return Choice(reply=second, topic="assign", amount=first.number, text=gap.text)
        case _, "at", Mention():
            return Deed(verb="again", card=first, targets=second, joint="and", text=gap.text)
    raise NotFollowed(text=gap.text)


def _elliptic(model: Frame, frame: Frame) -> Frame:
    """ "I have one creature and Lena has three", "a player who has Leyline"."""
    if isinstance(frame, Holding) and frame.joint == "which" and not frame.holder:
        return replace(
            frame, holder=next((each for each in mentions(model) if each.is_player and each != ME), None)
        )
    if isinstance(frame, Deed) and frame.verb == "again" and frame.joint == "then" and not frame.targets:
        if isinstance(model, Flow) and model.verb == "resolve" and model.what and model.what.card:
            return replace(model, what=frame.card, text=frame.text, joint=frame.joint)
        permanent = frame.card and not frame.card.is_spell and not frame.hows
        if (
            isinstance(model, Deed)
            and permanent
            and (model.verb in _COSTS or (model.verb == "use" and model.paying))
        ):
            given = {"paying" if model.paying else "card": frame.card}
            return replace(model, text=frame.text, joint=frame.joint, when=frame.when, **given)
    if isinstance(frame, Deed) and isinstance(model, Deed) and frame.card and frame.card.word == "one":
        alike = model.card and model.card.count and replace(model.card, count=1, plural=False)
        return replace(frame, card=alike or frame.card, when=frame.when | model.when)
    if (
        isinstance(model, Table)
        and len(model.players) == 1
        and isinstance(frame, Total)
        and not frame.subject
    ):
        return replace(frame, subject=model.players[0], joint="and")
    if not (isinstance(frame, Total) and frame.amount.kind == "had"):
        return frame
    if isinstance(model, Holding) and model.things.count:
        count = frame.amount.number
        things = replace(model.things, count=count, plural=count != 1, det="a" if count else "no", owner=None)
        return replace(model, things=things, holder=frame.subject, text=frame.text, joint=frame.joint)
    if isinstance(model, Total) and model.amount.unit:
        return replace(frame, amount=replace(frame.amount, unit=model.amount.unit, kind=""), zone=model.zone)
    return frame


def _joined(first: Frame, second: Frame) -> Frame | None:
    remark = first.about if isinstance(first, Question) and not first.asked else None
    if (remark or first).joint == "before" and isinstance(second, Deed) and second.joint in ("pause", ""):
        return _before(replace(second, joint="and"), first)
    if isinstance(first, Question) and isinstance(second, Question) and second.kind == "offer":
        about = first.about
        among = second.subject and isinstance(about, Outcome) and first.kind == "which"
        if first.kind == "whether" and isinstance(about, Outcome) and about.measure == "zone":
            return replace(first, kind="value", about=replace(about, value=None, other=None, detail=""))
        if isinstance(about, Outcome) and about.measure == "returns" and about.subject and not second.subject:
            whereabouts = Outcome(measure="zone", subject=about.subject.without("zone"))
            return replace(first, kind="value", about=whereabouts)
        if second.subject and first.kind in ("what", "whether"):
            raise NotFollowed(text=second.text)
        return replace(first, about=replace(about, subject=second.subject)) if about and among else first
    if (
        isinstance(first, Question)
        and first.kind in ("may", "enough", "works")
        and not first.about
        and second.joint == "to"
    ):
        if isinstance(second, Deed) and second.effect and not second.card and first.kind == "works":
            return replace(first, kind="may", about=second)
        if isinstance(second, Deed) and second.effect and not second.card and first.kind == "enough":
            return replace(first, kind="whether", about=effect_of(second))
        if isinstance(second, Outcome):
            return replace(first, kind="whether", about=second)
        return replace(first, kind="may", about=second) if isinstance(second, Deed | Attack | Block) else None
    if (
        isinstance(first, Outcome)
        and first.detail == "lethal"
        and isinstance(second, Deed)
        and second.joint == "to"
    ):
        return effect_of(second) if not second.card else None
    if isinstance(first, Outcome) and isinstance(second, Outcome) and second.joint in ("to", "before"):
        fatal = first.detail in ("poison", "commander_damage")
        if fatal and (first.measure, second.detail) == ("total", "player"):
            return Outcome(measure="limit", detail=first.detail)
        if (first.detail, second.measure) == ("commanders", "total"):
            return first
    if isinstance(first, Outcome) and first.measure == "limit" and second.joint in ("to", "before"):
        if first.detail == "hand":
            return first
        loses = (
            second.measure == "dies"
            if isinstance(second, Outcome)
            else getattr(second, "effect", "") == "kill"
        )
        return first if loses else None
    if (
        isinstance(first, Table)
        and len(first.players) == 1
        and isinstance(second, Deed)
        and second.verb == "again"
    ):
        return replace(second, actor=second.actor or first.players[0], joint="")
    if isinstance(first, Deed) and isinstance(second, Chatter) and second.when.order == "response":
        return replace(first, when=first.when | second.when)
    if isinstance(first, Chatter) and first.when.order == "response" and isinstance(second, Deed):
        return replace(second, when=second.when | first.when)
    if isinstance(first, Table) and len(first.players) == 1 and isinstance(second, Holding) and second.listed:
        return replace(second, holder=first.players[0], listed=False)
    heads = isinstance(first, Holding) and first.things.word == "card" and first.things.plural and first.zone
    if heads and isinstance(first, Holding) and isinstance(second, Total) and second.amount.unit == "cards":
        return replace(second, subject=second.subject or first.holder, zone=second.zone or first.zone)
    if heads and isinstance(second, Deed) and second.verb == "again" and second.card and not second.targets:
        second = Holding(things=second.card, listed=True, joint="pause", text=second.text)
    if isinstance(first, Holding) and isinstance(second, Holding) and second.listed:
        heading = first.things
        named = (
            heading.word == "card" or all(each.card for each in second.things.members)
        ) and second.joint == "pause"
        if (
            heading.kind == "described"
            and heading.plural
            and named
            and heading.count in (None, len(second.things.members))
        ):
            return replace(second, holder=heading.owner or first.holder, zone=first.zone, listed=False)
    unnamed = isinstance(first, Holding) and first.things.kind == "described" and first.things.count == 1
    if (
        unnamed
        and isinstance(first, Holding)
        and isinstance(second, Standing)
        and second.subject.card
        and second.joint == "pause"
    ):
        return replace(first, things=second.subject.having(*second.traits), only=True)
    if isinstance(first, Holding) and first.listed and isinstance(second, Deed) and second.verb == "more":
        return replace(second, verb="again", card=first.things)
    if (
        isinstance(first, Deed)
        and first.verb == "more"
        and first.paying
        and isinstance(second, Deed)
        and second.card
    ):
        return replace(second, actor=first.actor, paying=first.paying, hows=(*first.hows, *second.hows))
    if isinstance(first, Question) and first.kind == "least" and not first.about:
        if isinstance(second, Block) and second.joint == "to":
            return replace(first, about=replace(second, blockers=first.subject))
        return None
    where = isinstance(first, Question) and getattr(first.about, "measure", "") == "zone"
    if where and isinstance(second, Holding) and second.things.kind == "pronoun" and second.joint == "pause":
        return first  # "Where does it go, back in my hand?" only offers an answer.
    if isinstance(first, Question) and first.about and not isinstance(second, Question):
        if second.joint == "or" and isinstance(first.about, Outcome):
            return first
        tapped = first.about.card if isinstance(first.about, Deed) and first.about.verb == "tap" else None
        if (
            tapped
            and tapped.trait("subtype")
            and isinstance(second, Deed)
            and second.verb in ("cast", "play")
        ):
            return first
        about = _joined(first.about, second)
        return about and replace(first, about=about, text=f"{first.text} {second.text}")
    if "before" in (second.joint, getattr(getattr(second, "about", None), "joint", "")):
        return _before(first, second)
    if second.joint == "instead" or (second.joint == "without" and isinstance(second, Choice)):
        return (
            replace(first, hows=(*first.hows, ("free", True)))
            if isinstance(first, Deed) and second.joint == "without"
            else first
        )
    if isinstance(first, Deed):
        return _with_deed(first, second)
    if (
        isinstance(first, Outcome)
        and first.measure == "turns"
        and second.joint == "to"
        and isinstance(second, Attack)
    ):
        return replace(first, doing=second)
    if (
        isinstance(first, Holding)
        and isinstance(second, Attack)
        and not (second.joint or second.attackers or second.actor)
    ):
        return replace(second, attackers=first.things, actor=first.holder)
    if isinstance(first, Outcome) and first.measure == "cost" and second.joint == "to" and not first.other:
        return replace(first, doing=second) if isinstance(second, Deed | Attack | Block) else None
    if isinstance(first, Attack) and isinstance(second, Holding) and second.listed and first.attackers:
        sized = second.things.trait("size") and second.things.det == "a" and not second.things.word
        if first.attackers.card and sized and second.joint == "pause":  # "Craw Wurm, a 6/4"
            return replace(first, attackers=first.attackers.having(*second.things.traits))
        counted = first.attackers.kind == "described" and first.attackers.count == len(second.things.members)
        members = (
            *(() if counted and second.joint == "pause" else first.attackers.members),
            *second.things.members,
        )
        return replace(
            first, attackers=replace(second.things, kind="list", word="", card=None, parts=members)
        )
    return None


def _before(first: Frame, second: Frame) -> Frame | None:
    """ "Before it dies" is in response, and "before he can activate it" is at the first chance."""
    if isinstance(second, Question) and not second.asked and second.about:
        second = second.about
    if isinstance(second, Deed) and second.when.step and not second.intended:
        raise NotFollowed(text=second.text)  # "Before the end step I sacrifice it" tells of a deed.
    if isinstance(second, Block):
        when = When(step="declare_attackers")
    elif isinstance(second, Attack):
        when = When(step="beginning_of_combat")
    elif isinstance(second, Outcome) and second.measure == "damage":
        when = When(order="now")
    elif isinstance(second, Outcome | Flow):
        when = When(order="response")
    elif isinstance(second, Deed | Chatter | Question):
        when = When(order="at_once")
    else:
        return None
    return replace(first, when=first.when | when) if isinstance(first, Deed | Outcome) else None


def _with_deed(first: Deed, second: Frame) -> Frame | None:
    if isinstance(second, Deed) and first.card and not first.targets and second.targets and not second.actor:
        if second.joint == "so" and not second.card:
            second = replace(second, joint="to")
        elif first.card.is_spell and second.verb == "again" and second.card and second.card.owner:
            return replace(
                first, targets=Mention(kind="list", parts=(second.card, *filter(None, [second.targets])))
            )
    pays_life = isinstance(second, Deed) and "life" in dict(second.hows) and second.joint == "and"
    if first.verb == "discard" and isinstance(second, Deed) and pays_life:  # Both are its cost.
        return replace(second, actor=first.actor, joint=first.joint, paying=first.card, hows=())
    purpose = second.joint == "to"
    if (
        isinstance(second, Outcome)
        and purpose
        and second.measure in _PURPOSES
        and not (second.other and second.other.trait("keyword"))
    ):
        traits = second.value if second.measure == "traits" else ()
        aimed = (
            second.subject
            if second.measure in ("dies", "traits", "counters_put", "returns", "works")
            else None
        )
        aimed = second.other if second.measure == "damage" else aimed
        effect = "save" if second.negated and second.measure != "works" else _PURPOSES[second.measure]
        return replace(
            first,
            targets=first.targets or aimed,
            effect=first.effect or effect,
            hows=(*first.hows, *traits, ("purpose", not first.targets)),
        )
    if (
        isinstance(second, Outcome)
        and purpose
        and second.measure == "makes"
        and second.other
        and second.other.trait("keyword")
    ):
        second = Standing(
            subject=second.other.without("keyword"), traits=(("keyword", second.other.trait("keyword")),)
        )
    if (
        isinstance(second, Choice)
        and purpose
        and second.topic == "battlefield"
        and isinstance(second.reply, Mention)
    ):
        return replace(first, targets=first.targets or second.reply, effect="put")
    if isinstance(second, Standing) and purpose:
        return replace(
            first,
            targets=first.targets or second.subject,
            effect="give",
            hows=(*first.hows, *second.traits, ("purpose", True)),
        )
    if not isinstance(second, Deed):
        return None
    if purpose and second.verb == "tap" and first.card and not first.targets and first.verb != "tap":
        return replace(first, targets=second.card, effect="tap")
    when, same = first.when | second.when, second.actor is None and second.joint in ("to", "by", "", "pause")
    if not same:
        return None
    if first.card is None and not first.effect and not first.targets and second.verb != "more":
        return replace(second, actor=first.actor, when=when, joint=first.joint, text=first.text)
    if (
        purpose
        and second.card
        and second.verb == "play"
        and first.card
        and not first.targets
        and not _gives_up(first)
    ):
        return replace(first, targets=second.card, effect="put")
    crews = ("way", "crew") in second.hows
    if purpose and (second.card or crews) and second.verb not in _COSTS and _gives_up(first):
        return replace(
            second, actor=first.actor, when=when, joint=first.joint, paying=first.card or first.targets
        )
    pitched = second.targets is not None and second.targets.word == "card"
    if (
        not purpose
        and _gives_up(second)
        and first.verb not in _COSTS
        and (second.joint != "pause" or pitched)
    ) or (
        second.verb in _COSTS
        and not purpose
        and first.card
        and first.verb in ("cast", "play", "use", "activate")
    ):
        if first.card is None and second.card:
            return replace(
                second,
                actor=first.actor,
                when=when,
                joint=first.joint,
                targets=second.targets or first.targets,
                effect=first.effect,
            )
        return replace(
            first,
            paying=second.card or second.targets,
            when=when,
            hows=(*first.hows, *second.hows, ("paid_by", second.effect or second.verb)),
        )
    if second.card is None and second.verb in ("use", "more", "equip") and (first.card or not first.effect):
        if first.targets and second.targets and not purpose:
            return None
        hows = (*first.hows, *second.hows, *([("purpose", not first.targets)] if purpose else []))
        effect = (
            first.effect
            if first.targets and second.targets and second.effect != "kill"
            else second.effect or first.effect
        )
        return replace(
            first,
            targets=first.targets or second.targets,
            effect=effect,
            hows=hows,
            when=when,
            zone=first.zone or second.zone,
            paying=first.paying or second.paying,
        )
    if first.card is None and first.effect and second.joint == "by" and second.card:
        return replace(
            second,
            actor=first.actor,
            when=when,
            joint=first.joint,
            targets=second.targets or first.targets,
            effect=first.effect,
        )
    return None


def _gives_up(deed: Deed) -> bool:
    return deed.verb in _COSTS or (deed.card is None and deed.effect in ("exile", "bounce", "return"))
