"""Adds a step to the draft, in its place and with the cards that it needs."""

from __future__ import annotations

from typing import NamedTuple

from msgspec.structs import replace

from judge.kernel.errors import Invalid
from judge.names import fold
from judge.play import placing
from judge.record import Message, Ruling, say
from judge.referee.evidence import names_in
from judge.scenario.data import to_pairs
from judge.scenario.model import (
    Act,
    Answer,
    Choose,
    Fact,
    GoTo,
    Pass,
    Propose,
    Step,
    Stop,
)
from judge.talk.draft import Data, Draft, Line
from judge.talk.sentences.scope import Scope
from judge.talk.table import Table


class Heard(NamedTuple):
    draft: Draft
    assumed: list[Message]
    step: Step | None = None
    """None if the line was about the table."""
    names: tuple[tuple[str, str], ...] = ()
    """The seats that it named: the stand-by name, and the real one."""
    subject: str | None = None
    """The player that it is about."""
    remarks: tuple[Message, ...] = ()
    asks: tuple[Fact, ...] = ()
    """What it wants to know, if it changes nothing."""
    loose: bool = False
    """It rests on a guess at what was meant."""
    left_out: str = ""
    """The end of the line, if a question of the game's came before it."""
    retold: tuple[str, ...] = ()
    """A bare answer, as a sentence."""


class NoRuling(Exception):
    """A step is understood, and the judge cannot rule on it."""

    def __init__(self, ruling: Ruling) -> None:
        self.ruling = ruling


class Adding:
    """It starts with the table at the end of `draft`, and leaves it at what it gives."""

    def __init__(self, table: Table, draft: Draft) -> None:
        self.table, self.draft = table, draft

    def reply(self, scope: Scope, said: Data) -> Heard:
        """A bare answer to the question that is waiting."""
        answer = self._as_answer(scope, said)
        heard = self.step(scope, Line(to_pairs(answer, 0)))
        if isinstance(chosen := answer.get("choose"), str):
            return heard._replace(retold=(f"{answer['player']} chooses {chosen}",))
        return heard

    def _as_answer(self, scope: Scope, said: Data) -> Data:
        assert self.table.question
        question = self.table.question.question
        player = {"player": question.player.name}
        if said.get("player", question.player.name) != question.player.name:
            raise Invalid(say("play.no_answer"))
        names = sorted(
            question.asker.references if question.asker else (), key=lambda name: (-len(name), name)
        )
        asker = next(filter(None, map(scope.card, names)), None)
        if "whose" in said:
            said = {"choose": f"{said['whose']}'s {getattr(self.table.question.among[0], 'name', '')}"}
        if "assign" in said:
            return player | {"assign": {asker or min(names, key=len, default=""): said["assign"]}}
        return player | said | ({"for": asker} if asker else {})

    def step(self, scope: Scope, line: Line) -> Heard:
        table, lines = self.table, self.draft.lines
        line = table.read(Draft(self.draft.head, (line,)), table.stepper.scenario).lines[0]
        if isinstance(line.step, Stop):
            raise Invalid(say("play.no_stop"))
        place, asked = self._place(line), table.question
        self._start_at(line)
        if (
            isinstance(line.step, Act)
            and scope.vocabulary.verbs[line.step.action.verb].step
            and table.game.stack
        ):
            table.show(
                self.draft.then({"resolve": "all"})
            )  # It has the creatures that there will be by then.
        ways = list(placing.placements(table, scope, self.draft, line))
        for way in (*ways, ways[0]):  # If it is illegal every way, the likeliest stands.
            draft = table.show(Draft(way.head, (*lines[:place], way.line, *lines[place:])))
            ruling = table.rulings().get(place) if len(ways) > 1 else None
            if isinstance(line.step, Choose):
                if len(ways) == 1 or (
                    not (ruling and ruling.refused) and self._is_taken_up(place, way.cards)
                ):
                    break
                continue
            if not ruling or ruling.verdict != "illegal":
                break
            placed_wrong = lacks_a_target(ruling) or any(
                fold(card) in names_in(ruling.reason) for card in way.cards
            )
            if way is ways[0] and not placed_wrong:
                break  # It is illegal for some other reason than where the cards were put.
        if asked:
            self._require_answer(place)
        return Heard(draft, way.assumed, draft.lines[place].step)

    def _require_answer(self, place: int) -> None:
        if (ruling := self.table.rulings().get(place)) and ruling.refused:
            raise Invalid(ruling.reason)
        if any(each.index == place for each in self.table.stepper.referee.answers.left_over()):
            raise Invalid(say("play.no_answer"))

    def _is_taken_up(self, place: int, cards: tuple[str, ...]) -> bool:
        """Whether the answer there was used, or its cards were chosen for want of any other."""
        stepper = self.table.stepper
        if all(each.index != place for each in stepper.referee.answers.left_over()):
            return True
        told = {name for event in self.table.events[-40:] for name in names_in(event.message)}
        return bool(cards) and not stepper.stuck and all(fold(card) in told for card in cards)

    def _begun(self) -> bool:
        return any(isinstance(each.step, Act | Propose | Pass | GoTo) for each in self.draft.lines)

    def _place(self, line: Line) -> int:
        """An answer goes right after the step that asked."""
        lines, stuck = self.draft.lines, self.table.stepper.stuck
        if stuck is None or (not self.table.question and not isinstance(line.step, Act | Answer)):
            return len(lines)
        if not self.table.question:
            raise Invalid(stuck.doubt.reason, fix=say("play.mend_first"))
        if not isinstance(line.step, Answer):
            raise Invalid(say("play.answer_first"))
        place = stuck.place + 1
        while place < len(lines) and isinstance(lines[place].step, Answer):
            place += 1
        return place

    def _start_at(self, line: Line) -> None:
        """Unless it is said otherwise, it is the turn of whoever acts first, and no later than they say."""
        head, step, game = self.draft.head, line.step, self.table.game
        if self._begun():
            return
        if isinstance(step, GoTo) and step.moment.player and "player" not in head.start:
            self.draft = Draft(
                replace(head, start=head.start | {"player": step.moment.player}), self.draft.lines
            )
        if not isinstance(step, Act | Propose):
            return
        at = step.at if isinstance(step, Act) else None
        start: Data = {"player": step.action.player if isinstance(step, Act) else step.player}
        if at and not head.start:
            early = game.vocabulary.steps.index(at.step) < game.vocabulary.steps.index(game.step)
            said = {"player": at.player, "step": early and at.step, "turn": at.turn}
            start |= {key: each for key, each in said.items() if each}
        if "player" not in head.start:
            self.draft = Draft(replace(head, start=start | head.start), self.draft.lines)


def lacks_a_target(ruling: Ruling) -> bool:
    return "601.2c" in ruling.rules
