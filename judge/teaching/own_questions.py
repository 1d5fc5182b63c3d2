"""An author's own questions: where each is asked, and whether the engine agrees with its answer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, takewhile

from msgspec.structs import replace

from judge.card_references import in_english
from judge.games.magic.cards.catalog import Catalog
from judge.kernel.errors import Invalid, Undecided
from judge.record import Event, Record, Table, say
from judge.record.folding import fold
from judge.referee import run_scenario
from judge.referee.facts import describe, untrue
from judge.render.lesson import Moment, Question
from judge.scenario.model import Answer, Expect, Fact, OwnQuestion, Scenario, Step, Stop


def own_questions(scenario: Scenario, record: Record, film: Sequence[Moment]) -> Iterator[Question]:
    """But for those about a point that an undecided run never reaches. Raises `Invalid` for a wrong one."""

    def played(steps: int | None) -> Record:
        if steps is None:
            return record
        script = script_up_to(steps, scenario)
        return run_scenario(replace(scenario, script=(*script, Stop(index=len(script)))))

    for question in scenario.quiz:
        so_far = played(question.after)
        checked = played(question.check_after) if question.checks else so_far
        if so_far.problem or checked.problem or not checked.end:
            continue
        _check(question, scenario, checked.end)
        place = len(film) - 1 if so_far is record else _moment_at_the_end_of(so_far, film)
        yield Question(
            kind="own",
            moment=place,
            told=len(film[place].beats),
            table=film[place].table,
            prompt=question.ask,
            options=question.options or (say("word.yes"), say("word.no")),
            answer=question.answer,
            reason=question.why,
        )


def script_up_to(steps: int, scenario: Scenario) -> tuple[Step, ...]:
    """With the answers that the last of those steps may need."""
    answers = takewhile(lambda step: isinstance(step, Answer), scenario.script[steps:])
    return (*scenario.script[:steps], *answers)


def _check(question: OwnQuestion, scenario: Scenario, table: Table) -> None:
    for place, written in question.checks.items():
        facts = _in_english(written, scenario)
        try:
            truth = untrue(facts, table)
        except Undecided as doubt:
            raise Invalid(doubt.reason, question.line) from None
        # A name that points to nothing would make any "no" right.
        unknown = [each for each in truth if each.key == "fact.nowhere" and not _is_known(facts, scenario)]
        if unknown or bool(truth) == (place == question.answer):
            cause = say("quiz.disagrees", facts=unknown or truth or map(describe, facts))
            raise Invalid(cause, question.line, say("quiz.fix_disagrees"))


def _is_known(facts: Iterable[Fact], scenario: Scenario) -> bool:
    """Whether each card that they name is a token or in the set-up, and so may just have vanished."""
    entries = [entry for each in scenario.setup.players for zone in each.zones.values() for entry in zone]
    known = ("token", *(name.lower() for entry in entries for name in (entry.card, entry.id) if name))
    return all(fact.path[1].lower().endswith(known) for fact in facts if fact.path[0] == "cards")


def _in_english(facts: tuple[Fact, ...], scenario: Scenario) -> tuple[Fact, ...]:
    (step,) = in_english(replace(scenario, script=(Expect(facts=facts),)), Catalog()).script
    assert isinstance(step, Expect)
    return step.facts


def _moment_at_the_end_of(so_far: Record, film: Sequence[Moment]) -> int:
    reached = _landmarks(fold(so_far.events))
    totals = accumulate(_landmarks(moment.events) for moment in film)
    return next((place for place, total in enumerate(totals) if total >= reached), len(film) - 1)


def _landmarks(events: Iterable[Event]) -> int:
    return sum(event.kind == "priority" or bool(event.ruling and event.ruling.refused) for event in events)
