"""Which clause of a message is its question, and which only lead up to it."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from judge.talk import frames as f


def as_asked(frame: f.Frame) -> f.Frame:
    """A call that asks nothing and ends with "so I can Bolt it" asks that."""
    return replace(frame, asked=True, negated=False) if isinstance(frame, f.Question) else frame


def gives_way(intention: f.Frame, question: f.Frame) -> bool:
    """Whether "I want to attack with it" is only the reason for the question that follows."""
    about = question.about if isinstance(question, f.Question) and question.kind == "may" else None
    races = intention.when.order == "at_once" and about is not None  # "He wants to Bolt her at once"
    if races or (isinstance(question, f.Question) and question.kind == "priority"):
        return True
    return isinstance(about, f.Action) and about.actor == getattr(intention, "actor", None)


def main_question(message: Sequence[f.Frame], questions: list[int]) -> int:
    """The last, unless that only offers an answer to the one before: "how much is it? 4?"."""
    last = message[questions[-1]]
    assert isinstance(last, f.Question)
    unclaimed = not any(isinstance(each, f.Claim) for each in message)
    vague = (
        last.about is None and last.kind in ("what", "may", "works", "echo", *["right"] * unclaimed)
    ) or last.joint == "or"
    before = message[questions[-2]] if len(questions) > 1 else None
    vague |= isinstance(before, f.Question) and (
        before.kind,
        last.kind,
        (last.about or last).joint or last.joint,
    ) == (
        "value",
        "whether",
        "pause",
    )
    return questions[-2] if vague and len(questions) > 1 else questions[-1]
