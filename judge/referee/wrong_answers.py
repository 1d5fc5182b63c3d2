"""Answers that are against the rules, or that are another player's to give."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from judge.kernel.errors import Illegal
from judge.kernel.questions import Question
from judge.kernel.things import Thing, Word, distinct, named
from judge.record import say
from judge.referee.offers import Offers, Parties
from judge.referee.slips import Slip, references
from judge.scenario.model import Answer, Assign, Choose

MOST_OPTIONS_SHOWN = 8


def rule_on_objections(offers: Offers) -> None:
    """An answer that was objected to is illegal once its asker has nothing more to ask."""
    offers.end_step()
    offers.journal.spend(len(offers.objected))
    offers.objected = tuple(slip for slip in offers.objected if not slip.used)
    for slip in offers.objected:
        asker = slip.step.asker if isinstance(slip.step, Choose) else None
        of_use = slip.taken_by or slip.assigned or slip.row
        if slip.objection and not of_use and not named(asker or "", offers.game.stack):
            offers.refuse(slip, slip.objection)


def object_to(
    offers: Offers,
    slip: Slip,
    answer: Choose,
    question: Question,
    options: Sequence[Thing],
    least: int,
    most: int,
) -> None:
    """Rule an answer illegal if it is meant for this question and is of the kind that it asks for."""
    if not answer.asker or slip.needless or isinstance(question.asker, Parties):
        return
    names = references(answer)
    if question.wants_name:
        right_kind = not any(named(name, offers.game.seats) for name in names)
    elif isinstance(options[0], Word):
        right_kind = not any(named(name, offers.game.things()) for name in names)
    else:
        right_kind = all(named(name, offers.game.things()) for name in names)
    if right_kind and not slip.row:
        offers.refuse(slip, refusal(question, len(names), options, least, most))
    elif (
        isinstance(options[0], Word) and not slip.row
    ):  # Unless the asker has another question that it suits.
        offers.note_objection(slip, refusal(question, len(names), options, least, most))


def object_to_others(offers: Offers, question: Question, fits: Callable[[Choose], bool]) -> None:
    """Note each answer to this question that another player gives before its own player does."""
    for slip in offers.unused():
        answer = slip.step
        if not isinstance(answer, Choose):
            continue
        aimed = question.asker and answer.asker and named(answer.asker, [question.asker])
        if answer.player == question.player.name:
            if (aimed or not answer.asker) and not slip.taken_by and fits(answer):
                return
        elif aimed and not slip.objection and fits(answer):
            offers.note_objection(slip, _not_theirs(question, answer))


def object_to_divisions(offers: Offers, question: Question) -> None:
    assert question.asker is not None
    for slip in offers.unused():
        answer = slip.step
        if isinstance(answer, Assign) and answer.player != question.player.name:
            namesakes = [named(key, offers.game.things()) for key in answer.damage]
            if any(question.asker in each for each in namesakes):
                offers.note_objection(slip, _not_theirs(question, answer))


def refusal(question: Question, size: int, options: Sequence[Thing], least: int, most: int) -> Illegal:
    if least <= size <= most or size == 1:
        facts = {"what": question.prompt, "options": shown(distinct(options))}
        return Illegal(question.rule, "ask.not_an_option", **facts)
    return Illegal(question.rule, "ask.wrong_number", count=size, least=least, most=most)


def _not_theirs(question: Question, answer: Answer) -> Illegal:
    facts = {"player": question.player, "other": answer.player, "what": question.prompt}
    return Illegal(question.rule, "ask.not_theirs", **facts)


def shown(options: Sequence[object]) -> list[object]:
    more = len(options) - MOST_OPTIONS_SHOWN
    return [*options[:MOST_OPTIONS_SHOWN], say("ask.more", count=more)] if more > 1 else list(options)
