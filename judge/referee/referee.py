"""Takes a script's steps one by one and rules on each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice, takewhile
from typing import Any, NamedTuple, TypeGuard

from msgspec.structs import replace

from judge import games
from judge.kernel.budget import WORK
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.game import AnyGame
from judge.kernel.incidents import OutOfOrder
from judge.kernel.journal import Mark
from judge.kernel.setup import Action
from judge.kernel.things import Seat, StackItem, named
from judge.record import CardName, Message, Table, say
from judge.record.message import NumberTooLarge
from judge.referee import (
    evidence,
    facts,
    moments,
    objections,
    rulings,
    sequencing,
    shortcuts,
    supplies,
    wrong_answers,
)
from judge.referee.answers import Answers
from judge.referee.calls import Calls
from judge.referee.clock import Clock
from judge.referee.foresight import Foresight
from judge.referee.grounds import grounds
from judge.referee.moot import Guesses
from judge.referee.unrolling import following, preceding, source_of
from judge.scenario.model import (
    Act,
    Answer,
    Assign,
    Choose,
    Claim,
    Expect,
    GoTo,
    Manual,
    Missed,
    Noticed,
    Order,
    Pass,
    Propose,
    Repeat,
    Resolve,
    Scenario,
    Step,
    Stop,
    written,
)  # fmt: skip

LOOK_AHEAD = 40
"""How many of the following steps automatic payments take into account."""

FARTHEST = 200
"""How many steps away the action that goes with an answer or a claim is sought."""


class Checkpoint(NamedTuple):
    mark: Mark
    slips: int
    fields: dict[str, Any]


class Played(NamedTuple):
    """What the latest action put on the stack."""

    seat: Seat
    item: StackItem
    held: bool
    triggered: bool
    """The action did not use the stack itself; it only set this off."""


def _hands_over(step: Step) -> TypeGuard[Manual]:
    return isinstance(step, Manual) and step.action.verb == "by_hand"


def _is_change(step: Step | None) -> bool:
    return isinstance(step, Manual) and not _hands_over(step)


class Referee:
    def __init__(
        self,
        scenario: Scenario,
        game: AnyGame,
        guesses: Guesses | None = None,
        foresight: Foresight | None = None,
    ) -> None:
        """With `foresight`, this is a rehearsal for another referee."""
        self.scenario, self.game = scenario, game
        self.foresight = foresight or Foresight()
        self.script: Sequence[Step] = scenario.script
        self.passes = scenario.passes
        self.clock = Clock(game.journal, game=game)
        self.answers = Answers(game, scenario.choices == "assume", guesses, self._shares_out)
        game.chooser = self.answers
        self.calls = Calls(game, scenario.script, self.foresight)
        self._starts: dict[int, tuple[Mark, Played | None]] = {}
        self.current: Step | None = None
        self._proposal: Propose | None = None
        self._shortcut_led_to: tuple[int, str, Seat] | None = None
        """A declaration that its player asked to go to, and so does not give up by trying something else."""
        self._played: Played | None = None
        self.searches = moments.MOST_SEARCHES
        """How many more illegal actions get their legal moments."""

    def begin(self) -> None:
        if self.calls.reports and not self.foresight.rehearsing:
            self.foresight = self.calls.look_ahead(lambda known, until: self._rehearse(known, until).calls)
        self.offer_answers(after=None)
        for step in written(self.script):
            if _hands_over(step):  # It holds from the start, or the set-up could stop the run before it.
                self.game.adjust(step.action, step.line)
        with self._within_bounds():
            self.game.advance()

    def play(self) -> None:
        """The whole script, and then whatever is left on the stack."""
        self.begin()
        for step in self.script:
            self.take(step)
            if isinstance(step, Stop):
                break
        else:
            with self._within_bounds():
                self._play_out()
        for answer in self.answers.left_over():
            self.game.log("warning", "referee.unused_answer", line=answer.line)

    def _play_out(self) -> None:
        self._accept_proposal()
        self.clock.close_declaration()
        self.clock.empty_stack()
        wrong_answers.rule_on_objections(self.answers.offers)

    def _rehearse(self, foresight: Foresight, until: int | None = None) -> Referee:
        """Play the script on another table, up to a step or to its end, assuming whatever it leaves open."""
        scenario = replace(self.scenario, script=tuple(self.script), choices="assume")
        other = Referee(scenario, games.new_game(scenario.game, scenario.setup), foresight=foresight)
        other.searches = 0
        other.game.journal.draw_on(self.game.journal.budget)
        with suppress(Undecided):
            other.begin()
            for step in takewhile(lambda step: not isinstance(step, Stop), self.script[:until]):
                other.take(step)
            if until is None:
                other._play_out()
        return other

    def _shares_out(self, answer: Choose) -> bool:
        known, source = self.foresight, source_of(self.script, answer)
        if known.rehearsing or (answer.tick is not None and source in known.lists):
            return known.lists.get(source, True)
        earlier = {each: shared for each, shared in known.lists.items() if each != source}
        other = self._rehearse(replace(known, rehearsing=True, lists=earlier))
        shared = answer not in other.answers.left_over()
        self.foresight = replace(known, lists=earlier | {source: shared})
        return shared

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self.game.journal.mark(), len(self.answers.offers.slips), dict(vars(self)))

    def go_back(self, checkpoint: Checkpoint) -> None:
        self.game.journal.rewind(checkpoint.mark)
        del self.answers.offers.slips[checkpoint.slips :]
        vars(self).update(checkpoint.fields)

    def take(self, step: Step) -> None:
        self.current = step
        with self._within_bounds():
            if isinstance(step, Repeat):
                from judge.referee import repeats

                repeats.play(self, step)
            else:
                self._take_one(step)

    @contextmanager
    def _within_bounds(self) -> Iterator[None]:
        journal = self.game.journal
        journal.spend(WORK["step"])
        mark = journal.mark()
        try:
            yield
        except NumberTooLarge:
            journal.rewind(mark)
            raise Undecided("flow.huge_number") from None
        except RecursionError:
            journal.rewind(mark)
            raise Undecided("flow.too_deep") from None
        if journal.budget.overrun:
            raise journal.budget.overrun

    def _take_one(self, step: Step) -> None:
        self.answers.offers.begin_step(step)
        if not isinstance(step, Answer):
            self.offer_answers(after=step)
        if isinstance(step, Act):
            supplies.provide(self.game, step)
        later = islice(following(self.script, step), LOOK_AHEAD - 1)
        self.game.plans = [each.action for each in later if isinstance(each, Act)]
        try:
            if proposal := self._proposal:
                step = self._answer_proposal(proposal, step)
            self.clock.index = self.calls.index = step.index
            self._starts[step.index] = (self.game.journal.mark(), self._played)
            self._take(step)
        except Illegal as refusal:
            self._refuse(step, refusal)
        wrong_answers.rule_on_objections(self.answers.offers)

    def _refuse(self, step: Step, refusal: Illegal) -> None:
        if step.tick is not None:  # One round of a loop has no other moment or order.
            rulings.refuse(self.game, step, refusal)
            return
        if isinstance(step, Act) and self.calls.stands(step):
            self.calls.let_stand(step, refusal)
            return
        order = self._legal_order(step) if self.passes == "tournament" and isinstance(step, Act) else None
        advice = self.game.advise(order) if order else ()
        rulings.refuse(self.game, step, refusal, advice)
        if isinstance(step, Act) and self.searches and not refusal.hopeless:
            self.searches -= 1
            moments.add_to_ruling(self.clock, step)

    def _legal_order(self, step: Act) -> OutOfOrder | None:
        """Go back to the start of the player's batch of actions, and try it in each other order."""
        game, played = self.game, self._played
        batch = sequencing.batch_around(self.script, step)
        if len(batch) < 2 or not game.vocabulary.has_policy or batch[0].index not in self._starts:
            return None
        start, earlier = self._starts[batch[0].index]
        declarations = [name for name, verb in game.vocabulary.verbs.items() if verb.step]
        undone = game.journal.rewind(start)
        try:
            for order in sequencing.other_orders(batch, declarations):
                self._played = earlier
                with game.trial(self.answers), suppress(Illegal, Undecided):
                    for each in order:
                        self._act(each)
                    said = (say("infraction.in_order", action=rulings.attempt(each)) for each in order)
                    return OutOfOrder(game.seat(step.action.player), tuple(said))
            return None
        finally:
            game.journal.redo(undone)
            self._played = played

    def _take(self, step: Step) -> None:
        game = self.game
        match step:
            case Act():
                self._act(step)
            case Propose():
                shortcuts.check(self.clock, step)
                game.log("shortcut", "referee.proposes", game.active, rule="shortcut", shortcut=step.shortcut)
                game.proposed(step.shortcut)
                rulings.show_note(game, step)
                rulings.rule(game, step, "legal", say("referee.legal"))
                self._proposal = step
            case Pass():
                self._pass(step)
            case Claim() | Expect():
                self._check(step)
            case Manual():
                self._adjust(step)
            case Missed():
                self.calls.missed(step)
            case Noticed():
                self.calls.noticed(step)
            case Choose() | Order() | Assign():
                pass
            case _:
                rulings.show_note(game, step)
                self._go_on(step)

    def _adjust(self, step: Manual) -> None:
        """A run of manual steps is one effect: that of the card on top of the stack, if it is by hand."""
        game = self.game
        rulings.show_note(game, step)
        if _hands_over(step):
            return
        first = not _is_change(next(preceding(self.script, step), None))
        if first and game.stack and game.is_handled_by_hand(game.stack[-1]):
            self.clock.resolve(game.stack[-1])
        try:
            game.adjust(step.action, step.line)
        finally:
            if not _is_change(next(following(self.script, step), None)):
                game.catch_up()

    def offer_answers(self, after: Step | None) -> None:
        """Those that come straight after a step, or at the start."""
        action = after if isinstance(after, Act) else None
        for step in following(self.script, after):
            if not isinstance(step, Answer):
                return
            if after and not action:
                above = islice(preceding(self.script, after), FARTHEST)
                action = next((each for each in above if isinstance(each, Act)), None)
            self.answers.offers.offer(step, action)

    def _answer_proposal(self, proposal: Propose, step: Step) -> Step:
        """Another player's action interrupts a shortcut, and learns where; anything else accepts it."""
        if not isinstance(step, Act) or step.action.player == proposal.player or self._declares(step):
            self._accept_proposal()
            return step
        self._proposal = None
        at = step.at or shortcuts.interruption(self.clock, proposal, step)
        self.game.log("shortcut", "referee.interrupts", self.game.seat(step.action.player), step=at.step)
        return replace(step, at=at, before=None)

    def _accept_proposal(self) -> None:
        proposal, self._proposal = self._proposal, None
        if proposal:
            shortcuts.accept(self.clock, proposal)
            game = self.game
            self._shortcut_led_to = (game.turn, game.step, game.active) if game.due else None

    def _declares(self, step: Act) -> bool:
        return self.game.vocabulary.verbs[step.action.verb].step is not None

    def _act(self, step: Act) -> None:
        game, clock = self.game, self.clock
        seat = game.seat(step.action.player)
        if step.before:
            objections.back_up(clock, self.script, step, lambda: self._perform(step, seat))
            return
        if seat is game.active and (trigger := self.calls.unspoken()):
            clock.resolve(trigger, implied=True)
        if self._declares(step):
            if step.at or self.passes != "explicit":
                clock.go_to_declare(step.action.verb, clock.turn_of(step.at) if step.at else None)
        elif step.at:
            clock.go_to_act(seat, step.at)
        elif self._shortcut_led_to != (game.turn, game.step, seat):
            clock.close_declaration()
        if not self._declares(step):
            self._let_resolve(seat)  # That stands even if the action does not.
        self._perform(step, seat)

    def _perform(self, step: Act, seat: Seat) -> None:
        """The action itself with the passes that lead to it: all of it stands, or none."""
        game = self.game
        supplies.provide(game, step)  # An objection may have backed up to before the card was there.
        mark, played = game.journal.mark(), self._played
        try:
            for repeat in range(step.times):
                if not self._declares(step):
                    self._reach_priority(seat)
                if repeat == 0:
                    rulings.show_note(game, step)
                self.clock.note_chance()
                self.calls.note_action(step.action)
                game.journal.spend(game.population())
                earlier, since = set(game.stack), len(game.journal.events)
                game.act(self._share_of(step, repeat))
                new = [item for item in game.stack if item not in earlier]
                added = [item for item in new if item.controller is seat]
                triggers = sum(event.kind == "stacked" for event in game.journal.events[since:])
                only_triggers = len(new) <= triggers
                self._played = Played(seat, added[0], step.hold, only_triggers) if added else None
        except Illegal:
            game.journal.rewind(mark)
            self._played = played
            raise
        rulings.rule(game, step, "legal", say("referee.legal"))

    def _share_of(self, step: Act, repeat: int) -> Action:
        """With `times`, a `paying` that is too much for once is shared out among the repeats."""
        action, paying = step.action, step.action.details.get("paying", ())
        size, odd = divmod(len(paying), step.times)
        if step.times == 1 or odd or not size:
            return action
        with self.game.trial(), suppress(Illegal):
            self.game.act(action)
            return action
        return replace(action, details={**action.details, "paying": paying[repeat * size :][:size]})

    def _unheld(self, seat: Seat) -> Played | None:
        """What the player has just put on the stack, if they did not say that they keep priority."""
        game, played = self.game, self._played
        kept = game.priority is seat and game.why == "kept"
        return (
            played
            if kept and played and played.seat is seat and played.item in game.stack and not played.held
            else None
        )

    def _let_resolve(self, seat: Seat) -> None:
        if self.passes == "tournament" and (played := self._unheld(seat)):
            self.game.log("shortcut", "referee.not_held", seat, rule="shortcut.tournament", item=played.item)
            self.clock.resolve(played.item, implied=True)
            self.clock.hand_to(seat)

    def _reach_priority(self, seat: Seat) -> None:
        game = self.game
        self._let_resolve(seat)
        if played := self._unheld(seat):
            if not played.triggered:
                game.log("assumption", "referee.kept_priority", seat, item=played.item)
        elif self.passes != "explicit" and (game.stack or game.just_declared):
            self.clock.hand_to(seat)

    def _pass(self, step: Pass) -> None:
        game = self.game
        mark = game.journal.mark()
        try:
            rulings.show_note(game, step)
            for name in step.players:
                self.clock.close_declaration()
                self._require_turn_to_pass(game.seat(name))
                self.clock.pass_once(implied=False)
        except Illegal:
            game.journal.rewind(mark)
            self.clock.close_declaration()
            raise
        rulings.rule(game, step, "legal", say("referee.legal"))

    def _require_turn_to_pass(self, seat: Seat) -> None:
        game = self.game
        if game.priority and game.priority is not seat and not seat.lost:
            rules = ("priority.passed", f"priority.{game.why}")
            raise Illegal(rules, "referee.pass_out_of_turn", player=seat, holder=game.priority)
        game.require_priority(seat, "priority.passed")

    def _go_on(self, step: Step) -> None:
        game, clock = self.game, self.clock
        if isinstance(step, GoTo):
            if clock.is_past(step.moment):
                game.log("warning", "referee.already_past", line=step.line, step=step.moment.step)
            clock.go_to(step.moment, implied=False)
        elif isinstance(step, Resolve) and game.stack:
            if step.what == "all":
                clock.empty_stack()
            elif found := game.stack if step.what == "top" else named(step.what, game.stack):
                clock.resolve(found[-1])
            else:
                game.log("warning", "referee.not_on_stack", line=step.line, name=CardName(step.what))

    def _check(self, step: Claim | Expect) -> None:
        game = self.game
        needs_priority = any(fact.path[0] in ("priority", "stack") and fact.value for fact in step.facts)
        if needs_priority and game.due and not self._declaration_follows(step):
            self.clock.close_declaration()
        table = game.snapshot()
        truths = facts.untrue(step.facts, table)
        if isinstance(step, Claim) and truths:
            self._reject(step, truths, table)
        elif isinstance(step, Claim):
            rulings.rule(game, step, "upheld", say("fact.true"))
        elif truths:
            game.log("mismatch", "referee.expect_failed", line=step.line, facts=truths)
        if isinstance(step, Expect) and step.rules:
            rulings.check_cited(game, step)
        rulings.show_note(game, step)

    def _declaration_follows(self, step: Step) -> bool:
        later = islice(following(self.script, step), FARTHEST)
        first = next((each for each in later if not isinstance(each, Claim | Expect | Answer)), None)
        return isinstance(first, Act) and first.action.verb == self.game.due

    def _reject(self, claim: Claim, truths: Sequence[Message], table: Table) -> None:
        self.game.journal.spend(WORK["search"] * len(self.game.journal.events))
        found = list(grounds(self.game, claim.facts, table))
        parts = [say("fact.in_fact", facts=truths), *(each.reason for each in found if each.reason)]
        parts += evidence.remarks(self.clock, claim.facts, table)
        events = evidence.events_against(self.game.journal.events, claim.facts, table)
        ruling = rulings.ruling_on(self.game, claim, "rejected", say("word.sentences", parts=parts))
        numbers = dict.fromkeys(number for each in found for number in each.rules)
        rulings.enter(self.game, replace(ruling, rules=tuple(numbers), evidence=events))
