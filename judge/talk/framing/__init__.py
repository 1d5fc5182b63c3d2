"""From a clause to the frames that it stands for. Each module has the framers of one family of verbs."""

from __future__ import annotations

from msgspec.structs import replace

from judge.talk.clause import Clause
from judge.talk.frames import Action, Aside, Cause, Chatter, Frame, Holding, Outcome, Question
from judge.talk.framing import (
    actions,
    choices,
    combat,
    flow,
    fragments,
    outcomes,
    positions,
    quantities,
    questions,
)
from judge.talk.framing.base import Framer, circumstances, is_vague
from judge.talk.phrases import FOE, ME, mentions

_WHOSE = {"mine": ME, "theirs": FOE}
_FRAMERS: dict[str, list[Framer]] = {}
for _module in (questions, flow, combat, positions, actions, choices, outcomes, quantities, fragments):
    for _concepts, _framer in _module.FRAMERS:
        for _concept in _concepts:
            _FRAMERS.setdefault(_concept, []).append(_framer)


def frames_of(whole: Clause) -> list[Frame] | None:
    """By the first framer that accounts for every phrase. What is said in passing comes before the rest."""
    for framer in _FRAMERS.get(whole.concept.partition(":")[0], ()):
        clause = whole.copy()
        if (made := framer(clause)) is None:
            continue
        *others, frame = made if isinstance(made, list) else [made]
        others = [*circumstances(clause), *others]
        frame = replace(
            frame,
            when=clause.when | frame.when,
            past=clause.past,
            intended="want" in clause.aux,
            joint=clause.joint,
        )
        if isinstance(frame, Chatter) and not whole.verb and any(_is_a_means(each, whole) for each in others):
            continue
        if isinstance(frame, Holding | Outcome) and frame.joint == "by" and whole.concept == "have":
            continue
        if isinstance(frame, Chatter) and whole.subject and whole.subject.is_player:
            frame = replace(frame, by=whole.subject)
        if isinstance(frame, Holding) and whole.subject and whole.subject.word in _WHOSE:
            frame = replace(frame, holder=frame.holder or _WHOSE[whole.subject.word], likewise=True)
        asked = questions.in_its_mood(frame, clause, whole)
        if asked and isinstance(asked[-1], Question):
            asked[-1] = replace(asked[-1], keywords=(*asked[-1].keywords, *_keywords(clause)))
        elif clause.keywords and not isinstance(frame, Outcome | Cause | Action):
            continue
        if asked is not None and clause.spent:
            left = [each for each in others if each.joint == "left"]
            frames = [*(each for each in others if each not in left), *asked, *left]
            return [*_dropped(whole, frames), *frames]
    return None


def _is_a_means(frame: Frame, clause: Clause) -> bool:
    """ "With my two Soldiers", by itself, belongs to some other clause."""
    if not isinstance(frame, Holding) or frame.joint != "with" or frame.things.trait("zone"):
        return False
    if frame.things.kind == "described":
        return frame.things.det != "no"
    return not clause.joint and not clause.in_a_question


def _dropped(clause: Clause, frames: list[Frame]) -> list[Frame]:
    """A card that no frame has kept is on the table, or must be in the story for some other reason."""
    said = (clause.subject, clause.dative, *clause.objects, *(value for _, value in clause.preps))
    named = [(each, each.card) for each in mentions(said) if each.card and each.card.whole]
    kept = {each.card.names for each in mentions(tuple(frames)) if each.card} if named else set()
    idle = isinstance(frames[-1], Chatter)
    return [
        Aside(cards=(card,), joint="with") if card.is_spell or idle else Holding(things=each, joint="with")
        for each, card in named
        if card.names not in kept
    ]


def _keywords(clause: Clause) -> tuple[str, ...]:
    """With those that stand where the subject would: "does deathtouch kill it?"."""
    if (clause.subject and not is_vague(clause.subject)) or any(key != "keyword" for key, _ in clause.traits):
        return clause.keywords
    return (*clause.keywords, *(keyword for _, keyword in clause.take_traits()))
