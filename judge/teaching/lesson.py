"""Plays a scenario and gathers what a teacher needs of it."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from judge.kernel.errors import Invalid
from judge.record import CardName, CardView, Event, Message, PlayerView, Record, Value, say
from judge.referee import run_scenario
from judge.render.lesson import Lesson
from judge.scenario.model import Scenario
from judge.teaching.card_texts import card_texts
from judge.teaching.giveaways import withheld
from judge.teaching.ids import with_names
from judge.teaching.moments import moments
from judge.teaching.own_questions import own_questions
from judge.teaching.questions import questions

_WORDED = (("mana", "assumed"), ("rules", "2014"), ("format", "commander"), ("rel", "competitive"))


def prepare(scenario: Scenario, chapter: Value | None = None, topic: str = "") -> Lesson | Record:
    """The lesson, or the record of why there is none. `topic` is for a scenario that states none."""
    record = run_scenario(scenario, filming=True)
    if record.start is None:
        return record
    record = _with_its_ending(with_names(_compact(record), scenario))
    film = moments(record)
    try:
        asked = questions(film, scenario, list(own_questions(scenario, record, film)))
    except Invalid as fault:
        return replace(record, outcome="invalid", problem=fault.problem)
    asked = [replace(each, withheld=withheld(each, asked, film)) for each in asked]
    name = Path(scenario.file).stem + (f"-{scenario.document + 1}" if scenario.document else "")
    return Lesson(
        name=name,
        record=record,
        moments=film,
        questions=tuple(sorted(asked, key=lambda each: (each.moment, each.told))),
        chapter=chapter,
        cards=card_texts(scenario, film),
        premises=tuple(_premises(scenario, record)),
        topic=scenario.topic or topic,
        level=scenario.level,
    )


def _compact(record: Record) -> Record:
    """A zone that has not changed is the same object, which is quick to compare and to send to a process."""
    latest: dict[tuple[str, str], tuple[CardView, ...]] = {}

    def shared(player: PlayerView) -> PlayerView:
        for zone, cards in player.zones.items():
            if latest.get((player.name, zone)) != cards:
                latest[player.name, zone] = cards
        return replace(player, zones={zone: latest[player.name, zone] for zone in player.zones})

    events = (
        replace(each, table=replace(each.table, players=tuple(map(shared, each.table.players))))
        if each.table
        else each
        for each in record.events
    )
    return replace(record, events=tuple(events))


def _with_its_ending(record: Record) -> Record:
    """A run can be undecided before its first step or after its last, where no ruling says why."""
    if not (record.problem and record.end) or any(each.verdict == "undecided" for each in record.rulings):
        return record
    why = say("word.sentences", parts=[say("view.undecided"), record.problem.cause])
    ending = Event(kind="undecided", turn=record.end.turn, step=record.end.step, message=why)
    return replace(record, events=(*record.events, ending))


def _premises(scenario: Scenario, record: Record) -> Iterator[Message]:
    setup = scenario.setup
    for key, value in setup.options.items():
        if (key, value) in _WORDED:
            yield say(f"quiz.premise_{key}")
        elif key == "plane":
            yield say("quiz.premise_plane", cards=map(CardName, value))
        elif key == "toss_winner":
            yield say("quiz.premise_toss", player=value)
        elif scenario.game == "calamyths" and key != "mana":
            setting = f"calamyths.{key}" if isinstance(value, int) else f"calamyths.{key}_{value}"
            yield say("quiz.house_rule", meaning=say(setting, value=value))
        elif key not in ("mana", "rules", "format", "rel", "readings"):
            yield say("quiz.premise_option", key=key, value=str(value))
    if scenario.passes != "implied":
        yield say(f"quiz.premise_{scenario.passes}")
    if setup.first_turn:
        yield say("quiz.premise_first_turn")
    elif scenario.game == "magic" and any((each.turn, each.step) == (1, "draw") for each in record.events):
        yield say("quiz.premise_under_way")  # 103.8a
    for entry in (entry for player in setup.players for zone in player.zones.values() for entry in zone):
        if entry.chosen:
            yield say("quiz.premise_chosen", card=CardName(entry.card), chosen=entry.chosen)
        if entry.paired_with:
            yield say("quiz.premise_paired", card=CardName(entry.card), other=CardName(entry.paired_with))
