"""From a clause to the frames that it stands for. Each module has the framers of one family of verbs."""

from __future__ import annotations

from msgspec.structs import replace

from judge.talk.clause import Clause
from judge.talk.frames import Frame
from judge.talk.framing import actions, combat, flow, fragments, outcomes, positions, questions
from judge.talk.framing.base import Framer, circumstances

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
        frame = replace(frame, when=clause.when | frame.when, past=clause.past, joint=clause.joint)
        asked = questions.in_its_mood(frame, clause, whole)
        if asked is not None and clause.spent:
            return [*others, *asked]
    return None
