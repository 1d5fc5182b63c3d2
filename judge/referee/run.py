"""From a scenario to its record, whatever happens on the way."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence

from msgspec.structs import replace

from judge import games
from judge.kernel.budget import MOST_WORK, Budget
from judge.kernel.errors import Invalid, Undecided
from judge.kernel.game import AnyGame
from judge.record import Explanation, Outcome, Problem, Record
from judge.referee import moot, references, rulings
from judge.referee.answers import Unanswered
from judge.referee.faults import internal
from judge.referee.referee import Referee
from judge.scenario.model import Scenario

_MOST_VIEWS = 300_000
"""Of cards, in all the pictures of a film. What comes after that is told without any."""
_SHORT = 400
"""A run with no more events than this, and fewer cards, is filmed as it is first played."""


def run_scenario(scenario: Scenario, filming: bool = False, explain: Sequence[str] = ()) -> Record:
    """Play a scenario. `explain` names permanents to follow through the layers, as they are at the end.

    With `filming`, like events are folded, and each priority event that is left carries the whole table.
    """
    budget = Budget()
    entries = (entry for player in scenario.setup.players for zone in player.zones.values() for entry in zone)
    at_once = range(_SHORT if filming and sum(entry.count for entry in entries) < _SHORT else 0)
    record = _run(scenario, budget, at_once, explain)
    if not (filming and record.start):
        return record
    from judge.record.folding import fold

    shown = set(map(id, fold(record.events)))
    places = [place for place, each in enumerate(record.events) if id(each) in shown]
    frames = [place for place in places if record.events[place].kind in ("priority", "ruling")]
    if len(record.events) > len(at_once) and budget.work < MOST_WORK // 2:  # It is played again for pictures.
        again = _run(scenario, Budget(), set(frames[: _MOST_VIEWS // _size(record)]), (), searching=False)
        events = list(record.events)
        for place in frames if len(again.events) == len(events) else ():
            events[place] = replace(events[place], table=again.events[place].table)
        record = replace(record, events=tuple(events))
    return replace(record, events=tuple(fold(record.events)))


def _size(record: Record) -> int:
    """How many things the larger of its two tables has."""
    tables = filter(None, (record.start, record.end))
    return max(
        sum(len(zone) for each in table.players for zone in each.zones.values()) + 1 for table in tables
    )


def _run(
    scenario: Scenario,
    budget: Budget,
    filming: Container[int],
    explain: Sequence[str],
    searching: bool = True,
) -> Record:
    def play(guesses: moot.Guesses) -> tuple[Record, moot.Fork | None]:
        fork = None

        def use(game: AnyGame, record: Record) -> Record:
            nonlocal fork
            game.journal.draw_on(budget)
            referee = Referee(scenario, game, guesses)
            if not searching:  # The first run has found when each illegal action would have been legal.
                referee.searches = 0
            record, doubt = _play(scenario, referee, record, explain)
            fork = doubt.fork if isinstance(doubt, Unanswered) else None
            return record

        return _with_game(scenario, use, filming), fork

    return moot.settle(play)


def check_scenario(scenario: Scenario) -> Record:
    """Lay out the position and look up every name, and play nothing."""

    def look(game: AnyGame, record: Record) -> Record:
        Referee(scenario, game)
        return replace(record, outcome="clean")

    return _with_game(scenario, look)


def _with_game(
    scenario: Scenario, use: Callable[[AnyGame, Record], Record], filming: Container[int] = ()
) -> Record:
    record = Record(
        file=scenario.file,
        document=scenario.document,
        outcome="undecided",
        game=scenario.game,
        title=scenario.title,
        about=scenario.about,
    )
    try:
        game = games.new_game(scenario.game, scenario.setup)
        game.filming = filming
        references.check(game, scenario.script)
        return use(game, record)
    except Invalid as fault:
        return replace(record, outcome="invalid", problem=fault.problem)
    except Undecided as doubt:
        return replace(record, problem=Problem(cause=doubt.reason))
    except Exception as fault:
        return internal(record, fault)


def _play(
    scenario: Scenario, referee: Referee, record: Record, explain: Sequence[str]
) -> tuple[Record, Undecided | None]:
    """The record, and the doubt that cut it short."""
    game = referee.game
    start = game.snapshot()
    problem, stopped_by = None, None
    for message in scenario.assumed:
        game.tell("assumption", message)
    for message in scenario.warnings:
        game.tell("warning", message)
    try:
        referee.play()
    except Undecided as doubt:
        step, stopped_by = referee.current, doubt
        problem = Problem(cause=doubt.reason, line=step.line if step else None)
        if step:
            rulings.rule(game, step, "undecided", doubt.reason)
    game.journal.budget = Budget(for_play=False)
    explanations = tuple(each for reference in explain for each in _explained(game, reference))
    events = tuple(game.journal.events)
    latest = {event.ruling.index: event.ruling for event in events if event.ruling}
    verdicts = tuple(ruling for _, ruling in sorted(latest.items()))
    flagged = any(ruling.flagged for ruling in verdicts) or any(event.kind == "mismatch" for event in events)
    outcome: Outcome = "undecided" if problem else "flagged" if flagged else "clean"
    record = replace(
        record,
        outcome=outcome,
        problem=problem,
        steps=game.vocabulary.steps,
        events=events,
        rulings=verdicts,
        start=start,
        end=game.snapshot(),
        explanations=explanations,
    )
    return record, stopped_by


def _explained(game: AnyGame, reference: str) -> list[Explanation]:
    found = game.explain(reference)
    if not found:
        game.log("warning", "explain.not_found", card=reference)
    return found
