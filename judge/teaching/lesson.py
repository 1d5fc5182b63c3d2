"""Plays a scenario and gathers what a teacher needs of it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import accumulate, takewhile
from pathlib import Path

from msgspec.structs import replace

from judge.cards.catalog import Catalog
from judge.cards.model.abilities import Unread
from judge.cards.wording import word
from judge.kernel.errors import Invalid
from judge.record import Event, Record, Value, say
from judge.referee import run_scenario
from judge.render.lesson import Lesson, Moment, Question
from judge.scenario.model import Answer, OwnQuestion, Scenario, Stop
from judge.teaching.moments import moments
from judge.teaching.questions import questions


def prepare(scenario: Scenario, chapter: Value | None = None) -> Lesson | Record:
    """The lesson, or the record of why the scenario could not even be played."""
    record = run_scenario(scenario, filming=True)
    if record.start is None:
        return record
    film = moments(record)
    asked = [*questions(film), *(_own(each, scenario, film) for each in scenario.quiz)]
    name = Path(scenario.file).stem + (f"-{scenario.document + 1}" if scenario.document else "")
    return Lesson(
        name=name,
        record=record,
        moments=film,
        questions=tuple(sorted(asked, key=lambda each: (each.moment, each.told))),
        chapter=chapter,
        abilities=_abilities(scenario, film) if scenario.game == "magic" else {},
    )


def _own(question: OwnQuestion, scenario: Scenario, film: Sequence[Moment]) -> Question:
    place = len(film) - 1 if question.after is None else _moment_after(question.after, scenario, film)
    return Question(
        kind="own",
        moment=place,
        told=len(film[place].beats),
        table=film[place].table,
        prompt=question.ask,
        options=question.options or (say("word.yes"), say("word.no")),
        answer=question.answer,
        reason=question.why,
    )


def _moment_after(steps: int, scenario: Scenario, film: Sequence[Moment]) -> int:
    """Found by playing the script that far, with the answers that its last step may need."""
    answers = takewhile(lambda step: isinstance(step, Answer), scenario.script[steps:])
    script = (*scenario.script[:steps], *answers)
    so_far = run_scenario(replace(scenario, script=(*script, Stop(index=len(script)))))
    reached = _landmarks(so_far.events)
    totals = accumulate(_landmarks(moment.events) for moment in film)
    return next((place for place, total in enumerate(totals) if total >= reached), len(film) - 1)


def _landmarks(events: Iterable[Event]) -> int:
    return sum(event.kind == "priority" or bool(event.ruling and event.ruling.refused) for event in events)


def _abilities(scenario: Scenario, film: Sequence[Moment]) -> dict[str, tuple[Value, ...]]:
    catalog = Catalog(scenario.setup.cards)
    zones = (zone for moment in film for player in moment.table.players for zone in player.zones.values())
    found: dict[str, tuple[Value, ...]] = {}
    for name in dict.fromkeys(card.name for zone in zones for card in zone):
        try:
            card, face = catalog.find(name) or (None, None)
        except Invalid:  # a token's name is looked up in the store, which may be damaged
            continue
        if card:
            found[name] = tuple(
                say("card.unread", clause=each.clause)
                if isinstance(each, Unread)
                else say("card.reading", words=word(each))
                for each in card.faces[face or 0].abilities
            )
    return found
