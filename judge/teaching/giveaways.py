"""What a quiz must not print before a question, and the questions that it has answered already."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from judge.record import Message, Ruling
from judge.render.handout import cards_in
from judge.render.lesson import Moment, Question
from judge.render.story import Beat, Line

_JUST_TOLD = ("priority.holds_resolved", "priority.holds_kept", "priority.holds_passed")
"""Reasons for a refusal that only repeat the line before the question."""
_SPELT_OUT = ("effect.lasting", "effect.changed", "remark.")
"""Lines that work out what a card's text means for the game. The story is still true without them."""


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
    if one.manner is not None and one.manner == other.manner:
        return True
    return one.deed is not None and one.deed == other.deed


def is_about_priority(ruling: Ruling) -> bool:
    """Lacking it is the fault, or the player would cut in before another's action."""
    keys = (*_keys(ruling.reason), *_keys(ruling.attempt))
    return any(key.startswith(("priority.", "attempt.before")) for key in keys)


def withheld(
    question: Question, questions: Sequence[Question], moments: Sequence[Moment]
) -> tuple[Beat, ...]:
    """Before a question: refusals not asked about, other editions, and lines that state its answer."""
    asked = [moments[each.moment].beats[each.told] for each in questions if each.is_a_refusal]
    moment = moments[question.moment]
    held: list[Beat] = list(_stacking(moment)) if question.hides_stack else []
    for beat in _before(question, moments):
        just_told = question.kind == "own" and _states_a_rule(beat) and beat in moment.beats
        if (just_told or _tells(beat, question)) and beat not in asked and beat not in held:
            held.append(beat)
    return tuple(held)


def _stacking(moment: Moment) -> Iterator[Line]:
    """The order in which triggers go on the stack, unless a player has several and so chooses it."""
    players = [event.player for event in moment.events if event.kind == "stacked"]
    if len(players) > 1 and all(players) and len(set(players)) == len(players):
        lines = (beat for beat in moment.beats if isinstance(beat, Line))
        yield from (line for line in lines if line.kind in ("order", "stacked"))


def _tells(beat: Beat, question: Question) -> bool:
    if isinstance(beat, Ruling):
        return beat.refused
    if not isinstance(beat, Line):
        return False
    key = beat.message.key
    if key.startswith(_SPELT_OUT) and question.is_a_refusal and question.reason:
        named, blamed = set(cards_in(beat.message)), set(cards_in(question.reason))
        # A reason names the card that has been changed, and seldom what changed it.
        return bool(named & blamed) and (named <= blamed or key.startswith("remark."))
    if key == "lasting.later" or (question.kind == "own" and _is_about_control(beat)):
        return True
    if beat.kind == "order":
        return question.hides_stack
    if key.startswith("effect."):  # Without a prevention or a regeneration, the story would be false.
        return False
    return beat.kind == "edition" or (beat.kind == "rule" and bool(set(beat.rules) & set(question.rules)))


def _is_about_control(line: Line) -> bool:
    """The position shows who controls what. For how long is the reader's to work out."""
    return line.message.key == "effect.changed" and "change.controller" in _keys(line.message)


def _states_a_rule(beat: Beat) -> bool:
    """The judge cannot tell which rule an author asks about. A house rule is a fact that the class needs."""
    if not isinstance(beat, Line) or beat.kind != "rule":
        return False
    return not beat.message.key.endswith("house_rule") and not beat.message.key.startswith("effect.")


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
