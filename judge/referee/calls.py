"""The calls at an event. A script reports an error when it is noticed, and play runs as it did until then."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from judge.kernel.errors import Illegal, Invalid, Undecided
from judge.kernel.game import AnyGame
from judge.kernel.incidents import Deadline, IllegalAction, Incident, MissedTrigger
from judge.kernel.journal import Tracked
from judge.kernel.setup import Action
from judge.kernel.things import StackItem, named
from judge.names import fold
from judge.record import CardName, Message, Verdict, say
from judge.referee import deadlines, rulings
from judge.referee.foresight import Foresight
from judge.scenario.model import Act, Missed, Noticed, Pass, Repeat, Step, written


class Firing(NamedTuple):
    """A trigger that a `missed` step could mean."""

    missed: MissedTrigger
    deadline: Deadline
    events: int
    """How many events came before it."""

    @property
    def suffix(self) -> str:
        """What tells it from its source's other triggers: `#2`, `#delayed`."""
        names = self.missed.trigger.references if self.missed.trigger else ()
        return min((name[name.rindex("#") :] for name in names if "#" in name), default="")


class Calls(Tracked):
    bookkeeping = frozenset({"index", "_missed", "_again", "_automatic", "_overtaken", "_stood"})
    game: AnyGame
    script: Sequence[Step]
    foresight: Foresight
    reports: list[Missed]
    suspects: dict[int, Act]
    """For each `noticed` step, the action that it is about."""
    index = -1
    """The step that is being played."""
    _missed: dict[int, Firing] = {}  # noqa: RUF012
    _again: dict[int, tuple[Firing, ...]] = {}  # noqa: RUF012
    """For a `missed` step: the later triggers that it could mean too."""
    _automatic: frozenset[int] = frozenset()
    """The `missed` steps whose card had a trigger that cannot be missed."""
    _overtaken: frozenset[int] = frozenset()
    """Those whose player has since done something that the trigger would have had to resolve before."""
    _stood: dict[int, tuple[int, str]] = {}  # noqa: RUF012
    """For an illegal action that stood: its turn and step."""

    def __init__(self, game: AnyGame, script: Sequence[Step], foresight: Foresight) -> None:
        reports = [step for step in script if isinstance(step, Missed)]
        suspects = {step.index: _suspect(game, script, step) for step in script if isinstance(step, Noticed)}
        fields = {"foresight": foresight, "reports": reports, "suspects": suspects}
        super().__init__(game.journal, game=game, script=script, **fields)
        if reports:
            game.overlooked = self._overlooked

    def look_ahead(self, rehearse: Callable[[Foresight, int], Calls]) -> Foresight:
        """Play up to each report with its trigger and without, to see which it is and if it is missed."""
        known = replace(self.foresight, rehearsing=True)
        for index in (step.index for step in self.reports):
            forgotten = rehearse(known, index)
            if (firing := forgotten._missed.get(index)) is None:
                continue
            hopeful = replace(known, in_time=known.in_time | {index: firing.deadline})
            remembered = rehearse(hopeful, index)
            if len(abilities := remembered._abilities(index)) > 1:
                known = replace(known, several=known.several | {index: abilities})
            elif not (firing.deadline != "unseen" and index in forgotten._overtaken) and not (
                deadlines.has_passed(
                    firing.deadline, firing.missed, firing.events, forgotten.game, remembered.game
                )
            ):
                known = hopeful
        self.foresight = replace(known, rehearsing=False)
        return self.foresight

    def _abilities(self, index: int) -> tuple[Message, ...]:
        """The different triggers that a report could mean, each as a script would name it."""
        source = next(step.source for step in self.reports if step.index == index)
        firings = filter(None, (self._missed.get(index), *self._again.get(index, ())))
        found: dict[str, Message] = {}
        for each in firings:
            when = {"turn": each.missed.turn, "step": each.missed.step}
            found.setdefault(each.suffix, say("call.one_trigger", name=source + each.suffix, **when))
        return tuple(found.values())

    def _overlooked(self, trigger: StackItem) -> bool:
        game = self.game
        reports = [
            step.index
            for step in self.reports
            if step.index >= self.index
            and step.player == trigger.controller.name
            and step.turn in (None, game.turn)
            and named(step.source, [trigger])
        ]
        if not reports:
            return False
        missed = MissedTrigger(trigger.controller, trigger, game.turn, game.step)
        firing = Firing(missed, game.deadline(trigger), len(game.journal.events))
        if firing.deadline == "automatic":
            self._automatic |= set(reports)
            return False
        report = next((index for index in reports if index not in self._missed), None)
        if report is None:
            self._again = self._again | {index: (*self._again.get(index, ()), firing) for index in reports}
            return False
        self._missed = self._missed | {report: firing}
        if report in self.foresight.in_time:
            return False
        game.log("call", "call.overlooked", trigger.controller, item=trigger)
        return True

    def note_action(self, action: Action) -> None:
        """Before an action: see if a forgotten trigger, were it on the stack, would have forbidden it."""
        game = self.game
        if not self.foresight.rehearsing or game.stack:
            return
        for index, (missed, *_) in self._missed.items():
            if missed.player.name == action.player and index not in self._overtaken:
                try:
                    with game.trial():
                        game.stack = (missed.trigger,)
                        game.act(action)
                except Illegal:
                    self._overtaken |= {index}

    def unspoken(self) -> StackItem | None:
        """The top of the stack, if it is a trigger that resolves without anyone having to mention it."""
        for index, firing in self._missed.items():
            if (
                self.foresight.in_time.get(index) == "unseen"
                and firing.missed.trigger in self.game.stack[-1:]
            ):
                return firing.missed.trigger
        return None

    def missed(self, step: Missed) -> None:
        game, source, seat = self.game, CardName(step.source), self.game.seat(step.player)
        if abilities := self.foresight.several.get(step.index):
            raise Undecided("call.which_trigger", card=source, options=abilities)
        missed = firing.missed if (firing := self._missed.get(step.index)) else None
        again = self._again.get(step.index)
        if missed and again and again[-1].missed.turn != missed.turn:
            raise Undecided("call.which_turn", card=source, first=missed.turn, last=again[-1].missed.turn)
        if missed and (deadline := self.foresight.in_time.get(step.index)):
            reason = say(f"call.in_time_{deadline}", player=seat, card=source)
            self._rule(step, "rejected", reason, None, "trigger.missed")
            return
        if missed and again:
            game.log("assumption", "call.first_one", card=source)
        if missed:
            reason = say("call.missed", player=seat, card=source, turn=missed.turn, step=missed.step)
        elif step.index in self._automatic:
            self._rule(step, "rejected", say("call.automatic", card=source), None, "trigger.missed")
            return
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
        acts = (each.action for each in written(self.script[: step.index]) if isinstance(each, Act))
        played = any(fold(action.subject) == fold(step.source.partition("#")[0]) for action in acts)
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
        went_on = moved_on or any(isinstance(each, Act | Pass | Repeat) for each in between)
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
