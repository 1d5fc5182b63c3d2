"""From a clause to the frames that it stands for. Each module has the framers of one family of verbs."""

from __future__ import annotations

from msgspec.structs import replace

from judge.talk.clause import Clause
from judge.talk.frames import Action, Cause, Frame, Outcome, Question
from judge.talk.framing import actions, combat, flow, fragments, outcomes, positions, questions
from judge.talk.framing.base import Framer, circumstances, is_vague

_FRAMERS: dict[str, list[Framer]] = {}
for _module in (questions, flow, combat, positions, actions, outcomes, fragments):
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
        asked = questions.in_its_mood(frame, clause, whole)
        if asked and isinstance(asked[-1], Question):
            asked[-1] = replace(asked[-1], keywords=(*asked[-1].keywords, *_keywords(clause)))
        elif clause.keywords and not isinstance(frame, Outcome | Cause | Action):
            continue
        if asked is not None and clause.spent:
            left = [each for each in others if each.joint == "left"]
            return [*(each for each in others if each not in left), *asked, *left]
    return None


def _keywords(clause: Clause) -> tuple[str, ...]:
    """With those that stand where the subject would: "does deathtouch kill it?"."""
    if (clause.subject and not is_vague(clause.subject)) or any(key != "keyword" for key, _ in clause.traits):
        return clause.keywords
    return (*clause.keywords, *(keyword for _, keyword in clause.take_traits()))
