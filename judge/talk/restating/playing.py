"""Plays a written script: as it stands, and with each answer to the choices that it leaves open."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from judge import games
from judge.card_references import in_english
from judge.games.magic.cards.catalog import Catalog
from judge.kernel.errors import Illegal, Invalid, Undecided
from judge.kernel.game import AnyGame
from judge.kernel.questions import Question, Shares
from judge.kernel.things import Seat, Thing
from judge.record import Event, Occurrence, Ruling, Table
from judge.referee import references
from judge.referee.answers import Answers, Unanswered
from judge.referee.moot import Fork, Guesses
from judge.referee.referee import Referee
from judge.scenario import load_text
from judge.scenario.model import Answer, Scenario
from judge.talk.restating.faults import Refused
from judge.talk.restating.scripting import Script, invalid

MOST_PLAYS = 64
_RETARGET = "choice.new_target"


class Run(NamedTuple):
    game: AnyGame
    opening: Table
    end: Table
    events: tuple[Event, ...]
    occurrences: list[Occurrence]
    rulings: dict[int, Ruling]
    since: int
    """How many events came before those that the question counts."""
    unused: list[Answer]
    doubt: Undecided | None
    """What cut it short."""


def load(script: Script, catalog: Catalog) -> Scenario:
    """From the very text that the answer gives, so that it replays to the same end."""
    scenario = load_text(script.text, is_card=catalog.knows)[0]
    if isinstance(scenario, Invalid):
        raise invalid(scenario)
    if scenario.assumed:
        advice = "The script needs a stand-in that its player does not start with. Give it an `id`."
        raise Refused("restated.invalid", advice)
    return in_english(scenario, catalog)


def play(scenario: Scenario, script: Script, guesses: Guesses | None = None, last: int | None = None) -> Run:
    """With `guesses`, nothing is assumed. With `last`, it ends once that step has been ruled on."""
    try:
        game = games.new_game(scenario.game, scenario.setup)
        references.check(game, scenario.script)
    except Invalid as fault:
        raise invalid(fault) from None
    referee = Referee(scenario, game)
    if guesses is not None:
        referee.searches = 0
        referee.answers = game.chooser = _Trying(game, False, guesses)
    opening, since, doubt = game.snapshot(), 0, None
    try:
        referee.begin()
        for step in scenario.script:
            since = len(game.journal.events) if step.index == script.counted_from > 0 else since
            referee.take(step)
            if last is not None and last in _rulings(game):
                break
    except Undecided as stopped:
        doubt = stopped
    occurrences, unused = list(game.occurrences())[::-1], referee.answers.left_over()
    events = tuple(game.journal.events)
    return Run(game, opening, game.snapshot(), events, occurrences, _rulings(game), since, unused, doubt)


def every_way(
    scenario: Scenario, script: Script, last: int | None
) -> Iterator[tuple[Run, Unanswered | None]]:
    """Each with the open choice that led to it. One that is cut short by a choice has too many to try."""
    pending: list[tuple[Guesses, Unanswered | None]] = [({}, None)]
    for left in reversed(range(MOST_PLAYS)):
        guesses, choice = pending.pop()
        run = play(replace(scenario, choices="ask"), script, guesses, last)
        doubt = run.doubt
        if isinstance(doubt, Unanswered) and doubt.fork and 0 < doubt.fork.answers <= left - len(pending):
            pending += [(guesses | {doubt.fork.ordinal: each}, doubt) for each in range(doubt.fork.answers)]
        else:
            yield run, doubt if isinstance(doubt, Unanswered) else choice
        if not pending:
            return


def _rulings(game: AnyGame) -> dict[int, Ruling]:
    return {event.ruling.index: event.ruling for event in game.journal.events if event.ruling}


class _Trying(Answers):
    """Leaves no choice open that a player would not think of mentioning."""

    def confirm(
        self, question: Question, objects: Callable[[], Sequence[Thing]] = tuple, usual: bool | None = None
    ) -> bool:
        """A copy keeps its targets."""
        return super().confirm(question, objects, False if question.prompt.key == _RETARGET else usual)

    def assign(
        self, question: Question, recipients: Sequence[Thing], check: Callable[[Shares], None], usual: Shares
    ) -> Shares:
        """Lethal damage to each blocker; if there is too little, all of it is tried on each in turn."""
        try:
            return super().assign(question, recipients, check, usual)
        except Unanswered as doubt:
            creatures = [each for each in recipients if not isinstance(each, Seat)]
            if len(creatures) < 2 or all(self._is_lethal(each, usual.get(each, 0)) for each in creatures):
                return usual
            divisions = [usual]
            for shares in ({each: sum(usual.values())} for each in creatures):
                with suppress(Illegal):
                    check(shares)
                    divisions.append(shares)
            if any(usual.get(each) for each in recipients if each not in creatures):
                divisions = [usual]  # Only lethal damage to every blocker leaves some to trample over.
            if (ordinal := next(self._ordinals)) in self.guesses:
                return divisions[self.guesses[ordinal]]
            doubt.fork = Fork(ordinal, len(divisions))
            raise

    def _is_lethal(self, creature: Thing, amount: int) -> bool:
        views = (card for player in self.game.snapshot().players for card in player.zones["battlefield"])
        alike = [each for each in views if each.references == creature.references]
        return all(each.toughness is not None and amount >= each.toughness - each.damage for each in alike)
