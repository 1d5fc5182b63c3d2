"""The calls at an event. A script reports an error when it is noticed, and play runs as it did until then."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from judge.kernel.errors import Illegal, Invalid, Undecided
from judge.kernel.game import AnyGame
from judge.kernel.incidents import IllegalAction, Incident, MissedTrigger
from judge.kernel.journal import Tracked
from judge.kernel.things import StackItem, named
from judge.names import fold
from judge.record import CardName, Message, Verdict, say
from judge.referee import rulings
from judge.scenario.model import Act, Missed, Noticed, Pass, Step


class Calls(Tracked):
    bookkeeping = frozenset({"index", "_missed", "_again", "_stood"})
    game: AnyGame
    script: Sequence[Step]
    reports: list[Missed]
    suspects: dict[int, Act]
    """For each `noticed` step, the action that it is about."""
    index = -1
    """The step that is being played."""
    _missed: dict[int, MissedTrigger] = {}  # noqa: RUF012
    _again: dict[int, int] = {}  # noqa: RUF012
    """For a `missed` step: a later turn in which the same ability triggered too."""
    _stood: dict[int, tuple[int, str]] = {}  # noqa: RUF012
    """For an illegal action that stood: its turn and step."""

    def __init__(self, game: AnyGame, script: Sequence[Step]) -> None:
        reports = [step for step in script if isinstance(step, Missed)]
        suspects = {step.index: _suspect(game, script, step) for step in script if isinstance(step, Noticed)}
        super().__init__(game.journal, game=game, script=script, reports=reports, suspects=suspects)
        if reports:
            game.overlooked = self._overlooked

    def _overlooked(self, trigger: StackItem) -> bool:
        game = self.game
        reports = [
            step
            for step in self.reports
            if step.index >= self.index
            and step.player == trigger.controller.name
            and step.turn in (None, game.turn)
            and named(step.source, [trigger])
        ]
        if report := next((step for step in reports if step.index not in self._missed), None):
            missed = MissedTrigger(trigger.controller, trigger, game.turn, game.step)
            self._missed = self._missed | {report.index: missed}
            game.log("call", "call.overlooked", trigger.controller, item=trigger)
            return True
        self._again = self._again | {step.index: game.turn for step in reports}
        return False

    def missed(self, step: Missed) -> None:
        game, source = self.game, CardName(step.source)
        seat, missed = game.seat(step.player), self._missed.get(step.index)
        if missed and self._again.get(step.index, missed.turn) != missed.turn:
            raise Undecided("call.which_turn", card=source, first=missed.turn, last=self._again[step.index])
        if missed and step.index in self._again:
            game.log("assumption", "call.first_one", card=source)
        if missed:
            reason = say("call.missed", player=seat, card=source, turn=missed.turn, step=missed.step)
        elif self._may_predate_the_script(step):
            game.log("assumption", "call.before_the_start", card=source)
            missed, reason = MissedTrigger(seat), say("call.missed_earlier", player=seat, card=source)
        else:
            self._rule(step, "rejected", say("call.never_triggered", player=seat, card=source))
            return
        self._rule(step, "illegal", reason, missed, "trigger.waits")

    def _may_predate_the_script(self, step: Missed) -> bool:
        """True of a card with a trigger that has been on the table, untouched, since the start."""
        game = self.game
        first_turn = game.journal.events[0].turn
        acts = (each.action for each in self.script[: step.index] if isinstance(each, Act))
        played = any(fold(action.subject) == fold(step.source) for action in acts)
        in_time = step.turn is None or step.turn <= first_turn
        return in_time and not played and game.has_trigger(game.seat(step.player), step.source)

    def stands(self, step: Step) -> bool:
        return any(step.index == suspect.index for suspect in self.suspects.values())

    def let_stand(self, step: Act, refusal: Illegal) -> None:
        """Rule the action illegal, then carry it out as the players did."""
        game = self.game
        rulings.refuse(game, step, refusal)
        self._stood = self._stood | {step.index: (game.turn, game.step)}
        game.log("call", "call.stood")
        mark = game.journal.mark()
        try:
            for _ in range(step.times):
                game.force(step.action)
        except Illegal as obstacle:
            game.journal.rewind(mark)
            game.log("assumption", "call.not_replayed", line=step.line, reason=obstacle.reason)

    def noticed(self, step: Noticed) -> None:
        game, suspect = self.game, self.suspects[step.index]
        if suspect.index not in self._stood:
            self._rule(step, "rejected", say("call.was_legal", line=suspect.line))
            return
        between = self.script[suspect.index + 1 : step.index]
        moved_on = self._stood[suspect.index] != (game.turn, game.step)
        went_on = moved_on or any(isinstance(each, Act | Pass) for each in between)
        incident = IllegalAction(game.seat(suspect.action.player), went_on)
        self._rule(step, "upheld", say("call.was_illegal", line=suspect.line), incident)

    def _rule(
        self, step: Step, verdict: Verdict, reason: Message, incident: Incident | None = None, *rules: str
    ) -> None:
        ruling = rulings.ruling_on(self.game, step, verdict, reason, rules)
        rulings.enter(self.game, replace(ruling, advice=self.game.advise(incident) if incident else ()))
        rulings.show_note(self.game, step)


def last_action(game: AnyGame, earlier: Sequence[Step], what: str) -> Act | None:
    """The latest action with that card, or with that verb."""
    aliases = named(what, game.things())
    for step in reversed(earlier):
        if isinstance(step, Act):
            verb, subject = step.action.verb, step.action.subject
            if fold(what) in (verb, fold(subject)) or named(subject, aliases):
                return step
    return None


def _suspect(game: AnyGame, script: Sequence[Step], step: Noticed) -> Act:
    if found := last_action(game, script[: step.index], step.what):
        return found
    raise Invalid(say("call.noticed_what", what=step.what), step.line, say("call.noticed_what_fix"))
