"""What a quiz must not print before a question, and the questions that it has answered already."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from judge.record import Message, Ruling
from judge.render.handout import cards_in
from judge.render.lesson import Moment, Question
from judge.render.story import Beat, Line

_JUST_TOLD = ("priority.holds_resolved", "priority.holds_kept", "priority.holds_passed")
"""Reasons for a refusal that only repeat the line before the question."""


def is_answered_already(question: Question, moments: Sequence[Moment]) -> bool:
    """Whether narration that the game cannot do without has settled it."""
    if question.kind == "priority":
        lines = (beat for beat in _before(question, moments) if isinstance(beat, Line))
        giving = moments[question.moment].events[-1].message.key
        return any(line.kind == "priority" and line.message.key == giving for line in lines)
    if question.hides_stack:  # Most of it has just been drawn, in its order.
        return len(moments[question.moment - 1].table.stack) > 1
    if question.is_a_refusal:
        return any(key in _JUST_TOLD for key in _keys(question.reason))
    if question.kind == "legal":  # A shortcut is cut short in order to do this.
        events = (event for moment in moments[: question.moment] for event in moment.events)
        kinds = [event.kind for event in events if event.kind in ("shortcut", "cast", "activate", "special")]
        return kinds[-1:] == ["shortcut"]
    return False


def make_the_same_point(one: Question, other: Question) -> bool:
    """Whether whoever has been told one's answer knows the other's."""
    if one.hides_stack and other.hides_stack:
        return True
    if one.is_a_refusal and other.is_a_refusal and one.rules and one.rules[:1] == other.rules[:1]:
        return True
    if one.kind == other.kind == "outcome" and one.rules and set(one.rules) == set(other.rules):
        return True
    first, second = sorted((one, other), key=lambda each: (each.moment, each.told))
    if second.hides_priority and first.is_a_refusal and set(second.rules) & set(first.rules):
        return True
    return one.deed is not None and one.deed == other.deed


def held_back(questions: Sequence[Question], moments: Sequence[Moment]) -> tuple[Beat, ...]:
    """Before a question: refusals not asked about, other editions, and lines that state its answer."""
    asked = [moments[each.moment].beats[each.told] for each in questions if each.is_a_refusal]
    held: list[Beat] = []
    for question in questions:
        for beat in _before(question, moments):
            just_told = question.kind == "own" and beat in moments[question.moment].beats
            if (
                (_tells(beat, question) or (just_told and _states_a_rule(beat)))
                and beat not in asked
                and beat not in held
            ):
                held.append(beat)
    return tuple(held)


def _tells(beat: Beat, question: Question) -> bool:
    if isinstance(beat, Ruling):
        return beat.refused
    if not isinstance(beat, Line):
        return False
    if beat.kind == "effect" and question.is_a_refusal and question.reason:
        named = set(cards_in(beat.message))
        return bool(named) and named <= set(cards_in(question.reason))
    return beat.kind == "edition" or (beat.kind == "rule" and bool(set(beat.rules) & set(question.rules)))


def _states_a_rule(beat: Beat) -> bool:
    """The judge cannot tell which rule an author asks about. A house rule is a fact that the class needs."""
    return isinstance(beat, Line) and beat.kind == "rule" and not beat.message.key.endswith("house_rule")


def _before(question: Question, moments: Sequence[Moment]) -> Iterator[Beat]:
    for moment in moments[: question.moment]:
        yield from moment.beats
    yield from moments[question.moment].beats[: question.told]


def _keys(value: object) -> Iterator[str]:
    if isinstance(value, Message):
        yield value.key
        value = tuple(value.values.values())
    for each in value if isinstance(value, tuple) else ():
        yield from _keys(each)
