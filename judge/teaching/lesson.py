"""Plays a scenario and gathers what a teacher needs of it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, takewhile
from pathlib import Path

from msgspec.structs import replace

from judge.record import Event, Record, Value, say
from judge.record.folding import fold
from judge.referee import run_scenario
from judge.render.lesson import Lesson, Moment, Question
from judge.scenario.model import Answer, Scenario, Stop
from judge.teaching.card_texts import card_texts
from judge.teaching.ids import with_names
from judge.teaching.moments import moments
from judge.teaching.questions import questions


def prepare(scenario: Scenario, chapter: Value | None = None) -> Lesson | Record:
    """The lesson, or the record of why the scenario could not even be played."""
    record = run_scenario(scenario, filming=True)
    if record.start is None:
        return record
    record = _with_its_ending(with_names(record, scenario))
    film = moments(record)
    asked = [*questions(film, scenario.script), *_own(scenario, record, film)]
    name = Path(scenario.file).stem + (f"-{scenario.document + 1}" if scenario.document else "")
    return Lesson(
        name=name,
        record=record,
        moments=film,
        questions=tuple(sorted(asked, key=lambda each: (each.moment, each.told))),
        chapter=chapter,
        cards=card_texts(scenario, film),
    )


def _with_its_ending(record: Record) -> Record:
    """A run can be undecided before its first step or after its last, where no ruling says why."""
    if not (record.problem and record.end) or any(each.verdict == "undecided" for each in record.rulings):
        return record
    why = say("word.sentences", parts=[say("view.undecided"), record.problem.cause])
    ending = Event(kind="undecided", turn=record.end.turn, step=record.end.step, message=why)
    return replace(record, events=(*record.events, ending))


def _own(scenario: Scenario, record: Record, film: Sequence[Moment]) -> Iterator[Question]:
    """The author's questions, but for those about a point that an undecided run never reaches."""
    for question in scenario.quiz:
        so_far = record if question.after is None else _played_up_to(question.after, scenario)
        if so_far.problem:
            continue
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


def _played_up_to(steps: int, scenario: Scenario) -> Record:
    """With the answers that the last of those steps may need."""
    answers = takewhile(lambda step: isinstance(step, Answer), scenario.script[steps:])
    script = (*scenario.script[:steps], *answers)
    return run_scenario(replace(scenario, script=(*script, Stop(index=len(script)))))


def _moment_at_the_end_of(so_far: Record, film: Sequence[Moment]) -> int:
    reached = _landmarks(fold(so_far.events))
    totals = accumulate(_landmarks(moment.events) for moment in film)
    return next((place for place, total in enumerate(totals) if total >= reached), len(film) - 1)


def _landmarks(events: Iterable[Event]) -> int:
    return sum(event.kind == "priority" or bool(event.ruling and event.ruling.refused) for event in events)
